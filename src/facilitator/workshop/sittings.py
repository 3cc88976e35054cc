"""Starting games together, their study clock, and showing the photo again."""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

from facilitator.decks.model import Photo
from facilitator.errors import RuleError
from facilitator.rules import bluff, party
from facilitator.rules.common import check_count, starting_after
from facilitator.workshop import memory_check, moves
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.records import BluffGame, Mode, PartyGame, Sitting
from facilitator.workshop.state import State


class BluffTable(NamedTuple):
    table: int
    seats: Sequence[int]
    judge: int
    photos: Sequence[Photo]


class PartyTable(NamedTuple):
    table: int
    seats: Sequence[int]


@command
def start_bluff(
    ledger: Ledger,
    tables: Sequence[BluffTable],
    *,
    target: int = bluff.USUAL_TARGET,
    turns_each: int | None = None,
    study_seconds: float = bluff.USUAL_STUDY_SECONDS,
    limit_seconds: float | None = None,
) -> Sitting:
    """Seat every table. The photo stays hidden until `show_photo` or `run_clock`."""
    _check_seconds("The study time", study_seconds)
    if limit_seconds is not None:
        _check_seconds("The time limit", limit_seconds)
    sitting = ledger.emit("sitting", study_seconds=study_seconds, limit_seconds=limit_seconds)
    for table, seats, judge, photos in tables:
        rules = bluff.start(seats, judge, target, turns_each)
        if len(photos) not in (1, 2):
            raise RuleError(f"{bluff.TITLE} is played on one or two photos, not {len(photos)}.")
        if len({photo.id for photo in photos}) < len(photos):
            raise RuleError("The two photos are the same picture. Choose two different ones.")
        record_game(ledger, sitting, table, rules, [ledger.store_photo(p) for p in photos])
    return ledger.state.sittings[sitting]


@command
def start_party(
    ledger: Ledger,
    tables: Sequence[PartyTable],
    photos: Sequence[Photo],
    *,
    track: int = party.USUAL_TRACK,
    ties: str = party.USUAL_TIES,
    seed: int | None = None,
) -> Sitting:
    """Every table gets its own shuffle of the same photos."""
    sitting = ledger.emit("sitting", deadline=0)
    distinct = {photo.id: photo for photo in reversed(photos)}
    cards = [ledger.store_photo(photo) for photo in photos if distinct.pop(photo.id, None)]
    shuffler = random.Random(seed)
    for table, seats in tables:
        pile = shuffler.sample(cards, len(cards))
        voting_only = [player for player in seats if ledger.state.player(player).voting_only]
        record_game(
            ledger, sitting, table, party.start(seats, pile, track, ties, voting_only), pile
        )
    return ledger.state.sittings[sitting]


def record_game(
    ledger: Ledger,
    sitting: int | None,
    table: int,
    rules: bluff.Bluff | party.Party,
    cards: Sequence[int],
    number: int | None = None,
    mode: Mode | None = None,
) -> int:
    """Append the start of a game. A sheet passes no sitting, or the number of the game it fills."""
    state = ledger.state
    check_count("The table's number", table)
    for player in rules.seats:
        state.player(player)
    settings: dict[str, object]
    if isinstance(rules, bluff.Bluff):
        settings = {"judge": rules.judge, "target": rules.target, "turns_each": rules.turns_each}
    else:
        only = sorted(rules.voting_only)
        settings = {"track": rules.track, "ties": rules.ties, "voting_only": only}
    number = number or max(state.games, default=0) + 1
    ledger.emit(
        "game",
        game=number,
        kind=BluffGame.kind if isinstance(rules, bluff.Bluff) else PartyGame.kind,
        sitting=sitting,
        table=table,
        mode=mode or state.mode(table),
        seats=rules.seats,
        cards=cards,
        **settings,
    )
    return number


def next_judge(state: State, table: int, seats: Sequence[int], keep: bool = False) -> int:
    """The left neighbour of this table's last judge; or with `keep` that judge again."""
    earlier = [g for g in state.games.values() if isinstance(g, BluffGame) and g.table == table]
    if not earlier:
        return seats[0]
    last = earlier[-1].opening
    if keep and last.judge in seats:
        return last.judge
    order = starting_after(seats if last.judge in seats else last.seats, last.judge)
    return next((player for player in order if player in seats), seats[0])


def under_way(state: State) -> Sitting | None:
    """The latest sitting, while a table plays or the room answers its memory check."""
    sitting = state.sitting
    if sitting and (state.mid_game or memory_check.running(state, sitting)):
        return sitting
    return None


def seen_photos(state: State) -> set[str]:
    """The ids of the photos that this room has been shown."""
    cards: set[int] = set()
    for game in state.games.values():
        if isinstance(game, PartyGame):
            cards.update(round_.reveal.photo for round_ in game.rounds)
        elif game.sitting.stage(state.updated) != "ready":
            cards.update(game.cards)
    return {state.cards[card].photo_id for card in cards}


@command
def call_off(ledger: Ledger, sitting_id: int) -> None:
    """Take back a start, as long as nobody has seen the photo. It leaves no game behind."""
    sitting = ledger.state.sittings.get(sitting_id)
    if sitting is None or sitting.stage(ledger.clock()) != "ready":
        raise moves.StaleMove("That game has begun or was called off already.")
    if any(game.moves for game in ledger.state.games_of(sitting)):
        raise RuleError("A sheet has been entered for this game, so it cannot be called off.")
    ledger.emit("called_off", sitting=sitting_id)


@command
def show_photo(ledger: Ledger, sitting_id: int) -> None:
    """Put the photo up with the clock standing, as on a video call."""
    sitting = ledger.state.sittings[sitting_id]
    if sitting.stage(ledger.clock()) == "ready":
        ledger.emit("clock", sitting=sitting_id, paused=sitting.study_seconds)


@command
def run_clock(ledger: Ledger, sitting_id: int) -> None:
    """Start the study time, or go on after a pause."""
    sitting = ledger.state.sittings[sitting_id]
    if sitting.deadline is None:
        left = sitting.study_seconds if sitting.paused is None else sitting.paused
        ledger.emit("clock", sitting=sitting_id, deadline=ledger.clock() + left)


@command
def pause_clock(ledger: Ledger, sitting_id: int) -> None:
    deadline, now = ledger.state.sittings[sitting_id].deadline, ledger.clock()
    if deadline is not None and now < deadline:
        ledger.emit("clock", sitting=sitting_id, paused=deadline - now)


@command
def end_study(ledger: Ledger, sitting_id: int) -> None:
    now = ledger.clock()
    if ledger.state.sittings[sitting_id].stage(now) != "play":
        ledger.emit("clock", sitting=sitting_id, deadline=now)


@command
def end_all(ledger: Ledger, sitting_id: int) -> None:
    for game in ledger.state.games_of(ledger.state.sittings[sitting_id]):
        if not game.over:
            moves.end(ledger, game.number)


@command
def reveal(ledger: Ledger, sitting_id: int) -> None:
    """Show the photo again. That closes any memory check, which the photo would give away."""
    state = ledger.state
    sitting = state.sittings[sitting_id]
    if not state.all_over(sitting):
        raise RuleError("The photo stays hidden until the last table has finished.")
    memory_check.stop(ledger, sitting_id)
    if not sitting.revealed:
        ledger.emit("revealed", sitting=sitting_id)


def _check_seconds(what: str, value: object) -> None:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value < math.inf:
        raise RuleError(f"{what} must be a number of seconds, 0 or more, not {value!r}.")
