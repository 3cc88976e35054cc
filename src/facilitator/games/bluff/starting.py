"""The trainer's choices for Bluff and Challenge, and starting it at every table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Literal, NamedTuple

from facilitator.decks.model import Photo
from facilitator.errors import RuleError
from facilitator.games.bluff.events import Started
from facilitator.games.bluff.records import BluffGame
from facilitator.language import _
from facilitator.rules import bluff
from facilitator.rules.seating import Tables
from facilitator.workshop import people, sittings
from facilitator.workshop.kinds import Options
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.moves import StaleMove
from facilitator.workshop.records import Sitting
from facilitator.workshop.state import State


@dataclass
class BluffOptions(Options):
    two_photos: bool = False
    equal_turns: bool = False
    photo_each: bool = False
    judging: Literal["rotate", "keep", "trainer"] = "rotate"
    study_seconds: int = bluff.USUAL_STUDY_SECONDS
    target: int = bluff.USUAL_TARGET
    turns_each: int = 2
    limit_minutes: int = 0  # 0: no limit

    @property
    def photos_a_table(self) -> int:
        return 2 if self.two_photos else 1


class TableSetup(NamedTuple):
    table: int
    seats: Sequence[int]
    judge: int
    photos: Sequence[Photo]


@command
def start(
    ledger: Ledger,
    tables: Sequence[TableSetup],
    *,
    target: int = bluff.USUAL_TARGET,
    turns_each: int | None = None,
    study_seconds: float = bluff.USUAL_STUDY_SECONDS,
    limit_seconds: float | None = None,
) -> Sitting:
    """Seat every table. The photo stays hidden until study time begins."""
    sitting = sittings.open_study(ledger, study_seconds, limit_seconds)
    for table, seats, judge, photos in tables:
        rules = bluff.start(seats, judge, target, turns_each)
        bluff.check_photos([photo.id for photo in photos])
        record_start(ledger, sitting.id, table, rules, [ledger.store_photo(p) for p in photos])
    return sitting


def record_start(
    ledger: Ledger,
    sitting: int,
    table: int,
    rules: bluff.Bluff,
    cards: Sequence[int],
    again: BluffGame | None = None,
) -> None:
    shared = sittings.start_fields(ledger.state, BluffGame.kind, sitting, table, rules.seats, cards)
    if again:
        shared |= {"game": again.number, "mode": again.mode}
    ledger.emit(
        Started(**shared, judge=rules.judge, target=rules.target, turns_each=rules.turns_each)
    )


def next_judge(state: State, options: BluffOptions, table: int, seats: Sequence[int]) -> int:
    if chosen := [player for player in options.judges if player in seats]:
        return chosen[-1]
    earlier = [g for g in state.games.values() if isinstance(g, BluffGame) and g.table == table]
    if not earlier:
        return seats[0]
    last = earlier[-1]
    if options.judging == "keep":
        return bluff.next_judge(seats, last.seats, last.judge, keep=True)
    others = [player for player in seats if player not in last.took_over] or seats
    return bluff.next_judge(others, last.seats, last.opening.judge, keep=False)


def change_judge(ledger: Ledger, game: BluffGame, player: int) -> None:
    """The game starts afresh under its own number."""
    if game.phase(ledger.clock()) != "ready" or game.moves:
        raise StaleMove(_("The photo has been shown, so the judge can no longer be changed."))
    seats = [seat for seat in game.seats if seat not in game.away]
    rules = bluff.start(seats, player, game.opening.target, game.opening.turns_each)
    record_start(ledger, game.sitting.id, game.table, rules, game.cards, game)


def table_setups(
    ledger: Ledger, options: BluffOptions, tables: Tables, photos: Sequence[Photo]
) -> Iterator[TableSetup]:
    """Give each of the room's tables its judge and its photos."""
    each = options.photos_a_table
    if len(photos) < each:
        raise RuleError(_("Two photos at once need a deck with at least two photos."))
    supply = cycle(photos if options.photo_each else photos[:each])
    for number, seats in enumerate(tables, 1):
        if options.judging == "trainer":
            judge = people.enrol_trainer(ledger)
            lap = len(ledger.state.sittings) % len(seats)  # so that someone else speaks first
            seats = [judge, *seats[lap:], *seats[:lap]]
        else:
            judge = next_judge(ledger.state, options, number, seats)
        yield TableSetup(number, seats, judge, list(islice(supply, each)))
