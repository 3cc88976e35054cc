"""A game's side of the analysis."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, NamedTuple

from facilitator.decks.model import Photo
from facilitator.rules.seating import Tables
from facilitator.workshop.kinds import G, Part
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.state import State

if TYPE_CHECKING:
    import pandas as pd

    from facilitator.analysis.frames import Log

Row = tuple[Any, ...]
Columns = Mapping[str, str]  # name -> dtype


class Code(str):
    """The dtype of a column of ids or the kit's own words. All other text is searched for names."""


CODE = Code("str")
TIME = "datetime64[us, UTC]"
GAME = {  # every frame begins with these
    "workshop": CODE,
    "workshop_name": "str",
    "simulated": "bool",
    "table": "int64",
    "game": "int64",
}
PHOTO = {"photo": "str", "photo_id": CODE}
BOX = ["x", "y", "width", "height"]
MENTIONS = [  # a detail in one game; the last three count statements
    *("workshop", "table", "game", *PHOTO, "detail", "statement", "category", *BOX),
    *("critical", "model_labelled", "mentions", "unplaced", "guessed"),
]


class FramesPart(Part, ABC, Generic[G]):
    module = "frames"
    columns: ClassVar[Mapping[str, Columns]]  # by frame; the first is the game's main one

    # By frame, the column of the person whose games its last column, `nth_game`, counts.
    # The shell fills that in: `rows` leaves it out.
    numbered: ClassVar[Mapping[str, str]] = {}

    @abstractmethod
    def rows(self, state: State, game: G) -> Mapping[str, list[Row]]:
        """By frame, one game's rows as plain tuples, without the columns of `GAME`."""

    def room_rows(self, state: State) -> Iterator[tuple[str, int | None, list[Row]]]:
        """Rows that may belong to no one game: their frame, their game if any, and the rows."""
        return iter(())


class Question(NamedTuple):
    """An entry of the console's Charts screen. Its words are marked with `N_`."""

    label: str
    ask: str  # the room; nothing, where the chart is for the trainer alone
    find: Callable[..., Any]
    by: str = ""


class Attempts(NamedTuple):
    """How well each person recalled in each of their games."""

    # workshop, player, nth_game, photo_id; `k` successes of `n` known cases; and the `unknown`
    # ones, of which any could be a failure and `may_succeed` could be a success.
    counts: "pd.DataFrame"
    measure: str  # as a heading
    note: str  # who and what is counted
    fixed_n: bool = False  # n is the size of a key, and not how often the person tried


class FindingsPart(Part):
    """Optional: what a game adds to `analysis`, to the Charts screen and to the example."""

    module = "findings"
    rates: ClassVar[Sequence[Callable[..., Any]]] = ()  # public as `analysis.NAME`
    analyses: ClassVar[Mapping[str, Sequence[Question]]] = {}  # by title
    # Its own slides and pages count details in people, so the shell's, in tables, leave it out.
    counts_people: ClassVar[bool] = False

    @property
    def findings(self) -> list[Callable[..., Any]]:
        """Public as `analysis.findings.NAME`: those that the analyses list."""
        return [question.find for questions in self.analyses.values() for question in questions]

    def mentions(self, log: "Log") -> "pd.DataFrame | None":
        """With the columns of `MENTIONS`, each detail in each game where something was said.

        `findings.missed`, its slides and its page of the report add up every game's rows.
        """
        return None

    def attempts(self, log: "Log") -> Attempts | None:
        """For `findings.change`, in a game that measures recall."""
        return None

    def unplaced(self, log: "Log", photo_ids: Collection[str]) -> int:
        """How many statements name no detail, and may have been about one of these photos."""
        return 0

    def play_example(
        self, ledger: Ledger, tables: Tables, studied: list[Photo], pile: list[Photo], rng: Random
    ) -> None:
        """Play simulated games at these tables: one on each `studied` photo, or with the `pile`."""

    @classmethod
    def offered(cls, what: Literal["rates", "findings"]) -> dict[str, Callable[..., Any]]:
        """Every game's functions of that sort, by name."""
        return {each.__name__: each for part in cls.of_all() for each in getattr(part, what)}
