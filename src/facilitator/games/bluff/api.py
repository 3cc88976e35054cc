"""Bluff and Challenge in the public interface."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from facilitator.errors import RuleError
from facilitator.files import name_key
from facilitator.games.bluff import commands, starting
from facilitator.games.bluff.records import BluffGame, bluff_game
from facilitator.language import _
from facilitator.views.handles import ShownHandle
from facilitator.workshop import sittings
from facilitator.workshop.api import AnyPath, OpenWorkshop, newest, plain, read_paths
from facilitator.workshop.naming import clean_name
from facilitator.workshop.records import Tag


class BluffAndChallenge(ShownHandle, kind=BluffGame.kind):
    @property
    def speaker(self) -> str | None:
        """Whose turn it is; None once the game is over."""
        game = bluff_game(newest(self._ledger), self._number)
        speaker = None if game.ending else game.rules.speaker
        return None if speaker is None else self._name(speaker)

    def end_study(self) -> None:
        """Hide the photo now, without waiting for the clock."""
        sittings.end_study(self._ledger, self._game.sitting.id)

    def play(
        self,
        *,
        truth: bool | None = None,
        bluff: bool | None = None,
        challenger: str | None = None,
        text: str | None = None,
        detail: str | None = None,
        photo: AnyPath | None = None,
        spot: tuple[float, float] | None = None,
    ) -> None:
        """Log the speaker's statement. `detail` is an id from the photo's key.

        `spot` is a tap on the photo: x and y, in fractions of it from the top left corner.
        """
        card = self._card(photo)
        if spot is not None and card is None and detail is None and len(self._game.cards) > 1:
            raise RuleError(_("This game has two photos. Say which photo the spot is on."))
        self._move(
            commands.rule,
            truth=_flag("truth", truth),
            bluff=_flag("bluff", bluff),
            challenger=None if challenger is None else self._player(challenger),
            text=text,
            tag=Tag(card, None if detail is None else str(detail), *_spot(spot)),
        )

    def pass_turn(self) -> None:
        self._move(commands.pass_turn)

    def void(self) -> None:
        """Strike the statement; the same speaker tries again."""
        self._move(commands.void)

    def _card(self, photo: AnyPath | None) -> int | None:
        if photo is None:
            return None
        cards = [self._ledger.state.cards[card] for card in self._game.cards]
        wanted = name_key(Path(photo).name)
        found = [c for c in cards if wanted in (name_key(c.name), name_key(Path(c.name).stem))]
        if len(found) > 1 and Path(photo).is_file():  # one name in two folders
            found = [card for card in found if card.photo_id == read_paths([photo])[0].id]
        if len(found) != 1:
            names = " and ".join(card.name for card in cards)
            raise RuleError(
                _(
                    "{name} does not name one of this game's photos: {names}.",
                    name=Path(photo).name,
                    names=names,
                )
            )
        return found[0].id


class StartsBluff(OpenWorkshop):
    def start_bluff(
        self,
        players: Iterable[str],
        *,
        judge: str,
        photos: Iterable[AnyPath],
        target: int = 7,
        turns_each: int | None = None,
        study_seconds: float = 60,
        table: int = 1,
    ) -> BluffAndChallenge:
        """Start Bluff and Challenge and its study clock. `players` is in seat order."""
        ledger, pictures = self._ledger, read_paths(photos)
        with ledger.transaction() as state:
            seats = self._seats(players)
            judging = state.find(clean_name(judge))
            if judging is None or judging not in seats:
                raise RuleError(
                    _("The judge, {judge}, must be one of the players at the table.", judge=judge)
                )
            sitting = starting.start(
                ledger,
                [starting.TableSetup(plain(table), seats, judging, pictures)],
                target=plain(target),
                turns_each=plain(turns_each),
                study_seconds=plain(study_seconds),
            )
            sittings.run_clock(ledger, sitting.id)
            return BluffAndChallenge(ledger, sitting.games[0])


def _flag(name: str, value: object) -> bool | None:
    if value is None:
        return None
    if not isinstance(plain(value), int) or value not in (0, 1):
        raise RuleError(
            _("{name} must be True, False or None, not {value}.", name=name, value=repr(value))
        )
    return bool(value)


def _spot(spot: Any) -> tuple[float | None, float | None]:
    if spot is None:
        return None, None
    try:
        x, y = (float(each + 0) for each in spot)
    except (TypeError, ValueError):
        raise RuleError(_("Give the spot as two fractions, such as (0.4, 0.7).")) from None
    return x, y
