"""The trainer's changes to the debrief: slides reworded, hidden and added."""

from dataclasses import replace

from facilitator.errors import RuleError
from facilitator.language import _
from facilitator.workshop import questions
from facilitator.workshop.events.plans import Prepared, SlideEdit, SlideSet
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.naming import clean_text
from facilitator.workshop.state import State

MAX_TEXT = 500


def of(state: State) -> dict[str, SlideEdit]:
    """By a slide's id; for a slide that takes answers, by its question's key."""
    return state.own(Prepared).slides


@command
def store(ledger: Ledger, slide: str, edit: SlideEdit) -> None:
    """An empty edit brings back the kit's own slide, or removes one of the trainer's."""
    title = " ".join(clean_text(edit.title, questions.MAX_QUESTION).split())
    edit = replace(edit, title=title, text=clean_text(edit.text, MAX_TEXT))
    before = of(ledger.state).get(slide, SlideEdit())
    if edit.phase and not title:
        raise RuleError(_("A slide needs a heading."))
    if title != before.title and questions.answers(ledger.state, slide):
        raise RuleError(_("This question has answers, so its wording stays."))
    if edit != before:
        words = ledger.text_id(edit.title), ledger.text_id(edit.text)
        ledger.emit(SlideSet(slide, *words, edit.hidden, edit.after, edit.phase))


@command
def change(ledger: Ledger, /, slide: str, **changes: str | bool) -> None:
    store(ledger, slide, replace(of(ledger.state).get(slide, SlideEdit()), **changes))  # type: ignore[arg-type]


@command
def add(ledger: Ledger, after: str, phase: int) -> str:
    """Returns the new slide's id."""
    slide = f"own-{ledger.state.uuid[:8]}-{ledger.state.seq + 1}"
    store(ledger, slide, SlideEdit(_("A slide of my own"), after=after, phase=phase))
    return slide
