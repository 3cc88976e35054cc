"""Finding the wanted columns in a file, wherever its header stands."""

import gc
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise, zip_longest
from pathlib import Path

from facilitator.errors import InputError
from facilitator.files import explain
from facilitator.language import _, ngettext
from facilitator.phrases import listed
from facilitator.tabular.delimited import read_delimited
from facilitator.tabular.formats import NUMBERS_ADVICE, read_document
from facilitator.tabular.grid import HEADER_SEARCH_ROWS, MAX_BYTES, Grid

_DITTO_MARKS = frozenset(['"', "''", "”", "〃", "″"])


class MissingColumnsError(InputError):
    """The file could be read, but no row of it has the required headings."""


@dataclass(frozen=True)
class Column:
    """A wanted column. Where a file has several of its headings, the first listed counts."""

    name: str
    aliases: tuple[str, ...] = ()
    required: bool = False


@dataclass(frozen=True, slots=True)
class Row:
    """`row["speaker"]` is that cell's text: empty if it is blank or the file lacks the column."""

    number: int  # as a spreadsheet shows it
    cells: dict[str, str]
    ragged: bool = False  # more cells than headings, so they may have slipped sideways
    others: dict[str, str] = field(default_factory=dict)  # filled cells of unwanted columns
    # Each column that a cell merged sideways covers -> the column that has its text.
    merged: dict[str, str] = field(default_factory=dict)

    def __getitem__(self, column: str) -> str:
        return self.cells[column]


@dataclass(frozen=True)
class Table:
    name: str  # of the file
    sheet: str  # empty for a CSV file
    header_row: int
    headings: dict[str, str]  # each column that was found, with its heading as the file spells it
    rows: list[Row]
    grid: Grid = field(repr=False)  # every cell, for a caller that writes the file back


def read_table(
    source: Path | bytes, columns: Sequence[Column], name: str = "", *, keep_ragged: bool = False
) -> Table:
    """The table with these columns: of a workbook, the best match among sheets that have rows."""
    tables = read_tables(source, columns, name, keep_ragged=keep_ragged)
    return max(tables, key=lambda table: (bool(table.rows), len(table.headings)))


