"""Opening a saved copy. It is copied in under a free name, so nothing is ever overwritten."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from facilitator.console import shelf
from facilitator.console.screen import Screen, render
from facilitator.console.toolkit import parts, ui
from facilitator.errors import InputError
from facilitator.files import safe_name, unused_path
from facilitator.workshop import storage
from facilitator.workshop.ledger import Ledger

if TYPE_CHECKING:
    from facilitator.console.app import Console

PAGE = 6
MAX_MEGABYTES = 500

Opener = Callable[[], AbstractContextManager[Ledger]]


class CopiesScreen(Screen):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.unread = shelf.copies(console.home)
        self.entries: list[shelf.Entry] = []
        self.older: tuple[Opener, Path] | None = None  # a copy, and its later state that is here
        self.read_more()

    def draw(self) -> ui.Node:
        back = ui.button("Back", self.console.back, "fc-quiet", key="escape")
        return ui.column(
            ui.card(
                ui.row(ui.title("Open a saved copy", "fc-grow"), back),
                *(self.question(*self.older) if self.older else self.listing()),
            ),
            css="fc-copies fc-narrow",
        )

    def listing(self) -> list[ui.Child]:
        listing = render("templates/earlier.html", entries=self.entries)
        return [
            ui.text("The copy stays as it is, and no workshop here is overwritten.", "fc-muted"),
            ui.html(listing, "fc-saved", self.tapped) if self.entries else None,
            ui.button("Show older ones", self.read_more, "fc-quiet") if self.unread else None,
            parts.upload(
                "Choose a file from a stick or another folder",
                self.take_file,
                accept=storage.SUFFIX,
                limit=MAX_MEGABYTES * 2**20,
            ),
        ]

    def question(self, opener: Opener, here: Path) -> list[ui.Child]:
        return [
            ui.text(
                f"This workshop is already here as {here.name}, with all that is in the copy and "
                "more that happened later. Names that were erased since are still in the copy.",
                "fc-note",
            ),
            ui.row(
                ui.button(
                    "Open the later one", lambda: self.console.use(Ledger(here)), "fc-primary"
                ),
                ui.button("Keep both, and open the older copy", partial(self.open, opener, True)),
            ),
        ]

    def read_more(self) -> None:
        batch, self.unread = self.unread[:PAGE], self.unread[PAGE:]
        self.entries += filter(None, map(shelf.describe, batch))

    def tapped(self, index: str) -> None:
        self.open(partial(Ledger, self.entries[int(index)].path))

    def take_file(self, filename: str, content: bytes) -> None:
        if len(content) > MAX_MEGABYTES * 2**20:
            raise InputError(
                f"{filename} is over {MAX_MEGABYTES} MB. Put it into {self.console.home.output} "
                "and open it from this list."
            )
        self.open(partial(_uploaded, filename, content))

    def open(self, opener: Opener, even_if_older: bool = False) -> None:
        home = self.console.home
        with opener() as copy:
            events, versions = copy.commands(), shelf.versions(home, copy.state.uuid)
            same = next((path for path, ids in versions.items() if ids == events), None)
            later = [path for path, ids in versions.items() if ids[: len(events)] == events]
            if later and not same and not even_if_older:
                self.older = opener, later[0]
                return
            path = same or unused_path(home.data / f"{copy.path.stem}{storage.SUFFIX}")
            if not same:
                copy.save_copy(path)
        self.console.use(Ledger(path))
        if same:
            words = (
                f"This workshop was already here as {path.name}, just as in the copy. It is open."
            )
        elif not versions:
            words = f"The copy is open. It is kept with your workshops as {path.name}."
        else:
            here, ids = next(iter(versions.items()))
            if later:
                how = f"This workshop is also here as {later[0].name}, which goes further."
            elif events[: len(ids)] == ids:
                how = f"This workshop was already here as {here.name}, but the copy goes further."
            else:
                how = f"This workshop is also here as {here.name}. Each has what the other lacks."
            words = f"{how} Both are kept, and the copy is open as {path.name}."
        self.console.notify(words)


@contextmanager
def _uploaded(filename: str, content: bytes) -> Iterator[Ledger]:
    with TemporaryDirectory() as folder:
        path = Path(folder) / safe_name(filename)
        path.write_bytes(content)
        with Ledger(path) as ledger:
            yield ledger
