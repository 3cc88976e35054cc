"""What Undo and Redo would do now, and doing it. The Python `undo()` is `moves.undo`."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from facilitator.language import _
from facilitator.workshop import moves, people, sittings
from facilitator.workshop.events.base import Event
from facilitator.workshop.events.sittings import ClockSet, Ended, PaperDone, RevealUndone, Undone
from facilitator.workshop.events.undoing import Redone, TakenBack
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import TRAINER, Act, Game, Sitting
from facilitator.workshop.state import State


class Offer(NamedTuple):
    """One step back or forward. A move names its `mark`, and is refused once that has changed."""

    label: str
    mark: str
    make: Callable[[Ledger], object]


def undo_at(state: State, game: Game, by: int, judges: bool) -> Offer | None:
    """The last thing that `by` did at this table; for one who `judges`, anything in the open."""
    if by == TRAINER and (after_play := _after_play(state, game.sitting)):
        return after_play
    if game.ended_by_leaver is None and (acts := _last_acts(game, by, judges)):
        event = TakenBack(game.number, tuple(act.seq for act in acts))
        return _emitting(_label(state, game, acts[0], redo=False), acts[0].seq, event)
    if by != TRAINER:
        return None
    if game.ended_by_hand or game.paper_done:
        reopen = partial(_reopen, game=game)
        return Offer(_("Undo ending the game"), f"ended {game.revision}", reopen)
    return _study(state, game.sitting)


def redo_at(state: State, game: Game, by: int) -> Offer | None:
    if not game.undone or by not in (TRAINER, game.undone[-1][0]):
        return None
    act = game.undone[-1][1][0]
    if act.event.reach == "secret" and by != act.by:
        return None
    return _emitting(_label(state, game, act, redo=True), act.seq, Redone(game.number))


def undo_in_room(state: State, sitting: Sitting) -> Offer | None:
    """The last thing that the trainer did for all tables at once."""
    return _after_play(state, sitting) or _ending(state, sitting) or _study(state, sitting)


def _last_acts(game: Game, by: int, judges: bool) -> list[Act]:
    """The act to take back, and then those that cannot stand without it."""
    void: list[Act] = []  # with no effect any more, or none that anyone else knows of
    others: list[Act] = []  # later ones, which must not be lost unseen
    popped = 0  # whole moves that `moves.undo` has dropped, and that the search has yet to pass
    for act in reversed(game.acts):
        event, own = act.event, act.by == by
        if act.taken_back:
            continue
        if isinstance(event, Undone) or (popped and event.reach == "turn"):
            popped += isinstance(event, Undone) - act.whole_move
            void.append(act)
        elif event.reach is None:
            continue
        elif popped or not event.stands(game):
            void.append(act)
        elif event.reach != "turn":
            if own or (judges and event.reach == "open"):
                return [act, *(void if any(isinstance(a.event, Undone) for a in void) else ())]
            (void if event.reach == "secret" else others).append(act)
        elif others:
            return others[:1] if by == TRAINER else []
        else:
            allowed = by == TRAINER if event.trainers else own or judges
            return [act, *void] if allowed else []
    return others[:1] if by == TRAINER else []


def _label(state: State, game: Game, act: Act, redo: bool) -> str:
    subject = act.event.subject()
    name = "" if subject is None else state.short_name(subject)
    return _(act.event.undo_words[redo], name=name)


def _emitting(label: str, mark: int, *events: Event) -> Offer:
    def make(ledger: Ledger) -> None:
        for event in events:
            ledger.emit(event)
            if isinstance(event, TakenBack):
                people.drop_absent(ledger, ledger.state.games[event.game])

    return Offer(label, f"{events[0].stored_as} {mark}", make)


def _reopen(ledger: Ledger, game: Game) -> None:
    moves.undo(ledger, game.number)
    people.drop_absent(ledger, game)


def _after_play(state: State, sitting: Sitting) -> Offer | None:
    if sitting.id not in state.sittings or not state.all_over(sitting):
        return None
    if sitting.revealed:
        return _emitting(_("Undo showing the photo"), sitting.id, RevealUndone(sitting.id))
    label, events = sittings.kind_in(state, sitting).reopen_follow_up(state, sitting)
    return _emitting(label, sitting.id, *events) if events else None


def _ending(state: State, sitting: Sitting) -> Offer | None:
    """Tables that were ended together have neighbouring events."""
    last = [
        acts[0] for game in state.games_of(sitting) if (acts := _last_acts(game, TRAINER, True))
    ]
    events: list[TakenBack] = []
    for act in sorted(last, key=lambda act: -act.seq):
        together = not events or act.seq == events[-1].acts[0] - 1
        if not (together and isinstance(act.event, Ended | PaperDone)):
            break
        events.append(TakenBack(act.event.game, (act.seq,)))
    if len(events) < 2:
        return None
    return _emitting(_("Undo ending all tables"), events[0].acts[0], *events)


def _study(state: State, sitting: Sitting) -> Offer | None:
    acts = (act for game in state.games_of(sitting) for act in reversed(game.acts))
    begun = any(game.moves or game.over for game in state.games_of(sitting))
    if begun or not sitting.study_left or any(a.event.reach and not a.taken_back for a in acts):
        return None
    again = ClockSet(sitting.id, paused=sitting.study_left)
    return _emitting(_("Undo hiding the photo"), sitting.id, again)
