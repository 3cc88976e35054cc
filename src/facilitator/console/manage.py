"""The workshop as a file: its name, a copy, erasing a person, deleting it, and leaving it."""

from typing import TYPE_CHECKING

from facilitator.console.screen import Screen
from facilitator.console.toolkit import ui
from facilitator.files import unused_path
from facilitator.workshop import erasure, notes

if TYPE_CHECKING:
    from facilitator.console.app import Console

COPIES = "Copies, exports and reports that were saved before are untouched."


class ManageScreen(Screen):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.title = self.state.title
        self.erasing = 0  # a player's id
        self.asking = ""

    def draw(self) -> ui.Node:
        return ui.column(
            ui.card(
                ui.row(
                    ui.title("This workshop", "fc-grow"),
                    ui.button(
                        "Start or open another", lambda: self.console.use(None), "fc-primary"
                    ),
                ),
                ui.row(
                    ui.entry(
                        "Name", self.title, self.setter("title"), "fc-grow", on_enter=self.rename
                    ),
                    ui.button("Rename", self.rename, disabled=self.title == self.state.title),
                    ui.button("Save a copy", self.save_copy),
                    css="fc-end",
                ),
                ui.text(
                    f"Every move, and each photo played, is in one file: {self.ledger.path}",
                    "fc-muted fc-small",
                ),
            ),
            ui.card(ui.heading("Erase a person’s name"), *self.erase_controls(), css="fc-erase"),
            ui.card(ui.heading("Delete this workshop"), *self.delete_controls(), css="fc-delete"),
            css="fc-manage fc-narrow",
        )

    def erase_controls(self) -> list[ui.Node]:
        if self.asking == "erase":
            name = self.state.name(self.erasing)
            return self.confirm(
                f"Erase the name {name}? This cannot be undone.", "erase", self.erase
            )
        everyone = {0: "Choose someone"} | {p.id: p.name for p in self.state.players.values()}
        return [
            ui.text(
                "Their name, former names and mentions in statements and notes leave the file for "
                f"good. Their moves stay, without the name. {COPIES}",
                "fc-muted",
            ),
            ui.row(
                ui.select(
                    "Person",
                    everyone,
                    self.erasing,
                    self.setter("erasing"),
                    "fc-grow fc-unlabelled",
                ),
                ui.button(
                    "Erase this name", self.assign("asking", "erase"), disabled=not self.erasing
                ),
            ),
        ]

    def delete_controls(self) -> list[ui.Node]:
        if self.asking == "delete":
            question = f"Delete {self.state.title} with all its games? This cannot be undone."
            return self.confirm(question, "delete", self.delete)
        return [
            ui.row(
                ui.text(f"The file is removed for good. {COPIES}", "fc-muted fc-grow"),
                ui.button("Delete this workshop", self.assign("asking", "delete")),
            )
        ]

    def confirm(self, question: str, verb: str, action: ui.Action) -> list[ui.Node]:
        # "Keep it" stands where the first button stood, so a double tap destroys nothing.
        return [
            ui.text(question, "fc-problem"),
            ui.row(
                ui.button(f"Yes, {verb} for good", action, "fc-danger", move=True),
                ui.spacer(),
                ui.button("Keep it", self.assign("asking", ""), key="escape"),
                css="fc-confirm",
            ),
        ]

    def rename(self) -> None:
        notes.set_caption(self.ledger, "title", self.title)

    def save_copy(self) -> None:
        copy = unused_path(self.console.home.output / self.ledger.path.name)
        self.ledger.save_copy(copy)
        self.console.notify(f"Saved a copy as {copy}.")

    def erase(self) -> None:
        stand_in = erasure.erase_player(self.ledger, self.erasing)
        self.asking, self.erasing, self.title = "", 0, self.state.title
        self.console.notify(f"The name is erased; they now appear as {stand_in}. {COPIES}")

    def delete(self) -> None:
        path = self.ledger.path
        self.console.use(None)
        erasure.delete_workshop(path)
        self.console.go("start")
        self.console.notify(f"The workshop is deleted. {COPIES}")
