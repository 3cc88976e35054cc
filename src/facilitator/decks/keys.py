"""A deck's details.csv and credits.csv: what they say of each photo, and what is wrong in them."""

import functools
import re
from collections.abc import Container
from dataclasses import dataclass, field
from itertools import chain, count
from pathlib import Path

from facilitator.decks.model import CATEGORIES, MAX_STATEMENT, Credit, Detail, Region
from facilitator.errors import InputError
from facilitator.files import name_key
from facilitator.tabular import Column, Row, fraction, read_table

FALLBACK_CATEGORY = "object"

_PHOTO = Column("photo", ("file", "file name", "image", "picture"), required=True)
DETAIL_COLUMNS = (
    _PHOTO,
    Column("id", ("detail id", "detail")),
    Column("category"),
    Column("statement", ("true statement", "text"), required=True),
    Column("twin", ("false twin", "false statement")),
    Column("x", ("left",)),
    Column("y", ("top",)),
    Column("width", ("w",)),
    Column("height", ("h",)),
)
CREDIT_COLUMNS = (
    _PHOTO,
    Column("author", ("credit", "artist", "photographer")),
    Column("licence", ("license",)),
    Column("source", ("url", "link")),
)

_CATEGORY_SPELLINGS = {
    **{spelling: name for name in CATEGORIES for spelling in (name, f"{name}s")},
    "color": "colour",
    "colors": "colour",
    "person": "people",
    "number": "count",
}
_PHOTO_ENDING = re.compile(r"\.(jpe?g|jfif|png|webp|hei[cf]|tiff?|mpo|avif|gif|bmp|jp2)$")
_SMALL_WORDS = {"a", "an", "the", "there", "is", "are", "of", "on", "in", "has"}
_ROUNDING = 0.02  # a box may overshoot the photo's edge by this much


def photo_key(name: str) -> str:
    """A photo's name as the tables are matched on it: any letter case, without its folder."""
    return name_key(re.split(r"[/\\]", name)[-1].strip())


def stem_key(name: str) -> str:
    return _PHOTO_ENDING.sub("", photo_key(name))


@dataclass
class Sidecar:
    """One of a deck's two tables. Its rows are grouped by their photo's stem."""

    path: Path
    rows: dict[str, list[Row]] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # the problems that kept rows out of `rows`

    def rows_for(self, photo: Path) -> list[Row]:
        """A row for market.png also serves market.jpg, unless market.png is there as well."""
        rows = self.rows.get(stem_key(photo.name), [])
        others = {photo_key(row["photo"]) for row in rows} - {photo_key(photo.name)}
        if others - {stem_key(photo.name)}:
            others &= {name_key(sibling.name) for sibling in photo.parent.iterdir()}
            return [row for row in rows if photo_key(row["photo"]) not in others]
        return rows

    def complain(self, row: Row, column: str, problem: str) -> None:
        where = f"{self.path.name}, row {row.number}" + (f", column {column}" if column else "")
        self.problems.append(f"{where}: {problem}.")


@dataclass
class Key(Sidecar):
    details: dict[int, Detail] = field(default_factory=dict)  # by row number

    def details_for(self, photo: Path) -> tuple[Detail, ...]:
        numbers = (row.number for row in self.rows_for(photo))
        return tuple(self.details[each] for each in numbers if each in self.details)


class Credits(Sidecar):
    def credit_for(self, photo: Path) -> Credit:
        rows = self.rows_for(photo)
        return Credit(*(rows[0][name] for name in Credit._fields)) if rows else Credit()


def read_key(folder: Path) -> Key:
    """Never raises: whatever cannot be read is listed in `problems`. Do not change the result."""
    path = sidecar_path(folder, "details")
    return _read_key(path, file_version(path))


def read_credits(folder: Path) -> Credits:
    path = sidecar_path(folder, "credits")
    return _read_credits(path, file_version(path))


def sidecar_path(folder: Path, stem: str) -> Path:
    """details.csv, or else what a spreadsheet made of it: Details.CSV, details.xlsx, ..."""
    usual = folder / f"{stem}.csv"
    if usual.exists():
        return usual
    try:
        present = {path.name.lower(): path for path in folder.iterdir()}
    except OSError:
        return usual
    names = (f"{stem}.{ending}" for ending in ("csv", "xlsx", "tsv", "txt", "csv.csv"))
    return next((present[name] for name in names if name in present), usual)


