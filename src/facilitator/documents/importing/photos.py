"""Finding the photo that a sheet names: by its file name, its stem or the number on its card."""

import hashlib
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TypeVar

from facilitator.decks import folder
from facilitator.decks.keys import photo_key, stem_key
from facilitator.decks.model import Detail, Photo
from facilitator.documents import numbering
from facilitator.documents.importing.cells import plain_number
from facilitator.documents.importing.notes import quoted
from facilitator.errors import InputError
from facilitator.files import name_key, safe_name
from facilitator.home import starter_deck
from facilitator.language import N_, _
from facilitator.phrases import listed
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.planning import chosen_deck
from facilitator.workshop.state import State

T = TypeVar("T")

UNNAMED = "unnamed photo"
_JOINED = re.compile(r"\s*(?:[+;&,]|\band\b)\s*")


def stand_in(name: str, photo_id: str = "") -> Photo:
    """A photo that is in no deck. Its id comes from its name, so that games on it add up."""
    name = safe_name(re.split(r"[/\\]", name)[-1], UNNAMED) if not photo_id else name
    key = ascii(plain_number(stem_key(name))).encode("ascii")
    return Photo(photo_id or f"name-{hashlib.sha256(key).hexdigest()[:16]}", name)


class Finder:
    """Looks in the workshop, the chosen deck, the other decks, beside the sheet, the starter."""

    def __init__(
        self, state: State, ledger: Ledger | None, decks: Path | None, beside: Path | None
    ) -> None:
        self.state, self.beside = state, beside
        self.printed, self.chosen = numbering.recall(ledger), chosen_deck(ledger)
        self.decks = folder.list_decks(decks) if decks else []
        self._by_id = {card.photo_id: card.as_photo() for card in state.cards.values()}
        self._by_stem: dict[str, list[Photo]] = {}
        for card in filter(lambda card: card.width, reversed(state.cards.values())):
            self._by_stem.setdefault(stem_key(card.name), []).append(card.as_photo())
        # Cached for this import only: the folders may change before the next.
        self._listing: Callable[[Path], dict[str, list[Path]]] = cache(_by_stem)
        self._read: Callable[[Path], Photo] = cache(folder.read_photo)
        self._named: Callable[[str], Photo | None] = cache(self._search)
        self.guessed: dict[str, Path] = {}  # by a card number that no printing vouches for

    def find(self, cell: str, own: Sequence[Photo] = ()) -> list[Photo]:
        """The photos in one cell, such as "market" or "3 + 7". `own` are the game's, if known."""
        tidied = unicodedata.normalize("NFKC", cell).rstrip(".") or cell
        if whole := self._one(cell, own) or self._one(tidied, own):
            return [whole]
        parts = [part for part in _JOINED.split(cell[:600]) if part]
        if len(parts) == 2:
            found = [self._one(part, own) for part in parts]
            complete = all(stem_key(part) != photo_key(part) for part in parts)
            if all(found) or complete or " + " in cell:
                return [photo or stand_in(part) for photo, part in zip(found, parts, strict=True)]
        return [stand_in(cell)]

    def exported(self, name: str, photo_id: str, own: Sequence[Photo] = ()) -> Photo:
        """An export says exactly which picture it was; another of that name will not do."""
        if known := next((p for p in own if p.id == photo_id), self._by_id.get(photo_id)):
            return known
        for paths in self._files(name):
            for path in paths:
                with suppress(InputError):
                    if self._read(path).id == photo_id:
                        return replace(self._read(path), name=name)
        return stand_in(safe_name(name, UNNAMED) if len(name) > 255 else name, photo_id[:64])

    def names_card(self, cell: str, card: int) -> bool:
        """Whether a cell names this card of the workshop."""
        stored = self.state.cards[card]
        if stem_key(stored.name) == stem_key(cell):
            return True
        with suppress(InputError):
            found = self.find(cell) if cell else []
            return any(
                p.id == stored.photo_id or stem_key(p.name) == stem_key(stored.name) for p in found
            )
        return False

    def key(self, photo: Photo) -> tuple[Detail, ...]:
        return (*photo.details, *self.state.named_details.get(photo.id, ()))

    def _one(self, text: str, own: Sequence[Photo]) -> Photo | None:
        if not self._card(text) and (named := _matching(text, own, lambda photo: photo.name)):
            return named[0]
        found = self._named(text)
        return found and next((photo for photo in own if photo.id == found.id), found)

    def _card(self, text: str) -> numbering.Printed | None:
        number = plain_number(text)
        return next((card for card in self.printed.values() if str(card.number) == number), None)

    def _search(self, text: str) -> Photo | None:
        if card := self._card(text):
            return self._as_printed(self.exported(card.name, card.photo_id))
        stored = _matching(text, self._by_stem.get(stem_key(text), []), lambda photo: photo.name)
        if stored and not self._in_named_deck(text):
            return self._as_printed(stored[0])
        for paths in self._files(text):
            photos = {self._read(path).id: path for path in paths}
            if len(photos) > 1:
                choices = listed([f"{p.parent.name}/{p.name}" for p in photos.values()], "or")
                problem = N_("{text} could be several photos. Write {choices}.")
                raise InputError(_(problem, text=quoted(text), choices=choices))
            if paths:
                return self._read(paths[0])
        return self._by_place(plain_number(text))

    def _as_printed(self, photo: Photo) -> Photo:
        """The key may have grown since the workshop stored this photo, and been printed so."""
        card = self.printed.get(photo.id)
        if card and card.details.keys() - {detail.id for detail in self.key(photo)}:
            with suppress(InputError):
                if (newer := self._read(Path(card.deck) / card.name)).id == photo.id:
                    return newer
        return photo

    def _by_place(self, number: str) -> Photo | None:
        """A card of a pack that was printed without this workshop."""
        if self.printed or not number.isdecimal():
            return None
        starter = starter_deck()
        found: dict[str, Path] = {}
        for deck in [self.chosen] if self.chosen else [*self.decks, starter]:
            paths = folder.list_photos(deck) if deck.is_dir() else []
            numbers = numbering.numbers_for([stem_key(path.name) for path in paths])
            for path, printed in zip(paths, numbers, strict=True):
                if str(printed) == number:
                    found.setdefault(stem_key(path.name), path)
        if len(found) > 1:
            problem = N_("card {number} could be {choices}. Write the name on the card.")
            choices = listed([path.stem for path in found.values()], "or")
            raise InputError(_(problem, number=number, choices=choices))
        for path in found.values():
            self.guessed[number] = path
            return self._read(path)
        return None

    def _in_named_deck(self, text: str) -> list[Path]:
        """The files for a name such as "office/desk.jpg"."""
        above = re.split(r"[/\\]", text)[:-1]
        if not above:
            return []
        decks = list(self.decks)
        with suppress(InputError):
            decks += folder.list_decks(self.beside) if self.beside else []
        named = [deck for deck in decks if name_key(deck.name) == name_key(above[-1])]
        return self._in(named[:1], text)

    def _files(self, text: str) -> Iterator[list[Path]]:
        """The files of that name, the likeliest place first."""
        yield self._in_named_deck(text)
        printed = dict.fromkeys(Path(card.deck) for card in self.printed.values())
        for folders in ([self.chosen], printed, self.decks, [self.beside]):
            yield self._in([each for each in folders if each], text)
        yield self._in([starter_deck()], text)

    def _in(self, folders: Sequence[Path], text: str) -> list[Path]:
        paths = [path for each in folders for path in self._listing(each).get(stem_key(text), [])]
        return _matching(text, [path for path in paths if folder.is_photo(path)], lambda p: p.name)


def _matching(text: str, items: Sequence[T], name: Callable[[T], str]) -> list[T]:
    """Those with exactly this file name; failing that, those with its stem."""
    exact = [item for item in items if photo_key(name(item)) == photo_key(text)]
    return exact or [item for item in items if stem_key(name(item)) == stem_key(text)]


def _by_stem(deck: Path) -> dict[str, list[Path]]:
    paths: dict[str, list[Path]] = {}
    with suppress(InputError):  # a folder that has gone holds no photos
        for path in folder.list_entries(deck):
            paths.setdefault(stem_key(path.name), []).append(path)
    return paths
