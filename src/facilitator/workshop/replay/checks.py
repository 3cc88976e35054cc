"""The memory check."""

from facilitator.workshop.records import Check, Question
from facilitator.workshop.replay.events import Event, on
from facilitator.workshop.state import State


@on("check")
def _check(state: State, event: Event) -> None:
    data = event.data
    questions = [Question(*question) for question in data["questions"]]
    state.checks[event.seq] = Check(event.seq, data["sitting"], tuple(data["games"]), questions)


@on("check_moved")
def _check_moved(state: State, event: Event) -> None:
    state.checks[event.data["check"]].position = event.data["position"]


@on("hands")
def _hands(state: State, event: Event) -> None:
    data = event.data
    state.checks[data["check"]].questions[data["question"]].hands = data["yes"], data["answered"]


@on("answer")
def _answer(state: State, event: Event) -> None:
    data = event.data
    state.checks[data["check"]].questions[data["question"]].answers[data["player"]] = data["yes"]
