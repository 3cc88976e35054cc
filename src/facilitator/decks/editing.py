"""Changing a deck: its keys, its credits, and which photos are in it.

The tables are the trainer's own files, so a change keeps every other row and column in them,
even those that cannot be read.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path

from facilitator.decks.cells import category_of
from facilitator.decks.folder import list_photos
from facilitator.decks.keys import (
    BY_MODEL,
    CREDIT_COLUMNS,
    DETAIL_COLUMNS,
    RARE_COLUMNS,
    Sidecar,
    new_id,
    read_credits,
    read_key,
    stem_key,
)
from facilitator.decks.model import (
    FALLBACK_CATEGORY,
    MAX_CATEGORY,
    MAX_STATEMENT,
    Credit,
    Detail,
    Entry,
    Region,
)
from facilitator.errors import InputError, StorageError
from facilitator.files import explain, name_key, unused_path, write_atomically
from facilitator.language import _
from facilitator.tabular import Column, Row, csv_bytes, heading_key, read_table

REMOVED_FOLDER = ".removed"


class Draft:
    """One of a deck's tables, open for changes until `save`."""

    def __init__(self, sidecar: Sidecar, columns: tuple[Column, ...]) -> None:
        self.sidecar = sidecar
        self._delimiter = ","
        self._header_row = 1
        self._rows = {1: [column.name for column in columns if column.name not in RARE_COLUMNS]}
        self._places = {heading_key(name): at for at, name in enumerate(self._rows[1])}
        if sidecar.path.exists() and sidecar.path.stat().st_size:
            self._load(columns)

    @classmethod
    def of_key(cls, folder: Path) -> "Draft":
        return cls(read_key(folder), DETAIL_COLUMNS)

    @classmethod
    def of_credits(cls, folder: Path) -> "Draft":
        return cls(read_credits(folder), CREDIT_COLUMNS)

    def change(self, number: int, values: Mapping[str, str | float]) -> None:
        cells = self._rows[number]
        for heading, value in values.items():
            if not value and heading in RARE_COLUMNS and heading_key(heading) not in self._places:
                continue
            place = self._place(heading)
            cells += [""] * (place + 1 - len(cells))
            cells[place] = value if isinstance(value, str) else self._decimal(value)

    def append(self, values: Mapping[str, str | float]) -> int:
        """Add a row, and return its number."""
        number = next(reversed(self._rows)) + 1
        self._rows[number] = []
        self.change(number, values)
        return number

    def copy_in(self, rows: list[Row], photo: Path) -> None:
        for row in rows:
            self.append(row.others | row.cells | {"photo": photo.name})

    def delete(self, number: int) -> None:
        self._rows[number] = []

    def forget(self, photo: Path) -> None:
        for row in self.sidecar.rows_for(photo):
            self.delete(row.number)

    def save(self) -> None:
        width = len(self._rows[self._header_row])
        rows = [cells + [""] * (width - len(cells)) for cells in self._rows.values() if cells]
        path = self.sidecar.path
        if path.suffix.lower() == ".xlsx":
            path = path.with_suffix(".csv")
        write_atomically(path, csv_bytes(rows[0], rows[1:], self._delimiter))

    def _load(self, columns: tuple[Column, ...]) -> None:
        try:
            table = read_table(self.sidecar.path, columns, keep_ragged=True)
        except InputError as error:
            raise InputError(
                _("{problem} Mend or remove that file first.", problem=error)
            ) from error
        self._delimiter, self._header_row = table.grid.delimiter, table.header_row
        self._rows = dict(table.grid.rows)
        header = self._rows[self._header_row]
        self._places = {heading_key(text): at for at, text in enumerate(header)}
        self._places |= {
            heading_key(name): header.index(text) for name, text in table.headings.items()
        }
        # Write out names that were handed down, so that any row can go without harming the next.
        for rows in self.sidecar.rows.values():
            for row in rows:
                self.change(row.number, {"photo": row["photo"]})

    def _place(self, heading: str) -> int:
        if (key := heading_key(heading)) not in self._places:
            width = self._places[key] = len(self._rows[self._header_row])
            for cells in self._rows.values():
                if len(cells) > width:
                    cells.insert(width, "")
            self._rows[self._header_row].append(heading)
        return self._places[key]

    def _decimal(self, value: float) -> str:
        """A spreadsheet that saves with semicolons expects decimal commas."""
        return f"{round(value, 4):g}".replace(".", "," if self._delimiter == ";" else ".")


def save_detail(photo: Path, detail: Detail) -> Detail:
    """Change the detail that has this id, or add it. An empty id asks for a new one.

    Its marks, critical and model-labelled, stay as they are.
    """
    key = _PhotoKey(photo)
    before = key.entries.get(detail.id, Entry(detail))
    saved = key.put(before._replace(detail=detail))
    key.draft.save()
    return saved.detail


def save_entries(photo: Path, entries: Iterable[Entry]) -> list[Entry]:
    """Add or change details of a photo's key, all or none. Returns them as saved, with their ids.

    An entry with an id changes that detail. One without fills in the detail that already says the
    same at the same place, so saving twice adds nothing; otherwise it is new. An empty category
    becomes "object". A row that is model-labelled stays so.
    """
    key = _PhotoKey(photo)
    entries = list(entries)
    key.reserved = {entry.detail.id for entry in entries}
    earlier = [entry for entry in key.entries.values() if entry.detail.id not in key.reserved]
    saved = []
    for entry in entries:
        if same := next((each for each in earlier if _repeats(entry.detail, each.detail)), None):
            earlier.remove(same)
            entry = _filled_in(same, entry)
        saved.append(key.put(entry))
    if saved:
        key.draft.save()
    return saved


