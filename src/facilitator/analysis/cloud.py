"""One-word answers, with spellings and forms of a word joined."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz.distance import OSA

from facilitator.decks.words import plain
from facilitator.workshop.mentions.vocabulary import base_forms

SIZES = 6  # each has a class in slides.css
_AROUND = " .,;:!?¡¿…\"'“”„‘’«»()*。！？"
_SHORTEST_SLIP = 5  # letters


def joined(answers: Iterable[str]) -> list[tuple[str, int]]:
    """Each word in its commonest spelling, with its count; the commonest first."""
    typed = [answer.strip(_AROUND) or answer for answer in answers]
    spellings = Counter(map(str.lower, typed))
    # As someone typed it, since a name is found by its capital. Lower case wins where both occur.
    as_typed = {each.lower(): each for each in sorted(typed)}
    groups: list[Counter[str]] = []
    # Known words first, so that a slip finds the word that it was meant to be.
    for word, count in sorted(spellings.items(), key=lambda e: (not base_forms(e[0]), -e[1])):
        group = next((g for g in groups if any(_same(word, other) for other in g)), None)
        if group is None:
            groups.append(group := Counter())
        group[word] = count
    counted = [(max(g, key=lambda w: (bool(base_forms(w)), g[w])), g.total()) for g in groups]
    counted = [(as_typed[word], count) for word, count in counted]
    return sorted(counted, key=lambda each: -each[1])


def sized(words: list[tuple[str, int]]) -> list[dict[str, object]]:
    """For a slide: the commonest in the middle, and the others on both sides of it in turn."""
    most = max((count for _word, count in words), default=1)
    bonus = (len(words) < 20) + (len(words) < 8)  # few words have room to be large
    cloud: list[dict[str, object]] = []
    for place, (word, count) in enumerate(words):
        size = 1 + round((SIZES - 1) * math.log(count) / math.log(max(most, 4))) + bonus
        each = {"text": word.lower(), "count": count, "size": min(size, SIZES), "tone": place % 4}
        cloud.insert(0 if place % 2 else len(cloud), each)
    return cloud


@lru_cache(maxsize=100_000)
def _same(word: str, other: str) -> bool:
    one, two = (plain(each).replace("-", "").replace(" ", "") for each in (word, other))
    if one == two or base_forms(word) & base_forms(other):
        return True
    # Two real words stay apart however alike they look: tired, tried, wired.
    slip = not base_forms(word) and min(len(one), len(two)) >= _SHORTEST_SLIP and one[0] == two[0]
    return slip and OSA.distance(one, two) == 1
