"""An event as a typed record, and the way between it and its stored kind and JSON."""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, fields
from enum import Enum
from types import UnionType
from typing import Any, ClassVar, Final, Literal, Union, dataclass_transform, get_args, get_origin

from facilitator.rules.common import Ending
from facilitator.workshop.records import Act, Game
from facilitator.workshop.state import State


class Unset(Enum):
    """An optional field that is not stored, where None would be a value."""

    UNSET = 0


UNSET: Final = Unset.UNSET

Reader = Callable[[Any], Any]
_KINDS: dict[str, type["Event"]] = {}


class UnknownEvent(LookupError):
    """A kind of event, or a field of one, that this version does not have."""


@dataclass_transform()
class Event:
    """Subclass with fields, and with `stored_as=`: the name of the kind in a workshop's file.

    `since` is the first file format that has it. A field at its default is not stored.
    """

    stored_as: ClassVar[str]
    since: ClassVar[int]
    in_game: ClassVar[bool] = True  # with a `game` field, it is one of that game's acts
    # For Undo. A "turn" moves the game on, so later acts rest on it. The others stand beside each
    # other: "open" to the judge, an "own" one that the trainer can take back, or a "secret" one.
    reach: ClassVar[Literal["turn", "open", "own", "secret"] | None] = None
    undo_words: ClassVar[tuple[str, str]]  # on Undo and on Redo; `{name}` is the subject's
    trainers: ClassVar[bool] = False  # only the trainer takes it back
    _defaults: ClassVar[dict[str, object]]
    _readers: ClassVar[dict[str, Reader]]

    def __init_subclass__(cls, stored_as: str = "", since: int = 1) -> None:
        known: Any = fields(dataclass(cls))  # type: ignore[arg-type]
        cls._defaults = {f.name: f.default for f in known if f.default is not MISSING}
        cls._readers = {f.name: reader for f in known if (reader := _reader(f.type))}
        if stored_as:
            if _KINDS.setdefault(stored_as, cls) is not cls:
                raise TypeError(f"Two kinds of event are stored as {stored_as!r}.")
            cls.stored_as, cls.since = stored_as.partition(":")[0], since

    def replay(self, state: State) -> None:
        """Bring the state up to this event, whose number and time are `state.seq` and `.updated`.

        It records what was ruled, and never asks the rules again.
        """
        raise NotImplementedError

    def subject(self) -> int | None:
        return None

    def stands(self, game: Any) -> bool:
        """Whether it still counts for something, and may be taken back."""
        return True

    def stored(self) -> dict[str, Any]:
        defaults = self._defaults
        return {k: v for k, v in vars(self).items() if v is not defaults.get(k, MISSING)}


def decode(kind: str, data: dict[str, Any]) -> Event:
    """The record for a stored event. Each game's start is stored as "game", with its `kind`."""
    record = _KINDS.get(f"game:{data['kind']}" if kind == "game" else kind)
    if record is None:
        raise UnknownEvent(kind)
    for name, read in record._readers.items():
        if data.get(name) is not None:
            data[name] = read(data[name])
    try:
        return record(**data)
    except TypeError:
        if data.keys() - {field.name for field in fields(record)}:  # type: ignore[arg-type]
            raise UnknownEvent(kind) from None
        raise


def apply(state: State, seq: int, at: float, event: Event, by: int = 0) -> None:
    before, state.seq, state.updated, state.by = state.seq, seq, at, by
    number = getattr(event, "game", None) if event.in_game else None
    moves = len(state.games[number].history) if number in state.games else 0
    try:
        event.replay(state)
    except BaseException:
        state.seq = before
        raise
    state.created = state.created or at
    state.changed[getattr(event, "game", None)] = seq
    if number is not None:
        game = state.games[number]
        grew = len(game.history) > moves
        game.acts.append(Act(seq, at, by, event, moves, grew, game.revision == seq))
        if event.reach or len(game.history) < moves or game.ending:
            game.undone.clear()


def revise(state: State, game: Game, ending: Ending | None = None) -> None:
    """Outdate the screens that show this game, and end it if the event says so."""
    game.revision = state.seq
    if ending:
        game.ending = Ending(ending.status, tuple(ending.winners))


def _reader(annotation: Any) -> Reader | None:
    """JSON has only lists, so tuples and named tuples are made again."""
    if get_origin(annotation) in (Union, UnionType):
        return next(filter(None, map(_reader, get_args(annotation))), None)
    if get_origin(annotation) is tuple:
        return tuple
    return getattr(annotation, "_make", None)