@contextmanager
def _uncollected() -> Iterator[None]:
    """Rows hold no cycles, yet the collector would search them again and again as they pile up."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_uncollected()
def read_tables(
    source: Path | bytes, columns: Sequence[Column], name: str = "", *, keep_ragged: bool = False
) -> list[Table]:
    """One table for each worksheet that has the required columns, and at least one.

    Empty rows and repeats of the header are left out. A CSV row with more cells than the header
    is refused, unless `keep_ragged` leaves that to the caller.
    """
    name = _name_of(source, name)
    grids = [grid for grid in read_grids(source, name, columns) if grid.rows]
    if not grids:
        raise InputError(_("{name} is empty.", name=name))
    grids = _rejoined(grids, columns)
    headers = [_best_header(grid, columns) for grid in grids]
    tables = [
        _table(grid, header, columns, name)
        for grid, header in zip(grids, headers, strict=True)
        if header.places and not header.missing
    ]
    if not tables:
        raise _missing_columns(max(headers, key=lambda header: len(header.places)), columns, name)
    ragged = [str(row.number) for table in tables for row in table.rows if row.ragged]
    if ragged and not keep_ragged:
        raise InputError(
            ngettext(
                "{name}, row {rows}: there are more cells than headings. Put quotation marks "
                "round text that has a comma in it, or add the missing heading.",
                "{name}, rows {rows}: there are more cells than headings. Put quotation marks "
                "round text that has a comma in it, or add the missing heading.",
                len(ragged),
                name=name,
                rows=", ".join(ragged[:20]),
            )
        )
    return tables


def read_grids(source: Path | bytes, name: str = "", columns: Sequence[Column] = ()) -> list[Grid]:
    """The bare cells of each sheet, for a file that may have no header. Known by content."""
    name = _name_of(source, name)
    data = source if isinstance(source, bytes) else _read_bytes(source)
    if len(data) > MAX_BYTES:
        raise InputError(
            _(
                "{name} is over {size} MB, the most that a sheet may be.",
                name=name,
                size=MAX_BYTES // 2**20,
            )
        )
    if (grids := read_document(data, name)) is not None:
        return grids
    return [read_delimited(data, name, lambda cells: len(_places(cells, columns)))]


def fill_down(
    rows: Iterable[Row], columns: Sequence[str], restart_on: Sequence[str] = ()
) -> list[Row]:
    """Give blank cells and ditto marks in these columns the value above.

    A new value in a `restart_on` column starts afresh, so that the second game does not take on
    the first one's judge. A ditto mark copies even then.
    """
    filled: list[Row] = []
    for row in rows:
        if filled:
            above = filled[-1]
            written = {column: row[column] for column in columns}
            copied = {column: above[column] for column in columns if row[column] in _DITTO_MARKS}
            if not any(_differs(row[column], above[column]) for column in restart_on):
                copied |= {column: above[column] for column, text in written.items() if not text}
            row = replace(row, cells=row.cells | copied)
        filled.append(row)
    return filled


def heading_key(text: str) -> str:
    """Equal for "Study seconds", "study_seconds" and "STUDY SECONDS (optional):"."""
    text = unicodedata.normalize("NFKC", text[:200]).casefold()
    return re.sub(r"(?<=.)\(.*?\)|(?<=.)\[.*?\]|[\W_]", "", text, flags=re.S)


@lru_cache(maxsize=4096)
def _loose_key(text: str) -> str:
    """Also equal without accents, and with a gender ending as in "Sprecher:in" or "Juez/a"."""
    key = heading_key(re.sub(r"(?<=\w{3})[:*/·]-?(?:in|innen|a|e)$", "", text[:200]))
    letters = unicodedata.normalize("NFD", key.translate({ord("ł"): "l", ord("ø"): "o"}))
    return re.sub("[\u0300-\u036f]", "", letters)


def _differs(text: str, above: str) -> bool:
    return bool(text) and text not in _DITTO_MARKS and text.casefold() != above.casefold()


def _name_of(source: Path | bytes, name: str) -> str:
    return name or (_("The sheet") if isinstance(source, bytes) else source.name)


def _read_bytes(path: Path) -> bytes:
    if path.suffix.lower() == ".numbers" and path.is_dir():  # saved as a package
        raise InputError(_(NUMBERS_ADVICE, name=path.name))
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(
            _("Could not read {path}: {reason}.", path=path, reason=explain(error))
        ) from error


@dataclass(frozen=True)
class _Header:
    index: int  # among the grid's filled rows
    number: int
    cells: list[str]
    places: dict[str, list[int]]
    missing: list[str]


def _places(cells: list[str], columns: Sequence[Column]) -> dict[str, list[int]]:
    """Where each column stands in a row, if that row is the header."""
    positions: dict[str, list[int]] = {}
    for position, cell in enumerate(cells):
        if cell:
            positions.setdefault(_loose_key(cell), []).append(position)
    places = {}
    for column in columns:
        for key in map(_loose_key, (column.name, *column.aliases)):
            if key in positions:
                places[column.name] = positions.pop(key)
                break
    return places


def _best_header(grid: Grid, columns: Sequence[Column]) -> _Header:
    def header(index: int, cells: list[str]) -> _Header:
        places = _places(cells, columns)
        missing = [each.name for each in columns if each.required and each.name not in places]
        return _Header(index, grid.rows[index][0], cells, places, missing)

    single = [header(at, cells) for at, (__, cells) in enumerate(grid.rows[:HEADER_SEARCH_ROWS])]
    # A header over two rows, such as "Ruling" above "true" and "bluff".
    double = [
        header(
            lower.index, [b or a for a, b in zip_longest(upper.cells, lower.cells, fillvalue="")]
        )
        for upper, lower in pairwise(single)
        if upper.places and lower.places and lower.number == upper.number + 1
    ]
    return max(single + double, key=lambda header: (not header.missing, len(header.places)))


def _rejoined(grids: list[Grid], columns: Sequence[Column]) -> list[Grid]:
    """A document's table that has no header carries on the one before, if it is as wide."""
    joined = grids[:1]
    for grid in grids[1:]:
        above = joined[-1]
        last, cells = above.rows[-1]
        as_wide = grid.in_document and len(grid.rows[0][1]) == len(cells)
        if as_wide and not _has_header(grid, columns) and _has_header(above, columns):
            joined[-1] = above._replace(
                rows=above.rows + [(last + number, row) for number, row in grid.rows],
                spans={**above.spans, **{last + n: each for n, each in grid.spans.items()}},
                repeats={**above.repeats, **{last + n: each for n, each in grid.repeats.items()}},
            )
        else:
            joined.append(grid)
    return joined


