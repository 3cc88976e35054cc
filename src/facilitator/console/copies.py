"""Opening a saved copy. It is copied in under a free name, so nothing is ever overwritten."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from facilitator.console import library
from facilitator.console.context import Console
from facilitator.console.screen import Screen, render
from facilitator.console.toolkit import parts, ui
from facilitator.errors import InputError
from facilitator.files import safe_name, unused_path
from facilitator.language import _
from facilitator.workshop import storage
from facilitator.workshop.ledger import Ledger

PAGE = 6
MAX_MEGABYTES = 500

Opener = Callable[[], AbstractContextManager[Ledger]]


class CopiesScreen(Screen):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.unread = library.copies(console.home)
        self.entries: list[library.Entry] = []
        self.older: tuple[Opener, Path] | None = None  # a copy, and its later state that is here
        self.read_more()

    def draw(self) -> ui.Node:
        back = ui.button(_("Back"), self.console.nav.back, "fc-quiet", key="escape")
        return ui.column(
            ui.card(
                ui.row(ui.title(_("Open a saved copy"), "fc-grow"), back),
                *(self.question(*self.older) if self.older else self.listing()),
            ),
            css="fc-copies fc-narrow",
        )

    def listing(self) -> list[ui.Child]:
        listing = render("templates/earlier.html", entries=self.entries)
        return [
            ui.text(_("The copy stays as it is, and no workshop here is overwritten."), "fc-muted"),
            ui.html(listing, "fc-saved", self.tapped) if self.entries else None,
            ui.button(_("Show older ones"), self.read_more, "fc-quiet") if self.unread else None,
            parts.upload(
                _("Choose a file from a stick or another folder"),
                self.take_file,
                accept=storage.SUFFIX,
                limit=MAX_MEGABYTES * 2**20,
            ),
        ]

    def question(self, opener: Opener, here: Path) -> list[ui.Child]:
        return [
            ui.text(
                _(
                    "This workshop is already here as {name}, with all that is in the copy and "
                    "more that happened later. Names that were erased since are still in the "
                    "copy.",
                    name=here.name,
                ),
                "fc-note",
            ),
            ui.row(
                ui.button(
                    _("Open the later one"), lambda: self.console.use(Ledger(here)), "fc-primary"
                ),
                ui.button(
                    _("Keep both, and open the older copy"), partial(self.open, opener, True)
                ),
            ),
        ]

    def read_more(self) -> None:
        batch, self.unread = self.unread[:PAGE], self.unread[PAGE:]
        self.entries += filter(None, map(library.describe, batch))

    def tapped(self, index: str) -> None:
        self.open(partial(Ledger, self.entries[int(index)].path))

    def take_file(self, filename: str, content: bytes) -> None:
        if len(content) > MAX_MEGABYTES * 2**20:
            raise InputError(
                _(
                    "{filename} is over {size} MB. Put it into {folder} and open it from "
                    "this list.",
                    filename=filename,
                    size=MAX_MEGABYTES,
                    folder=self.console.home.output,
                )
            )
        self.open(partial(_uploaded, filename, content))

    def open(self, opener: Opener, even_if_older: bool = False) -> None:
        home = self.console.home
        with opener() as copy:
            events, versions = copy.commands(), library.versions(home, copy.state.uuid)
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
            words = _(
                "This workshop was already here as {name}, just as in the copy. It is open.",
                name=path.name,
            )
        elif not versions:
            words = _("The copy is open. It is kept with your workshops as {name}.", name=path.name)
        else:
            here, ids = next(iter(versions.items()))
            if later:
                how = _(
                    "This workshop is also here as {name}, which goes further.", name=later[0].name
                )
            elif events[: len(ids)] == ids:
                how = _(
                    "This workshop was already here as {name}, but the copy goes further.",
                    name=here.name,
                )
            else:
                how = _(
                    "This workshop is also here as {name}. Each has what the other lacks.",
                    name=here.name,
                )
            words = how + " " + _("Both are kept, and the copy is open as {name}.", name=path.name)
        self.console.loop.notify(words)


@contextmanager
def _uploaded(filename: str, content: bytes) -> Iterator[Ledger]:
    with TemporaryDirectory() as folder:
        path = Path(folder) / safe_name(filename)
        path.write_bytes(content)
        with Ledger(path) as ledger:
            yield ledger
