"""The public face of a workshop: names in, names out."""

from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, Self

from facilitator.decks.model import Photo
from facilitator.errors import RuleError
from facilitator.files import name_key
from facilitator.workshop import bluff_moves, erasure, moves, party_moves, people, sittings
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.naming import clean_name
from facilitator.workshop.records import BluffGame, Game, Tag
from facilitator.workshop.state import State

AnyPath = str | PathLike[str]


class _Handle:
    """One game of an open workshop. It keeps no state but the revision that it last saw."""

    def __init__(self, ledger: Ledger, number: int) -> None:
        self._ledger, self._number = ledger, number
        self._revision = ledger.state.games[number].revision

    @property
    def scores(self) -> dict[str, int]:
        """Points, or spaces moved, in seat order. A judge has none."""
        return {self._name(player): score for player, score in self._game.rules.scores.items()}

    @property
    def finished(self) -> bool:
        return self._game.ending is not None

    @property
    def winners(self) -> list[str]:
        """Names in seat order; empty until the end."""
        return [self._name(player) for player in self._game.winners]

    def undo(self) -> None:
        """Take back the last turn or round, or an `end()`."""
        self._move(moves.undo)

    def end(self) -> None:
        """Stop early. Whoever leads wins, and the log says that the game was cut short."""
        self._move(moves.end)

    def __repr__(self) -> str:
        status = self._game.status.replace("_", " ")
        return f"<{type(self).__name__} game {self._number}, {status}: {self.scores}>"

    @property
    def _game(self) -> Game:
        return _newest(self._ledger).game(self._number)

    def _name(self, player: int) -> str:
        return self._ledger.state.name(player)

    def _player(self, name: str) -> int:
        return _player(self._ledger, name)

    def _move(self, move: Callable[..., None], **details: Any) -> None:
        with self._ledger.lock:
            try:
                move(self._ledger, self._number, self._revision, **details)
            finally:
                if self._number in self._ledger.state.games:
                    self._revision = self._ledger.state.games[self._number].revision


class BluffAndChallenge(_Handle):
    @property
    def speaker(self) -> str | None:
        """Whose turn it is; None once the game is over."""
        game = _newest(self._ledger).bluff(self._number)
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
    ) -> None:
        """Log the speaker's statement. `detail` is an id from the photo's key."""
        self._move(
            bluff_moves.rule,
            truth=_flag("truth", truth),
            bluff=_flag("bluff", bluff),
            challenger=None if challenger is None else self._player(challenger),
            text=text,
            tag=Tag(self._card(photo), None if detail is None else str(detail)),
        )

    def pass_turn(self) -> None:
        self._move(bluff_moves.pass_turn)

    def void(self) -> None:
        """Strike the statement; the same speaker tries again."""
        self._move(bluff_moves.void)

    def _card(self, photo: AnyPath | None) -> int | None:
        if photo is None:
            return None
        cards = [self._ledger.state.cards[card] for card in self._game.cards]
        wanted = name_key(Path(photo).name)
        found = [c for c in cards if wanted in (name_key(c.name), name_key(Path(c.name).stem))]
        if len(found) > 1 and Path(photo).is_file():  # one name in two folders
            found = [card for card in found if card.photo_id == _read([photo])[0].id]
        if len(found) != 1:
            names = " and ".join(card.name for card in cards)
            raise RuleError(f"{Path(photo).name} does not name one of this game's photos: {names}.")
        return found[0].id


class PictureParty(_Handle):
    def play(self, votes: Mapping[str, str | None]) -> None:
        """A whole round, as voter -> choice. Whoever is left out abstains."""
        if not hasattr(votes, "items"):
            raise RuleError('Give the votes as voter and choice, such as {"Ana": "Ben"}.')
        cast = {self._player(v): None if c is None else self._player(c) for v, c in votes.items()}
        if len(cast) < len(votes):
            raise RuleError("One player cannot vote twice in a round.")
        self._move(party_moves.reveal, votes=cast)


