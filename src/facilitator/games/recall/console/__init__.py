"""Write It Down on the trainer's console. The room plays as one, so there are no tables to open."""

from facilitator.console.part import ConsolePart, KeptView, OptionsForm
from facilitator.console.toolkit import ui
from facilitator.games.recall.console.revealing import Revealing
from facilitator.games.recall.console.writing import Writing
from facilitator.games.recall.records import RecallGame
from facilitator.games.recall.starting import RecallOptions
from facilitator.language import _
from facilitator.workshop.records import Sitting


class RecallConsole(ConsolePart[RecallGame, RecallOptions]):
    picks_photo = True

    def whole_tab(self, kept: KeptView, sitting: Sitting) -> ui.Node:
        if kept.state.all_over(sitting):
            return kept.get(Revealing, sitting.id).draw(sitting)
        return kept.get(Writing, sitting.id).draw(sitting)

    def table(self, kept: KeptView, game: RecallGame) -> ui.Node:
        return self.whole_tab(kept, game.sitting)

    def settings(self, form: OptionsForm[RecallOptions]) -> ui.Node:
        ways = _(
            "People write on their phones, on this laptop as it goes round, or on slips of paper "
            "that you type in afterwards. These can be mixed."
        )
        times = ui.row(
            form.number(_("Seconds to study"), "study_seconds"),
            form.number(_("Seconds to write"), "write_seconds"),
            css="fc-end",
        )
        return ui.column(ui.text(ways, "fc-note"), times if form.more else None, css="fc-ways")


PART = RecallConsole
