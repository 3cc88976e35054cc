"""Problems and warnings, each tied to its place in the sheet."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from facilitator.errors import InputError, RuleError
from facilitator.language import N_, _, ngettext
from facilitator.phrases import listed
from facilitator.tabular import Row, Table

T = TypeVar("T")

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
        place = N_("Row {row}, column {column}: {text}") if self.column else N_("Row {row}: {text}")
        if self.tab and self.column:
            place = N_("Tab “{tab}”, row {row}, column {column}: {text}")
        elif self.tab:
            place = N_("Tab “{tab}”, row {row}: {text}")
        return _(place, **self._asdict())


class SheetError(InputError):
    """Everything that is wrong in a sheet. Nothing was written."""

    def __init__(self, name: str, problems: list[Note]) -> None:
        self.problems = in_order(problems)
        heading = ngettext(
            "{name} has {n} problem, so nothing was imported:",
            "{name} has {n} problems, so nothing was imported:",
            len(self.problems),
            name=name,
        )
        super().__init__("\n  ".join([heading, *as_lines(self.problems)]))


class Notes(NamedTuple):
    problems: list[Note]
    warnings: list[Note]


class Page:
    """Where the notes about one CSV file or worksheet go."""

    def __init__(self, table: Table, notes: Notes, one_of_several: bool) -> None:
        self.table, self.notes = table, notes
        self.tab = table.sheet if one_of_several else ""

    def refuse(self, row: Row, column: str, text: str, offer: Sequence[Suggestion] = ()) -> None:
        self.notes.problems.append(self._note(row, column, text, offer))

    def warn(self, row: Row, column: str, text: str, offer: Sequence[Suggestion] = ()) -> None:
        self.notes.warnings.append(self._note(row, column, text, offer))

    def cell(self, row: Row, column: str, read: Callable[[str], T]) -> T | None:
        """What `read` makes of a cell; None if it is empty, or has to be refused."""
        try:
            return read(row[column]) if row[column] else None
        except (InputError, RuleError) as error:
            self.refuse(row, column, f"{str(error).rstrip('.')}.")
            return None

    def _note(self, row: Row, column: str, text: str, offer: Sequence[Suggestion]) -> Note:
        if offer:
            text += " " + _("Did you mean {names}?", names=listed([s.meant for s in offer], "or"))
        heading = self.table.headings.get(column, column)
        return Note(self.tab, row.number, " ".join(heading.split())[:40], text, tuple(offer))


def in_order(notes: list[Note]) -> list[Note]:
    return sorted(dict.fromkeys(notes), key=lambda note: note[:2])


def as_lines(notes: list[Note]) -> list[str]:
    lines = [str(note) for note in notes[:MOST_LISTED]]
    more = len(notes) - len(lines)
    return [*lines, ngettext("… and {n} more.", "… and {n} more.", more)] if more else lines


def quoted(text: str) -> str:
    text = " ".join(text[:200].split())
    return f"“{text[:60]}…”" if len(text) > 60 else f"“{text}”"
