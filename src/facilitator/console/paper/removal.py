"""Taking an import out again: the whole of it, or some of its games."""

from datetime import datetime

from facilitator.console.context import Console
from facilitator.console.paper.layout import last_step
from facilitator.console.screen import Screen, render
from facilitator.console.toolkit import ui
from facilitator.documents.part import PaperPart
from facilitator.language import _, ngettext
from facilitator.phrases import day
from facilitator.workshop import sheets
from facilitator.workshop.moves import StaleMove

GAMES_SHOWN = 40  # of each import; its heading chooses them all


class RemovalScreen(Screen):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.chosen: dict[int, int] = {}  # game -> its revision, as the trainer saw it

    def draw(self) -> ui.Node:
        state, imports = self.state, sheets.imports(self.state)
        chosen = [game for games in imports for game in games if game.number in self.chosen]
        times = [datetime.fromtimestamp(state.sheets[games[0].number].at) for games in imports]
        listing = render(
            "paper/templates/imports.html",
            imports=zip([f"{day(at)}, {at:%H:%M}" for at in times], imports, strict=True),
            from_ticks=sheets.from_ticks,
            chosen=self.chosen,
            shown=GAMES_SHOWN,
            state=state,
            part=PaperPart.of,
        )
        waiting = sorted({game.table for game in chosen if sheets.in_the_room(state, game)})
        effects = [_("Table {number} will wait for its sheet again.", number=n) for n in waiting]
        if any(sheets.edited(state, game) for game in chosen):
            effects.append(_("What you changed in these games under Review is removed too."))
        heading = ngettext("{n} game chosen", "{n} games chosen", len(chosen))
        advice = _(
            "A removed game leaves the charts, the report and the exports. "
            "To get it back, enter its sheet again."
        )
        side = ui.card(
            ui.heading(heading if chosen else _("Tap a game")),
            ui.text(advice, "fc-muted"),
            ui.column(ui.bullets(effects, "fc-warning"), css="fc-warnings fc-grow fc-scroll"),
            last_step(self.console, _("Remove"), self.remove, "fc-danger", bool(chosen)),
            css="fc-side",
        )
        games = ui.html(listing, "fc-imports fc-grow fc-scroll", self.choose)
        main = ui.card(ui.title(_("Remove an import")), games, css="fc-grow")
        return ui.row(main, side, css="fc-split")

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
                raise StaleMove(_("Those games have changed in the meantime, so none was removed."))
            sheets.remove(self.ledger, list(chosen))
        self.console.nav.back()
        self.console.loop.notify(ngettext("Removed {n} game.", "Removed {n} games.", len(chosen)))
