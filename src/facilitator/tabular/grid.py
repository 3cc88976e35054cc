"""A sheet as bare cells, before any header is known, and the limits on its size."""

import re
from typing import NamedTuple

from facilitator.errors import InputError

MAX_BYTES = 20 * 1024 * 1024
MAX_ROWS = 200_000
LAST_EXCEL_ROW = 1_048_576  # empty rows count towards this, but not towards MAX_ROWS
MAX_COLUMNS = 256  # cells further to the right are ignored
HEADER_SEARCH_ROWS = 50  # how many filled rows may stand above the header

# What a spreadsheet would take for a formula, also behind apostrophes that already guard it.
FORMULA_START = re.compile(r"[\s']*[=+\-@＝＋－＠]")

_INVISIBLE = "\ufeff\u200b\0"


class Grid(NamedTuple):
    """The filled rows of a CSV file or of one worksheet, each with its spreadsheet row number."""

    sheet: str  # empty for a CSV file
    rows: list[tuple[int, list[str]]]
    delimiter: str = ","


def clean_cell(text: str) -> str:
    """Drop outer spaces, and the apostrophe that kept a formula-like text from being run."""
    text = text.strip().strip(_INVISIBLE).strip()
    if text.startswith("'") and FORMULA_START.match(text):
        return text[1:].lstrip()
    return text


def too_many_rows(name: str) -> InputError:
    return InputError(f"{name} has more than {MAX_ROWS:,} rows, the most that a sheet may have.")
