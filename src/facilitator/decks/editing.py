"""Changing a deck: its keys, its credits, and which photos are in it.

The tables are the trainer's own files, so a change keeps every other row and column in them,
even those that cannot be read.
"""

from collections.abc import Mapping
from pathlib import Path

from facilitator.decks.folder import list_photos
from facilitator.decks.keys import (
    CREDIT_COLUMNS,
    DETAIL_COLUMNS,
    Sidecar,
    new_id,
    read_credits,
    read_key,
    stem_key,
)
from facilitator.decks.model import CATEGORIES, MAX_STATEMENT, Credit, Detail, Region
from facilitator.errors import InputError, StorageError
from facilitator.files import explain, unused_path, write_atomically
from facilitator.tabular import Column, Row, csv_bytes, heading_key, read_table

REMOVED_FOLDER = ".removed"


class Draft:
    """One of a deck's tables, open for changes until `save`."""

    def __init__(self, sidecar: Sidecar, columns: tuple[Column, ...]) -> None:
        self.sidecar = sidecar
        self._delimiter = ","
        self._header_row = 1
        self._rows = {1: [column.name for column in columns]}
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
            place = self._place(heading)
            cells += [""] * (place + 1 - len(cells))
            cells[place] = value if isinstance(value, str) else self._decimal(value)

    def append(self, values: Mapping[str, str | float]) -> None:
        number = next(reversed(self._rows)) + 1
        self._rows[number] = []
        self.change(number, values)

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
            raise InputError(f"{error} Mend or remove that file first.") from error
        self._delimiter, self._header_row = table.grid.delimiter, table.header_row
        self._rows = dict(table.grid.rows)
        header = self._rows[self._header_row]
        self._places = {heading_key(text): at for at, text in enumerate(header)}
        self._places |= {name: header.index(text) for name, text in table.headings.items()}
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
    """Change the detail that has this id, or add it. An empty id asks for a new one."""
    detail = detail._replace(statement=detail.statement.strip(), twin=detail.twin.strip())
    _check(detail)
    draft, numbers = _open_key(photo)
    detail = detail._replace(id=detail.id or new_id(detail.statement, numbers))
    box = detail.region._asdict() if detail.region else dict.fromkeys(Region._fields, "")
    values = {"id": detail.id, "category": detail.category, "statement": detail.statement}
    values |= {"twin": detail.twin} | box
    if detail.id in numbers:
        draft.change(numbers[detail.id], values)
    else:
        draft.append({"photo": photo.name} | values)
    draft.save()
    return detail


def delete_detail(photo: Path, detail_id: str) -> None:
    draft, numbers = _open_key(photo)
    if detail_id in numbers:
        draft.delete(numbers[detail_id])
        draft.save()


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


def _check(detail: Detail) -> None:
    if not detail.statement:
        raise InputError("Type a true statement about the photo.")
    if max(len(detail.statement), len(detail.twin)) > MAX_STATEMENT:
        raise InputError(f"A statement may have at most {MAX_STATEMENT} characters.")
    if detail.statement.casefold() == detail.twin.casefold():
        raise InputError("The false twin must differ from the true statement.")
    if detail.category not in CATEGORIES:
        raise InputError(f"Choose a category: {', '.join(CATEGORIES)}.")
    if box := detail.region:
        sides = ((box.x, box.width), (box.y, box.height))
        if not all(start >= 0 and 0.001 <= length <= 1.001 - start for start, length in sides):
            raise InputError("The box must lie inside the photo. Drag it again.")


def _open_key(photo: Path) -> tuple[Draft, dict[str, int]]:
    """The key, and the row number of each of this photo's details."""
    key = read_key(photo.parent)
    draft = Draft(key, DETAIL_COLUMNS)
    numbers = {}
    for row in key.rows_for(photo):
        if detail := key.details.get(row.number):
            numbers[detail.id] = row.number
            draft.change(row.number, {"id": detail.id})  # so that rewording keeps the id
    return draft, numbers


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
        raise StorageError(f"Could not move {photo.name}: {explain(error)}.") from error
    for draft in emptied:
        draft.save()
    return target
