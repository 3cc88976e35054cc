"""The trainer's own words: takeaways, commitments, the title, and the report's captions."""

from facilitator.errors import RuleError
from facilitator.language import _
from facilitator.workshop import storage
from facilitator.workshop.events.people import CaptionSet, NoteAdded, NoteRemoved
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.naming import clean_text
from facilitator.workshop.state import State

MAX_CAPTION = 5000
_WORD = "word:"  # as captions, the choices travel with a saved copy


@command
def add_note(ledger: Ledger, kind: str, text: str) -> None:
    """Save a "takeaway" or a "commitment"."""
    text = clean_text(text)
    if not text:
        raise RuleError(
            _("Type the takeaway first.") if kind == "takeaway" else _("Type the commitment first.")
        )
    ledger.emit(NoteAdded(kind, ledger.store_text(text)))


@command
def remove_note(ledger: Ledger, note: int) -> None:
    if note in ledger.state.notes:
        ledger.emit(NoteRemoved(note))


@command
def set_caption(ledger: Ledger, key: str, text: str) -> None:
    """Set the workshop's "title", or the report's "client", "summary" or "summary_basis"."""
    text = clean_text(text, MAX_CAPTION)
    if ledger.state.captions.get(key, "") != text:
        ledger.emit(CaptionSet(key, ledger.store_text(text)))


@command
def hide_word(ledger: Ledger, key: str, hidden: bool) -> None:
    """Overrule whether the report and slides hide one word. `key` is a hash, and holds no name."""
    set_caption(ledger, f"{_WORD}{key}", str(int(hidden)))
    storage.raise_format(ledger.db, 2)  # an older kit would print a word that was hidden


def word_choice(state: State, key: str) -> bool | None:
    """What `hide_word` last said of a word, if anything."""
    choice = state.captions.get(f"{_WORD}{key}")
    return None if choice is None else choice == "1"
