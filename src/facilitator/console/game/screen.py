"""Which of the game's views to show. That follows from the log, so a reload changes nothing."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from facilitator.console.game import overview, study
from facilitator.console.game.bluff_table import BluffTable
from facilitator.console.game.check import MemoryCheck
from facilitator.console.game.ending import BluffEnding, next_steps
from facilitator.console.game.party_table import PartyTable
from facilitator.console.game.setup import Setup
from facilitator.console.screen import Screen
from facilitator.console.toolkit import ui
from facilitator.workshop import memory_check
from facilitator.workshop.records import BluffGame, Game, Sitting

if TYPE_CHECKING:
    from facilitator.console.app import Console

V = TypeVar("V")


class GameScreen(Screen):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.setup = Setup(console)
        self.confirming_end = False
        self._view: tuple[object, object] = (None, None)

    @property
    def bare(self) -> bool:
        sitting = self.state.sitting
        if sitting is None or self.state.all_over(sitting):
            return False
        return sitting.stage(self.console.clock()) == "study"

    def draw(self) -> ui.Node:
        state = self.state
        sitting = state.sitting
        if sitting is None:
            return self.setup.draw()
        over = state.all_over(sitting)
        if over and self.console.choosing_after == sitting.id:
            return self.setup.draw(on_cancel=partial(self.choose_after, None))
        games, now = state.games_of(sitting), self.console.clock()
        phases = {game.phase(now) for game in games}
        if "ready" in phases:
            return study.ready(self, sitting)
        if "study" in phases:
            return study.studying(self, sitting)
        if check := memory_check.running(state, sitting):
            return self.keep(("check", check.id), partial(MemoryCheck, self.console)).draw(check)
        steps = next_steps(self, sitting) if over else None
        if len(games) == 1:
            return ui.column(self.table(games[0]), steps, css="fc-sitting fc-grow")
        game = next((game for game in games if game.number == self.console.game_in_view), None)
        body = self.table(game) if game else overview.tables(self, sitting)
        footer = steps or (None if game else overview.footer(self, sitting))
        tabs = overview.tabs(self, games, game)
        return ui.column(tabs, body, footer, css="fc-sitting fc-grow")

    def table(self, game: Game) -> ui.Node:
        if game.awaits_sheet:
            return overview.paper_table(self, game)
        if not isinstance(game, BluffGame):
            return self.keep(game.number, partial(PartyTable, self.console)).draw(game)
        if game.over:
            return self.keep(-game.number, partial(BluffEnding, self.console)).draw(game)
        # One view serves all tables of a sitting, so that judge mode stays on between them.
        return self.keep(("bluff", game.sitting.id), partial(BluffTable, self.console)).draw(game)

    def keep(self, key: object, make: Callable[[], V]) -> V:
        """The view for `key`, with what was typed into it for as long as the key stays the same."""
        if self._view[0] != key:
            self._view = key, make()
        return self._view[1]  # type: ignore[return-value]

    def look_at(self, number: int | None) -> None:
        self.console.game_in_view = number
        self.confirming_end = False

    def choose_after(self, sitting: Sitting | None) -> None:
        self.console.choosing_after = sitting.id if sitting else None

    def play_again(self, sitting: Sitting) -> None:
        self.setup.start(after=sitting.id, kind=self.state.games_of(sitting)[0].kind)
