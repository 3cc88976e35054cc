"""A box for a tap and a category for a text, for the trainer to keep or change."""

import re
from collections.abc import Sequence

from facilitator.decks.model import CATEGORIES, FALLBACK_CATEGORY, Detail, Region, Spot
from facilitator.decks.words import Word, likeness, plain, words_of

USUAL_SHAPE = 1.5  # a photo's width over its height
_BOX = 0.14  # of the longer side

_WRITING = re.compile(
    r"\b(says?|said|reads|written|labell?ed|called|spells?|headed|dated|aufschrift|geschrieben"
    r"|beschriftet|dice|decia|ponia|escrito|ecrit)\b|[\"“„«].+[\"”“»]"
)
_PEOPLE = {"man", "woman", "child", "boy", "girl", "baby", "people", "worker", "cook", "waiter"}
_PEOPLE |= {"doctor", "nurse", "driver", "customer", "police"}
_SETTING = {"wall", "wallpaper", "floor", "ceiling", "sky", "grass", "rain", "snow", "sea"}


def propose_box(spots: Sequence[Spot], shape: float = USUAL_SHAPE) -> Region:
    """A box inside the photo round one tap or several. `shape` is its width over its height."""
    sides = _BOX * max(1, 1 / shape), _BOX * max(1, shape)
    (x, width), (y, height) = map(_span, zip(*spots, strict=True), sides)
    return Region(x, y, width, height)


def propose_category(text: str, known: Sequence[Detail] = ()) -> str:
    """A category for a statement. `known` are the deck's details so far.

    One of the trainer's own is proposed only if the text names it, or the same thing as a detail
    that has it: calling any object a hazard would spoil that figure.
    """
    words = words_of(text)
    own = [detail for detail in known if detail.category not in CATEGORIES]
    for category in dict.fromkeys(detail.category for detail in own):
        if (name := words_of(category)) and _shared(name, words) >= 0.9 * len(name):
            return category
    subject = [word for word in words if word.kind == "thing"][:1]
    for detail in own:
        theirs = [word for word in words_of(detail.statement) if word.kind == "thing"][:1]
        if subject and theirs and likeness(subject[0], theirs[0]) >= 0.9:
            return detail.category
    return _usual_category(text, words)


def _usual_category(text: str, words: Sequence[Word]) -> str:
    subject = next((set(word.senses) for word in words if word.kind == "thing"), set())
    kinds = [word.kind for word in words if word.kind != "thing" and word.key != "one"]
    if _WRITING.search(plain(text)):
        return "text"
    if "count" in kinds or any(word.key.isdecimal() for word in words[:1]):
        return "count"
    if subject & _PEOPLE:
        return "people"
    if subject & _SETTING:
        return "setting"
    return kinds[-1] if kinds else FALLBACK_CATEGORY


def _shared(words: Sequence[Word], others: Sequence[Word]) -> float:
    return sum(w.weight * max((likeness(w, other) for other in others), default=0) for w in words)


def _span(places: Sequence[float], least: float) -> tuple[float, float]:
    """The start and length of a stretch that holds these places, with a margin."""
    low, high = min(places), max(places)
    length = round(min(1, max(least, high - low + least / 3)), 4)
    start = round(min(max(0, (low + high - length) / 2), 1 - length), 4)
    return start, length
