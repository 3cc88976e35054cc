"""Which photos a written game was played on, and which detail each statement was about."""

import hashlib
import re
from collections.abc import Sequence
from contextlib import suppress

from facilitator.decks.keys import FALLBACK_CATEGORY
from facilitator.decks.model import CATEGORIES, MAX_STATEMENT, Detail, Photo
from facilitator.documents.importing.cells import plain_number
from facilitator.documents.importing.columns import split_list
from facilitator.documents.importing.dates import typed_as
from facilitator.documents.importing.notes import quoted
from facilitator.documents.importing.photos import Finder, stand_in
from facilitator.documents.importing.written import Ballot, Line, Written
from facilitator.documents.numbering import LETTERS
from facilitator.errors import InputError
from facilitator.tabular import Row
from facilitator.workshop.records import OTHER, SPOT, WHOLE, Game, Tag

_SPECIAL = {
    **{name: name for name in (WHOLE, OTHER, SPOT)},
    **{letter.lower(): name for letter, name in LETTERS.items()},
    "whole": WHOLE,
    "other": OTHER,
    "else": OTHER,
}
# 3#12 or 3/12, or a photo's name for the 3. A spreadsheet makes a date of the second form.
_CARD_AND_DETAIL = re.compile(r"(.{1,255}?) ?[#/] ?(\w+)")
_DATE_READ = "the spreadsheet made a date of this. It is read as {written}, which alone fits."
_DATE_AS_DETAIL = (
    "the spreadsheet made a date of this ({date}). Write the card, # and the detail, as in 3#12."
)
_DATE_AS_PHOTO = "the spreadsheet made a date of this ({date}). Write two cards as 3 + 7."
_ID = re.compile(r"[\w-]{1,40}")
_NO_DETAIL = ("", "-", "–", "—", "?")


