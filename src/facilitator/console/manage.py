"""The workshop as a file: its name, a copy, erasing a person, deleting it, and leaving it."""

from typing import TYPE_CHECKING

from facilitator.console.screen import Screen, render
from facilitator.console.toolkit import ui
from facilitator.files import unused_path
from facilitator.workshop import erasure, notes

if TYPE_CHECKING:
    from facilitator.console.app import Console

COPIES = "Copies, exports, reports and notebook outputs that were saved before are untouched."
WHERE = {
    "text": "Said or noted",
    "key": "A photo’s key",
    "file": "A photo’s file name",
    "credit": "A photo’s credit",
    "setting": "A saved setting",
}


class ManageScreen(Screen):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.title = self.state.title
        self.erasing = 0  # a player's id
        self.asking = ""
        self.places: dict[erasure.Place, bool] = {}  # whether each is to go

    def draw(self) -> ui.Node:
        if self.asking == "erase":
            return self.erase_preview()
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

    def erase_preview(self) -> ui.Node:
        name = self.state.name(self.erasing)
        rows = [(n, place, goes) for n, (place, goes) in enumerate(self.places.items())]
        listing = render("templates/erasing.html", rows=rows, where=WHERE)
        question = f"Erase the name {name}, and each ticked mention? This cannot be undone."
        return ui.card(
            ui.title(f"Erase {name}"),
            ui.html(listing, "fc-erase-places fc-scroll", self.toggle),
            ui.text(COPIES, "fc-muted fc-small"),
            *self.confirm(question, "erase", self.erase),
            css="fc-erase fc-erase-preview fc-narrow",
        )

    def erase_controls(self) -> list[ui.Node]:
        everyone = {0: "Choose someone"} | {p.id: p.name for p in self.state.players.values()}
        return [
            ui.text(
                "Their name, former names and mentions in statements and notes leave the file for "
                "good. Their moves stay, without the name. You see each place first.",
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
                ui.button("Erase this name", self.find_places, disabled=not self.erasing),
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

    def find_places(self) -> None:
        self.places = {place: place.sure for place in erasure.places(self.ledger, self.erasing)}
        self.asking = "erase"

    def toggle(self, number: str) -> None:
        place = list(self.places)[int(number)]
        self.places[place] = not self.places[place]

    def erase(self) -> None:
        found = erasure.places(self.ledger, self.erasing)
        if set(found) != set(self.places):
            self.places = {place: self.places.get(place, place.sure) for place in found}
            self.console.notify("The workshop has changed meanwhile. Check the list again.")
            return
        stand_in = erasure.erase_player(self.ledger, self.erasing, self.places)
        self.places = {}
        self.asking, self.erasing, self.title = "", 0, self.state.title
        self.console.notify(f"The name is erased; they now appear as {stand_in}. {COPIES}")

    def delete(self) -> None:
        path = self.ledger.path
        self.console.use(None)
        erasure.delete_workshop(path)
        self.console.go("start")
        self.console.notify(f"The workshop is deleted. {COPIES}")
