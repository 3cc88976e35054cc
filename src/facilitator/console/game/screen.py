"""Which of the game's views to show. That follows from the log, so a reload changes nothing."""

from functools import partial

from facilitator.console.context import Console
from facilitator.console.game import overview, study
from facilitator.console.game.setup import Setup
from facilitator.console.part import ConsolePart, KeptView
from facilitator.console.screen import Screen
from facilitator.console.toolkit import ui
from facilitator.language import _
from facilitator.workshop import placing, sittings
from facilitator.workshop.kinds import hidden_cards
from facilitator.workshop.records import Game, Sitting


class GameScreen(Screen):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.setup, self.kept = Setup(console), KeptView(console)
        self.overview = overview.Overview(console)

    @property
    def bare(self) -> bool:
        sitting = self.state.sitting
        if sitting is None or self.state.all_over(sitting):
            return False
        return sitting.stage(self.console.clock()) == "study"

    def draw(self) -> ui.Node:
        state, sitting = self.state, self.state.sitting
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
        if step := ConsolePart.of(games[0].kind).whole_tab(self.kept, sitting):
            return step
        game = next((game for game in games if game.number == self.console.game_in_view), None)
        game = games[0] if len(games) == 1 else game
        with_undo = game is None or game.awaits_sheet  # else the table has it
        steps = self.next_steps(sitting, with_undo) if over else None
        if len(games) == 1:
            return ui.column(self.table(games[0]), steps, css="fc-sitting fc-grow")
        body = self.table(game) if game else self.overview.tables(sitting)
        footer = steps or (None if game else self.overview.footer(sitting))
        return ui.column(self.overview.tabs(games, game), body, footer, css="fc-sitting fc-grow")

    def table(self, game: Game) -> ui.Node:
        if game.awaits_sheet:
            return self.overview.paper_table(game)
        return ConsolePart.of(game.kind).table(self.kept, game)

    def next_steps(self, sitting: Sitting, with_undo: bool) -> ui.Node:
        """The row under a sitting in which every table has finished. One is the obvious next."""
        console, games = self.console, self.state.games_of(sitting)
        hidden = bool(sittings.audiences(self.state, sitting)) and not sitting.revealed

        def reveal() -> None:
            sittings.reveal(self.ledger, sitting.id)
            if console.game_in_view not in sitting.games:
                console.look_at(next((g for g in games if not g.awaits_sheet), games[0]).number)

        def end_others() -> None:
            for other in {game.sitting.id for game in others}:
                sittings.close(self.ledger, other)

        if others := sittings.holding_back(self.state, sitting):
            return ui.row(
                ui.text(sittings.still_playing(others), "fc-grow fc-lead"),
                ui.button(_("Choose another game"), partial(self.choose_after, sitting.id)),
                ui.button(_("End that game"), end_others, move=True),
                css="fc-next",
            )
        again = partial(self.setup.start, sitting.id, games[0].kind)
        primary = "fc-primary fc-big"
        photos = {self.state.cards[card].photo_id for game in games for card in hidden_cards(game)}
        to_sort = any(placing.unplaced(self.state, photo) for photo in photos)
        return ui.row(
            ui.button(_("Choose another game"), partial(self.choose_after, sitting.id), "fc-quiet"),
            self.overview.undo(sitting) if with_undo else None,
            ui.spacer(),
            ui.button(_("Debrief"), partial(console.nav.go, "debrief")),
            ui.button(_("Next game"), again, "" if hidden or to_sort else primary, move=True),
            ConsolePart.of(games[0].kind).after_play(console, sitting),
            ui.button(_("Show the photo again"), reveal, primary, move=True) if hidden else None,
            ui.button(_("What did they notice?"), partial(console.nav.go, "details"), primary)
            if to_sort and not hidden
            else None,
            css="fc-next",
        )

    def choose_after(self, sitting: int | None) -> None:
        self.console.choosing_after = sitting
