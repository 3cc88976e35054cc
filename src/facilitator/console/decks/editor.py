"""The key editor: a photo to tap, and beside it one way of writing its key."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from facilitator.console.context import Console
from facilitator.console.decks.crediting import Crediting
from facilitator.console.decks.panels import Panel, listing
from facilitator.console.decks.pasted import Assistant, OwnList, Placing
from facilitator.console.decks.writing import Writing
from facilitator.console.screen import Screen
from facilitator.console.toolkit import parts, ui
from facilitator.decks import editing
from facilitator.decks.imaging import display_copy
from facilitator.decks.keys import read_credits
from facilitator.decks.model import Entry, Region
from facilitator.decks.proposals import USUAL_SHAPE, propose_box
from facilitator.errors import InputError
from facilitator.language import _, ngettext


class KeyEditor(Screen):
    """Whatever is typed is saved on the way to another detail, photo or page."""

    def __init__(
        self,
        console: Console,
        photos: Sequence[Path],
        photo: Path,
        on_removed: Callable[[Path], object],
    ) -> None:
        super().__init__(console)
        self.photos, self.on_removed = photos, on_removed
        self.open(photo)

    @property
    def chosen(self) -> Entry | None:
        """The detail that a tap on the photo is for."""
        if isinstance(self.panel, Placing):
            return self.panel.current
        return self.writing.draft if self.panel is self.writing else None

    def draw(self) -> ui.Node:
        details = None if isinstance(self.panel, Assistant) else self.details()
        side = ui.column(self.panel.draw(), details, css="fc-key-side")
        return ui.row(self.canvas(), side, css="fc-key-editor fc-split")

    def close(self) -> None:
        self.panel.keep()

    def canvas(self) -> ui.Node:
        at = self.photos.index(self.photo)
        before, after = self.photos[at - 1], self.photos[(at + 1) % len(self.photos)]
        picture = parts.picture(
            self.jpeg,
            self.photo.name,
            marks=self.marks(),
            on_tap=self.tap if self.chosen else None,
            on_box=self.place if self.chosen else None,
        )
        credit = read_credits(self.photo.parent).credit_for(self.photo)
        return ui.card(
            ui.row(
                ui.button(_("Back to the deck"), self.leave, "fc-quiet"),
                ui.heading(self.photo.name, "fc-grow"),
                ui.button(_("Previous"), partial(self.show, before)),
                ui.text(
                    _("{number} of {total}", number=at + 1, total=len(self.photos)), "fc-muted"
                ),
                ui.button(_("Next"), partial(self.show, after)),
            ),
            picture if self.jpeg else ui.text(self.fault, "fc-problem"),
            ui.row(
                ui.text(credit.line or _("No credit yet"), "fc-muted fc-small fc-grow"),
                ui.button(_("Edit the credit"), self.edit_credit, "fc-quiet"),
                ui.button(_("Remove this photo"), self.remove, "fc-quiet"),
                css="fc-canvas-foot",
            ),
            css="fc-canvas fc-grow",
        )

    def marks(self) -> list[parts.Mark]:
        chosen = self.chosen.detail if self.chosen else None
        marks = [
            parts.Mark(detail.region, str(number))
            for number, (detail, *_marks) in enumerate(self.writing.entries, start=1)
            if detail.region and not (chosen and chosen.id == detail.id)
        ]
        if chosen and chosen.region:
            marks.append(parts.Mark(chosen.region, tone="chosen"))
        return marks

    def details(self) -> ui.Node:
        entries, writing = self.writing.entries, self.panel is self.writing
        chosen = self.chosen.detail.id if self.chosen else ""
        rows = [(e.detail.id, e, "is-on" if e.detail.id == chosen else "") for e in entries]
        offer = None
        if writing and self.writing.deleted:
            offer = ui.button(_("Undo the deletion"), self.writing.undelete, "fc-quiet")
        elif writing and (loose := sum(not entry.detail.region for entry in entries)):
            label = ngettext("Place {n} without a box", "Place {n} without a box", loose)
            offer = ui.button(label, partial(self.place_each, entries), "fc-quiet", name="place")
        ways = [
            ui.button(_("Paste a list"), partial(self.paste, OwnList), "fc-grow"),
            ui.button(_("Ask an assistant"), partial(self.paste, Assistant), "fc-grow"),
        ]
        count = ngettext("{n} detail", "{n} details", len(entries))
        return ui.card(
            ui.row(ui.text(count, "fc-label fc-grow"), offer),
            ui.html(listing(rows), "fc-newest-last fc-grow fc-scroll", self.choose),
            ui.row(*ways, css="fc-ways") if writing else None,
            css="fc-detail-list fc-grow fc-tight",
        )

    def open(self, photo: Path) -> None:
        self.photo, self.writing = photo, Writing(self.console, photo)
        crediting = Crediting(self.console, photo, self.write)
        self.panel: Panel = crediting if crediting.draft.is_typed else self.writing
        try:
            copy = display_copy(photo)
            self.jpeg, self.shape, self.fault = copy.jpeg, copy.width / copy.height, ""
        except InputError as error:  # it can still be removed here
            self.jpeg, self.shape, self.fault = b"", USUAL_SHAPE, str(error)

    def show(self, photo: Path) -> None:
        self.panel.keep()
        self.open(photo)

    def switch(self, panel: Panel) -> None:
        self.panel.keep()
        self.panel = panel

    def write(self) -> None:
        self.switch(self.writing)

    def paste(self, way: type[OwnList | Assistant]) -> None:
        self.switch(way(self.console, self.photo, self.place_each))

    def place_each(self, entries: Sequence[Entry]) -> None:
        ids = [entry.detail.id for entry in entries if not entry.detail.region]
        self.switch(Placing(self.console, self.photo, ids, self.write) if ids else self.writing)

    def edit_credit(self) -> None:
        self.panel.keep()
        self.panel = Crediting(self.console, self.photo, self.write)

    def choose(self, detail_id: str) -> None:
        self.write()
        self.writing.choose(detail_id)

    def tap(self, x: float, y: float) -> None:
        self.place(propose_box([(x, y)], self.shape))

    def place(self, region: Region) -> None:
        if isinstance(self.panel, Writing | Placing):
            self.panel.place(region)

    def leave(self) -> None:
        self.panel.keep()  # here a refusal keeps the page open, which it cannot in `close`
        self.console.nav.back()

    def remove(self) -> None:
        self.panel.keep()
        self.on_removed(editing.remove_photo(self.photo))
        self.console.nav.back()
