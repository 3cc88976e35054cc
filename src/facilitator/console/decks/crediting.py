"""Editing a photo's credit."""

from pathlib import Path

from facilitator.console.context import Console
from facilitator.console.decks.panels import Panel
from facilitator.console.toolkit import ui
from facilitator.decks import editing
from facilitator.decks.keys import read_credits
from facilitator.decks.model import Credit
from facilitator.language import _


class Crediting(Panel):
    def __init__(self, console: Console, photo: Path, on_done: ui.Action) -> None:
        super().__init__(console, photo)
        self.on_done = on_done
        self.draft = self.typed("credit", read_credits(photo.parent).credit_for(photo))

    @property
    def credit(self) -> Credit:
        return Credit(*self.draft.value)

    def draw(self) -> ui.Node:
        def field(name: str, label: str) -> ui.Node:
            def change(text: str) -> None:
                self.draft.set(self.credit._replace(**{name: text}))

            return ui.entry(label, getattr(self.credit, name), change, on_enter=self.on_done)

        return ui.card(
            ui.heading(_("Credit")),
            ui.text(_("Shown wherever the photo is revealed or printed."), "fc-muted fc-small"),
            *map(field, Credit._fields, (_("Author"), _("Licence"), _("Source"))),
            ui.row(
                ui.button(_("Save the credit"), self.on_done, "fc-primary fc-grow"),
                ui.button(_("Cancel"), self.cancel, "fc-quiet"),
            ),
            css="fc-credit-form",
        )

    def keep(self) -> None:
        if self.draft.is_typed:
            editing.save_credit(self.photo, self.credit)
            self.draft.clear()

    def cancel(self) -> None:
        self.draft.clear()
        self.on_done()
