"""An uploaded sheet, before it counts: its games and scores, or all that is wrong with it."""

from contextlib import nullcontext
from functools import partial
from pathlib import Path

from facilitator.console.context import Console
from facilitator.console.paper.layout import back_button, last_step, upload_button
from facilitator.console.screen import Screen, render
from facilitator.console.toolkit import ui
from facilitator.documents.importing import Imported, Plan, Sheet, SheetError, Suggestion, notes
from facilitator.documents.part import PaperPart
from facilitator.errors import InputError
from facilitator.files import safe_name, unused_path
from facilitator.language import N_, _, ngettext
from facilitator.workshop import storage
from facilitator.workshop.ledger import Ledger

GAMES_SHOWN = 40
NAMES_OFFERED = 12  # at a time
FATES = {
    "add": N_("New game"),
    "fill": N_("Fills in game {n}, played on paper"),
    "replace": N_("Differs from game {n}, entered before"),
    "skip": N_("Already here as game {n}"),
}


class PreviewScreen(Screen):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.workshop = console.workshop
        self.name, self.content = "", b""
        self.sheet: Sheet | None = None
        self.plan: Plan | None = None
        self.problems: list[str] = []
        self.replace = False
        self.offered: dict[tuple[str, str], list[Suggestion]] = {}  # by name written and meant
        self.accepted: list[list[Suggestion]] = []  # tap by tap

    def read(self, name: str, content: bytes, undoing: bool = False) -> None:
        self.name, self.content, self.sheet = name, content, None
        self.replace, self.accepted = (self.replace, self.accepted[:-1]) if undoing else (False, [])
        self.console.loop.in_background(
            _("Reading the sheet"), lambda _any: self.make_plan(), lambda _any: None
        )

    def make_plan(self) -> None:
        self.plan, self.problems, self.offered = None, [], {}
        found = []
        try:
            self.sheet = self.sheet or Sheet(self.content, self.name, self.console.home.photos)
            self.sheet.accept(each for tap in self.accepted for each in tap)
            with self.workshop.lock if self.workshop else nullcontext():
                self.plan = self.sheet.plan(self.workshop, self.replace)
            found = self.plan.warnings
        except SheetError as error:
            found, self.problems = error.problems, notes.as_lines(error.problems)
        except InputError as error:
            self.problems = [str(error)]
        for each in (suggestion for note in found for suggestion in note.suggestions):
            self.offered.setdefault((each.written, each.meant), []).append(each)

    def names(self) -> list[ui.Node | None]:
        """“Did you mean?”, to accept with a tap; and what has been accepted."""
        offered = list(self.offered.items())[:NAMES_OFFERED]

        def accept(place: str) -> None:
            if int(place) < len(offered):
                self.accepted.append(offered[int(place)][1])
                self.make_plan()

        undo = partial(self.read, self.name, self.content, undoing=True)
        chips = render("paper/templates/suggestions.html", suggestions=dict(offered))
        read_as = N_("“{written}” is read as {meant}.")
        taken = " ".join(_(read_as, **tap[0]._asdict()) for tap in self.accepted)
        said = ui.text(taken, "fc-small fc-grow fc-scroll")
        row = ui.row(said, ui.button(_("Undo"), undo, "fc-quiet", move=True), css="fc-accepted")
        offer = ui.html(chips, "fc-suggestions fc-scroll", accept)
        return [offer if offered else None, row if taken else None]

    def draw(self) -> ui.Node:
        return self.games(self.plan) if self.plan else self.refusal()

    def refusal(self) -> ui.Node:
        again = upload_button(_("Upload it again"), self.read, "fc-primary")
        return ui.card(
            ui.title(_("{name} cannot be imported yet", name=self.name)),
            ui.text(_("Nothing was saved. Put this right in the sheet, and upload it again.")),
            ui.bullets(self.problems, "fc-paper-problems fc-problem fc-scroll"),
            *self.names(),
            ui.row(back_button(self.console), ui.spacer(), again),
            css="fc-refusal fc-narrow",
        )

    def games(self, plan: Plan) -> ui.Node:
        values = {"steps": plan.steps, "name": plan.roster.name, "part": PaperPart.of}
        listing = render("paper/templates/games.html", shown=GAMES_SHOWN, fates=FATES, **values)
        title = ui.title(_("Preview of {name}", name=self.name))
        games = ui.html(listing, "fc-sheet-games fc-grow fc-scroll")
        main = ui.card(title, games, css="fc-preview fc-grow")
        return ui.row(main, self.side(plan), css="fc-split")

    def side(self, plan: Plan) -> ui.Node:
        warnings = notes.as_lines(plan.warnings)
        if not plan.entries:
            verdict = _("The workshop already has these games. There is nothing to import.")
        elif plan.replaced:
            verdict = _(
                "This sheet was entered before, and has changed. What you edited under Review "
                "is kept wherever the sheet is the same."
            )
        else:
            verdict = "" if self.workshop else _("No workshop is open, so this starts a new one.")
        for number in plan.withdrawn:
            verdict += " " + _("Game {n} is taken out.", n=number)
        heading = ngettext("{n} warning", "{n} warnings", len(plan.warnings))
        could_replace = self.replace or (self.workshop and self.state.sheets and plan.entries)
        correction = _("This is a correction: replace the earlier sheet")
        ready = bool(plan.entries) and (self.replace or not plan.replaced)
        return ui.card(
            ui.heading(heading if warnings else _("No warnings")),
            *self.names(),
            ui.column(ui.bullets(warnings, "fc-warning"), css="fc-warnings fc-grow fc-scroll"),
            ui.text(verdict, "fc-verdict fc-note"),
            ui.tick(correction, self.replace, self.set_replace) if could_replace else None,
            last_step(self.console, _("Import"), self.enter, "fc-primary", ready),
            css="fc-side",
        )

    def set_replace(self, replace: bool) -> None:
        self.replace = replace
        self.make_plan()

    def enter(self) -> None:
        sheet, console = self.sheet, self.console
        if sheet is None or console.loop.work is not None:
            return
        name = safe_name(Path(self.name).stem) + storage.SUFFIX
        path = unused_path(console.home.data / name)

        def work(_progress: object) -> Imported:
            ledger = self.workshop
            return sheet.enter(ledger, self.replace) if ledger else sheet.enter_new(path)

        def done(result: Imported) -> None:
            if self.workshop:
                console.nav.back()
            else:
                console.use(Ledger(path), "paper")
            console.loop.notify(result.summary)

        console.loop.in_background(_("Importing the sheet"), work, done)
