"""An event, and the register of who handles which kind."""

from collections.abc import Callable
from typing import Any, NamedTuple

from facilitator.rules.common import Ending
from facilitator.workshop.records import Game
from facilitator.workshop.state import State


class Event(NamedTuple):
    seq: int
    at: float
    kind: str
    data: dict[str, Any]


Handler = Callable[[State, Event], None]
HANDLERS: dict[str, Handler] = {}
SINCE: dict[str, int] = {}


def apply(state: State, event: Event) -> None:
    HANDLERS[event.kind](state, event)
    state.seq, state.updated = event.seq, event.at
    state.created = state.created or event.at


def on(kind: str, since: int = 1) -> Callable[[Handler], Handler]:
    """Register the replay of a kind of event. `since` is the first file format that has it."""
    SINCE[kind] = since
    return lambda handler: HANDLERS.setdefault(kind, handler)


def revised(state: State, event: Event) -> Game:
    game = state.games[event.data["game"]]
    game.revision = event.seq
    if ending := event.data.get("ending"):
        game.ending = Ending(ending[0], tuple(ending[1]))
    return game
