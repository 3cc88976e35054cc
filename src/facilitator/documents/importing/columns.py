"""The headings of score sheets and vote sheets, and cells that hold a list."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path

from facilitator.documents.importing.headings import ALIASES
from facilitator.errors import InputError
from facilitator.tabular import Column, MissingColumnsError, Table, read_tables

_NAMES = (
    *("game", "table", "photo", "seats", "status", "player"),
    # Bluff and Challenge
    *("turn", "judge", "speaker", "statement", "detail", "challenger", "true", "false", "bluff"),
    *("outcome", "target", "turns_each"),
    # Picture Party
    *("round", "voter", "vote", "track", "ties"),
    # What only an export has
    *("workshop", "workshop_name", "simulated", "photo_id", "photos", "photo_ids", "first_judge"),
    *("category", "detail_statement", "x", "y", "declared_before"),
)
COLUMNS = tuple(Column(name, ALIASES.get(name, ())) for name in _NAMES)
REQUIRED = {
    "bluff": ("game", "photo", "judge", "speaker", "challenger", "true", "bluff"),
    "party": ("game", "round", "photo", "voter", "vote"),
}
_SHARED = {"game", "photo"}
# A heading that stands in where the proper one is missing. Many languages call a round a turn.
_STAND_INS = {"bluff": {"speaker": "player"}, "party": {"voter": "player", "round": "turn"}}


def read_sheet(source: Path | bytes, name: str) -> list[tuple[str, Table]]:
    """Each score sheet and vote sheet in a file, with its kind of game. Other tabs are ignored."""
    try:
        tables = read_tables(source, COLUMNS, name, keep_ragged=True)
    except MissingColumnsError:
        tables = []
    found = []
    for table in tables:
        own = {kind: table.headings.keys() & set(REQUIRED[kind]) - _SHARED for kind in REQUIRED}
        kind = max(own, key=lambda each: len(own[each]))
        if len(own[kind]) + len(table.headings.keys() & _SHARED) > 2:
            _use_stand_ins(table, kind)
        missing = [column for column in REQUIRED[kind] if column not in table.headings]
        if not missing:
            found.append((kind, table))
        elif len(own[kind]) > 1 or (own[kind] and len(tables) == 1):
            where = f"{name}, tab “{table.sheet}”" if len(tables) > 1 else name
            lacking = " or ".join(f"“{column}”" for column in missing)
            raise InputError(
                f"{where}, row {table.header_row}: there is no {lacking} column. {_needs(kind)}"
            )
    if not found:
        raise InputError(
            f"{name} has no row of headings that fits. {_needs('bluff')} {_needs('party')}"
        )
    return found


def _use_stand_ins(table: Table, kind: str) -> None:
    for column, stand_in in _STAND_INS[kind].items():
        if column not in table.headings and stand_in in table.headings:
            table.headings[column] = table.headings.pop(stand_in)
            for row in table.rows:
                row.cells[column], row.cells[stand_in] = row[stand_in], ""


def _needs(kind: str) -> str:
    sheet = "score" if kind == "bluff" else "vote"
    return f"A {sheet} sheet needs the columns {', '.join(REQUIRED[kind])}."


def join_list(items: Iterable[str]) -> str:
    """Several names in one cell. One that holds a semicolon is put in quotation marks."""
    out = io.StringIO()
    csv.writer(out, delimiter=";").writerow(items)
    return out.getvalue().rstrip("\r\n")


def split_list(cell: str, delimiter: str = ";") -> list[str]:
    try:
        lines = list(csv.reader(io.StringIO(cell), delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return [cell]
    return [item.strip() for line in lines for item in line if item.strip()]
