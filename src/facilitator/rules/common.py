"""What both games share: seats, settings and how a game ends."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from facilitator.errors import RuleError

Status = Literal["playing", "finished", "cut_short"]


class Limits(NamedTuple):
    """How many people a table seats."""

    smallest: int
    largest: int


class Ending(NamedTuple):
    status: Status
    winners: tuple[int, ...]


def leaders(scores: Mapping[int, int]) -> tuple[int, ...]:
    """Everyone on the highest score, in the mapping's order."""
    best = max(scores.values(), default=0)
    return tuple(player for player, score in scores.items() if score == best)


def starting_after(seats: Sequence[int], player: int) -> tuple[int, ...]:
    """The seats going left from `player`, who comes last."""
    cut = seats.index(player) + 1
    return (*seats[cut:], *seats[:cut])


def check_seats(game: str, seats: Sequence[int], limits: Limits) -> None:
    if not limits.smallest <= len(seats) <= limits.largest:
        raise RuleError(
            f"{game} needs {limits.smallest} to {limits.largest} people at a table, "
            f"not {len(seats)}."
        )
    if len(set(seats)) < len(seats):
        raise RuleError("One person cannot have two seats at a table.")


def check_count(what: str, value: object) -> None:
    if isinstance(value, bool) or not isinstance(value, int) or value < 1:
        raise RuleError(f"{what} must be a whole number of 1 or more, not {value!r}.")
