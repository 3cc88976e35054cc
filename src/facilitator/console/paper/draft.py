"""A paper table's lines, as far as they have been copied.

They wait on the desk, so a reload loses none, and enter the game as a sheet like any other.
They are what the paper says: an edit under Review lies on top of them and never changes the points.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from facilitator.console.context import Console
from facilitator.console.screen import View
from facilitator.console.toolkit import ui
from facilitator.documents import numbering
from facilitator.documents.importing import Imported, Plan, Sheet, SheetError
from facilitator.documents.importing.cells import join_list
from facilitator.documents.part import PaperPart
from facilitator.errors import RuleError
from facilitator.language import _
from facilitator.tabular import csv_bytes
from facilitator.workshop.kinds import G

L = TypeVar("L", bound=tuple[Any, ...])


class Slip(NamedTuple, Generic[L]):
    """A line that is allowed but probably miscopied, and the one press that would mend it."""

    place: int
    warning: str
    button: str
    mended: Callable[[], list[L]]


class Draft(View, ABC, Generic[L, G]):
    """A game's subclass has the form for a line. Its console/copied.html shows one in the list."""

    line: type[L]  # a named tuple, which is stored as JSON
    titles: ClassVar[tuple[str, str, str]]  # of line {n}: a new one, a corrected one, a missed one
    insert: ClassVar[str]  # the button for a missed one

    def __init__(self, console: Console, number: int) -> None:
        super().__init__(console)
        self.number, self.printed = number, numbering.recall(self.ledger)
        self.typing: L | None = None  # the line that is being copied, once it has been touched
        self._key = f"ticks.{number}"

    @abstractmethod
    def entered(self, game: G) -> list[L]:
        """The lines of the sheet that the game already has."""

    @abstractmethod
    def rows(self, game: G, place: int, line: L) -> Iterator[dict[str, Any]]:
        """A line's rows in a typed sheet, without the game's settings. `place` counts from 1."""

    @abstractmethod
    def form(self, game: G, above: list[L], put: Callable[[L], None]) -> list[ui.Node]:
        """The fields for the line after those `above`. They change `typing`, and `put` ends it."""

    def slips(self, game: G, lines: list[L]) -> Iterator[Slip[L]]:
        return iter(())

    @property
    def unsaved(self) -> bool:
        """Whether lines have been copied or corrected since the game was last saved."""
        stored = self.ledger.desk(self._key)
        return bool(stored) and json.dumps(self.lines()) != json.dumps(self.entered(self.game))

    @property
    def _version(self) -> int:
        """Changes when a sheet is entered for this game, which makes the draft out of date."""
        sheet = self.state.sheets.get(self.number)
        return sheet.batch if sheet else 0

    def lines(self) -> list[L]:
        version, stored = self.ledger.desk(self._key) or (None, [])
        if version == self._version:
            return [self.line(*line) for line in stored]
        return self.entered(self.game)

    @property
    def game(self) -> Any:
        return self.state.game(self.number)

    def store(self, lines: list[L], new: L | None) -> None:
        """Refuses a `new` line that a sheet would be refused for."""
        self.plan([new] if new else [])
        self.ledger.set_desk(self._key, [self._version, lines])

    def plan(self, lines: list[L]) -> Plan | None:
        try:
            return self._sheet(lines).plan(self.ledger, replace=True) if lines else None
        except SheetError as error:
            problem = error.problems[0].text
            raise RuleError(problem[0].upper() + problem[1:]) from error

    def enter(self) -> Imported:
        with self.ledger.transaction():
            result = self._sheet(self.lines()).enter(self.ledger, replace=True)
            self.ledger.set_desk(self._key, None)
        return result

    def label(self, photo_id: str, name: str) -> str:
        """A photo as on its card."""
        printed = self.printed.get(photo_id)
        return f"{printed.number} · {Path(name).stem}" if printed else Path(name).stem

    def _sheet(self, lines: list[L]) -> Sheet:
        state, game = self.state, self.game
        shared = PaperPart.of(game.kind).settings(state, game) | {
            "workshop": state.uuid,  # with the number, this names the very game
            "simulated": state.simulated,
            "game": game.number,
            "seats": join_list(map(state.name, game.seats)),
        }
        rows = [shared | row for n, line in enumerate(lines, 1) for row in self.rows(game, n, line)]
        if not rows:
            raise RuleError(_("Copy at least one line of the sheet first."))
        content = csv_bytes(list(rows[0]), [row.values() for row in rows])
        return Sheet(content, _("table {n}’s sheet", n=game.table), self.console.home.photos)
