"""Who sits where, for a game's pages in the pack."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from facilitator.documents.numbering import Printed
from facilitator.rules import seating
from facilitator.rules.common import Limits
from facilitator.workshop.kinds import GameKind
from facilitator.workshop.records import Game
from facilitator.workshop.state import State


class Seating:
    """`tables` has each table's number and seats, and its game if that is about to start."""

    def __init__(
        self,
        state: State,
        kind: GameKind,
        options: object,
        printed: Mapping[str, Printed],
        only: Collection[int] | None,
    ) -> None:
        self.state, self._printed = state, printed
        games = (game for game in state.games.values() if game.kind == kind.name)
        waiting = {game.table: game for game in games if not game.moves and not game.over}
        seated = _next_tables(state, kind.seating_limits(options))
        seated |= {table: game.seats for table, game in waiting.items()}
        self.tables: list[tuple[int, Sequence[int], Any]] = [
            (n, seated[n], waiting.get(n)) for n in sorted(seated) if only is None or n in only
        ]

    def numbers(self, game: Game) -> list[int]:
        """Those on the photo cards of this game."""
        ids = [self.state.cards[card].photo_id for card in game.cards]
        return [self._printed[each].number for each in ids if each in self._printed]


def on_paper(state: State) -> set[int]:
    """The tables that play on paper now, or will in their next game."""
    now = {game.table for game in state.current_games if game.awaits_sheet and not game.over}
    return now | {n for n in range(1, len(state.tables) + 1) if state.mode(n) == "paper"}


def _next_tables(state: State, limits: Limits) -> dict[int, Sequence[int]]:
    if len(state.present) < limits.smallest:
        return {}
    played = {g.table: [p for p in g.seats if p != state.trainer] for g in state.games.values()}
    tables: Sequence[Sequence[int]] = state.tables
    if not tables:  # set up from Python, or by a sheet: as in each table's last game
        last = {player: table for table, seats in played.items() for player in seats}
        tables = [[p for p in played[table] if last[p] == table] for table in sorted(played)]
    return dict(enumerate(seating.refit(tables, state.present, limits), 1))
