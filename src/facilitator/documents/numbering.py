"""The numbers on paper: one for each photo card, and one for each detail of its key.

A deck can change between printing and typing up, so a workshop remembers what was printed for it
and never gives a number a second meaning.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from facilitator.decks.keys import stem_key
from facilitator.decks.model import Detail, Photo
from facilitator.language import N_
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import OTHER, WHOLE

DESK_KEY = "printed"
LETTERS = {"W": WHOLE, "E": OTHER}  # what a judge writes where no detail fits
MEANINGS = {"W": N_("Whole picture"), "E": N_("Something else")}


class Printed(NamedTuple):
    number: int
    photo_id: str
    name: str
    deck: str  # the folder that it was printed from
    details: dict[str, int]  # id -> number


def numbers_for(labels: Sequence[str], used: Iterable[int] = ()) -> list[int]:
    """Count from 1, except that 7.jpg, or a detail with the id 7, keeps its own number."""
    taken, own = set(used), {}
    for place, label in enumerate(labels):
        if re.fullmatch(r"[0-9]{1,4}", label) and int(label) not in taken:
            own[place] = int(label)
            taken.add(int(label))
    free = (number for number in count(1) if number not in taken)
    return [own[place] if place in own else next(free) for place in range(len(labels))]


def detail_numbers(details: Sequence[Detail], card: Printed | None) -> dict[str, int]:
    """The numbers already printed on a card's key, and fresh ones for the other details."""
    printed = card.details if card else {}
    fresh = [detail.id for detail in details if detail.id not in printed]
    return {**printed, **dict(zip(fresh, numbers_for(fresh, printed.values()), strict=True))}


def with_photos(
    earlier: Mapping[str, Printed], photos: Sequence[Photo], deck: Path
) -> dict[str, Printed]:
    """What has been printed, by photo id, once these photos have been too."""
    fresh = [photo for photo in photos if photo.id not in earlier]
    numbers = numbers_for([stem_key(p.name) for p in fresh], (p.number for p in earlier.values()))
    printed = dict(earlier)
    new = {photo.id: number for photo, number in zip(fresh, numbers, strict=True)}
    for photo in photos:
        card = earlier.get(photo.id)
        number, details = (
            card.number if card else new[photo.id],
            detail_numbers(photo.details, card),
        )
        printed[photo.id] = Printed(number, photo.id, photo.name, str(deck), details)
    return printed


def recall(ledger: Ledger | None) -> dict[str, Printed]:
    rows = ledger.desk(DESK_KEY, []) if ledger else []
    return {card.photo_id: card for card in (Printed(*row) for row in rows)}


def remember(ledger: Ledger, printed: Mapping[str, Printed]) -> None:
    if printed != recall(ledger):
        ledger.set_desk(DESK_KEY, list(printed.values()))
