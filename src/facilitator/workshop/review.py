"""What the trainer adds afterwards: corrections and new details. Points never change here."""

from facilitator.decks.model import CATEGORIES, Region
from facilitator.errors import RuleError
from facilitator.rules.bluff import Intent
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.naming import clean_text
from facilitator.workshop.records import Tag, Turn
from facilitator.workshop.tagging import checked_tag


@command
def set_truth(ledger: Ledger, number: int, turn_id: int, truth: bool | None) -> None:
    if _statement(ledger, number, turn_id).ruling.truth != truth:
        ledger.emit("edited", game=number, turn=turn_id, truth=truth)


@command
def set_intent(ledger: Ledger, number: int, turn_id: int, intent: Intent | None) -> None:
    if _statement(ledger, number, turn_id).ruling.intent != intent:
        ledger.emit("edited", game=number, turn=turn_id, intent=intent)


@command
def set_text(ledger: Ledger, number: int, turn_id: int, text: str) -> None:
    text = clean_text(text)
    if (_statement(ledger, number, turn_id).text or "") != text:
        key = ledger.store_text(text) if text else None
        ledger.emit("edited", game=number, turn=turn_id, text=key)


@command
def set_tag(ledger: Ledger, number: int, turn_id: int, tag: Tag) -> None:
    tag = checked_tag(ledger.state, ledger.state.bluff(number), tag)
    if _statement(ledger, number, turn_id).tag != tag:
        ledger.emit("edited", game=number, turn=turn_id, tag=tag)


@command
def name_detail(
    ledger: Ledger, card: int, statement: str, category: str, region: Region | None
) -> str:
    """Add a detail to this workshop's key of a photo. Returns its id."""
    statement = clean_text(statement)
    if not statement:
        raise RuleError("Say what the detail is, such as “There is a cat on the chair”.")
    if category not in CATEGORIES:
        raise RuleError(f"The category must be one of {', '.join(CATEGORIES)}.")
    state = ledger.state
    # Ids belong to the photo, so one made here must not meet one from another workshop.
    detail = f"added-{state.uuid[:4]}-{state.seq + 1}"
    ledger.emit(
        "detail",
        photo_id=state.cards[card].photo_id,
        id=detail,
        category=category,
        text=ledger.store_text(statement),
        region=region,
    )
    return detail


def _statement(ledger: Ledger, number: int, turn_id: int) -> Turn:
    for turn in reversed(ledger.state.bluff(number).turns):
        if turn.id == turn_id and turn.ruling.is_statement:
            return turn
    raise RuleError("That statement is no longer in the game: it was undone.")
