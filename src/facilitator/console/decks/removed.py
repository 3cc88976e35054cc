"""What was taken out, to be put back with a tap: a deck's photos, and whole decks."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from facilitator.console.context import Console
from facilitator.console.decks.loader import Loader
from facilitator.console.screen import Screen, render
from facilitator.console.toolkit import ui
from facilitator.decks import editing, folder, shelving
from facilitator.decks.keys import read_key
from facilitator.language import _, ngettext


class Decks(Protocol):
    """What this screen needs of the one that it is opened from."""

    console: Console
    deck: Path
    removed: Path | None
    thumbnails: Loader

    def thumbnail(self, path: Path) -> bytes | None: ...
    def restore(self, removed: Path) -> None: ...


class RemovedScreen(Screen):
    def __init__(self, decks: Decks) -> None:
        super().__init__(decks.console)
        self.decks = decks

    def tick(self) -> bool:
        return self.decks.thumbnails.has_news()

    def draw(self) -> ui.Node:
        deck = self.decks.deck
        key = read_key(deck / editing.REMOVED_FOLDER)
        photos = [
            (path.name, self.decks.thumbnail(path), len(key.details_for(path)))
            for path in editing.removed_photos(deck)
        ]
        deleted = [
            (path.name, len(inside), self.decks.thumbnail(inside[0]) if inside else None)
            for path in shelving.deleted_decks(self.console.home.photos)
            for inside in [folder.list_photos(path)]
        ]
        hint = _("Tap a photo to put it back, with its key and credit.")
        return ui.row(
            ui.card(
                ui.heading(_("Deleted decks")),
                ui.text(
                    _("Tap a deck to put it back.") if deleted else _("There are none."), "fc-muted"
                ),
                _tappable("decks.html", "fc-deleted", self.restore_deck, decks=deleted, chosen=""),
                css="fc-shelf",
            ),
            ui.card(
                ui.row(
                    ui.title(_("Removed from “{name}”", name=deck.name), "fc-grow"),
                    ui.button(_("Back to the deck"), self.console.nav.back),
                    css="fc-deck-head",
                ),
                ui.text(hint if photos else _("No photo is missing from this deck."), "fc-muted"),
                _tappable("photos.html", "fc-deck-grid", self.restore_photo, tiles=photos),
                css="fc-contents fc-grow",
            ),
            css="fc-removed fc-split",
        )

    def restore_photo(self, name: str) -> None:
        photo = editing.restore_photo(self.decks.deck / editing.REMOVED_FOLDER / name)
        details = len(read_key(photo.parent).details_for(photo))
        self.decks.removed = None
        self.console.loop.notify(
            ngettext(
                "{name} is back in the deck, with {n} detail.",
                "{name} is back in the deck, with {n} details.",
                details,
                name=photo.name,
            )
        )

    def restore_deck(self, name: str) -> None:
        self.decks.restore(self.console.home.photos / editing.REMOVED_FOLDER / name)
        self.console.nav.back()


def _tappable(template: str, css: str, tap: Callable[[str], None], **values: object) -> ui.Node:
    return ui.html(render(f"decks/templates/{template}", **values), f"{css} fc-grow fc-scroll", tap)