def new_id(statement: str, taken: Container[str]) -> str:
    """An id from the statement's words. Unlike a count, it survives sorting and deleting rows."""
    words = [word for word in re.findall(r"\w+", statement.casefold()) if word not in _SMALL_WORDS]
    base = "-".join(words[:4])[:40] or "detail"
    candidates = chain([base], (f"{base}-{n}" for n in count(2)))
    return next(candidate for candidate in candidates if candidate not in taken)


def file_version(path: Path) -> tuple[int, int, int] | None:
    """Changes whenever the file does. None if it is missing."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


@functools.lru_cache(maxsize=32)
def _read_credits(path: Path, version: object) -> Credits:
    credits = Credits(path)
    if version:
        _load(credits, CREDIT_COLUMNS)
    return credits


@functools.lru_cache(maxsize=32)
def _read_key(path: Path, version: object) -> Key:
    key = Key(path)
    if version:
        _load(key, DETAIL_COLUMNS)
    for rows in key.rows.values():
        _read_details(key, rows)
    return key


def _load(sidecar: Sidecar, columns: tuple[Column, ...]) -> None:
    try:
        table = read_table(sidecar.path, columns, keep_ragged=True)
    except InputError as error:
        sidecar.problems = [str(error)]
        sidecar.unread = [str(error)]
        return
    photo = ""
    for row in table.rows:
        # A key may name each photo on its first row only. A credit is never handed down.
        photo = row["photo"] or (photo if isinstance(sidecar, Key) else "")
        if row.ragged:
            sidecar.complain(row, "", "there are more cells than headings, so it is left out")
        elif not photo:
            sidecar.complain(row, "photo", "it names no photo, so it is left out")
        else:
            cells = row.cells | {"photo": photo}
            row.cells.update({name: text.replace("\xa0", " ") for name, text in cells.items()})
            sidecar.rows.setdefault(stem_key(row["photo"]), []).append(row)
    sidecar.unread = sidecar.problems.copy()


def _read_details(key: Key, rows: list[Row]) -> None:
    """Keep as much of each row as makes sense, and say what was set aside."""
    for row in rows:  # pandas writes 12 as 12.0 in a column that has gaps
        row.cells["id"] = re.sub(r"^(\d+)\.0$", r"\1", row["id"])
    taken = {row["id"] for row in rows}
    seen: set[tuple[str, str]] = set()
    for row in rows:
        if not row["statement"]:
            key.complain(row, "statement", "it is empty, so the row is left out")
            continue
        if long := [name for name in ("statement", "twin") if len(row[name]) > MAX_STATEMENT]:
            key.complain(row, long[0], f"over {MAX_STATEMENT} characters, so the row is left out")
            continue
        detail_id = row["id"]
        if not detail_id or (photo_key(row["photo"]), detail_id) in seen:
            detail_id = new_id(row["statement"], taken)
            taken.add(detail_id)
            if row["id"]:
                key.complain(row, "id", f"“{row['id']}” is used twice, so this is “{detail_id}”")
        seen.add((photo_key(row["photo"]), detail_id))
        key.details[row.number] = Detail(
            detail_id, _category(key, row), row["statement"], row["twin"], _region(key, row)
        )


def _category(key: Key, row: Row) -> str:
    written = row["category"]
    if category := _CATEGORY_SPELLINGS.get(written.casefold()):
        return category
    fault = f"“{written[:40]}” is not one of {', '.join(CATEGORIES)}" if written else "it is empty"
    key.complain(row, "category", f"{fault}, so it counts as {FALLBACK_CATEGORY}")
    return FALLBACK_CATEGORY


def _region(key: Key, row: Row) -> Region | None:
    if not any(row[column] for column in Region._fields):
        return None
    values = []
    for column in Region._fields:
        try:
            values.append(round(fraction(row[column]), 9))
        except InputError as error:
            key.complain(row, column, f"{error}, so the detail has no box")
            return None
    x, y, width, height = values
    for column, start, length in (("width", x, width), ("height", y, height)):
        if length == 0 or start == 1 or start + length > 1 + _ROUNDING:
            key.complain(row, column, "the box is empty or leaves the photo, so it is dropped")
            return None
    return Region(x, y, min(width, round(1 - x, 9)), min(height, round(1 - y, 9)))
