"""A deck's details.csv and credits.csv: what they say of each photo, and what is wrong in them."""

import functools
import re
from collections.abc import Container
from dataclasses import dataclass, field
from itertools import chain, count
from pathlib import Path

from facilitator.decks.cells import BoxError, category_of, critical_of, region_of
from facilitator.decks.model import FALLBACK_CATEGORY as FALLBACK_CATEGORY
from facilitator.decks.model import MAX_CATEGORY, MAX_STATEMENT, Credit, Detail, Entry, Region
from facilitator.errors import InputError
from facilitator.files import name_key
from facilitator.language import N_, _, catalogue
from facilitator.tabular import Column, Row, read_table

BY_MODEL = "model"  # in the column labelled_by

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
    Column("critical", ("is critical", "kritisch", "crítico", "critique")),
    Column("labelled_by", ("labeled by",)),
)
RARE_COLUMNS = ("critical", "labelled_by")  # a file gets these once a row needs them
CREDIT_COLUMNS = (
    _PHOTO,
    Column("author", ("credit", "artist", "photographer")),
    Column("licence", ("license",)),
    Column("source", ("url", "link")),
)

_PHOTO_ENDING = re.compile(r"\.(jpe?g|jfif|png|webp|hei[cf]|tiff?|mpo|avif|gif|bmp|jp2)$")
_SMALL_WORDS = {"a", "an", "the", "there", "is", "are", "of", "on", "in", "has"}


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
        self.problems.append(self.at(row, column, problem))

    def at(self, row: Row, column: str, problem: str) -> str:
        """The problem, a whole sentence, behind the place where it lies."""
        file, number = self.path.name, row.number
        if column:
            text = N_("{file}, row {row}, column {column}: {problem}")
            return _(text, file=file, row=number, column=column, problem=problem)
        return _("{file}, row {row}: {problem}", file=file, row=number, problem=problem)


@dataclass
class Key(Sidecar):
    entries: dict[int, Entry] = field(default_factory=dict)  # by row number
    spellings: dict[str, str] = field(default_factory=dict)  # of each category, as first written

    def all_details(self) -> list[Detail]:
        """Those of every photo, in the file's order."""
        return [self.entries[number].detail for number in sorted(self.entries)]

    def entries_for(self, photo: Path) -> tuple[Entry, ...]:
        numbers = (row.number for row in self.rows_for(photo))
        return tuple(self.entries[each] for each in numbers if each in self.entries)

    def details_for(self, photo: Path) -> tuple[Detail, ...]:
        return tuple(entry.detail for entry in self.entries_for(photo))


class Credits(Sidecar):
    def credit_for(self, photo: Path) -> Credit:
        rows = self.rows_for(photo)
        return Credit(*(rows[0][name] for name in Credit._fields)) if rows else Credit()


def read_key(folder: Path) -> Key:
    """Never raises: whatever cannot be read is listed in `problems`. Do not change the result."""
    path = sidecar_path(folder, "details")
    return _read_key(path, file_version(path), id(catalogue.get()))


def read_credits(folder: Path) -> Credits:
    path = sidecar_path(folder, "credits")
    return _read_credits(path, file_version(path), id(catalogue.get()))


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
def _read_credits(path: Path, version: object, language: int) -> Credits:
    credits = Credits(path)
    if version:
        _load(credits, CREDIT_COLUMNS)
    return credits


@functools.lru_cache(maxsize=32)
def _read_key(path: Path, version: object, language: int) -> Key:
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
            sidecar.complain(row, "", _("There are more cells than headings, so it is left out."))
        elif not photo:
            sidecar.complain(row, "photo", _("It names no photo, so it is left out."))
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
            key.complain(row, "statement", _("It is empty, so the row is left out."))
            continue
        if long := [name for name in ("statement", "twin") if len(row[name]) > MAX_STATEMENT]:
            problem = _("It is over {most} characters, so the row is left out.", most=MAX_STATEMENT)
            key.complain(row, long[0], problem)
            continue
        detail_id = row["id"]
        if not detail_id or (photo_key(row["photo"]), detail_id) in seen:
            detail_id = new_id(row["statement"], taken)
            taken.add(detail_id)
            if row["id"]:
                problem = _(
                    "“{id}” is used twice, so this is “{new}”.", id=row["id"], new=detail_id
                )
                key.complain(row, "id", problem)
        seen.add((photo_key(row["photo"]), detail_id))
        detail = Detail(
            detail_id, _category(key, row), row["statement"], row["twin"], _region(key, row)
        )
        by_model = row["labelled_by"].casefold().startswith(BY_MODEL)
        key.entries[row.number] = Entry(detail, _critical(key, row), by_model)


def _category(key: Key, row: Row) -> str:
    if len(row["category"]) > MAX_CATEGORY:
        problem = _("It is over {most} characters, so it counts as “object”.", most=MAX_CATEGORY)
        key.complain(row, "category", problem)
        return FALLBACK_CATEGORY
    category = category_of(row["category"]) or FALLBACK_CATEGORY
    return key.spellings.setdefault(name_key(category), category)


def _critical(key: Key, row: Row) -> bool:
    critical = critical_of(row["critical"])
    if critical is None:
        problem = _("“{text}” is not yes or no, so it counts as no.", text=row["critical"][:40])
        key.complain(row, "critical", problem)
    return bool(critical)


def _region(key: Key, row: Row) -> Region | None:
    try:
        return region_of(row.cells)
    except BoxError as error:
        key.complain(row, error.column, str(error))
        return None
