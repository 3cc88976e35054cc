"""Typed answers as a list, in which each can be shown, hidden, edited or removed."""

from facilitator.console.context import Console
from facilitator.console.drafts import Draft
from facilitator.console.screen import View, render
from facilitator.console.toolkit import ui
from facilitator.language import _
from facilitator.workshop import notes, questions
from facilitator.workshop.records import Note


class NoteList(View):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.editing = Draft(console.drafts, "notes.editing", (0, ""))  # a note's id, and its text

    def draw(self, listed: list[Note], heading: str) -> ui.Node:
        chosen, text = self.editing.value
        at = next((at for at, note in enumerate(listed) if note.id == chosen), len(listed))
        editor = ui.column(
            ui.entry(
                _("Wording"),
                text,
                lambda typed: self.editing.set((chosen, typed)),
                "fc-unlabelled",
                on_enter=self.save,
            ),
            ui.row(
                ui.button(_("Cancel"), self.editing.clear, "fc-quiet"),
                ui.button(_("Save the wording"), self.save),
            ),
            css="fc-note-editor fc-tight",
        )
        return ui.column(
            ui.text(heading if listed else "", "fc-label"),
            ui.html(render("results/notes.html", notes=listed[:at]), "fc-above", self.tapped),
            editor if at < len(listed) else None,
            ui.html(render("results/notes.html", notes=listed[at + 1 :]), "fc-below", self.tapped),
            css="fc-notes fc-tight",
        )

    def tapped(self, value: str) -> None:
        action, number = value.split()
        self.save()
        if action == "remove":
            notes.remove_note(self.ledger, int(number))
        elif action != "edit":
            questions.show(self.ledger, [int(number)], "shown" if action == "show" else "hidden")
        elif note := self.state.notes.get(int(number)):
            self.editing.set((note.id, note.text))

    def save(self) -> None:
        """Also called on the way to another note or screen."""
        chosen, text = self.editing.value
        if chosen in self.state.notes:
            notes.edit_note(self.ledger, chosen, text)
        self.editing.clear()
