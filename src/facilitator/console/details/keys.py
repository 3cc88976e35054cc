"""Between the decks on this laptop and the games that were played: finding, guessing and saving."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from facilitator.console import library
from facilitator.console.context import Console
from facilitator.decks import editing, sentence_model
from facilitator.decks.keys import read_key
from facilitator.decks.model import Entry
from facilitator.errors import KitError
from facilitator.language import _
from facilitator.workshop import later_keys, placing

if TYPE_CHECKING:
    from facilitator.workshop.sorting import Sorting

IN_VIEW = "details.photo"  # among the drafts: the id of the photo that was last sorted


def decks(console: Console) -> list[Path]:
    """The chosen one first."""
    found, chosen = library.decks(console.home, console.ledger)
    return list(dict.fromkeys([chosen, *found]))


def load_model(console: Console) -> placing.Model:
    """A damaged model must not stand between the trainer and the results."""
    try:
        return sentence_model.load()
    except sentence_model.ModelError as error:
        console.loop.notify(f"{error} {_('Until then, only the words are compared.')}")
        return None


def save(console: Console, sorting: "Sorting", file: Path | None) -> str:
    """Store the sorting in the workshop, and as the key of the photo's `file`. Says how it went."""
    entries = sorting.entries()
    if console.ledger.state.simulated:
        outcome = _("Saved in this rehearsal. The deck stays as it is.")
    elif file is None:
        outcome = _("Saved in this workshop. The photo is in no deck here, so it gets no key.")
    else:
        try:
            entries = _into_deck(sorting, entries, file)
            outcome = _("Saved, also as the key of {photo}.", photo=file.name)
        except (KitError, OSError) as error:
            outcome = _("Saved in this workshop, but not in the deck: {reason}", reason=error)
    later_keys.use(console.ledger, [sorting.photo(entries)], sorting.placings())
    return outcome


def _into_deck(sorting: "Sorting", entries: Sequence[Entry], file: Path) -> list[Entry]:
    """Only what the trainer changed here is written, so that a newer key in the deck stays."""
    in_deck = {detail.id for detail in read_key(file.parent).details_for(file)}

    def is_new(entry: Entry) -> bool:
        detail = entry.detail
        as_before = sorting.key.get(detail.id), detail.id in sorting.card.critical
        return (detail, entry.critical) != as_before or not in_deck

    saved = {e.detail.id: e for e in editing.save_entries(file, filter(is_new, entries))}
    for gone in (sorting.key.keys() - {entry.detail.id for entry in entries}) & in_deck:
        editing.delete_detail(file, gone)
    return [saved.get(entry.detail.id, entry) for entry in entries]
