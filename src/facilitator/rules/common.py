"""What all games share: seats, settings and how a game ends."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from facilitator.errors import RuleError
from facilitator.language import _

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


def cut_short(scores: Mapping[int, int]) -> Ending:
    """A game that is stopped early goes to whoever leads."""
    return Ending("cut_short", leaders(scores))


def starting_after(seats: Sequence[int], player: int) -> tuple[int, ...]:
    """The seats going left from `player`, who comes last."""
    cut = seats.index(player) + 1
    return (*seats[cut:], *seats[:cut])


def check_seats(game: str, seats: Sequence[int], limits: Limits) -> None:
    if not limits.smallest <= len(seats) <= limits.largest:
        raise RuleError(
            _(
                "{game} needs {smallest} to {largest} people at a table, not {count}.",
                game=_(game),
                smallest=limits.smallest,
                largest=limits.largest,
                count=len(seats),
            )
        )
    if len(set(seats)) < len(seats):
        raise RuleError(_("One person cannot have two seats at a table."))


def check_count(value: object, refusal: str) -> None:
    """Raise `refusal`, a message with a `{value}`, unless that is a whole number above 0."""
    if isinstance(value, bool) or not isinstance(value, int) or value < 1:
        raise RuleError(_(refusal, value=repr(value)))
