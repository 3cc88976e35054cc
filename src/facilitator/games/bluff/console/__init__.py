"""Bluff and Challenge on the trainer's console."""

from functools import partial
from typing import ClassVar

from facilitator.console.context import Console
from facilitator.console.part import ConsolePart, KeptView, OptionsForm, Place
from facilitator.console.toolkit import ui
from facilitator.games.bluff import memory_check
from facilitator.games.bluff.console.check import MemoryCheck
from facilitator.games.bluff.console.ending import Ending
from facilitator.games.bluff.console.table import Playing
from facilitator.games.bluff.records import BluffGame
from facilitator.games.bluff.starting import BluffOptions
from facilitator.language import N_, _
from facilitator.workshop.records import Sitting


class BluffConsole(ConsolePart[BluffGame, BluffOptions]):
    places: ClassVar = {"review": Place(N_("Review"), f"{__name__}.review", "ReviewScreen")}
    picks_photo = True

    def table(self, kept: KeptView, game: BluffGame) -> ui.Node:
        if game.over:
            return kept.get(Ending, game.number).draw(game)
        # One view serves all tables of a sitting, so that judge mode stays on between them.
        return kept.get(Playing, game.sitting.id).draw(game)

    def settings(self, form: OptionsForm[BluffOptions]) -> ui.Node:
        judging = {
            "rotate": _("The next player, each game"),
            "keep": _("The same player, each game"),
            "trainer": _("I judge every table"),
        }
        rare = ui.row(
            form.number(_("Seconds to study"), "study_seconds"),
            form.number(_("Turns each"), "turns_each")
            if form.options.equal_turns
            else form.number(_("Points to win"), "target"),
            form.number(_("Minutes (0: no limit)"), "limit_minutes"),
            form.select(_("Who judges"), judging, "judging", "fc-grow"),
            css="fc-end",
        )
        return ui.column(
            ui.text(_("Variations"), "fc-label"),
            form.tick(_("Two photos: study both in the same time"), "two_photos"),
            form.tick(
                _("Equal turns: everyone speaks as often, highest score wins"), "equal_turns"
            ),
            form.tick(_("A photo for each table, where tables would overhear"), "photo_each")
            if len(form.state.tables) > 1
            else None,
            rare if form.more else None,
            css="fc-bluff-settings",
        )

    def whole_tab(self, kept: KeptView, sitting: Sitting) -> ui.Child:
        check = kept.state.all_over(sitting) and memory_check.running(kept.state, sitting)
        return kept.get(MemoryCheck, check.id).draw(check) if check else None

    def start_follow_up(self, console: Console, sitting: Sitting) -> None:
        memory_check.start(console.ledger, sitting.id)

    def after_play(self, console: Console, sitting: Sitting) -> ui.Child:
        progress = self.kind.follow_up(console.ledger.state, sitting)
        if progress == "open":
            start = partial(self.start_follow_up, console, sitting)
            return ui.button(_("Memory check first"), start, move=True)
        if progress is None and not sitting.ever_revealed:
            why = _("A memory check would need a key with false twins.")
            return ui.text(why, "fc-no-check fc-muted fc-small")
        return None


PART = BluffConsole