class Workshop:
    """One workshop, kept in one file. Every move is on disk before its call returns."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    @classmethod
    def create(cls, path: AnyPath, players: Iterable[str] = (), name: str | None = None) -> Self:
        """Start a new file; an existing one is never overwritten."""
        return cls(people.create_workshop(Path(path).expanduser(), _names(players), name))

    @classmethod
    def open(cls, path: AnyPath) -> Self:
        return cls(Ledger(Path(path).expanduser()))

    def close(self) -> None:
        self._ledger.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        self.close()

    def __repr__(self) -> str:
        state = _newest(self._ledger)
        return f"<Workshop {state.title!r}: {len(state.players)} players, {len(state.games)} games>"

    @property
    def games(self) -> list[BluffAndChallenge | PictureParty]:
        """Games of both kinds, oldest first, ready to go on."""
        return [
            (BluffAndChallenge if isinstance(game, BluffGame) else PictureParty)(self._ledger, n)
            for n, game in _newest(self._ledger).games.items()
        ]

    def add_players(self, players: Iterable[str]) -> None:
        """Add people by name; where tables are set, each gets a seat. A name in use adds nobody."""
        names = _names(players)
        with self._ledger.transaction():
            for name in names:
                people.arrive(self._ledger, name)

    def erase(self, name: str) -> str:
        """Remove a player's names, and each sure mention of them, from the file for good.

        Their moves stay. Returns the name that they now appear under, such as "Former player 3".
        """
        return erasure.erase_player(self._ledger, _player(self._ledger, name))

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
        ledger, pictures = self._ledger, _read(photos)
        with ledger.transaction() as state:
            seats = self._seats(players)
            judging = state.find(clean_name(judge))
            if judging is None or judging not in seats:
                raise RuleError(f"The judge, {judge}, must be one of the players at the table.")
            sitting = sittings.start_bluff(
                ledger,
                [sittings.BluffTable(_plain(table), seats, judging, pictures)],
                target=_plain(target),
                turns_each=_plain(turns_each),
                study_seconds=_plain(study_seconds),
            )
            sittings.run_clock(ledger, sitting.id)
            return BluffAndChallenge(ledger, sitting.games[0])

    def start_party(
        self,
        players: Iterable[str],
        *,
        photos: Iterable[AnyPath],
        track: int = 8,
        ties: str = "voters",
        table: int = 1,
        seed: int | None = None,
    ) -> PictureParty:
        """Start Picture Party. `photos` is the pile, which `seed` shuffles."""
        ledger, pile = self._ledger, _read(photos)
        with ledger.transaction():
            tables = [sittings.PartyTable(_plain(table), self._seats(players))]
            sitting = sittings.start_party(
                ledger, tables, pile, track=_plain(track), ties=ties, seed=_plain(seed)
            )
            return PictureParty(ledger, sitting.games[0])

    def _seats(self, players: Iterable[str]) -> list[int]:
        """The players' ids; someone new joins the workshop."""
        ledger = self._ledger
        seats = []
        for name in _names(players):
            player = ledger.state.find(name) or people.add_players(ledger, [name])[0]
            if player in seats:
                raise RuleError(f"{name} is listed twice. One person cannot have two seats.")
            seats.append(player)
        return seats


def _newest(ledger: Ledger) -> State:
    if not ledger.closed:
        ledger.sync()
    return ledger.state


def _player(ledger: Ledger, name: str) -> int:
    player = _newest(ledger).find(clean_name(name))
    if player is None:
        raise RuleError(f"There is no player called {name} in this workshop.")
    return player


def _names(players: Iterable[str]) -> list[str]:
    if isinstance(players, str):
        raise RuleError('Give the players as a list of names, such as ["Ana", "Ben", "Cy"].')
    return [clean_name(name) for name in players]


def _read(photos: Iterable[AnyPath]) -> list[Photo]:
    from facilitator.decks.folder import read_photos  # Pillow loads only when it is needed

    paths = [photos] if isinstance(photos, str | PathLike) else photos
    return read_photos([Path(path).expanduser() for path in paths])


def _plain(value: Any) -> Any:
    """A number taken from a DataFrame is NumPy's, which the log cannot store."""
    return value.item() if hasattr(value, "item") else value


def _flag(name: str, value: object) -> bool | None:
    if value is None:
        return None
    if not isinstance(_plain(value), int) or value not in (0, 1):
        raise RuleError(f"{name} must be True, False or None, not {value!r}.")
    return bool(value)
