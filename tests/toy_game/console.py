from facilitator.console.part import ChoiceButtons, ConsolePart
from facilitator.console.screen import render
from facilitator.console.toolkit import ui
from facilitator.workshop.roles.part import table_view


class ToyConsole(ConsolePart):
    def table(self, kept, game):
        buttons = kept.get(ChoiceButtons, game.number)
        buttons.refresh(game)
        table = table_view(kept.state, game, kept.console.clock())
        return ui.card(
            ui.title(table.result if game.over else table.status()),
            ui.html(render("scores.html", table=table)),
            ui.row(*buttons.group("main", "end"), buttons.undo()),
        )


PART = ToyConsole