def delete_detail(photo: Path, detail_id: str) -> None:
    key = _PhotoKey(photo)
    if detail_id in key.numbers:
        key.draft.delete(key.numbers[detail_id])
        key.draft.save()


def save_credit(photo: Path, credit: Credit) -> None:
    draft = Draft.of_credits(photo.parent)
    if rows := draft.sidecar.rows_for(photo):
        draft.change(rows[0].number, credit._asdict())
    else:
        draft.append({"photo": photo.name} | credit._asdict())
    draft.save()


def remove_photo(photo: Path) -> Path:
    """Set a photo aside with its key and credit. It may be the only copy, so it is not deleted."""
    return _move(photo, photo.parent / REMOVED_FOLDER)


def removed_photos(deck: Path) -> list[Path]:
    aside = deck / REMOVED_FOLDER
    return list_photos(aside) if aside.is_dir() else []


def restore_photo(removed: Path) -> Path:
    """Put back the photo at the path that `remove_photo` returned."""
    return _move(removed, removed.parent.parent)


class _PhotoKey:
    """One photo's rows in a key that is open for changes."""

    def __init__(self, photo: Path) -> None:
        key = read_key(photo.parent)
        self.draft = Draft(key, DETAIL_COLUMNS)
        self.entries: dict[str, Entry] = {}
        self.numbers: dict[str, int] = {}
        self.reserved: set[str] = set()  # ids that a new detail may not be given
        self._photo = photo
        self._categories = list(key.spellings.values())
        for row in key.rows_for(photo):
            if entry := key.entries.get(row.number):
                detail_id = entry.detail.id
                self.entries[detail_id], self.numbers[detail_id] = entry, row.number
                self.draft.change(row.number, {"id": detail_id})  # so that rewording keeps the id

    def put(self, entry: Entry) -> Entry:
        detail = self._tidied(entry.detail)
        check(detail)
        before = self.entries.get(detail.id, Entry(detail))
        entry = Entry(detail, entry.critical, entry.model_labelled or before.model_labelled)
        box = detail.region._asdict() if detail.region else dict.fromkeys(Region._fields, "")
        values = {"id": detail.id, "category": detail.category, "statement": detail.statement}
        values |= {"twin": detail.twin} | box
        if entry.critical != before.critical:
            values["critical"] = "yes" if entry.critical else "no"
        if entry.model_labelled:
            values["labelled_by"] = BY_MODEL
        if detail.id in self.numbers:
            self.draft.change(self.numbers[detail.id], values)
        else:
            self.numbers[detail.id] = self.draft.append({"photo": self._photo.name} | values)
        self.entries[detail.id] = entry
        self._categories.append(detail.category)
        return entry

    def _tidied(self, detail: Detail) -> Detail:
        statement = detail.statement.strip()
        return Detail(
            detail.id or new_id(statement, self.numbers.keys() | self.reserved),
            category_of(detail.category, self._categories) or FALLBACK_CATEGORY,
            statement,
            detail.twin.strip(),
            detail.region and Region(*(round(side, 4) for side in detail.region)),
        )


def _repeats(new: Detail, old: Detail) -> bool:
    if new.id or name_key(new.statement.strip(" .")) != name_key(old.statement.strip(" .")):
        return False
    if new.region and old.region:  # two cones may both be called "Cone"
        x, y, width, height = new.region
        return old.region.contains(x + width / 2, y + height / 2)
    return True


def _filled_in(old: Entry, new: Entry) -> Entry:
    """What was saved before wins, because a person may have corrected it."""
    was, now = old.detail, new.detail
    category = now.category if was.category == FALLBACK_CATEGORY else was.category
    detail = Detail(was.id, category, was.statement, was.twin or now.twin, was.region or now.region)
    gained = (detail.twin, detail.region) != (was.twin, was.region)
    return Entry(detail, old.critical or new.critical, new.model_labelled and gained)


def check(detail: Detail) -> None:
    """Raises InputError if a key cannot hold this detail."""
    if not detail.statement.strip():
        raise InputError(_("Type a true statement about the photo."))
    if max(len(detail.statement), len(detail.twin)) > MAX_STATEMENT:
        raise InputError(_("A statement may have at most {most} characters.", most=MAX_STATEMENT))
    if detail.statement.strip().casefold() == detail.twin.strip().casefold():
        raise InputError(_("The false twin must differ from the true statement."))
    if len(category_of(detail.category)) > MAX_CATEGORY:
        raise InputError(_("A category may have at most {most} characters.", most=MAX_CATEGORY))
    if box := detail.region:
        sides = ((box.x, box.width), (box.y, box.height))
        if not all(start >= 0 and 0.001 <= length <= 1.001 - start for start, length in sides):
            raise InputError(_("The box must lie inside the photo. Drag it again."))


def _move(photo: Path, folder: Path) -> Path:
    """Rows are copied, then the file moves, then the old rows go: a failure loses nothing."""
    target = unused_path(folder / photo.name, stem_key)
    emptied = []
    for read, columns in ((read_key, DETAIL_COLUMNS), (read_credits, CREDIT_COLUMNS)):
        if rows := read(photo.parent).rows_for(photo):
            there, here = Draft(read(folder), columns), Draft(read(photo.parent), columns)
            there.forget(target)
            there.copy_in(rows, target)
            there.save()
            here.forget(photo)
            emptied.append(here)
    try:
        folder.mkdir(exist_ok=True)
        photo.rename(target)
    except OSError as error:
        raise StorageError(
            _("Could not move {name}: {cause}.", name=photo.name, cause=explain(error))
        ) from error
    for draft in emptied:
        draft.save()
    return target
