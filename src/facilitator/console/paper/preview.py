"""An uploaded sheet, before it counts: its games and scores, or all that is wrong with it."""

from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from facilitator.console.screen import Screen, render
from facilitator.console.toolkit import parts, ui
from facilitator.documents.importing import Imported, Plan, Sheet, SheetError, Suggestion, notes
from facilitator.errors import InputError
from facilitator.files import safe_name, unused_path
from facilitator.phrases import listed, plural
from facilitator.rules.bluff import Bluff
from facilitator.tabular import ENDINGS, MAX_BYTES
from facilitator.views import words
from facilitator.workshop import storage
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.sheets import Entry

if TYPE_CHECKING:
    from facilitator.console.app import Console

GAMES_SHOWN = 40
NAMES_OFFERED = 12  # at a time
FATES = {
    "add": "New game",
    "fill": "Fills in game {}, played on paper",
    "replace": "Differs from game {}, entered before",
    "skip": "Already here as game {}",
}


class Standing(NamedTuple):
    name: str
    score: int
    won: bool


def standings(entry: Entry, plan: Plan) -> list[Standing]:
    scores = Counter(entry.opening.scores)
    for ruling, *_ in entry.turns:
        scores[ruling.speaker] += ruling.speaker_points
        if ruling.challenger:
            scores[ruling.challenger] += ruling.challenger_points
    scores.update(player for reveal in entry.rounds for player in reveal.moved)
    winners = entry.ending.winners if entry.ending and entry.ending.status == "finished" else ()
    return [Standing(plan.roster.name(p), score, p in winners) for p, score in scores.items()]


class PreviewScreen(Screen):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.workshop = console.ledger if console.has_workshop else None
        self.name, self.content = "", b""
        self.sheet: Sheet | None = None
        self.plan: Plan | None = None
        self.problems: list[str] = []
        self.replace = False
        self.offered: dict[tuple[str, str], list[Suggestion]] = {}  # by name written and meant
        self.accepted: list[list[Suggestion]] = []  # tap by tap

    def read(self, name: str, content: bytes) -> None:
        self.name, self.content, self.replace, self.accepted = name, content, False, []
        self.read_again()

    def read_again(self) -> None:
        self.sheet = None
        self.console.in_background("Reading the sheet", lambda _: self.make_plan(), lambda _: None)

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

        def undo() -> None:
            self.accepted.pop()
            self.read_again()

        chips = render("paper/templates/suggestions.html", suggestions=[n for n, _ in offered])
        taken = " ".join(f"“{s.written}” is read as {s.meant}." for s, *_ in self.accepted)
        return [
            ui.html(chips, "fc-suggestions fc-scroll", accept) if offered else None,
            ui.row(
                ui.text(taken, "fc-small fc-grow fc-scroll"),
                ui.button("Undo", undo, "fc-quiet", move=True),
                css="fc-accepted",
            )
            if taken
            else None,
        ]

    def draw(self) -> ui.Node:
        return self.games(self.plan) if self.plan else self.refusal()

    def refusal(self) -> ui.Node:
        return ui.card(
            ui.title(f"{self.name} cannot be imported yet"),
            ui.text("Nothing was saved. Put this right in the sheet, and upload it again."),
            ui.bullets(self.problems, "fc-paper-problems fc-problem fc-scroll"),
            *self.names(),
            ui.row(
                ui.button("Back", self.console.back, key="escape"),
                ui.spacer(),
                parts.upload(
                    "Upload it again",
                    self.read,
                    "fc-primary",
                    accept=",".join(ENDINGS),
                    limit=MAX_BYTES,
                ),
            ),
            css="fc-refusal fc-narrow",
        )

    def games(self, plan: Plan) -> ui.Node:
        games = [
            {
                "action": action,
                "fate": FATES[action].format(number),
                "title": words.TITLES[written.kind],
                "about": _about(entry, plan),
                "standings": standings(entry, plan),
            }
            for action, written, entry, number in plan.steps[:GAMES_SHOWN]
        ]
        more = len(plan.steps) - len(games)
        listing = render("paper/templates/games.html", games=games, more=more)
        return ui.row(
            ui.card(
                ui.title(f"Preview of {self.name}"),
                ui.html(listing, "fc-sheet-games fc-grow fc-scroll"),
                css="fc-preview fc-grow",
            ),
            self.side(plan),
            css="fc-split",
        )

    def side(self, plan: Plan) -> ui.Node:
        warnings = notes.as_lines(plan.warnings)
        if not plan.entries:
            verdict = "The workshop already has these games. There is nothing to import."
        elif plan.replaced:
            verdict = (
                "This sheet was entered before, and has changed. What you edited under Review "
                "is kept wherever the sheet is the same."
            )
        elif self.workshop is None:
            verdict = "No workshop is open, so this starts a new one."
        else:
            verdict = ""
        if plan.withdrawn:
            verdict += f" Game {listed(plan.withdrawn)} is taken out."
        could_replace = self.workshop and self.state.sheets and plan.entries
        return ui.card(
            ui.heading(plural(len(plan.warnings), "warning") if warnings else "No warnings"),
            *self.names(),
            ui.column(ui.bullets(warnings, "fc-warning"), css="fc-warnings fc-grow fc-scroll"),
            ui.text(verdict, "fc-verdict fc-note"),
            ui.tick(
                "This is a correction: replace the earlier sheet", self.replace, self.set_replace
            )
            if could_replace or self.replace
            else None,
            ui.row(
                ui.button("Back", self.console.back, key="escape"),
                ui.button(
                    "Import",
                    self.enter,
                    "fc-primary fc-big fc-grow",
                    disabled=not plan.entries or (bool(plan.replaced) and not self.replace),
                    move=True,
                ),
            ),
            css="fc-side",
        )

    def set_replace(self, replace: bool) -> None:
        self.replace = replace
        self.make_plan()

    def enter(self) -> None:
        sheet, console = self.sheet, self.console
        if sheet is None or console.work is not None:
            return
        name = safe_name(Path(self.name).stem) + storage.SUFFIX
        path = unused_path(console.home.data / name)

        def work(_: object) -> Imported:
            return (
                sheet.enter(self.workshop, self.replace) if self.workshop else sheet.enter_new(path)
            )

        def done(result: Imported) -> None:
            if self.workshop:
                console.back()
            else:
                console.use(Ledger(path), "paper")
            console.notify(result.summary)

        console.in_background("Importing the sheet", work, done)


def _about(entry: Entry, plan: Plan) -> list[str]:
    about = [f"Table {entry.table}"]
    if isinstance(entry.opening, Bluff):
        about += [
            " and ".join(photo.name for photo in entry.photos),
            f"judged by {plan.roster.name(entry.opening.judge)}",
            plural(len(entry.turns), "turn"),
        ]
    else:
        about.append(plural(len(entry.rounds), "round"))
    return about if entry.ending and entry.ending.status == "finished" else [*about, "unfinished"]
