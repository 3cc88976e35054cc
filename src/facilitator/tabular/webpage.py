"""Tables in a web page, which is what many a site's "Export to Excel" really gives."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from facilitator.errors import InputError
from facilitator.language import _
from facilitator.tabular.delimited import decode_text
from facilitator.tabular.grid import MAX_COLUMNS, MAX_ROWS, Cells, Grid, Merge, shown, too_many_rows
from facilitator.tabular.merging import merged_grid


def read_webpage(data: bytes, name: str) -> list[Grid]:
    """Each table, named by its number."""
    page = _Page()
    page.feed(decode_text(data, name))
    grids = []
    for place, table in enumerate(page.tables, start=1):
        if table.number > MAX_ROWS + 1:
            raise too_many_rows(name)
        rows = {n: [shown(re.sub(" +", " ", c)) for c in row] for n, row in table.rows.items()}
        filled = {number: cells[:MAX_COLUMNS] for number, cells in rows.items() if any(cells)}
        grids.append(merged_grid(str(place), filled, table.merges))
    if not any(grid.rows for grid in grids):
        raise InputError(
            _(
                "{name} is a web page or an XML file with no table that can be read. Open it "
                "in a spreadsheet, and save it as .xlsx.",
                name=name,
            )
        )
    return grids


@dataclass
class _Table:
    rows: Cells = field(default_factory=dict)
    merges: list[Merge] = field(default_factory=list)
    number: int = 0
    taken: dict[int, int] = field(default_factory=dict)  # each column, down to which row
    in_cell: bool = False

    def add_cell(self, down: int, across: int) -> None:
        cells = self.rows.setdefault(self.number, [])
        while self.taken.get(len(cells), 0) >= self.number:
            cells.append("")
        left, bottom = len(cells), self.number + down - 1
        if down > 1 or across > 1:
            right = min(left + across, MAX_COLUMNS) - 1
            self.merges.append(Merge(self.number, left, bottom, right))
            self.taken |= dict.fromkeys(range(left, right + 1), bottom)
        cells.append("")
        self.in_cell = True

    def write(self, text: str) -> None:
        if self.in_cell:
            self.rows[self.number][-1] += text


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tables: list[_Table] = []
        self.open: list[_Table] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "table":
            self.tables.append(_Table())
            self.open.append(self.tables[-1])
        elif self.open and tag == "tr":
            self.open[-1].number += 1
            self.open[-1].in_cell = False
        elif self.open and tag in ("td", "th") and self.open[-1].number:
            spans = {key: int(value) for key, value in attrs if value and value.isdecimal()}
            self.open[-1].add_cell(spans.get("rowspan") or 1, spans.get("colspan") or 1)
        elif self.open and tag in ("br", "p", "div"):
            self.open[-1].write("\n")

    def handle_endtag(self, tag: str) -> None:
        if self.open and tag == "table":
            self.open.pop()
        elif self.open and tag in ("td", "th"):
            self.open[-1].in_cell = False

    def handle_data(self, data: str) -> None:
        if self.open and self.cdata_elem is None:  # not a script or a style
            self.open[-1].write(re.sub("[\n\t]", " ", data))
