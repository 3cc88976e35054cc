"""The trainer's corrections after a game. Points never change here."""

from facilitator.errors import RuleError
from facilitator.games.bluff.events import TurnEdited
from facilitator.games.bluff.records import Turn, bluff_game
from facilitator.language import _
from facilitator.rules.bluff import Intent
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.naming import clean_text
from facilitator.workshop.records import GUESSES, Tag
from facilitator.workshop.tagging import checked_tag


@command
def set_truth(ledger: Ledger, number: int, turn_id: int, truth: bool | None) -> None:
    if _statement(ledger, number, turn_id).ruling.truth != truth:
        ledger.emit(TurnEdited(number, turn_id, truth=truth))


@command
def set_intent(ledger: Ledger, number: int, turn_id: int, intent: Intent | None) -> None:
    if _statement(ledger, number, turn_id).ruling.intent != intent:
        ledger.emit(TurnEdited(number, turn_id, intent=intent))


@command
def set_text(ledger: Ledger, number: int, turn_id: int, text: str) -> None:
    text = clean_text(text)
    if (_statement(ledger, number, turn_id).text or "") != text:
        key = ledger.store_text(text) if text else None
        ledger.emit(TurnEdited(number, turn_id, text=key))


@command
def set_tag(ledger: Ledger, number: int, turn_id: int, tag: Tag) -> None:
    tag = checked_tag(ledger.state, bluff_game(ledger.state, number), tag)
    turn = _statement(ledger, number, turn_id)
    if turn.tag != tag or turn.matched_by in GUESSES:
        ledger.emit(TurnEdited(number, turn_id, tag=tag))


def _statement(ledger: Ledger, number: int, turn_id: int) -> Turn:
    for turn in reversed(bluff_game(ledger.state, number).turns):
        if turn.id == turn_id and turn.ruling.is_statement:
            return turn
    raise RuleError(_("That statement is no longer in the game: it was undone."))
