"""What a game gives the shells. They ask these objects, and never which game they have."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Generic, Literal, Self

from typing_extensions import TypeVar

from facilitator.decks.model import Photo
from facilitator.rules.common import Limits
from facilitator.rules.seating import Tables
from facilitator.workshop.events.base import Event
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import Game, Sitting, Tag
from facilitator.workshop.state import State


@dataclass
class Options:
    """The trainer's choices for the next game. Each game adds its own, with their defaults."""

    photo: str = ""  # a file's name, for the next game only; empty for a surprise
    judges: list[int] = field(default_factory=list)  # likewise; the latest choice last


FollowUp = Literal["open", "running", "done"] | None
G = TypeVar("G", bound=Game, default=Any)
Opts = TypeVar("Opts", bound=Options, default=Any)

KINDS: dict[str, "GameKind[Any, Any]"] = {}  # by name; `games.registry` fills it


class GameKind(ABC, Generic[G, Opts]):
    """One kind of game. Its words are marked with `N_`, and translated where they are shown."""

    name: ClassVar[str]  # as stored, and as in the frames
    title: ClassVar[str]
    about: ClassVar[str]  # a sentence or two, to choose it by
    size: ClassVar[str]  # how many people and minutes
    limits: ClassVar[Limits]
    waiting_questions: ClassVar[Sequence[str]]  # for a table that finishes early; no spoilers
    options: type[Opts]

    @abstractmethod
    def hidden_cards(self, game: G) -> tuple[int, ...]:
        """The photos that only a judge may see between study time and the reveal.

        The shells keep them off every screen, chart and slide. There is no default.
        """

    @abstractmethod
    def photos_needed(self, options: Opts, tables: int) -> int: ...

    @abstractmethod
    def start(self, ledger: Ledger, options: Opts, tables: Tables, photos: Sequence[Photo]) -> None:
        """Open a sitting, with a game at each table. It runs inside a transaction."""

    @abstractmethod
    def simulate(self, ledger: Ledger, game: G, rng: Random) -> None:
        """Make one move as simulated players would, for the rehearsal."""

    def seating_limits(self, options: Opts) -> Limits:
        """How many of the room's players a table takes with these options."""
        return self.limits

    def next_judge(
        self, state: State, options: Opts, table: int, seats: Sequence[int]
    ) -> int | None:
        """Which of these players would judge the next game, if any."""
        return None

    def seen_cards(self, state: State, game: G) -> Sequence[int]:
        """The photos of this game that its table has been shown."""
        return game.cards if game.sitting.stage(state.updated) != "ready" else ()

    def follow_up(self, state: State, sitting: Sitting) -> FollowUp:
        """How far the room is with a step between the last move and the reveal, if there is one."""
        return None

    def end_follow_up(self, ledger: Ledger, sitting: Sitting) -> None:
        """Close that step, because the photo is about to give its answers away."""

    def reopen_follow_up(self, state: State, sitting: Sitting) -> tuple[str, Sequence[Event]]:
        """Once that step is done: what Undo says, and the events that take the room back in."""
        return "", ()

    def choose_judge(self, ledger: Ledger, game: G, player: int) -> None:
        """Change the judge of a game whose photo nobody has seen."""

    def seat_latecomer(self, ledger: Ledger, game: G, player: int) -> None:
        """Let someone into the game under way. By default they wait for the next."""

    def welcome_back(self, ledger: Ledger, game: G, player: int) -> None:
        """Someone who had left the workshop is back, and may have been in this game."""

    def tags_in_use(self, state: State) -> Iterable[tuple[int | None, Tag]]:
        """Each detail that this kind points to, after its game if any. None may leave a key."""
        return ()

    @property
    def package(self) -> str:
        return type(self).__module__.rpartition(".")[0]

    @property
    def folder(self) -> Path:
        """Holds the game's templates/ and static/."""
        return Path(import_module(self.package).__path__[0])


class Part:
    """A game's side of one shell: the class named `PART` in the game's module called `module`.

    It is imported on first use, so the room's server loads no widgets and the console no pandas.
    """

    module: ClassVar[str]

    def __init__(self, kind: GameKind[Any, Any]) -> None:
        self.kind = kind

    @classmethod
    def of(cls, kind: str) -> Self:
        part: Self = _load(KINDS[kind], cls.module)
        return part

    @classmethod
    def find(cls, kind: str) -> Self | None:
        """As `of`, for a part that a game may lack."""
        return cls.of(kind) if any(KINDS[kind].folder.glob(f"{cls.module}*")) else None

    @classmethod
    def of_all(cls) -> list[Self]:
        """The parts of all games that have this one, in the registry's order."""
        return [part for kind in KINDS if (part := cls.find(kind))]


@cache
def _load(kind: GameKind[Any, Any], module: str) -> Any:
    return import_module(f"{kind.package}.{module}").PART(kind)


def chosen_kind(ledger: Ledger) -> GameKind[Any, Any]:
    """The game that the trainer picked last, or else the first in the registry."""
    return KINDS.get(ledger.desk("options", {}).get("kind"), next(iter(KINDS.values())))


def read_options(ledger: Ledger | None, options: type[Opts]) -> Opts:
    """The trainer's choices for one game. Games share a choice that has the same name."""
    stored = ledger.desk("options", {}) if ledger else {}
    return options(**{f.name: stored[f.name] for f in fields(options) if f.name in stored})


def next_limits(ledger: Ledger) -> Limits:
    """How many a table seats in the game that is chosen."""
    kind = chosen_kind(ledger)
    return kind.seating_limits(read_options(ledger, kind.options))


def kind_of(game: Game) -> GameKind[Any, Any]:
    return KINDS[game.kind]


def hidden_cards(game: Game) -> tuple[int, ...]:
    return kind_of(game).hidden_cards(game)
