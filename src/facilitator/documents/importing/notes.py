"""Problems and warnings, each tied to its place in the sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from facilitator.errors import InputError
from facilitator.phrases import plural
from facilitator.tabular import Row, Table

MOST_LISTED = 200


class Suggestion(NamedTuple):
    """A name that may be a slip for another."""

    written: str
    meant: str
    cells: tuple[tuple[str, int, str, str], ...]  # to put it right: worksheet, row, column, text


class Note(NamedTuple):
    tab: str
    row: int
    column: str
    text: str
    suggestions: tuple[Suggestion, ...] = ()

    def __str__(self) -> str:
        place = f"row {self.row}" + (f", column {self.column}" if self.column else "")
        place = f"tab “{self.tab}”, {place}" if self.tab else place
        return f"{place[0].upper()}{place[1:]}: {self.text}"


class SheetError(InputError):
    """Everything that is wrong in a sheet. Nothing was written."""

    def __init__(self, name: str, problems: list[Note]) -> None:
        self.problems = problems
        heading = f"{name} has {plural(len(problems), 'problem')}, so nothing was imported:"
        super().__init__("\n  ".join([heading, *as_lines(problems)]))


class Notes:
    def __init__(self) -> None:
        self.problems: list[Note] = []
        self.warnings: list[Note] = []


class Page:
    """Where the notes about one CSV file or worksheet go."""

    def __init__(self, table: Table, notes: Notes, one_of_several: bool) -> None:
        self.table, self.notes = table, notes
        self.tab = table.sheet if one_of_several else ""

    def refuse(self, row: Row, column: str, text: str, offer: Sequence[Suggestion] = ()) -> None:
        self.notes.problems.append(self._note(row, column, text, offer))

    def warn(self, row: Row, column: str, text: str, offer: Sequence[Suggestion] = ()) -> None:
        self.notes.warnings.append(self._note(row, column, text, offer))

    def _note(self, row: Row, column: str, text: str, offer: Sequence[Suggestion]) -> Note:
        heading = self.table.headings.get(column, column)
        return Note(self.tab, row.number, " ".join(heading.split())[:40], text, tuple(offer))


def in_order(notes: list[Note]) -> list[Note]:
    return sorted(dict.fromkeys(notes), key=lambda note: note[:2])


def as_lines(notes: list[Note]) -> list[str]:
    lines = [str(note) for note in notes[:MOST_LISTED]]
    if len(notes) > MOST_LISTED:
        lines.append(f"… and {len(notes) - MOST_LISTED:,} more.")
    return lines


def quoted(text: str) -> str:
    text = " ".join(text[:200].split())
    return f"“{text[:60]}…”" if len(text) > 60 else f"“{text}”"
