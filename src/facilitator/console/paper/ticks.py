"""Copying a paper table's ticks or votes into its game, line by line."""

from functools import partial
from pkgutil import resolve_name
from typing import Any

from facilitator.console.context import Console
from facilitator.console.paper.draft import Draft, Slip
from facilitator.console.paper.layout import back_button, last_step
from facilitator.console.screen import Screen, render
from facilitator.console.toolkit import ui
from facilitator.documents.importing import Plan
from facilitator.documents.part import PaperPart
from facilitator.errors import RuleError
from facilitator.language import _, ngettext
from facilitator.phrases import listed
from facilitator.workshop import sheets
from facilitator.workshop.kinds import kind_of
from facilitator.workshop.moves import StaleMove

Line = tuple[Any, ...]


class TicksScreen(Screen):
    def __init__(self, console: Console, game_number: int) -> None:
        super().__init__(console)
        part = PaperPart.find(self.state.game(game_number).kind)
        if part is None or not part.draft:
            raise RuleError(_("This game has no ticks to copy."))
        self.draft: Draft[Line] = resolve_name(part.draft)(console, game_number)
        self.editing: int | None = None  # the place of an earlier line
        self.inserting = False  # a new line goes in at that place, and the earlier one stays
        self.touched = 0  # the place of the line that was last put in, changed or taken out
        self._scored: tuple[object, Plan | None, str] = None, None, ""

    def draw(self) -> ui.Node:
        game = self.draft.game
        if not sheets.from_paper(self.state, game):
            title = _("Table {number} keeps its score in the console", number=game.table)
            return ui.card(ui.title(title), back_button(self.console), css="fc-grow fc-centre")
        lines = self.draft.lines()
        if self.editing is not None and self.editing >= len(lines):
            self.edit("")
        place = len(lines) if self.editing is None else self.editing
        new, mend, missed = self.draft.titles
        title, buttons = missed if self.inserting else new, []
        if self.editing is not None and not self.inserting:
            remove = ui.button(_("Remove it"), partial(self.put, lines, None), move=True)
            title, buttons = mend, [ui.button(_(self.draft.insert), self.insert), remove]
        if self.editing is not None:
            buttons.append(ui.button(_("Leave it"), partial(self.edit, ""), "fc-quiet"))
        table = _("Table {number}", number=game.table)
        main = ui.card(
            ui.text(f"{table} · {_(kind_of(game).title)}", "fc-label"),
            ui.row(ui.title(_(title, n=place + 1), "fc-grow"), *buttons, css="fc-line-title"),
            *self.draft.form(game, lines[:place], partial(self.put, lines)),
            css="fc-ticks fc-grow",
        )
        return ui.row(main, self.copied(lines), css="fc-split")

    def copied(self, lines: list[Line]) -> ui.Node:
        if self._scored[0] != (self.state.seq, lines):
            try:
                self._scored = (self.state.seq, lines), self.draft.plan(lines), ""
            except RuleError as error:  # the lines must stay in reach, to be mended
                self._scored = (self.state.seq, lines), None, str(error)
        plan, warning = self._scored[1:]
        entry = plan.steps[0].entry if plan else None
        saved = plan is not None and not plan.entries
        tone = "fc-primary" if entry and entry.finished else ""
        if plan is None or saved:
            advice = _("These lines are saved. Tap one to correct it.") if saved else ""
        elif entry and entry.finished:
            advice = _("The game is over. Later lines count in the rates, but earn nothing.")
        else:
            advice = _("Nobody has won yet. Saved now, the game counts as cut short.")
        if entry and entry.dropped and not saved:
            warning = ngettext(
                "Saving drops what you changed under Review in turn {turns}.",
                "Saving drops what you changed under Review in turns {turns}.",
                len(entry.dropped),
                turns=listed(entry.dropped),
            )
        show = partial(render, entry=entry, name=self.state.name, draft=self.draft, lines=lines)
        editing = None if self.inserting else self.editing
        listing = show("paper/templates/lines.html", editing=editing)
        return ui.card(
            ui.html(show("paper/templates/standings.html"), "fc-so-far"),
            ui.html(listing, "fc-copied fc-grow fc-scroll", self.edit),
            ui.text(warning, "fc-dropped fc-warning fc-small") if warning else None,
            self.slip(lines),
            ui.text(advice, "fc-advice fc-small fc-muted"),
            last_step(self.console, _("Save the game"), self.save, tone, bool(plan and not saved)),
            css="fc-side",
        )

    def slip(self, lines: list[Line]) -> ui.Child:
        """The one that the last change may have caused, or else the first."""
        slips = list(self.draft.slips(self.draft.game, lines))
        if not slips:
            return None
        slip = next((each for each in slips if each.place >= self.touched), slips[0])
        return ui.column(
            ui.text(slip.warning),
            ui.button(slip.button, partial(self.mend, lines, slip), move=True),
            css="fc-slip fc-warning fc-small fc-tight fc-top",
        )

    def mend(self, seen: list[Line], slip: Slip[Line]) -> None:
        with self.ledger.transaction():
            if self.draft.lines() != seen:
                raise StaleMove(_("The lines have changed in the meantime, so none was moved."))
            self.draft.store(slip.mended(), None)
        self.edit("")

    def edit(self, place: str) -> None:
        lines = self.draft.lines()
        self.editing = int(place) if place and int(place) < len(lines) else None
        self.draft.typing = None if self.editing is None else lines[self.editing]
        self.inserting = False

    def insert(self) -> None:
        self.inserting, self.draft.typing = True, None

    def put(self, seen: list[Line], line: Line | None) -> None:
        """Add the line, or put it in place of the one being corrected. None removes that one."""
        with self.ledger.transaction():
            if self.draft.lines() != seen:
                raise StaleMove(
                    _("The lines have changed in the meantime, so that one was not added.")
                )
            place = len(seen) if self.editing is None else self.editing
            rest = seen[place:] if self.inserting else seen[place + 1 :]
            self.draft.store([*seen[:place], *filter(None, [line]), *rest], line)
        self.touched = place
        self.edit("")

    def save(self) -> None:
        self.draft.enter()
        self.console.nav.back()
        saved = _("Table {number}’s game is saved, with its scores.", number=self.draft.game.table)
        self.console.loop.notify(saved)
