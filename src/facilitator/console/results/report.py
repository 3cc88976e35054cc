"""The client's report: see it, put it in your own words, and save it."""

from typing import TYPE_CHECKING

from facilitator.analysis import in_play
from facilitator.analysis.anonymity import Mask
from facilitator.analysis.wording import sentences
from facilitator.console.results.preview import preview
from facilitator.console.screen import Screen, render
from facilitator.console.toolkit import ui
from facilitator.documents.report import STALE, Report
from facilitator.files import safe_name, unused_path, write_atomically
from facilitator.phrases import plural
from facilitator.workshop import notes
from facilitator.workshop.records import BluffGame

if TYPE_CHECKING:
    from facilitator.console.app import Console

PAUSE_SECONDS = 1.0  # after which what was typed is saved and shown
MARKS = "Names hidden: {hidden}. Doubtful words still shown: {doubtful}. Tap one to change it."


class ReportScreen(Screen):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.names = self.unfinished_too = False
        self.drafts: dict[str, str] = {}  # as typed, which is not yet as saved
        self._typed_at: float | None = None
        self._report: tuple[object, Report] | None = None
        self._preview: tuple[object, str] = None, ""

    @property
    def report(self) -> Report:
        key = self.state.seq, self.names
        if self._report is None or self._report[0] != key:
            self._report = key, Report(self.ledger, self.names)
        return self._report[1]

    def draw(self) -> ui.Node:
        captions = self.state.captions
        own_words = bool(captions.get("summary"))
        summary = self.drafts.get(
            "summary", captions.get("summary") or self.report.suggested_summary
        )
        client = self.drafts.get("client", captions.get("client", ""))
        listing = render("results/notes.html", notes=list(self.state.notes.values()))
        form = ui.column(
            ui.entry(
                "Client",
                client,
                lambda text: self.type("client", text),
                placeholder="Who is it for?",
            ),
            ui.entry("Summary", summary, lambda text: self.type("summary", text), lines=11),
            ui.column(
                ui.text("Figures in your own summary stay as typed.", "fc-small fc-muted"),
                ui.button("Use the suggested summary", self.reset, "fc-quiet"),
                css="fc-own-summary fc-tight fc-top",
            )
            if own_words
            else None,
            ui.html(
                listing, "fc-report-notes", lambda note: notes.remove_note(self.ledger, int(note))
            ),
            css="fc-report-form fc-grow fc-scroll",
        )
        page = self._page()
        side = ui.card(
            form,
            self._marks(),
            ui.text(self._unfinished_business(), "fc-warning fc-small"),
            ui.tick("Include players’ names", self.names, self.setter("names")),
            ui.button("Save the report", self.save, "fc-primary fc-big"),
            css="fc-side",
        )
        return ui.row(page, side, css="fc-report fc-split")

    def type(self, key: str, text: str) -> None:
        self.drafts[key], self._typed_at = text, self.console.clock()

    def tick(self) -> bool:
        if self._typed_at is None or self.console.clock() - self._typed_at < PAUSE_SECONDS:
            return False
        self._keep_drafts()
        return True

    def close(self) -> None:
        if self._typed_at is not None:
            self._keep_drafts()

    def reset(self) -> None:
        self.drafts["summary"] = ""
        self._keep_drafts()
        del self.drafts["summary"]

    def save(self) -> None:
        self._keep_drafts()
        report = self.report
        name = safe_name(Mask(self.state, self.names).text(self.state.title), "Workshop")
        file = f"{name} report with names.html" if self.names else f"{name} report.html"
        path = unused_path(self.console.home.output / file)
        write_atomically(path, report.html().encode("utf-8"))
        self.console.download(path)
        self.console.notify(f"Saved as {path}. For a PDF, open it in a browser and print it.")

    def change_word(self, key: str) -> None:
        report = self.report
        if key not in report.words:  # the page has changed since the tap
            return
        with self.ledger.transaction() as state:
            up_to_date = self._report == ((state.seq, self.names), report)
            notes.hide_word(self.ledger, key, not report.words[key].hidden)
        if up_to_date and key not in report.in_charts:
            self._report = (state.seq, self.names), report

    def _marks(self) -> ui.Child:
        words = self.report.words.values()
        hidden, doubtful = sum(w.hidden for w in words), sum(w.doubtful for w in words)
        css = f"fc-report-marks fc-small {'fc-warning' if doubtful else 'fc-note'}"
        return ui.text(MARKS.format(hidden=hidden, doubtful=doubtful), css) if words else None

    def _keep_drafts(self) -> None:
        self._typed_at, report = None, self.report
        with self.ledger.transaction() as state:
            up_to_date = self._report == ((state.seq, self.names), report)
            for key, text in self.drafts.items():
                suggested = key == "summary" and text.strip() == report.suggested_summary
                if key == "summary" and text.strip() != state.captions.get(key, ""):
                    notes.set_caption(self.ledger, "summary_basis", report.suggested_summary)
                notes.set_caption(self.ledger, key, "" if suggested else text)
        if up_to_date:  # only words changed, so the charts need not be drawn again
            self._report = (state.seq, self.names), report

    def _unfinished_business(self) -> str:
        games = self.state.games.values()
        sheets = sum(game.awaits_sheet for game in games)
        unchecked = sum(
            turn.ruling.truth is None and bool(turn.text or turn.tag.detail)
            for game in games
            if isinstance(game, BluffGame)
            for turn in game.statements
        )
        return sentences(
            sheets and f"Still to enter, under Paper and files: {plural(sheets, 'sheet')}.",
            unchecked and f"Still to check, under Review: {plural(unchecked, 'statement')}.",
            self.report.summary_is_stale and STALE,
        )

    def _page(self) -> ui.Node:
        if in_play.withheld(self.state) and not self.unfinished_too:
            return ui.card(
                ui.heading("A photo is still in play"),
                ui.text("The report shows it. Turn the screen away from the room first."),
                ui.button("Show the preview", self.assign("unfinished_too", True)),
                css="fc-grow fc-centre",
            )
        if self._preview[0] != (key := (self.state.seq, self.names)):
            self._preview = key, self.report.html(preview=True)
        return preview(self._preview[1], self.change_word)
