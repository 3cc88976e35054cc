"""The tables of a Word document."""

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
from facilitator.tabular.symbols import as_drawn

_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSEEN = ("del", "moveFrom", "pPr", "Fallback")


def read_word(xml: bytes, name: str) -> list[Grid]:
    """Each table, named by its number. A document that has none gives its lines."""
    root = fromstring(xml)
    for element in root.iter():  # "Strict" documents differ only in their namespaces
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
    grids = [_grid(table, str(place), name) for place, table in enumerate(root.iter("tbl"), 1)]
    return grids or [lines_grid(map(_text, _within(root, "p")))]


def _grid(table: Element, title: str, name: str) -> Grid:
    rows: Cells = {}
    merges: dict[tuple[int, int], Merge] = {}
    tops: dict[int, int] = {}  # for each column, the row in which its latest cell began
    for number, row in enumerate(_within(table, "tr"), start=1):
        if number > MAX_ROWS + 1:
            raise too_many_rows(name)
        cells = [""] * _columns(row, "trPr/gridBefore", 0)
        for cell in _within(row, "tc"):
            left, width = len(cells), _columns(cell, "tcPr/gridSpan", 1)
            joined = cell.find("tcPr/vMerge")
            continued = joined is not None and joined.get("val") != "restart"
            top = tops[left] = tops.get(left, number) if continued else number
            if continued or width > 1:
                merges[top, left] = Merge(top, left, number, left + width - 1)
            cells += [shown("\n".join(map(_text, _within(cell, "p")))), *[""] * (width - 1)]
        if any(cells):
            rows[number] = cells[:MAX_COLUMNS]
    return merged_grid(title, rows, merges.values())._replace(in_document=True)


def _within(parent: Element, tag: str) -> Iterator[Element]:
    """Also inside content controls and tracked insertions, but not inside a further table."""
    for child in parent:
        if child.tag == tag:
            yield child
        elif child.tag != "tbl" and child.tag not in _UNSEEN:
            yield from _within(child, tag)


def _columns(element: Element, path: str, default: int) -> int:
    found = element.find(path)
    return default if found is None else min(int(found.attrib["val"]), MAX_COLUMNS)


def _text(element: Element) -> str:
    match element.tag:
        case "t":
            return element.text or ""
        case "sym":
            return as_drawn(chr(int(element.attrib["char"], 16)), element.get("font"))
        case "checkBox":  # of a form; the newer kind holds its box as text
            states = [*element.iter("checked"), *element.iter("default")]
            return "☒" if states and states[0].get("val") not in ("0", "false") else "☐"
        case "sdt" if element.find("sdtPr/showingPlcHdr") is not None:  # "Choose an item."
            return ""
        case tag if tag in _UNSEEN:
            return ""
    text = _CHARACTERS.get(element.tag) or "".join(map(_text, element))
    font = element.find("rPr/rFonts")
    return text if font is None else as_drawn(text, font.get("ascii"))
