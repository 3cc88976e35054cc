"""Taking an import out again: the whole of it, or some of its games."""

from datetime import datetime
from typing import TYPE_CHECKING

from facilitator.console.screen import Screen, render
from facilitator.console.toolkit import ui
from facilitator.phrases import day, plural
from facilitator.workshop import sheets
from facilitator.workshop.moves import StaleMove
from facilitator.workshop.records import BluffGame, Game

if TYPE_CHECKING:
    from facilitator.console.app import Console

GAMES_SHOWN = 40  # of each import; its heading chooses them all


class RemovalScreen(Screen):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.chosen: dict[int, int] = {}  # game -> its revision, as the trainer saw it

    def draw(self) -> ui.Node:
        state, imports = self.state, sheets.imports(self.state)
        chosen = [game for games in imports for game in games if game.number in self.chosen]
        listing = render(
            "paper/templates/imports.html",
            imports=[(_when(games[0]), games) for games in imports],
            chosen=self.chosen,
            shown=GAMES_SHOWN,
            state=state,
        )
        waiting = sorted({game.table for game in chosen if sheets.in_the_room(state, game)})
        effects = [f"Table {table} will wait for its sheet again." for table in waiting]
        if any(t.reviewed for game in chosen if isinstance(game, BluffGame) for t in game.turns):
            effects.append("What you changed in these games under Review is removed too.")
        return ui.row(
            ui.card(
                ui.title("Remove an import"),
                ui.html(listing, "fc-imports fc-grow fc-scroll", self.choose),
                css="fc-grow",
            ),
            ui.card(
                ui.heading(f"{plural(len(chosen), 'game')} chosen" if chosen else "Tap a game"),
                ui.text(
                    "A removed game leaves the charts, the report and the exports. "
                    "To get it back, enter its sheet again.",
                    "fc-muted",
                ),
                ui.column(ui.bullets(effects, "fc-warning"), css="fc-warnings fc-grow fc-scroll"),
                ui.row(
                    ui.button("Back", self.console.back, key="escape"),
                    ui.button(
                        "Remove",
                        self.remove,
                        "fc-danger fc-big fc-grow",
                        disabled=not chosen,
                        move=True,
                    ),
                ),
                css="fc-side",
            ),
            css="fc-split",
        )

    def choose(self, value: str) -> None:
        """Turn one game on or off, or with "all:N" the import that game N belongs to."""
        number = int(value.removeprefix("all:"))
        imports = sheets.imports(self.state)
        games = next((each for each in imports if any(g.number == number for g in each)), [])
        tapped = {g.number: g.revision for g in games if g.number == number or "all" in value}
        if tapped.keys() <= self.chosen.keys():
            self.chosen = {n: seen for n, seen in self.chosen.items() if n not in tapped}
        else:
            self.chosen |= tapped

    def remove(self) -> None:
        chosen, self.chosen = self.chosen, {}
        with self.ledger.transaction() as state:
            if any(state.game(number).revision != seen for number, seen in chosen.items()):
                raise StaleMove("Those games have changed in the meantime, so none was removed.")
            sheets.remove(self.ledger, list(chosen))
        self.console.back()
        self.console.notify(f"Removed {plural(len(chosen), 'game')}.")


def _when(game: Game) -> str:
    at = game.turns[0].at if isinstance(game, BluffGame) else game.rounds[0].at
    moment = datetime.fromtimestamp(at).astimezone()
    return f"{day(moment)}, {moment:%H:%M}"
