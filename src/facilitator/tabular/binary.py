"""Excel's two binary formats, xls and xlsb."""

import io
import struct
import zipfile
from collections.abc import Iterator, Mapping
from xml.etree import ElementTree

from facilitator.errors import InputError
from facilitator.language import _
from facilitator.tabular.grid import MAX_COLUMNS, MAX_ROWS, Grid, Merge, shown, too_many_rows
from facilitator.tabular.merging import merged_grid

_MOST_CELLS = 20_000_000  # calamine makes room for every cell between the furthest two
_SIZE, _SHEET, _MERGE = 148, 156, 176  # BrtWsDim, BrtBundleSh and BrtMergeCell in [MS-XLSB]


def read_xls(data: bytes, name: str, merges: Mapping[str, list[Merge]] | None = None) -> list[Grid]:
    """Every visible worksheet. `merges` are each sheet's, where calamine cannot tell them."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    grids = []
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
        for tab in book.sheets_metadata:
            if tab.typ != SheetTypeEnum.WorkSheet or tab.visible != SheetVisibleEnum.Visible:
                continue
            sheet, rows = book.get_sheet_by_name(tab.name), {}
            for number, values in enumerate(sheet.to_python(skip_empty_area=False), start=1):
                if values.count("") < len(values):
                    if any(cells := [shown(value) for value in values[:MAX_COLUMNS]]):
                        rows[number] = cells
                    if len(rows) > MAX_ROWS + 1:
                        raise too_many_rows(name)
            ranges = sheet.merged_cell_ranges or ()
            own = [Merge(top + 1, left, end + 1, right) for (top, left), (end, right) in ranges]
            grids.append(merged_grid(tab.name, rows, (merges or {}).get(tab.name, own)))
    return grids


def read_xlsb(data: bytes, archive: zipfile.ZipFile, name: str) -> list[Grid]:
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.bin.rels"))
    parts = {link.get("Id"): link.get("Target", "").removeprefix("/xl/") for link in links}
    merges: dict[str, list[Merge]] = {}
    for __, sheet in _records(archive.read("xl/workbook.bin"), _SHEET):
        link, rest = _text(sheet[8:])
        found = merges[_text(rest)[0]] = []
        for kind, body in _records(archive.read(f"xl/{parts[link]}"), _SIZE, _MERGE):
            top, bottom, left, right = struct.unpack_from("<4I", body)
            if kind == _MERGE:
                found.append(Merge(top + 1, left, bottom + 1, right))
            elif (bottom + 1) * (right + 1) > _MOST_CELLS:
                raise InputError(
                    _("{name} is too large to read as .xlsb. Save it as .xlsx.", name=name)
                )
    return read_xls(data, name, merges)


def _records(data: bytes, *kinds: int) -> Iterator[tuple[int, bytes]]:
    at = 0
    while at < len(data):
        kind, at = _varint(data, at)
        size, at = _varint(data, at)
        if kind in kinds:
            yield kind, data[at : at + size]
        at += size


def _varint(data: bytes, at: int) -> tuple[int, int]:
    value = 0
    for place in range(4):
        value |= (data[at + place] & 0x7F) << 7 * place
        if data[at + place] < 0x80:
            break
    return value, at + place + 1


def _text(data: bytes) -> tuple[str, bytes]:
    """A string with its length in front, and what follows it."""
    end = 4 + 2 * int.from_bytes(data[:4], "little")
    return data[4:end].decode("utf-16-le"), data[end:]
