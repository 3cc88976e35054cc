"""A key from a pasted list or an assistant's answer, and then a tap for each of its details."""

from collections.abc import Callable, Sequence
from pathlib import Path

from facilitator.console.context import Console
from facilitator.console.decks.panels import Panel, listing
from facilitator.console.decks.widgets import prompt_to_copy
from facilitator.console.toolkit import ui
from facilitator.decks import editing, pasting
from facilitator.decks.model import Entry, Region
from facilitator.language import _, ngettext

OnSaved = Callable[[Sequence[Entry]], object]


class _Pasting(Panel):
    def __init__(self, console: Console, photo: Path, on_saved: OnSaved) -> None:
        super().__init__(console, photo)
        self.on_saved = on_saved

    def cancel(self) -> None:
        self.on_saved([])


class OwnList(_Pasting):
    def draw(self) -> ui.Node:
        text = self.typed("list", "")
        return ui.card(
            ui.heading(_("Paste a list")),
            ui.entry(
                _("One detail a line"),
                text.value,
                text.set,
                placeholder=_("Hazards:\nLoose cable\nOil spill (critical)"),
                lines=10,
                focus=id(self),
            ),
            ui.row(
                ui.button(_("Add them"), self.add, "fc-primary fc-grow"),
                ui.button(_("Cancel"), self.cancel, "fc-quiet"),
            ),
            css="fc-own-list",
        )

    def add(self) -> None:
        text = self.typed("list", "")
        entries, warnings = pasting.read_list(text.value, self.known)
        self.on_saved(editing.save_entries(self.photo, entries))
        if warnings:  # the list stays, so that what was left out can be mended
            self.console.loop.notify("\n".join(warnings))
        else:
            text.clear()


class Assistant(_Pasting):
    def __init__(self, console: Console, photo: Path, on_saved: OnSaved) -> None:
        super().__init__(console, photo, on_saved)
        self.focus = self.typed("focus", "")
        self.answer = self.typed("answer", "")
        self.draft: pasting.Pasted | None = None
        self.left_out: set[str] = set()

    def draw(self) -> ui.Node:
        return self.asking() if self.draft is None else self.checking(self.draft)

    def asking(self) -> ui.Node:
        advice = _(
            "Give this prompt and the photo to the assistant that you use. Facilitator sends "
            "nothing itself. If it is a client’s photo, ask them first."
        )
        return ui.card(
            ui.heading(_("Ask an assistant")),
            ui.text(advice, "fc-muted fc-small"),
            ui.entry(
                _("What matters most (optional)"),
                self.focus.value,
                self.focus.set,
                placeholder=_("safety hazards"),
            ),
            prompt_to_copy(pasting.prompt(self.known, focus=self.focus.value)),
            ui.entry(_("Paste its answer"), self.answer.value, self.answer.set, lines=5),
            ui.row(
                ui.button(_("Read the answer"), self.read, "fc-primary fc-grow"),
                ui.button(_("Cancel"), self.cancel, "fc-quiet"),
            ),
            css="fc-assistant fc-grow fc-scroll",
        )

    def checking(self, draft: pasting.Pasted) -> ui.Node:
        rows = [
            (str(at), entry, "is-off" if str(at) in self.left_out else "")
            for at, entry in enumerate(draft.entries)
        ]
        kept = [entry for _at, entry, off in rows if not off]
        label = ngettext("Add {n} detail", "Add {n} details", len(kept))
        return ui.card(
            ui.heading(_("Check the draft")),
            ui.text(
                _("Assistants invent things. Tap whatever is not in the photo, to leave it out."),
                "fc-muted fc-small",
            ),
            ui.bullets(draft.warnings, "fc-warning fc-small fc-deck-notes fc-scroll"),
            ui.html(listing(rows, boxes=False), "fc-grow fc-scroll", self.toggle),
            ui.row(
                ui.button(
                    label,
                    lambda: self.add(kept),
                    "fc-primary fc-grow",
                    disabled=not kept,
                    name="add",
                ),
                ui.button(_("Back"), self.assign("draft", None), "fc-quiet"),
            ),
            css="fc-checking fc-detail-list fc-grow",
        )

    def read(self) -> None:
        from facilitator.decks.matching import suggest  # slow to import

        entries, warnings = pasting.read_answer(self.answer.value, self.known)
        key = [entry.detail for entry in self.entries]
        repeats = [
            _("“{new}” may repeat “{old}”, which is in the key.", new=new, old=old.statement)
            for new in (entry.detail.statement for entry in entries)
            for old in suggest(new, key, limit=1)
        ]
        self.draft, self.left_out = pasting.Pasted(entries, warnings + repeats), set()

    def toggle(self, row: str) -> None:
        self.left_out ^= {row}

    def add(self, entries: Sequence[Entry]) -> None:
        self.on_saved(editing.save_entries(self.photo, entries))
        self.answer.clear()


class Placing(Panel):
    """Asks for the place of each detail in turn."""

    def __init__(self, console: Console, photo: Path, ids: list[str], on_done: ui.Action) -> None:
        super().__init__(console, photo)
        self.ids, self.on_done, self.at = ids, on_done, 0

    @property
    def current(self) -> Entry | None:
        return self.find(self.ids[self.at])

    def draw(self) -> ui.Node:
        entry = self.current
        place = _("{number} of {total}", number=self.at + 1, total=len(self.ids))
        return ui.card(
            ui.row(ui.heading(_("Tap it on the photo"), "fc-grow"), ui.text(place, "fc-muted")),
            ui.text(entry.detail.statement if entry else "", "fc-wanted fc-lead fc-note fc-scroll"),
            ui.row(
                ui.button(_("Back"), lambda: self.step(-1), "fc-quiet", disabled=not self.at),
                ui.button(_("Skip"), lambda: self.step(1), "fc-grow", key="s"),
                ui.button(_("Skip the rest"), self.on_done, "fc-quiet"),
            ),
            css="fc-placing",
        )

    def place(self, region: Region) -> None:
        if entry := self.current:
            placed = entry._replace(detail=entry.detail._replace(region=region))
            editing.save_entries(self.photo, [placed])
        self.step(1)

    def step(self, by: int) -> None:
        if self.at + by < len(self.ids):
            self.at = max(0, self.at + by)
        else:
            self.on_done()
