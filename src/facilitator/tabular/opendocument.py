"""LibreOffice's spreadsheets (ods), and the tables of its documents (odt)."""

import datetime as dt
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from facilitator.tabular.grid import (
    MAX_COLUMNS,
    MAX_ROWS,
    Cells,
    Grid,
    Merge,
    lines_grid,
    shown,
    too_many_rows,
)
from facilitator.tabular.merging import merged_grid

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}"
    for part in ("office", "style", "table", "text")
)
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_ASIDES = (f"{_OFFICE}annotation", f"{_TEXT}note")


def read_opendocument(xml: bytes, name: str) -> list[Grid]:
    """Every visible table. A document that has none gives its lines."""
    root = fromstring(xml)
    hidden = {
        style.get(f"{_STYLE}name")
        for style in root.iter(f"{_STYLE}style")
        if style.find(f"*[@{_TABLE}display='false']") is not None
    }
    tables = [t for t in root.iter(f"{_TABLE}table") if t.get(f"{_TABLE}style-name") not in hidden]
    in_document = root.find(f"{_OFFICE}body/{_OFFICE}text") is not None
    grids = [_grid(table, name)._replace(in_document=in_document) for table in tables]
    return grids or [lines_grid(map(_text, root.iter(f"{_TEXT}p")))]


def _grid(table: Element, name: str) -> Grid:
    rows: Cells = {}
    merges, number = [], 1
    for row in _rows(table):
        cells: list[str] = []
        for cell in row:
            down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
            if down > 1 or across > 1:
                merges.append(Merge(number, len(cells), number + down - 1, len(cells) + across - 1))
            text = _value(cell) if cell.tag == f"{_TABLE}table-cell" else ""
            cells += [text] * min(_count(cell, "columns-repeated"), MAX_COLUMNS - len(cells))
        times = _count(row, "rows-repeated")
        if any(cells):
            if len(rows) + times > MAX_ROWS + 1:
                raise too_many_rows(name)
            if len(cells) == MAX_COLUMNS:  # a spreadsheet's empty rest
                cells = cells[: max(at for at, text in enumerate(cells) if text) + 1]
            rows |= {number + repeat: cells.copy() for repeat in range(times)}
        number += times
    return merged_grid(table.get(f"{_TABLE}name") or "1", rows, merges)


def _rows(parent: Element) -> Iterator[Element]:
    for child in parent:
        if child.tag == f"{_TABLE}table-row":
            yield child
        elif child.tag.endswith(("-rows", "-row-group")):
            yield from _rows(child)


def _count(element: Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))


def _value(cell: Element) -> str:
    text = shown("\n".join(map(_text, cell.iterfind(f"{_TEXT}p"))))
    match cell.get(f"{_OFFICE}value-type"):
        case "boolean":
            return shown(cell.get(f"{_OFFICE}boolean-value") == "true")
        case "date":
            return shown(dt.datetime.fromisoformat(cell.attrib[f"{_OFFICE}date-value"]))
        case "float" | "percentage":
            value = float(cell.attrib[f"{_OFFICE}value"])
            return text if text.isdecimal() and int(text) == value else shown(value)  # keeps 007
    return text or cell.get(f"{_OFFICE}string-value") or cell.get(f"{_TABLE}formula", "")


def _text(element: Element) -> str:
    if element.tag in _SPACES:
        return _SPACES[element.tag] * min(int(element.get(f"{_TEXT}c", 1)), 100)
    if element.tag in _ASIDES:
        return ""
    return (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)
