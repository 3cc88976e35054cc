"""Write It Down in the public interface."""

from collections.abc import Iterable

from facilitator.errors import RuleError
from facilitator.games.recall import commands, starting
from facilitator.games.recall.matching import Matcher
from facilitator.games.recall.records import RecallGame, recall_game
from facilitator.language import _
from facilitator.views.handles import ShownHandle
from facilitator.workshop import moves, sittings
from facilitator.workshop.api import AnyPath, OpenWorkshop, newest, plain, read_paths
from facilitator.workshop.records import Tag


class WriteItDown(ShownHandle, kind=RecallGame.kind):
    def end_study(self) -> None:
        """Hide the photo now, without waiting for the clock."""
        sittings.end_study(self._ledger, self._game.sitting.id)

    def write(self, player: str, lines: Iterable[str], *, slip: bool = False) -> None:
        """Add lines, in the order remembered. After `end`, only a paper `slip` is taken."""
        if not isinstance(lines, Iterable):
            raise RuleError(_('Give the lines as a list, such as ["a red cart", "two dogs"].'))
        texts = [lines] if isinstance(lines, str) else list(lines)
        commands.write(self._ledger, self._number, self._player(player), texts, slip)
        if self.finished:
            Matcher.of(self._ledger).match_all(self._ledger)

    def end(self) -> None:
        """Close the writing, match the lines, and bring the photo back."""
        ledger = self._ledger
        with ledger.transaction():
            self._move(moves.end)
            sitting = self._game.sitting
            if sitting.id in ledger.state.sittings and ledger.state.all_over(sitting):
                commands.close(ledger, sitting.id)
        Matcher.of(ledger).match_all(ledger)

    def mark(
        self, player: str, order: int, verdict: str | None = None, *, detail: str | None = None
    ) -> None:
        """Say of someone's line, counted from 1, which `detail` it is about, and how it turned out.

        `verdict` is "right", "wrong", "absent" (not in the photo) or "open".
        """
        ledger, order = self._ledger, plain(order)
        lines = recall_game(newest(ledger), self._number).lines_of(self._player(player))
        if not isinstance(order, int) or not 1 <= order <= len(lines):
            raise RuleError(_("{name} has no line {number}.", name=player, number=repr(order)))
        with ledger.transaction():
            if detail is not None:
                tag = Tag(detail=str(detail))
                commands.retag(ledger, self._number, lines[order - 1].id, tag, "trainer")
            if verdict is not None:
                commands.judge(ledger, self._number, lines[order - 1].id, verdict, "trainer")


class StartsRecall(OpenWorkshop):
    def start_recall(
        self,
        players: Iterable[str],
        *,
        photos: Iterable[AnyPath],
        study_seconds: float = 60,
        write_seconds: float = 120,
        table: int = 1,
    ) -> WriteItDown:
        """Start Write It Down and its study clock. `photos` holds one photo."""
        ledger, pictures = self._ledger, read_paths(photos)
        with ledger.transaction():
            sitting = starting.start(
                ledger,
                {plain(table): self._seats(players)},
                pictures,
                study_seconds=plain(study_seconds),
                write_seconds=plain(write_seconds),
            )
            sittings.run_clock(ledger, sitting.id)
            return WriteItDown(ledger, sitting.games[0])
