"""Excel workbooks, as the text that their cells show."""

import datetime as dt
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from typing import IO, Any

from facilitator.errors import InputError
from facilitator.tabular.grid import (
    LAST_EXCEL_ROW,
    MAX_COLUMNS,
    MAX_ROWS,
    Grid,
    clean_cell,
    too_many_rows,
)

MAX_UNPACKED_BYTES = 200 * 1024 * 1024
_UNCALCULATED = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")
_ESCAPED_CONTROL = re.compile(r"_x(00[01][0-9A-F])_")

_Cells = dict[int, list[str]]


def read_workbook(data: bytes, name: str) -> list[Grid]:
    """Every visible worksheet, in the order of the tabs."""
    try:
        uncalculated = _inspect(data, name)
        sheets = _read_sheets(data, formulas=False)
        if uncalculated:
            # A formula that no spreadsheet has worked out must not pass for an empty cell.
            for title, rows in _read_sheets(data, formulas=True).items():
                for number, typed in rows.items():
                    shown = sheets[title].get(number, [""] * len(typed))
                    sheets[title][number] = [a or b for a, b in zip(shown, typed, strict=True)]
    except InputError:
        raise
    except Exception as error:  # zipfile, the XML parser and openpyxl each fail in many ways
        raise InputError(
            f"{name} is damaged. Open it in a spreadsheet and save it again."
        ) from error
    return [Grid(title, sorted(rows.items())) for title, rows in sheets.items()]


def _inspect(data: bytes, name: str) -> bool:
    """Check the limits before the slow parsing starts. True if a formula lacks its result."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if not any(part.filename.startswith("xl/") for part in parts):
            raise InputError(f"{name} is not an Excel workbook. Save it as .xlsx or CSV.")
        if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise InputError(
                f"{name} unpacks to more than {MAX_UNPACKED_BYTES // 2**20} MB, "
                "the most that a workbook may hold."
            )
        uncalculated = False
        for part in parts:
            if part.filename.startswith("xl/worksheets/") and part.filename.endswith(".xml"):
                with archive.open(part) as xml:
                    uncalculated |= _inspect_sheet(xml, name)
        return uncalculated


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


def _read_sheets(data: bytes, *, formulas: bool) -> dict[str, _Cells]:
    import openpyxl

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about styles and extensions, which do not matter here
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=not formulas)
        with closing(book):
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return {sheet.title: dict(_filled_rows(sheet)) for sheet in visible}


def _filled_rows(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # some programs store a wrong size, which would cut the sheet short
    for number, row in enumerate(islice(sheet.iter_rows(), LAST_EXCEL_ROW), start=1):
        if row and any(cells := [_shown(cell) for cell in row[:MAX_COLUMNS]]):
            yield number, cells


def _shown(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case str():
            text = _ESCAPED_CONTROL.sub(lambda code: chr(int(code[1], 16)), value)
            return clean_cell(text.replace("\r\n", "\n").replace("\r", "\n"))
        case bool():
            return "TRUE" if value else "FALSE"
        case int() | float():
            text = f"{value:.15g}"
            padded = not cell.number_format.strip("0")  # 7 in the format 000 shows as 007
            return text.zfill(len(cell.number_format)) if padded else text
        case dt.datetime():
            return value.isoformat(" ").removesuffix(" 00:00:00")
        case dt.time():
            return value.isoformat("seconds").removesuffix(":00")
    return str(value)