def _has_header(grid: Grid, columns: Sequence[Column]) -> bool:
    return len(_best_header(grid, columns).places) > 2  # a row of data may hold "true" and "bluff"


def _table(grid: Grid, header: _Header, columns: Sequence[Column], name: str) -> Table:
    width = len(header.cells)
    grid.rows[header.index] = header.number, header.cells
    for covered, first in grid.spans.get(header.number, {}).items():
        for positions in header.places.values():
            if first in positions:
                positions.append(covered)
    column_at = {at: column for column, positions in header.places.items() for at in positions}
    unwanted = [(at, text) for at, text in enumerate(header.cells) if text and at not in column_at]
    blank = dict.fromkeys((column.name for column in columns), "")
    named = [(at, text) for at, text in enumerate(header.cells) if text]
    rows = []
    for number, cells in grid.rows[header.index + 1 :]:
        cells = cells + [""] * (width - len(cells))
        # A repeat of the header, or of one of its two rows.
        if sum(cells[at] == text for at, text in named) * 2 > len(named):
            continue
        values = blank.copy()
        for column, positions in header.places.items():
            texts = {cells[position] for position in positions} - {""}
            if len(texts) > 1:
                raise InputError(
                    _(
                        "{name} has two columns headed “{heading}”, and they differ in row "
                        "{number}. Remove or rename one.",
                        name=name,
                        heading=header.cells[positions[0]],
                        number=number,
                    )
                )
            values[column] = texts.pop() if texts else ""
        repeats = grid.repeats.get(number)
        if repeats and not any(cells[at] for at in column_at.keys() - repeats):
            continue  # the lower half of a tall row
        if any(values.values()):
            others = {heading: cells[at] for at, heading in unwanted if cells[at]}
            merged = {
                column_at[covered]: column_at[first]
                for covered, first in grid.spans.get(number, {}).items()
                if covered in column_at and first in column_at
            }
            rows.append(Row(number, values, not grid.sheet and any(cells[width:]), others, merged))
    headings = {column: header.cells[places[0]] for column, places in header.places.items()}
    return Table(name, grid.sheet, header.number, headings, rows, grid)


def _missing_columns(header: _Header, columns: Sequence[Column], name: str) -> InputError:
    if not header.places:
        wanted = ", ".join(header.missing or [column.name for column in columns])
        return MissingColumnsError(
            _(
                "{name} has no header row. It needs the headings: {wanted}.",
                name=name,
                wanted=wanted,
            )
        )
    found = ", ".join(cell[:30] for cell in header.cells[:20] if cell)
    lacking = listed([_("“{text}”", text=column) for column in header.missing], "or")
    return MissingColumnsError(
        _(
            "{name} has no {lacking} column. Row {number} has: {found}.",
            name=name,
            lacking=lacking,
            number=header.number,
            found=found,
        )
    )
