"""Details in a Markdown table, in CSV, or in cells copied from a spreadsheet or a web page."""

import re
from collections.abc import Sequence
from itertools import groupby

from facilitator.decks.cells import critical_of
from facilitator.decks.model import MAX_CATEGORY
from facilitator.decks.pasting.fields import COLUMNS, Record, column_named, is_talk, named, unmarked
from facilitator.tabular import MissingColumnsError, read_table

_RULE = re.compile(r"[\s|:+=–—─-]+")
_BAR = re.compile(r"(?<!\\)[|│]")


def table_records(text: str) -> tuple[list[Record], list[str]]:
    """The details, and the lines that have more cells than their table has headings."""
    lines = text.split("\n")
    if sum(bool(_BAR.search(line)) for line in lines) > 1 and (found := _barred(lines))[0]:
        return found
    # Within a code fence, whatever stands outside is talk.
    fenced = re.findall(r"(?ms)^\s*```[^\n]*\n(.*?)(?:^\s*```|\Z)", text)
    if (found := _delimited("\n".join(fenced) or text))[0] or found[1]:
        return found
    tabbed = [line.split("\t") for line in lines if "\t" in line.strip()]
    mostly = 2 * len(tabbed) > sum(bool(line.strip()) for line in lines)
    return (unheaded(tabbed) if mostly else []), []


def unheaded(rows: Sequence[Sequence[str]]) -> list[Record]:
    """Columns told by what they hold: the first wordy one is the statement, and so on."""
    width = max(map(len, rows), default=0)
    rows = [[*map(unmarked, row), *[""] * (width - len(row))] for row in rows]
    columns = {at: cells for at in range(width) if (cells := [row[at] for row in rows if row[at]])}
    lettered = [at for at in columns if any(c.isalpha() for cell in columns[at] for c in cell)]
    marks = [at for at in lettered if None not in map(critical_of, columns[at])]
    length = {
        at: sum(map(len, columns[at])) / len(columns[at]) for at in lettered if at not in marks
    }
    if not length:
        return []
    statement = next(at for at in length if length[at] > 0.6 * max(length.values()))
    places = {"statement": statement} | dict(zip(["critical"], marks, strict=False))
    for at in length.keys() - {statement}:
        if all(len(cell.split()) <= 2 and len(cell) <= MAX_CATEGORY for cell in columns[at]):
            places.setdefault("category", at)
        elif marks and at > marks[0]:  # where the prompt asks for it
            places.setdefault("twin", at)
    return [{name: row[at] for name, at in places.items()} for row in rows]


def _barred(lines: list[str]) -> tuple[list[Record], list[str]]:
    records: list[Record] = []
    ragged: list[str] = []
    header: list[str] = []
    filled = (line for line in lines if line.strip())
    for is_table, group in groupby(
        filled, lambda line: bool(_BAR.search(line) or _RULE.fullmatch(line))
    ):
        block = list(group)
        rows = [_cells(line) for line in block if not _RULE.fullmatch(line)]
        if not is_table or not rows:
            continue
        if "statement" in map(column_named, rows[0]):
            header = rows[0]
        elif len(header) != len(rows[0]) or _is_ruled(block):
            records += unheaded(rows[1:] if _is_ruled(block) else rows) if rows[1:] else []
            continue
        for row in rows:
            if any(row[len(header) :]):
                ragged.append(" | ".join(row))
            elif row != header:
                records.append(named(dict(zip(header, row, strict=False))))
    return records, ragged


def _is_ruled(block: list[str]) -> bool:
    return len(block) > 1 and bool(_RULE.fullmatch(block[1]))


def _cells(line: str) -> list[str]:
    cells = _BAR.split(re.sub(r"^\s*(?:[-*•>]|\d+[.)])\s", "", line).strip())
    return [unmarked(cell) for cell in cells[not cells[0] : len(cells) - (not cells[-1])]]


def _delimited(text: str) -> tuple[list[Record], list[str]]:
    if not text.strip():
        return [], []
    try:
        # A first line keeps an answer that opens with a tag from being taken for a web page.
        table = read_table(f"-\n{text}".encode(), COLUMNS, keep_ragged=True)
    except MissingColumnsError:
        return [], []
    cells = dict(table.grid.rows)
    header = cells[table.header_row]
    if len(table.headings) < 2 and (len(header) < 2 or table.grid.delimiter != "\t"):
        return [], []
    records, ragged, last = [], [], table.header_row
    for row in table.rows:
        written = cells[row.number]
        is_short, is_apart = len(written) < len(header), row.number > last + 1
        if (is_apart and (is_short or is_talk(" ".join(written)))) or (
            is_short and not written[1:]
        ):
            continue  # talk below the table
        last = row.number
        if not row.ragged:
            records.append({name: unmarked(cell) for name, cell in row.cells.items()})
        elif mended := _mended(header, written, table.grid.delimiter):
            records.append(mended)
        else:
            ragged.append(f"{table.grid.delimiter} ".join(written))
    return records, ragged


def _mended(header: list[str], cells: list[str], delimiter: str) -> Record | None:
    """A row whose sentences have unquoted commas. The yes or no shows where they belong."""
    names, surplus = [*map(column_named, header)], len(cells) - len(header)
    readings = []
    for in_statement in range(surplus + 1) if "twin" in names else [surplus]:
        extra = {"statement": in_statement, "twin": surplus - in_statement}
        rest, record = iter(cells), {}
        for name in names:
            pieces = [next(rest, "") for _ in range(1 + extra.get(name or "", 0))]
            record[name or ""] = unmarked(f"{delimiter} ".join(pieces))
        if record.get("critical") and critical_of(record["critical"]) is not None:
            readings.append(record)
    return readings[0] if len(readings) == 1 else None
