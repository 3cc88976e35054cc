"""Excel's xlsx workbooks, as the text that their cells show."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import islice
from typing import IO, Any

from facilitator.tabular.binary import read_xls
from facilitator.tabular.grid import (
    LAST_EXCEL_ROW,
    MAX_COLUMNS,
    MAX_ROWS,
    Cells,
    Grid,
    Merge,
    shown,
    too_many_rows,
)
from facilitator.tabular.merging import merged_grid
from facilitator.tabular.symbols import as_drawn

_UNCALCULATED = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")
_MERGED = re.compile(rb"""mergeCell\s+ref=["']([A-Z]+)(\d+):([A-Z]+)(\d+)["']""")
_STRICT = b"purl.oclc.org/ooxml/spreadsheetml"


def read_workbook(data: bytes, archive: zipfile.ZipFile, name: str) -> list[Grid]:
    """Every visible worksheet of an xlsx file, in the order of the tabs."""
    uncalculated = False
    for part in archive.namelist():  # the limits, before the slow parsing starts
        if part.startswith("xl/worksheets/") and part.endswith(".xml"):
            with archive.open(part) as xml:
                uncalculated |= _inspect_sheet(xml, name)
    if "xl/workbook.xml" in archive.namelist() and _STRICT in archive.read("xl/workbook.xml"):
        return read_xls(data, name)  # openpyxl finds no sheets in "Strict Open XML"
    sheets = _read_sheets(data, formulas=False)
    if uncalculated:
        # A formula that no spreadsheet has worked out must not pass for an empty cell.
        for title, (_, formulas) in _read_sheets(data, formulas=True).items():
            rows = sheets[title][1]
            for number, typed in formulas.items():
                results = rows.get(number, [""] * len(typed))
                rows[number] = [a or b for a, b in zip(results, typed, strict=True)]
    return [
        merged_grid(title, rows, _merges(archive.read(part)))
        for title, (part, rows) in sheets.items()
    ]


def _merges(xml: bytes) -> Iterator[Merge]:
    """openpyxl tells of merged cells only when it holds the whole workbook in memory."""
    from openpyxl.utils import column_index_from_string as column

    for left, top, right, bottom in _MERGED.findall(xml):
        yield Merge(int(top), column(left.decode()) - 1, int(bottom), column(right.decode()) - 1)


def _inspect_sheet(xml: IO[bytes], name: str) -> bool:
    filled, marks, uncalculated, unfinished = 0, 0, False, b""
    while chunk := xml.read(1 << 20):
        chunk = unfinished[-4096:] + chunk
        *rows, unfinished = chunk.split(b"row>")
        filled += sum(b"v>" in row or b"is>" in row for row in rows)
        marks += len(rows)
        if filled > MAX_ROWS + 1 or marks > 2 * LAST_EXCEL_ROW:
            raise too_many_rows(name)
        uncalculated = uncalculated or bool(_UNCALCULATED.search(chunk))
    return uncalculated


def _read_sheets(data: bytes, *, formulas: bool) -> dict[str, tuple[str, Cells]]:
    """For each tab, its part of the archive and its rows."""
    import openpyxl

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which do not matter here
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=not formulas)
        with closing(book):
            tabs: list[Any] = [tab for tab in book.worksheets if tab.sheet_state == "visible"]
            return {tab.title: (tab._worksheet_path, dict(_filled_rows(tab))) for tab in tabs}


def _filled_rows(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # some programs store a wrong size, which would cut the sheet short
    for number, row in enumerate(islice(sheet.iter_rows(), LAST_EXCEL_ROW), start=1):
        if row and any(cells := [_shown(cell) for cell in row[:MAX_COLUMNS]]):
            yield number, cells


def _shown(cell: Any) -> str:
    text = shown(cell.value)
    if type(cell.value) in (int, float):
        padded = not cell.number_format.strip("0")  # 7 in the format 000 shows as 007
        return text.zfill(len(cell.number_format)) if padded else text
    if len(text) == 1:
        with suppress(IndexError):  # some programs write no fonts
            return as_drawn(text, cell.font.name)
    return text
