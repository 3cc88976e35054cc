"""Starting games together, their study clock, and showing the photo again."""

import math
from collections.abc import Sequence
from typing import Any

from facilitator.errors import RuleError
from facilitator.language import N_, _, ngettext
from facilitator.phrases import listed
from facilitator.rules.common import check_count
from facilitator.workshop import moves
from facilitator.workshop.events.sittings import CalledOff, ClockSet, Revealed, SittingOpened
from facilitator.workshop.kinds import FollowUp, GameKind, hidden_cards, kind_of
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.records import Game, Sitting
from facilitator.workshop.state import State


def open_sitting(ledger: Ledger) -> Sitting:
    """A sitting in which play starts at once."""
    return ledger.state.sittings[ledger.emit(SittingOpened(deadline=0))]


def open_study(ledger: Ledger, study_seconds: float, limit_seconds: float | None = None) -> Sitting:
    """A sitting whose photos stay hidden until `show_photo` or `run_clock` starts study time."""
    if not _is_seconds(study_seconds):
        problem = _(
            "The study time must be a number of seconds, 0 or more, not {value}.",
            value=repr(study_seconds),
        )
        raise RuleError(problem)
    if limit_seconds is not None and not _is_seconds(limit_seconds):
        problem = _(
            "The time limit must be a number of seconds, 0 or more, not {value}.",
            value=repr(limit_seconds),
        )
        raise RuleError(problem)
    return ledger.state.sittings[ledger.emit(SittingOpened(study_seconds, limit_seconds))]


def start_fields(
    state: State,
    kind: str,
    sitting: int | None,
    table: int,
    seats: Sequence[int],
    cards: Sequence[int],
) -> dict[str, Any]:
    """The fields of `GameStarted`, checked. A typed-up sheet has no sitting."""
    check_count(table, N_("The table's number must be a whole number of 1 or more, not {value}."))
    return {
        "game": max(state.games, default=0) + 1,
        "kind": kind,
        "sitting": sitting,
        "table": table,
        "mode": state.mode(table),
        "seats": tuple(state.player(player).id for player in seats),
        "cards": tuple(cards),
    }


def kind_in(state: State, sitting: Sitting) -> GameKind[Any, Any]:
    """All tables of a sitting play the same kind of game."""
    return kind_of(state.games[sitting.games[0]])


def follow_up(state: State, sitting: Sitting) -> FollowUp:
    return kind_in(state, sitting).follow_up(state, sitting) if sitting.games else None


def audiences(state: State, sitting: Sitting) -> dict[tuple[int, ...], list[Game]]:
    """A sitting's games, by the hidden cards that they study."""
    found: dict[tuple[int, ...], list[Game]] = {}
    for game in state.games_of(sitting):
        if cards := hidden_cards(game):
            found.setdefault(cards, []).append(game)
    return found


def is_busy(state: State, sitting: Sitting) -> bool:
    """Whether a table still plays, or the room is in the step that follows play."""
    return not state.all_over(sitting) or follow_up(state, sitting) == "running"


def under_way(state: State) -> Sitting | None:
    """The latest sitting, while it is busy."""
    return state.sitting if state.sitting and is_busy(state, state.sitting) else None


def withheld_photos(state: State) -> set[str]:
    """The ids of the photos that some table, in any sitting, must still recall from memory."""
    busy = (sitting for sitting in state.sittings.values() if is_busy(state, sitting))
    cards = (card for sitting in busy for cards in audiences(state, sitting) for card in cards)
    return {state.cards[card].photo_id for card in cards}


def holding_back(state: State, sitting: Sitting) -> list[Game]:
    """The games of other sittings that still need one of this sitting's photos hidden."""
    own = {state.cards[card].photo_id for cards in audiences(state, sitting) for card in cards}
    busy = (
        each for each in state.sittings.values() if each is not sitting and is_busy(state, each)
    )
    return [
        game
        for each in busy
        for game in state.games_of(each)
        if any(state.cards[card].photo_id in own for card in hidden_cards(game))
    ]


def on_show(state: State, sitting: Sitting) -> bool:
    """Whether screens may show this sitting's photos again."""
    return sitting.revealed and not holding_back(state, sitting)


def seen_photos(state: State) -> set[str]:
    """The ids of the photos that this room has been shown."""
    games = state.games.values()
    return {
        state.cards[c].photo_id for game in games for c in kind_of(game).seen_cards(state, game)
    }


@command
def call_off(ledger: Ledger, sitting_id: int) -> None:
    """Take back a start, as long as nobody has seen the photo. It leaves no game behind."""
    sitting = ledger.state.sittings.get(sitting_id)
    if sitting is None or sitting.stage(ledger.clock()) != "ready":
        raise moves.StaleMove(_("That game has begun or was called off already."))
    if any(game.moves for game in ledger.state.games_of(sitting)):
        raise RuleError(_("A sheet has been entered for this game, so it cannot be called off."))
    ledger.emit(CalledOff(sitting_id))


@command
def show_photo(ledger: Ledger, sitting_id: int) -> None:
    """Put the photo up with the clock standing, as on a video call."""
    sitting = ledger.state.sittings[sitting_id]
    if sitting.stage(ledger.clock()) == "ready":
        ledger.emit(ClockSet(sitting_id, paused=sitting.study_seconds))


@command
def run_clock(ledger: Ledger, sitting_id: int) -> None:
    """Start the study time, or go on after a pause."""
    sitting = ledger.state.sittings[sitting_id]
    if sitting.deadline is None:
        left = sitting.study_seconds if sitting.paused is None else sitting.paused
        ledger.emit(ClockSet(sitting_id, deadline=ledger.clock() + left))


@command
def pause_clock(ledger: Ledger, sitting_id: int) -> None:
    deadline, now = ledger.state.sittings[sitting_id].deadline, ledger.clock()
    if deadline is not None and now < deadline:
        ledger.emit(ClockSet(sitting_id, paused=deadline - now))


@command
def end_study(ledger: Ledger, sitting_id: int) -> None:
    now = ledger.clock()
    if ledger.state.sittings[sitting_id].stage(now) != "play":
        ledger.emit(ClockSet(sitting_id, deadline=now))


@command
def end_all(ledger: Ledger, sitting_id: int) -> None:
    for game in ledger.state.games_of(ledger.state.sittings[sitting_id]):
        if not game.over:
            moves.end(ledger, game.number)


@command
def reveal(ledger: Ledger, sitting_id: int) -> None:
    """Show the photo again, once every table has finished."""
    state = ledger.state
    sitting = state.sittings[sitting_id]
    if not state.all_over(sitting):
        raise RuleError(_("The photo stays hidden until the last table has finished."))
    if others := holding_back(state, sitting):
        raise RuleError(still_playing(others))
    kind_in(state, sitting).end_follow_up(ledger, sitting)
    if not sitting.revealed:
        ledger.emit(Revealed(sitting_id))


def still_playing(games: Sequence[Game]) -> str:
    return ngettext(
        "Table {tables} is still playing this photo in another game, so it stays hidden.",
        "Tables {tables} are still playing this photo in another game, so it stays hidden.",
        len(games),
        tables=listed([game.table for game in games]),
    )


@command
def close(ledger: Ledger, sitting_id: int) -> None:
    """End every table, and the step after play."""
    end_all(ledger, sitting_id)
    sitting = ledger.state.sittings[sitting_id]
    kind_in(ledger.state, sitting).end_follow_up(ledger, sitting)


def _is_seconds(value: object) -> bool:
    return not isinstance(value, bool) and isinstance(value, int | float) and 0 <= value < math.inf
