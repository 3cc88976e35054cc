"""Print the pack, enter the sheets, export the results."""

from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from facilitator.console import shelf
from facilitator.console.paper.preview import PreviewScreen
from facilitator.console.paper.removal import RemovalScreen
from facilitator.console.paper.ticks import TicksScreen
from facilitator.console.screen import Screen, render
from facilitator.console.toolkit import parts, ui
from facilitator.decks.parallel import Progress
from facilitator.documents import export, pack, workbooks
from facilitator.documents.pack.tables import on_paper, settings
from facilitator.files import safe_name, unused_path, write_atomically
from facilitator.tabular import ENDINGS, MAX_BYTES
from facilitator.views import words
from facilitator.workshop import planning, sheets
from facilitator.workshop.ledger import Ledger

if TYPE_CHECKING:
    from facilitator.console.app import Console

EXPORTED = (
    "every turn of Bluff and Challenge",
    "every vote in Picture Party",
    "the scores of each game",
    "what was said about each detail",
    "the memory checks",
)


class PaperScreen(Screen):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.workshop: Ledger | None = console.ledger if console.has_workshop else None
        self.parts = set(pack.PARTS)
        self.named = True
        self.paper_only = self.has_paper_tables
        decks, self.deck = shelf.decks(console.home, self.workshop)
        self.decks = {deck: deck.name for deck in (*decks, self.deck)}

    @property
    def has_paper_tables(self) -> bool:
        return self.workshop is not None and bool(on_paper(self.workshop.state))

    def draw(self) -> ui.Node:
        return ui.row(self.printing(), self.entering(), self.exporting(), css="fc-paper fc-split")

    def printing(self) -> ui.Node:
        ticks = [
            ui.tick(label, part in self.parts, partial(self.choose, part))
            for part, label in pack.PARTS.items()
        ]
        return ui.card(
            ui.text("Before", "fc-label"),
            ui.title("Print the pack"),
            ui.select("Photos", self.decks, self.deck, self.choose_deck),
            ui.column(*ticks, css="fc-parts"),
            ui.tick("With this workshop’s names and tables", self.named, self.setter("named"))
            if self.workshop
            else None,
            ui.tick("Only for the tables on paper", self.paper_only, self.setter("paper_only"))
            if self.named and self.has_paper_tables
            else None,
            ui.text(self.rules_to_print(), "fc-note fc-small"),
            ui.spacer(),
            ui.button(
                "Make the paper pack", self.make_pack, "fc-primary fc-big", disabled=not self.parts
            ),
            css="fc-printing fc-grow fc-scroll",
        )

    def entering(self) -> ui.Node:
        state = self.workshop.state if self.workshop else None
        games = [
            game
            for game in (state.games.values() if state else ())
            if state and sheets.in_the_room(state, game) and sheets.from_paper(state, game)
        ]
        games.sort(key=lambda game: not game.awaits_sheet)
        listing = render("paper/templates/tables.html", games=games, state=state)
        blanks = [
            ui.button(label, partial(self.blank_workbook, kind), "fc-quiet")
            for kind, label in (("bluff", "Blank score sheet"), ("party", "Blank vote sheet"))
        ]
        return ui.card(
            ui.text("After play", "fc-label"),
            ui.title("Enter the sheets"),
            ui.html(listing, "fc-paper-tables fc-grow fc-scroll", self.copy_ticks),
            ui.button("Remove an import", self.remove_import, "fc-quiet")
            if state and sheets.imports(state)
            else None,
            ui.text(
                "Type a sheet into one of these workbooks, or any spreadsheet with the same "
                "headings. You see a preview before anything is saved.",
                "fc-muted",
            ),
            ui.row(*blanks, css="fc-wrap"),
            parts.upload(
                "Upload a sheet",
                self.preview,
                "fc-paper-upload fc-primary",
                accept=",".join(ENDINGS),
                limit=MAX_BYTES,
            ),
            css="fc-entering fc-grow",
        )

    def exporting(self) -> ui.Node:
        none = self.workshop is None
        return ui.card(
            ui.text("At any time", "fc-label"),
            ui.title("Export"),
            ui.text(
                "Open a workshop to export it."
                if none
                else "All that has been played so far, in five tables:",
                "fc-muted",
            ),
            None if none else ui.bullets(EXPORTED),
            None
            if none
            else ui.text("These files name the players. For a client, use the report.", "fc-note"),
            ui.spacer(),
            ui.button("Export as CSV files", partial(self.export, False), disabled=none),
            ui.button(
                "Export to Excel", partial(self.export, True), "fc-primary fc-big", disabled=none
            ),
            css="fc-exporting fc-grow",
        )

    @property
    def output(self) -> Path:
        output = self.console.home.output
        return output / safe_name(self.workshop.path.stem) if self.workshop else output

    def rules_to_print(self) -> str:
        chosen = settings(self.workshop)
        goal = words.goal(chosen.target, chosen.turns_each if chosen.equal_turns else None)
        advice = " Set these under Game before you print." if self.workshop else ""
        return f"It will say: {goal}; {chosen.track} spaces to FINISH.{advice}"

    def choose_deck(self, deck: Path) -> None:
        self.deck = deck
        if self.workshop:
            planning.choose_deck(self.workshop, deck)

    def choose(self, part: str, wanted: bool) -> None:
        self.parts = self.parts | {part} if wanted else self.parts - {part}

    def make_pack(self) -> None:
        def make(progress: Progress) -> Path:
            with self.workshop.lock if self.workshop else nullcontext():
                paper_only = self.paper_only and self.has_paper_tables
                made = pack.Pack(self.workshop, self.deck, self.parts, self.named, paper_only)
            write_atomically(self.output / "paper-pack.html", made.as_file(progress))
            return self.output / "paper-pack.html"

        advice = "Open it from your downloads and print it."
        self.console.in_background("Making the paper pack", make, partial(self.hand_over, advice))

    def blank_workbook(self, kind: str) -> None:
        state = self.workshop.state if self.workshop else None
        names = sorted(map(state.name, state.present), key=str.casefold) if state else []
        path = unused_path(self.output / workbooks.FILES[kind])  # the last may have been filled in
        write_atomically(path, workbooks.blank_workbook(kind, names))
        self.hand_over("Fill it in, then upload it here.", path)

    def export(self, as_workbook: bool) -> None:
        write = export.export_workbook if as_workbook else export.export_csv_zip
        self.console.in_background(
            "Exporting", lambda _: write(self.ledger.path, self.output), partial(self.hand_over, "")
        )

    def hand_over(self, advice: str, path: Path) -> None:
        self.console.download(path)
        self.console.notify(f"Downloaded {path.name}. {advice} A copy is in {path.parent}.")

    def copy_ticks(self, number: str) -> None:
        self.console.open(TicksScreen(self.console, int(number)))

    def remove_import(self) -> None:
        self.console.open(RemovalScreen(self.console))

    def preview(self, name: str, content: bytes) -> None:
        screen = PreviewScreen(self.console)
        self.console.open(screen)
        screen.read(name, content)
