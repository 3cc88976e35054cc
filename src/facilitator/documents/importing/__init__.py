"""Typed-up score sheets and vote sheets, and exports, into a workshop: all of a sheet or nothing.

`reading` makes games of the cells, `matching` finds out which of them the workshop knows,
`scoring` applies the rules, `edits` keeps what Review changed, `planning` puts that together, and
`workshop.sheets` writes it.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from facilitator.documents.importing import notes
from facilitator.documents.importing.columns import read_sheet
from facilitator.documents.importing.notes import SheetError, Suggestion
from facilitator.documents.importing.photos import Finder
from facilitator.documents.importing.planning import Plan, make_plan
from facilitator.errors import InputError
from facilitator.phrases import listed, plural
from facilitator.tabular import Table
from facilitator.workshop import people, sheets
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.state import State

__all__ = ["Imported", "Plan", "Sheet", "SheetError", "Suggestion", "import_sheet"]


class Imported(NamedTuple):
    summary: str
    warnings: list[str]
    games: list[int]  # the workshop's numbers for those that were written


class Sheet:
    """A file that has been read, and can be previewed before it is entered."""

    def __init__(self, source: Path | bytes, name: str = "", photos: Path | None = None) -> None:
        self.name = name or (source.name if isinstance(source, Path) else "The sheet")
        self.tables: list[tuple[str, Table]] = read_sheet(source, self.name)
        self.photos = photos
        self.beside = source.absolute().parent if isinstance(source, Path) else None
        self.turn_ids: Sequence[int | None] | None = None  # for copied ticks: what each line was

    def accept(self, suggestions: Iterable[Suggestion]) -> None:
        """Read these names as suggested from now on. The file itself is not changed."""
        rows = {(table.sheet, row.number): row for _, table in self.tables for row in table.rows}
        for suggestion in suggestions:
            for worksheet, number, column, text in suggestion.cells:
                rows[worksheet, number].cells[column] = text

    def plan(self, ledger: Ledger | None, replace: bool = False) -> Plan:
        """What entering it would do to this workshop, or to a new one."""
        state = ledger.state if ledger else State("", simulated=False)
        finder = Finder(state, ledger, self.photos, self.beside)
        return make_plan(
            self.tables, finder, replace=replace, new=ledger is None, turn_ids=self.turn_ids
        )

    def enter(self, ledger: Ledger, replace: bool = False) -> Imported:
        with ledger.transaction():
            plan = self.plan(ledger, replace)
            if plan.replaced and not replace:
                raise self._needs_replace(plan)
            return self._write(ledger, plan)

    def enter_new(self, path: Path) -> Imported:
        plan = self.plan(None)
        titles = {step.written.first["workshop_name"][:200] for step in plan.steps}
        title = titles.pop() if len(titles) == 1 else None
        ledger = people.create_workshop(path, [], title, plan.simulated)
        try:
            with ledger:
                return self._write(ledger, plan)
        except BaseException:
            path.unlink()
            raise

    def _write(self, ledger: Ledger, plan: Plan) -> Imported:
        numbers = sheets.enter(ledger, plan.entries, plan.roster.newcomers, plan.withdrawn)
        return Imported(_summary(self.name, plan, numbers), notes.as_lines(plan.warnings), numbers)

    def _needs_replace(self, plan: Plan) -> InputError:
        for _, game, _, number in plan.replaced:
            game.page.refuse(
                game.first, "game", f"this was imported as game {number}, but differs."
            )
        lines = notes.as_lines(plan.replaced[0].written.page.notes.problems)
        return InputError(
            "\n  ".join([f"{self.name} was imported before and has changed:", *lines])
            + "\nNothing was imported. To put the corrected games in place of the earlier ones, "
            "import it again with --replace. If they are other games, give them other numbers."
        )


def import_sheet(
    sheet: Path, into: Path, photos: Path | None = None, replace: bool = False
) -> Imported:
    """Import a sheet into a workshop file, which is created if it is new.

    `photos` is the folder of decks. With `replace`, a corrected sheet replaces its earlier import.
    """
    read = Sheet(sheet, photos=photos)
    if not into.exists():
        return read.enter_new(into)
    with Ledger(into) as ledger:
        return read.enter(ledger, replace)


def _summary(name: str, plan: Plan, numbers: list[int]) -> str:
    if not numbers:
        return f"Nothing was added: the workshop already has the games in {name}."
    moves = Counter(turn=0, round=0)
    for entry in plan.entries:
        moves.update(turn=len(entry.turns), round=len(entry.rounds))
    size = listed([plural(number, move) for move, number in moves.items() if number])
    actions = (step.action for step in plan.steps if step.action != "skip")
    written = list(zip(actions, numbers, strict=True))
    groups = {
        "Added {}.": [number for action, number in written if action == "add"],
        "Filled in {}, played on paper.": [n for action, n in written if action == "fill"],
        "Replaced {}.": [number for action, number in written if action == "replace"],
        "Took out {}, now part of another game.": plan.withdrawn,
        "Already had {}.": [s.number for s in plan.steps if s.action == "skip" and s.number],
    }
    sentences = [text.format(_games(games)) for text, games in groups.items() if games]
    return " ".join([f"Imported {size} from {name}.", *sentences])


def _games(numbers: list[int]) -> str:
    if len(numbers) > 6:
        return f"{len(numbers):,} games"
    return f"game{'s' if len(numbers) > 1 else ''} {listed(numbers)}"
