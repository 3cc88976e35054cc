"""Picture Party in the public interface."""

from collections.abc import Iterable, Mapping

from facilitator.errors import RuleError
from facilitator.games.party import commands, starting
from facilitator.games.party.records import PartyGame
from facilitator.language import _
from facilitator.views.handles import ShownHandle
from facilitator.workshop.api import AnyPath, OpenWorkshop, plain, read_paths


class PictureParty(ShownHandle, kind=PartyGame.kind):
    def play(self, votes: Mapping[str, str | None]) -> None:
        """A whole round, as voter -> choice. Whoever is left out abstains."""
        if not hasattr(votes, "items"):
            raise RuleError(
                _(
                    "Give the votes as voter and choice, such as {example}.",
                    example='{"Ana": "Ben"}',
                )
            )
        cast = {self._player(v): None if c is None else self._player(c) for v, c in votes.items()}
        if len(cast) < len(votes):
            raise RuleError(_("One player cannot vote twice in a round."))
        self._move(commands.reveal, votes=cast)


class StartsParty(OpenWorkshop):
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
        ledger, pile = self._ledger, read_paths(photos)
        with ledger.transaction():
            tables = {plain(table): self._seats(players)}
            sitting = starting.start(
                ledger, tables, pile, track=plain(track), ties=ties, seed=plain(seed)
            )
            return PictureParty(ledger, sitting.games[0])
