"""Making, renaming, deleting and bringing back whole decks."""

from pathlib import Path

from facilitator.decks.editing import REMOVED_FOLDER
from facilitator.decks.folder import is_junk, list_decks
from facilitator.errors import InputError, StorageError
from facilitator.files import explain, name_key, safe_name, unused_path
from facilitator.language import _


def create_deck(photos_dir: Path, name: str) -> Path:
    try:
        deck = _free_place(photos_dir, name)
        deck.mkdir(parents=True)
    except OSError as error:
        raise StorageError(
            _("Could not create the deck “{name}”: {cause}.", name=name, cause=explain(error))
        ) from error
    return deck


def rename_deck(deck: Path, name: str) -> Path:
    if name_key(safe_name(name, fallback="")) == name_key(deck.name):  # only its spelling changes
        target = deck.with_name(safe_name(name))
        if not target.exists() or target.samefile(deck):
            return _move(deck, target)
    return _move(deck, _free_place(deck.parent, name))


def delete_deck(deck: Path) -> Path:
    """Set the deck aside, whole. Returns where it now is."""
    return _move(deck, _numbered(deck.parent / REMOVED_FOLDER, deck.name))


def deleted_decks(photos_dir: Path) -> list[Path]:
    return list_decks(photos_dir / REMOVED_FOLDER)


def restore_deck(deleted: Path) -> Path:
    """If its name has been taken since, it comes back with a number."""
    return _move(deleted, _numbered(deleted.parent.parent, deleted.name))


def _free_place(photos_dir: Path, name: str) -> Path:
    folder_name = safe_name(name, fallback="")
    if not folder_name or is_junk(folder_name):
        raise InputError(_("Give the deck a name."))
    deck = photos_dir / folder_name
    if unused_path(deck) != deck:
        raise InputError(_("There is already a deck called “{name}”.", name=folder_name))
    return deck


def _numbered(folder: Path, name: str) -> Path:
    """The number goes at the very end: a dot in a deck's name starts no file ending."""
    free = unused_path(folder / f"{name}.deck", lambda each: name_key(each.removesuffix(".deck")))
    return free.with_suffix("")


def _move(deck: Path, target: Path) -> Path:
    try:
        target.parent.mkdir(exist_ok=True)
        return deck.rename(target)
    except OSError as error:
        raise StorageError(
            _("Could not move the deck “{name}”: {cause}.", name=deck.name, cause=explain(error))
        ) from error
