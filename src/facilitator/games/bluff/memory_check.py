"""The memory check: statements from the key, half of them false, put to all but the judges."""

import random

from facilitator.errors import RuleError
from facilitator.games.bluff import events
from facilitator.games.bluff.records import Check, Checks, Question, bluff_game, checks_of
from facilitator.language import _, ngettext
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.moves import StaleMove
from facilitator.workshop.records import Sitting
from facilitator.workshop.sittings import audiences
from facilitator.workshop.state import State
from facilitator.workshop.tagging import times_used

QUESTIONS = 8


def available(state: State, sitting: Sitting) -> bool:
    """After the last statement and before the reveal, once, and only with a key that has twins."""
    if sitting.ever_revealed or checks_of(state, sitting) or not state.all_over(sitting):
        return False
    return any(len(_askable(state, cards)) >= 2 for cards in audiences(state, sitting))


def running(state: State, sitting: Sitting) -> Check | None:
    """The check being asked now. Tables with different photos take their turn one by one."""
    if not state.all_over(sitting):
        return None
    return next((check for check in checks_of(state, sitting) if not check.done), None)


def respondents(state: State, check: Check) -> list[int]:
    games = [bluff_game(state, number) for number in check.games]
    return [p for game in games for p in game.rules.speakers if state.players[p].present]


@command
def start(ledger: Ledger, sitting_id: int, seed: int | None = None) -> None:
    state = ledger.state
    sitting = state.sittings[sitting_id]
    if checks_of(state, sitting):
        return
    if not available(state, sitting):
        raise RuleError(
            _(
                "A memory check comes after the last statement and before the photo is shown "
                "again, and needs a key with false twins."
            )
        )
    chooser = random.Random(seed)
    for cards, games in audiences(state, sitting).items():
        mentions = times_used(tag for g in games for tag in bluff_game(state, g.number).tags)
        askable = _askable(state, cards)
        chooser.shuffle(askable)
        askable.sort(key=lambda detail: mentions[detail])
        half = min(QUESTIONS, len(askable)) // 2
        shown_true = chooser.sample([True, False] * half, 2 * half)
        questions = [(*detail, true) for detail, true in zip(askable, shown_true, strict=False)]
        if questions:
            numbers = tuple(game.number for game in games)
            ledger.emit(events.CheckStarted(sitting_id, numbers, questions))


@command
def answer(ledger: Ledger, check_id: int, question: int, player: int, yes: bool) -> None:
    """One person's own answer, which can change while the question is up."""
    asked = _asked(ledger.state, check_id, question)
    if player not in respondents(ledger.state, ledger.state.own(Checks)[check_id]):
        raise RuleError(_("This question is for those who played from memory, not for the judges."))
    if asked.answers.get(player) != yes:
        ledger.emit(events.Answered(check_id, question, player, yes))


@command
def count_hands(ledger: Ledger, check_id: int, question: int, yes: int, answered: int) -> None:
    """Enter the show of hands of those without a phone, and go on to the next question."""
    asked = _asked(ledger.state, check_id, question)
    if not 0 <= yes <= answered:
        raise RuleError(
            ngettext(
                "{hands} hands cannot go up among {n} person.",
                "{hands} hands cannot go up among {n} people.",
                answered,
                hands=yes,
            )
        )
    if asked.hands != (yes, answered):
        ledger.emit(events.HandsCounted(check_id, question, yes, answered))
    go_to(ledger, check_id, question + 1)


@command
def go_to(ledger: Ledger, check_id: int, position: int) -> None:
    """Go back a question, skip one, or with a position past the last end the check."""
    check = ledger.state.own(Checks)[check_id]
    if ledger.state.sittings[check.sitting].ever_revealed:
        raise RuleError(_("The photo has been shown again, so the memory check is closed."))
    position = max(0, min(position, len(check.questions)))
    if position != check.position:
        ledger.emit(events.CheckMoved(check_id, position))


@command
def stop(ledger: Ledger, sitting_id: int) -> None:
    """End the check for every table. The answers given so far count."""
    for check in checks_of(ledger.state, ledger.state.sittings[sitting_id]):
        if not check.done:
            ledger.emit(events.CheckMoved(check.id, len(check.questions)))


def reopening(state: State, sitting: Sitting) -> tuple[str, list[events.CheckMoved]]:
    """What Undo says once every check is done, and the events that go back to the question."""
    checks = sorted(checks_of(state, sitting), key=lambda check: -check.moved)
    if not checks or sitting.ever_revealed or running(state, sitting):
        return "", []
    together = [check for n, check in enumerate(checks) if check.moved == checks[0].moved - n]
    last = together[-1]
    counted = last.before == len(last.questions) - 1 and last.questions[-1].answered
    label = _("Undo the last count") if counted else _("Undo ending the check")
    return label, [events.CheckMoved(check.id, check.before) for check in together]


def _asked(state: State, check_id: int, question: int) -> Question:
    check = state.own(Checks).get(check_id)
    if check is None or check.done or question != check.position:
        raise StaleMove(_("That question is no longer being asked."))
    return check.questions[question]


def _askable(state: State, cards: tuple[int, ...]) -> list[tuple[int, str]]:
    return [(card, detail.id) for card in cards for detail in state.details(card) if detail.twin]
