"""Many rows into an xlsx file, quickly.

openpyxl and XlsxWriter both make an object of every cell, which is most of a large export's time.
So openpyxl writes each tab's headings, widths and styles, and the rows go in here.
"""

import datetime as dt
import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from functools import lru_cache
from html import escape
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from facilitator.tabular.grid import FORMULA_START

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LIKE_AN_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_DAY_ZERO = dt.datetime(1899, 12, 30)
_END = b"</sheetData>"

Rows = Sequence[Sequence[object]]


class Styles(NamedTuple):
    """The workbook's numbers for two styles."""

    time: int
    guarded: int  # text that stays text when someone edits the cell


def storable(text: str) -> str:
    """Text as a workbook must hold it, to read back the same."""
    text = _NOT_IN_XML.sub("", text)
    # The reader takes one apostrophe off, as from a CSV file.
    return f"'{text}" if text.startswith("'") and FORMULA_START.match(text) else text


def needs_guard(text: str) -> bool:
    return bool(FORMULA_START.match(text)) or text.startswith("#")  # "#N/A" would become an error


def with_rows(workbook: bytes, tabs: Sequence[Rows], styles: Styles) -> bytes:
    """The workbook with these rows under the headings of its first tabs."""
    parts = {f"xl/worksheets/sheet{place}.xml": rows for place, rows in enumerate(tabs, start=1)}
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook)) as source,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as target,
    ):
        for name in source.namelist():
            with target.open(name, "w") as part:
                head, end, tail = source.read(name).partition(_END)
                part.write(head)
                part.writelines(_rows(parts.get(name, ()), styles))
                part.write(end + tail)
    return out.getvalue()


def _rows(rows: Rows, styles: Styles) -> Iterator[bytes]:
    letters = [get_column_letter(place + 1) for place in range(max(map(len, rows), default=0))]
    content = lru_cache(maxsize=None, typed=True)(lambda value: _content(value, styles))
    for number, row in enumerate(rows, start=2):
        cells = [
            f'<c r="{letter}{number}"{content(value)}</c>'
            for letter, value in zip(letters, row, strict=False)
            if value is not None and value != ""
        ]
        yield f'<row r="{number}">{"".join(cells)}</row>'.encode()


def _content(value: object, styles: Styles) -> str:
    """A cell's XML, from after its address to before its closing tag."""
    match value:
        case bool():
            return f' t="b"><v>{value:d}</v>'
        case int() | float():
            return f"><v>{value}</v>"
        case dt.datetime():
            return f' s="{styles.time}"><v>{(value - _DAY_ZERO) / dt.timedelta(days=1)}</v>'
    text = storable(str(value))
    style = f' s="{styles.guarded}"' if needs_guard(text) else ""
    text = escape(_LIKE_AN_ESCAPE.sub("_x005F_", text), quote=False)
    return f'{style} t="inlineStr"><is><t xml:space="preserve">{text}</t></is>'
