"""The headings of score sheets and vote sheets, and cells that hold a list."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path

from facilitator.errors import InputError
from facilitator.tabular import Column, MissingColumnsError, Table, read_tables

COLUMNS = (
    Column("game", ("game no", "game number")),
    Column("table", ("table no", "table number")),
    Column("photo", ("card", "photo card", "picture", "image")),
    Column("seats"),
    Column("status"),
    # Bluff and Challenge
    Column("turn"),
    Column("judge"),
    Column("speaker"),
    Column("statement", ("text",)),
    Column("detail", ("detail no", "detail number")),
    Column("challenger", ("challenged by",)),
    Column("true", ("truth", "true or false", "true/false")),
    Column("bluff", ("intent",)),
    Column("outcome"),
    Column("target"),
    Column("turns_each"),
    # Picture Party
    Column("round"),
    Column("voter"),
    Column("vote", ("voted for", "votes for")),
    Column("track", ("track length",)),
    Column("ties"),
    # What only an export has
    *map(Column, ("workshop", "workshop_name", "simulated", "photo_id", "photos", "photo_ids")),
    *map(Column, ("first_judge", "category", "detail_statement", "x", "y", "declared_before")),
)
REQUIRED = {
    "bluff": ("game", "photo", "judge", "speaker", "challenger", "true", "bluff"),
    "party": ("game", "round", "photo", "voter", "vote"),
}
_SHARED = {"game", "photo"}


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