class Pictures:
    """A photo is known by its place in `photos`."""

    def __init__(self, game: Written, blank: Game | None, finder: Finder) -> None:
        self.game, self.finder, self.page = game, finder, game.page
        self.own = [finder.state.cards[card].as_photo() for card in blank.cards] if blank else []
        self.photos: list[Photo] = []
        self.new_details: dict[tuple[int, str], Detail] = {}
        self._cells: dict[tuple[str, str], list[int]] = {}
        self._by_id: dict[str, int] = {}
        self._keys: dict[int, dict[str, str]] = {}
        if game.kind == "bluff":
            self._gather()

    def _gather(self) -> None:
        game, first = self.game, self.game.first
        if game.origin:
            names, ids = split_list(first["photos"]), split_list(first["photo_ids"])
            for name, photo_id in zip(names, ids, strict=False):
                self._place(self.finder.exported(name, photo_id, self.own), first)
        for row in game.rows:
            before = len(self.photos)
            self._places(row)
            if before <= 2 < len(self.photos):
                advice = "If a new game starts here, give it its own number in the game column."
                self.page.refuse(row, "photo", f"a game has two photos at most. {advice}")
                return
        own = [photo.id for photo in self.own]
        if own and self._by_id.keys() <= set(own):
            for photo in self.own:
                self._place(photo, first)
        elif own:
            started = " and ".join(photo.name for photo in self.own)
            self.page.warn(first, "photo", f"the console had {started}; the sheet counts.")
        elif not self.photos:
            self._unnamed(first)

    def of_round(self, ballots: Sequence[Ballot]) -> int:
        found: list[int] = []
        for row, round_, _, _ in ballots:
            places = self._places(row)
            if len({*found, *places}) > 1:
                self.page.refuse(row, "photo", f"round {round_} can have only one photo.")
                break
            found = found or places
        return found[0] if found else self._unnamed(ballots[0].row)

    def tag(self, line: Line) -> Tag:
        row = line.row
        if len(self.photos) > 2:
            return Tag()
        places = self._places(row) or list(range(len(self.photos)))
        written = plain_number(row["detail"])
        known = any(written in self._key(place) for place in places)
        if not known and not self.game.origin and (pairs := typed_as(row["detail"])) is not None:
            return self._from_date(line, pairs, places)
        both = None if known else _CARD_AND_DETAIL.fullmatch(written)
        if both and (place := self._card(both[1])) is not None:
            places, written = [place], plain_number(both[2])
        card = places[0] if len(places) == 1 else None
        if written in _NO_DETAIL or not line.ruling.is_statement:
            return Tag(card, None, *line.spot)
        exact = [p for p in places if any(d.id == row["detail"] for d in self._details(p))]
        if len(exact) == 1:
            return Tag(exact[0], row["detail"], *line.spot)
        # In an export a number is an id, never a place on the printed key.
        hits = exact or [p for p in places if written in self._key(p) and not self.game.origin]
        if not hits and written in _SPECIAL:
            return Tag(card, _SPECIAL[written], *line.spot)
        if len(hits) == 1:
            return Tag(hits[0], self._numbered(row, hits[0], written), *line.spot)
        if card is None:
            text = "say in the photo column which of the two photos this detail is on."
            self.page.refuse(row, "detail", text)
            return Tag()
        return Tag(card, self._not_in_key(row, card), *line.spot)

    def _card(self, text: str) -> int | None:
        """The place of the photo with this number or name, if it is one of the game's."""
        with suppress(InputError):
            return self._by_id.get(self.finder.find(text, self.photos)[0].id)
        return None

    def _from_date(self, line: Line, pairs: set[tuple[int, int]], places: list[int]) -> Tag:
        """Read 9/12 back from its date, if only one order names a card here and a detail on it."""
        row = line.row
        if not line.ruling.is_statement:
            return Tag(places[0] if len(places) == 1 else None)
        fitting = [
            (place, card, str(detail))
            for card, detail in pairs
            if (place := self._card(str(card))) is not None and str(detail) in self._key(place)
        ]
        if len(fitting) != 1:
            self.page.refuse(row, "detail", _DATE_AS_DETAIL.format(date=row["detail"]))
            return Tag()
        place, card, written = fitting[0]
        self.page.warn(row, "detail", _DATE_READ.format(written=f"{card}#{written}"))
        return Tag(place, self._numbered(row, place, written), *line.spot)

    def _numbered(self, row: Row, place: int, written: str) -> str:
        detail = self._key(place)[written]
        if any(each.id == detail for each in self._details(place)):
            return detail
        text = f"detail {written} has been taken out of the key, so it counts as “{OTHER}”."
        self.page.warn(row, "detail", text)
        return OTHER

    def _not_in_key(self, row: Row, place: int) -> str | None:
        photo, written = self.photos[place], row["detail"]
        if len(written) > MAX_STATEMENT or not written.isprintable():
            self.page.refuse(row, "detail", f"{quoted(written)} is not a detail’s number.")
            return None
        if photo.details and not self.game.origin:
            self.page.refuse(
                row,
                "detail",
                f"the key of {photo.name} has no detail {quoted(written)}. "
                "Write its number, W for the whole picture or E for something else.",
            )
            return None
        if not self.game.origin:
            written = plain_number(written)
            if not _ID.fullmatch(written):  # an id goes into the log, where no sentence may
                written = f"sheet-{hashlib.sha256(written.encode()).hexdigest()[:8]}"
        category = row["category"].casefold()
        if category not in CATEGORIES:
            category = FALLBACK_CATEGORY
            if not any(known == place for known, _ in self.new_details):
                text = f"{photo.name} has no key, so its details are kept as written, as objects."
                self.page.warn(row, "detail", text)
        statement = row["detail_statement"][:MAX_STATEMENT]
        statement = statement or (f"Detail {written}" if written.isdecimal() else row["detail"])
        self.new_details.setdefault((place, written), Detail(written, category, statement))
        return written

    def _details(self, place: int) -> tuple[Detail, ...]:
        return self.finder.key(self.photos[place])

    def _key(self, place: int) -> dict[str, str]:
        """Each way to write a detail -> its id: the statement, the id, the number on paper."""
        if place not in self._keys:
            details, numbers = self._details(place), self.finder.numbers(self.photos[place])
            self._keys[place] = {
                **{plain_number(detail.statement): detail.id for detail in details},
                **{plain_number(detail.id): detail.id for detail in details},
                **{str(number): detail for detail, number in numbers.items()},
            }
        return self._keys[place]

    def _places(self, row: Row) -> list[int]:
        cell = row["photo"], row["photo_id"] if self.game.origin else ""
        if cell not in self._cells:
            self._cells[cell] = list(dict.fromkeys(self._place(p, row) for p in self._find(row)))
        return self._cells[cell]

    def _find(self, row: Row) -> list[Photo]:
        cell, finder = row["photo"], self.finder
        if not cell:
            return []
        if self.game.origin and row["photo_id"]:
            return [finder.exported(cell, row["photo_id"], self.own)]
        try:
            photos = finder.find(cell, self.own)
        except InputError as error:
            self.page.refuse(row, "photo", f"{str(error).rstrip('.')}.")
            return [stand_in(cell)]
        if not photos[0].width and typed_as(cell) is not None:
            self.page.refuse(row, "photo", _DATE_AS_PHOTO.format(date=cell))
        if (number := plain_number(cell)) in finder.guessed and photos[0] not in self.own:
            self.page.warn(
                row,
                "photo",
                f"card {number} is taken to be {finder.guessed[number]}. "
                "If it is not, write the name that is printed on the card.",
            )
        return photos

    def _place(self, photo: Photo, row: Row, quietly: bool = False) -> int:
        if photo.id not in self._by_id:
            self._by_id[photo.id] = len(self.photos)
            self.photos.append(photo)
            if not photo.width and not quietly:
                text = f"{quoted(photo.name)} is in no deck, so it is kept without a picture."
                self.page.warn(row, "photo", text)
        return self._by_id[photo.id]

    def _unnamed(self, row: Row) -> int:
        self.page.warn(row, "photo", "it is empty, so this is kept without a picture.")
        return self._place(stand_in(""), row, quietly=True)
