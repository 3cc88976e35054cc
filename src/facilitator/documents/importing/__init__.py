"""Typed-up sheets, and exports, into a workshop: all of a sheet or nothing.

`reading` makes games of the cells, `matching` finds out which of them the workshop knows, each
game's `PaperPart` applies its rules, `planning` puts that together, and `workshop.sheets` saves it.
"""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from facilitator.documents.importing import notes
from facilitator.documents.importing.columns import read_sheet
from facilitator.documents.importing.notes import SheetError, Suggestion
from facilitator.documents.importing.photos import Finder
from facilitator.documents.importing.planning import Plan, make_plan
from facilitator.documents.part import PaperPart
from facilitator.errors import InputError
from facilitator.language import _, ngettext
from facilitator.phrases import listed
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
        self.name = name or (source.name if isinstance(source, Path) else _("The sheet"))
        self.tables = read_sheet(source, self.name)
        self.photos = photos
        self.beside = source.absolute().parent if isinstance(source, Path) else None

    def accept(self, suggestions: Iterable[Suggestion]) -> None:
        """Read these names as suggested from now on. The file itself is not changed."""
        rows = {
            (table.sheet, row.number): row for _part, table in self.tables for row in table.rows
        }
        for suggestion in suggestions:
            for worksheet, number, column, text in suggestion.cells:
                rows[worksheet, number].cells[column] = text

    def plan(self, ledger: Ledger | None, replace: bool = False) -> Plan:
        """What entering it would do to this workshop, or to a new one."""
        state = ledger.state if ledger else State("", simulated=False)
        finder = Finder(state, ledger, self.photos, self.beside)
        return make_plan(self.tables, finder, replace=replace, new=ledger is None)

    def enter(self, ledger: Ledger, replace: bool = False) -> Imported:
        with ledger.transaction():
            plan = self.plan(ledger, replace)
            if plan.replaced and not replace:
                raise InputError(_needs_replace(self.name, plan))
            return self._write(ledger, plan)

    def enter_new(self, path: Path) -> Imported:
        plan = self.plan(None)
        titles = {step.parsed.first["workshop_name"][:200] for step in plan.steps}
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


def _needs_replace(name: str, plan: Plan) -> str:
    for _action, game, _entry, n in plan.replaced:
        game.page.refuse(game.first, "game", _("this was imported as game {n}, but differs.", n=n))
    heading = _("{name} was imported before and has changed:", name=name)
    advice = _(
        "Nothing was imported. To put the corrected games in place of the earlier ones, "
        "import it again with --replace. If they are other games, give them other numbers."
    )
    return "\n  ".join([heading, *notes.as_lines(game.page.notes.problems)]) + f"\n{advice}"


def _summary(name: str, plan: Plan, numbers: list[int]) -> str:
    if not numbers:
        return _("Nothing was added: the workshop already has the games in {name}.", name=name)
    moves: Counter[str] = Counter()
    games: dict[str, list[int | None]] = {"withdraw": [*plan.withdrawn]}
    written = iter(numbers)
    for action, _parsed, entry, number in plan.steps:
        moves[entry.kind] += 0 if action == "skip" else len(entry.moves)
        games.setdefault(action, []).append(number if action == "skip" else next(written))
    size = listed([p.count(moves[p.kind.name]) for p in PaperPart.of_all() if moves[p.kind.name]])
    sentences = [_("Imported {size} from {name}.", size=size, name=name)]
    for what in ("add", "fill", "replace", "withdraw", "skip"):
        if done := games.get(what):
            more = ngettext("{n} more", "{n} more", len(done) - 5)
            shown = listed([*done[:5], more] if done[6:] else done)
            sentences.append(_done(len(done), shown)[what])
    return " ".join(sentences)


def _done(n: int, games: str) -> dict[str, str]:
    return {
        "add": ngettext("Added game {games}.", "Added games {games}.", n, games=games),
        "fill": ngettext(
            "Filled in game {games}, played on paper.",
            "Filled in games {games}, played on paper.",
            n,
            games=games,
        ),
        "replace": ngettext("Replaced game {games}.", "Replaced games {games}.", n, games=games),
        "withdraw": ngettext(
            "Took out game {games}, now part of another game.",
            "Took out games {games}, now part of another game.",
            n,
            games=games,
        ),
        "skip": ngettext("Already had game {games}.", "Already had games {games}.", n, games=games),
    }
