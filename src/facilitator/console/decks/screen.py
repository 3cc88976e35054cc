"""Every deck, the photos of the chosen one, and the ways to add more."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from markupsafe import Markup

from facilitator.console.context import Console
from facilitator.console.decks import relinking
from facilitator.console.decks.editor import KeyEditor
from facilitator.console.decks.loader import Loader
from facilitator.console.decks.model_offer import ModelOffer
from facilitator.console.decks.removed import RemovedScreen
from facilitator.console.decks.staging import FIRST_DECK, MAX_UPLOAD_BYTES, Staging
from facilitator.console.drafts import Draft
from facilitator.console.screen import Screen, render
from facilitator.console.toolkit import parts, ui
from facilitator.decks import editing, folder, imaging, shelving
from facilitator.decks.adding import AddResult, add_photos
from facilitator.decks.keys import file_version, read_key
from facilitator.errors import InputError
from facilitator.home import STARTER
from facilitator.language import _, ngettext
from facilitator.workshop import planning, sittings

PAGE = 40
THUMBNAIL_SIDE = 360


class DecksScreen(Screen):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.thumbnails = Loader()
        self.new_name = Draft(console.home_drafts, "decks.new", "")
        self.typed_folder = Draft[str | None](console.home_drafts, "decks.folder", None)
        self.staging: Staging | None = None
        self.outcome: AddResult | None = None
        self.removed: Path | None = None  # the photo or deck that has just been taken out
        self.page = 0
        self.veiled = console.has_workshop and sittings.under_way(self.state) is not None
        self.decks: dict[Path, list[Path]] = {}
        self.warnings: list[str] = []
        self._seen: object = None
        self.deck = console.home.photos / _(FIRST_DECK)
        self.refresh()

    @property
    def typed_name(self) -> Draft[str | None]:
        return Draft(self.console.home_drafts, f"decks.rename.{self.deck.name}", None)

    def draw(self) -> ui.Node:
        if self.veiled:
            return ui.column(
                ui.title(_("A game is being played")),
                ui.text(
                    _("This page may show its photo. Can the players see your screen?"), "fc-lead"
                ),
                ui.button(_("Show the photos"), self.assign("veiled", False), "fc-primary fc-big"),
                css="fc-veil fc-grow fc-centre",
            )
        self.refresh()
        contents = self.contents()  # first, as it waits for thumbnails that the shelf shows too
        return ui.row(self.shelf(), contents, css="fc-decks fc-split")

    def tick(self) -> bool:
        return self.refresh() or self.thumbnails.has_news()

    def close(self) -> None:
        self.finish_upload(interrupted=True)
        self.thumbnails.close()

    def refresh(self) -> bool:
        """Follow the folders, which the trainer may also change outside the console."""
        root = self.console.home.photos
        decks = folder.list_decks(root)
        files = sorted(self.deck.glob("*"))
        seen = self.deck, [(path, file_version(path)) for path in decks + files]
        if seen == self._seen:
            return False
        self.decks = {deck: folder.list_photos(deck) for deck in decks}
        own = [deck for deck in decks if deck != self.console.home.root / STARTER]
        if not own:  # an invitation; the folder is made when the first photo comes
            own = [root / _(FIRST_DECK)]
            self.decks = {own[0]: [], **self.decks}
        if self.deck not in self.decks:
            self.deck = own[0]
        self.warnings = folder.deck_warnings(self.deck) if self.decks[self.deck] else []
        self._seen = seen
        return True

    def shelf(self) -> ui.Node:
        decks = [
            (deck.name, len(photos), self.thumbnail(photos[0]) if photos else None)
            for deck, photos in self.decks.items()
        ]
        listing = render("decks/templates/decks.html", decks=decks, chosen=self.deck.name)
        return ui.card(
            ui.heading(_("Decks")),
            ui.html(listing, "fc-grow fc-scroll", self.choose),
            self.removed_button(),
            ui.entry(
                _("Name of a new deck"),
                self.new_name.value,
                self.new_name.set,
                on_enter=self.create,
            ),
            ui.button(_("Create the deck"), self.create),
            css="fc-shelf",
        )

    def contents(self) -> ui.Node:
        return ui.card(
            self.head(),
            ui.row(
                parts.upload(
                    _("Upload photos"),
                    self.take_file,
                    "fc-primary",
                    on_done=self.finish_upload,
                    multiple=True,
                    limit=MAX_UPLOAD_BYTES,
                ),
                ui.button(
                    _("Add a folder"), partial(self.typed_folder.set, self.typed_folder.value or "")
                ),
                ui.button(_("Find photos online"), self.search),
                css="fc-adders",
            ),
            ui.column(self.folder_field(), self.undo_offer(), css="fc-asides"),
            ui.html(self.notes(), "fc-deck-notes fc-scroll"),
            *self.photos(),
            ModelOffer(self.console).draw(),
            css="fc-contents fc-grow fc-drop-zone",
        )

    def head(self) -> ui.Node:
        if self.typed_name.value is not None:
            typed = self.typed_name.set
            return ui.row(
                ui.entry(
                    _("The deck’s name"),
                    self.typed_name.value,
                    typed,
                    "fc-grow",
                    on_enter=self.rename,
                ),
                ui.button(_("Save the name"), self.rename, "fc-primary"),
                ui.button(_("Cancel"), self.typed_name.clear, "fc-quiet"),
                css="fc-deck-name fc-end",
            )
        # The kit lays the starter deck out again at each start.
        own = self.deck.is_dir() and self.deck != self.console.home.root / STARTER
        changes = [
            ui.button(_("Rename"), partial(self.typed_name.set, self.deck.name), "fc-quiet"),
            ui.button(_("Delete the deck"), self.delete, "fc-quiet", move=True),
        ]
        title = ui.title(self.deck.name, "fc-grow")
        return ui.row(title, *(changes if own else ()), self.play_button(), css="fc-deck-head")

    def removed_button(self) -> ui.Node | None:
        if editing.removed_photos(self.deck) or shelving.deleted_decks(self.console.home.photos):
            return ui.button(_("Removed photos and decks"), self.show_removed, "fc-quiet")
        return None

    def play_button(self) -> ui.Node | None:
        if not self.console.has_workshop or not self.decks[self.deck]:
            return None
        return ui.button(_("Play with this deck"), self.play)

    def folder_field(self) -> ui.Node | None:
        if self.typed_folder.value is None:
            return None
        return ui.row(
            ui.entry(
                _("Path of a folder on this computer"),
                self.typed_folder.value,
                self.typed_folder.set,
                "fc-grow",
                placeholder=str(Path("~", _("Pictures"), _("Holiday"))),
                on_enter=self.add_folder,
            ),
            ui.button(_("Add its photos"), self.add_folder),
            ui.button(_("Cancel"), self.typed_folder.clear, "fc-quiet"),
            css="fc-folder fc-end",
        )

    def undo_offer(self) -> ui.Node | None:
        if self.removed is None:
            return None
        if self.removed.is_dir():
            words = _("The deck “{name}” was deleted.", name=self.removed.name)
        else:
            words = _("{name} was taken out of the deck.", name=self.removed.name)
        return ui.row(
            ui.text(words, "fc-grow"),
            ui.button(_("Put it back"), partial(self.restore, self.removed), "fc-quiet"),
            css="fc-note",
        )

    def notes(self) -> Markup:
        fresh = self.outcome.warnings if self.outcome and self.decks[self.deck] else []
        warnings = list(dict.fromkeys(self.warnings + fresh))
        return render("decks/templates/notes.html", outcome=self.outcome, warnings=warnings)

    def photos(self) -> list[ui.Child]:
        photos = self.decks[self.deck]
        if not photos:
            return [ui.html(render("decks/templates/empty.html"), "fc-empty-deck fc-grow")]
        last = (len(photos) - 1) // PAGE
        self.page = min(self.page, last)
        shown = photos[self.page * PAGE :][:PAGE]
        if None in [self.thumbnail(path) for path in shown]:
            # Most are this quick, and need no second drawing.
            self.thumbnails.has_news(patience=0.3)
        key = read_key(self.deck)
        tiles = [(p.name, self.thumbnail(p), len(key.details_for(p))) for p in shown]
        grid = render("decks/templates/photos.html", tiles=tiles)
        hint = ngettext(
            "{n} photo. Tap one to write its key, or to remove it.",
            "{n} photos. Tap one to write its key, or to remove it.",
            len(photos),
        )
        pager = [
            ui.button(_("Previous"), self.assign("page", self.page - 1), disabled=self.page == 0),
            ui.text(
                _("Page {number} of {total}", number=self.page + 1, total=last + 1),
                "fc-page-number",
            ),
            ui.button(_("Next"), self.assign("page", self.page + 1), disabled=self.page == last),
        ]
        return [
            ui.html(grid, "fc-deck-grid fc-grow fc-scroll", self.edit),
            ui.row(ui.text(hint, "fc-muted fc-grow"), *(pager if last else ()), css="fc-deck-foot"),
        ]

    def thumbnail(self, photo: Path) -> bytes | None:
        load = partial(imaging.thumbnail, photo, THUMBNAIL_SIDE)
        return self.thumbnails.get((photo, file_version(photo)), load)

    def choose(self, name: str) -> None:
        self.deck, self.page = self.console.home.photos / name, 0
        self.outcome = self.removed = None
        self.thumbnails.forget_unfinished()

    def create(self) -> None:
        self.choose(shelving.create_deck(self.console.home.photos, self.new_name.value).name)
        self.new_name.clear()

    def play(self) -> None:
        planning.choose_deck(self.ledger, self.deck)
        self.console.loop.notify(_("The next game will use “{name}”.", name=self.deck.name))
        self.console.nav.go("game")

    def take_file(self, name: str, content: bytes) -> None:
        self.staging = self.staging or Staging(self.deck)
        self.staging.take(name, content)

    def finish_upload(self, interrupted: bool = False) -> None:
        """Leaving this page stops an upload. What has arrived by then still goes in."""
        staging, self.staging = self.staging, None
        if staging is None:
            return

        def done(result: AddResult) -> None:
            self.choose(staging.deck.name)
            self.added(result)
            if interrupted:
                stopped = _("The upload stopped when you left its page.")
                self.console.loop.notify(f"{stopped} {result.summary}")

        self.console.loop.in_background(_("Adding photos"), staging.add, done)

    def add_folder(self) -> None:
        source = folder.typed_path(self.typed_folder.value or "", self.console.home.root)
        if not source.exists():
            raise InputError(_("There is no folder {path}.", path=source))
        self.finish_upload(interrupted=True)
        self.console.loop.in_background(
            _("Adding photos"), partial(add_photos, [source], self.deck), self.added
        )

    def added(self, result: AddResult) -> None:
        self.outcome, self.removed = result, None
        self.typed_folder.clear()

    def search(self) -> None:
        from facilitator.console.decks.search import SearchScreen  # brings the HTTP client

        self.finish_upload(interrupted=True)
        self.console.nav.open(SearchScreen(self.console, self.deck, self.added))

    def edit(self, name: str) -> None:
        self.finish_upload(interrupted=True)
        photos = self.decks[self.deck]
        self.outcome = None
        self.console.nav.open(
            KeyEditor(self.console, photos, self.deck / name, self.setter("removed"))
        )

    def show_removed(self) -> None:
        self.finish_upload(interrupted=True)
        self.console.nav.open(RemovedScreen(self))

    def rename(self) -> None:
        self.move(self.deck, partial(shelving.rename_deck, name=self.typed_name.value or ""))

    def delete(self) -> None:
        self.removed = self.move(self.deck, shelving.delete_deck)

    def restore(self, removed: Path) -> None:
        if removed.is_dir():
            self.move(removed, shelving.restore_deck)
        else:
            editing.restore_photo(removed)
        self.removed = None

    def move(self, deck: Path, how: Callable[[Path], Path]) -> Path:
        if self.staging is not None:
            raise InputError(_("Photos are still being uploaded. Wait until they are in."))
        moved = how(deck)
        self.typed_name.clear()
        self.choose(moved.name if moved.parent == self.console.home.photos else deck.name)
        in_use = self.ledger if self.console.has_workshop else None
        if warnings := relinking.follow(self.console.home, in_use, deck, moved):
            self.console.loop.notify(" ".join(warnings))
        return moved
