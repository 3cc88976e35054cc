"""The notebooks' four analyses, without code."""

import warnings
from typing import TYPE_CHECKING

from markupsafe import Markup

from facilitator.analysis import in_play
from facilitator.analysis.finding import Finding, is_tall, key_html, picture, table_html
from facilitator.analysis.frames import Log, log_with_photos
from facilitator.analysis.loading import load
from facilitator.console.results.questions import ANALYSES, Question
from facilitator.console.screen import Screen, render
from facilitator.console.toolkit import ui
from facilitator.views.render import data_uri

if TYPE_CHECKING:
    from facilitator.console.app import Console

DPI = 150


class ChartsScreen(Screen):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        party_only = {game.kind for game in self.state.games.values()} == {"party"}
        self.analysis, self.number = "Picture Party" if party_only else next(iter(ANALYSES)), 0
        self.subjects: dict[str, str] = {}  # the photo and the game that were chosen
        self.numbers = self.unfinished_too = False
        self.everything: Log | None = None  # while all workshops are on show
        self._shown: tuple[object, Finding, Markup] | None = None

    @property
    def question(self) -> Question:
        return ANALYSES[self.analysis][self.number]

    def draw(self) -> ui.Node:
        question, (finding, body) = self.question, self._finding()
        subjects = None
        if len(finding.subjects) > 1:
            subjects = ui.select(
                question.subject.capitalize(),
                {label: label for label in finding.subjects},
                finding.subject or "",
                lambda label: self.subjects.update({question.subject: label}),
                "fc-unlabelled",
            )
        side = ui.column(
            ui.select(
                "Workshops",
                {False: "This workshop", True: "All workshops"},
                self.everything is not None,
                self.widen,
                "fc-unlabelled",
            ),
            ui.choices({name: name for name in ANALYSES}, self.analysis, self.choose),
            ui.html(
                render(
                    "results/questions.html", questions=ANALYSES[self.analysis], chosen=self.number
                ),
                "fc-questions",
                lambda number: setattr(self, "number", int(number)),
            ),
            css="fc-analyses fc-scroll",
        )
        main = ui.card(
            ui.row(
                ui.heading(finding.title, "fc-finding-title fc-grow"),
                subjects,
                ui.tick("Show the numbers", self.numbers, self.setter("numbers")),
            ),
            ui.text(finding.text, "fc-finding-text"),
            ui.html(body, "fc-finding fc-grow fc-scroll"),
            ui.text(
                f"Ask the room: {question.ask}" if question.ask and len(finding.table) else "",
                "fc-note",
            ),
            css="fc-grow",
        )
        return ui.column(
            self._warning(), ui.row(side, main, css="fc-split"), css="fc-charts fc-grow"
        )

    def choose(self, analysis: str) -> None:
        self.analysis, self.number = analysis, 0

    def widen(self, everything: bool) -> None:
        self.everything = None
        if everything:
            self.console.in_background(
                "Reading the workshops", lambda _: self._load(), self._loaded
            )

    def _load(self) -> tuple[Log, list[str]]:
        with warnings.catch_warnings(record=True) as raised:
            warnings.simplefilter("always", UserWarning)
            log = load(self.console.home.data)
        return log, [str(warning.message) for warning in raised if warning.category is UserWarning]

    def _loaded(self, result: tuple[Log, list[str]]) -> None:
        self.everything, problems = result
        if self.state.simulated:
            problems.append("Simulated workshops, like this one, are left out.")
        if problems:
            self.console.notify("\n".join(problems))

    def _warning(self) -> ui.Node | None:
        if self.unfinished_too or not in_play.withheld(self.state):
            return None
        words = "A photo is still in play. Its games are left out, in case the room can see this."
        include = ui.button("Include them", self.assign("unfinished_too", True))
        return ui.row(ui.text(words, "fc-grow"), include, css="fc-warning")

    def _finding(self) -> tuple[Finding, Markup]:
        question = self.question
        subject = self.subjects.get(question.subject)
        key = self.state.seq, self.everything, question, subject, self.numbers, self.unfinished_too
        if self._shown is None or self._shown[0] != key:
            log = self.everything or log_with_photos(self.ledger)
            log = log if self.unfinished_too else in_play.showable(log, self.state)
            finding = question.find(log)
            if subject in finding.subjects and subject != finding.subject:
                finding = question.find(log, **{question.subject: subject})
            drawn = picture(finding, dpi=DPI)
            table = table_html(finding) if self.numbers or not drawn else key_html(finding)
            body = render(
                "results/finding.html",
                title=finding.title,
                image=drawn and data_uri(*drawn),
                tall=is_tall(finding),
                table=Markup(table),
            )
            self._shown = key, finding, body
        return self._shown[1:]
