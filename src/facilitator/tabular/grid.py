"""A sheet as bare cells, before any header is known, and the limits on its size."""

import datetime as dt
import re
from collections.abc import Iterable, Mapping, Set
from types import MappingProxyType
from typing import NamedTuple

from facilitator.errors import InputError
from facilitator.language import _

MAX_BYTES = 20 * 1024 * 1024
MAX_ROWS = 200_000
LAST_EXCEL_ROW = 1_048_576  # empty rows count towards this, but not towards MAX_ROWS
MAX_COLUMNS = 256  # cells further to the right are ignored
HEADER_SEARCH_ROWS = 50  # how many filled rows may stand above the header

# What a spreadsheet would take for a formula, also behind apostrophes that already guard it.
FORMULA_START = re.compile(r"[\s']*[=+\-@＝＋－＠]")

_INVISIBLE = "\ufeff\u200b\0"
# How Excel stores a control character. A file that went through two programs escapes it twice.
_ESCAPED = re.compile(r"_(?:x005F_)*x(00[01][0-9A-F])_", re.I)

Cells = dict[int, list[str]]  # the filled rows, by their numbers


class Merge(NamedTuple):
    """Rows count from 1 and columns from 0. Both ends belong to it."""

    top: int
    left: int
    bottom: int
    right: int


class Grid(NamedTuple):
    """The filled rows of a CSV file or of one worksheet, each with its spreadsheet row number."""

    sheet: str  # empty for a CSV file
    rows: list[tuple[int, list[str]]]
    delimiter: str = ","
    # For each row with cells merged sideways: each covered place -> the place that has the text.
    spans: Mapping[int, Mapping[int, int]] = MappingProxyType({})
    # For each row, the places that only repeat a cell merged down from above.
    repeats: Mapping[int, Set[int]] = MappingProxyType({})
    in_document: bool = False  # one of a document's tables, which may carry on the one before


def lines_grid(lines: Iterable[str]) -> Grid:
    """The paragraphs of a document as rows, with a new cell at each tab."""
    rows = ([shown(cell) for cell in line.split("\t")] for line in "\n".join(lines).split("\n"))
    return Grid("1", [(n, cells[:MAX_COLUMNS]) for n, cells in enumerate(rows, 1) if any(cells)])


def shown(value: object) -> str:
    """A workbook's value as text, the same in every format."""
    match value:
        case None:
            return ""
        case str():
            text = _ESCAPED.sub(lambda code: chr(int(code[1], 16)), value)
            text = text.replace("_x005F_", "_")
            return clean_cell(re.sub(r"\r+\n?", "\n", text) if "\r" in text else text)
        case bool():
            return "TRUE" if value else "FALSE"
        case int() | float():
            return f"{value:.15g}"
        case dt.datetime():
            return value.isoformat(" ").removesuffix(" 00:00:00")
        case dt.time():
            return value.isoformat("seconds").removesuffix(":00")
    return str(value)


def clean_cell(text: str) -> str:
    """Drop outer spaces, and the apostrophe that kept a formula-like text from being run."""
    if "_x000D_" in text:  # a line break from Excel, also in CSV that a program made of a workbook
        text = re.sub("_x000D_\n?", "\n", text)
    text = text.strip().strip(_INVISIBLE).strip()
    if text.startswith("'") and FORMULA_START.match(text):
        return text[1:].lstrip()
    return text


def too_many_rows(name: str) -> InputError:
    return InputError(
        _(
            "{name} has more than {limit} rows, the most that a sheet may have.",
            name=name,
            limit=f"{MAX_ROWS:,}",
        )
    )
