"""Which detail a tap or a typed statement is about. Whether it is true is for the judge."""

import re
from collections import Counter
from collections.abc import Iterable
from math import log, sqrt

from facilitator.decks.model import Detail

_GOOD_ENOUGH = 0.37
_SAME_WORD = 78  # RapidFuzz's ratio: lets a plural or one slip of the finger through
_FILLER = frozenset(
    """a an the there is are was were be it its this that of on in at to with and has have had
    i we you saw see think some photo picture s says said shows reads""".split()  # noqa: SIM905
)
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
_SPELLINGS = {str(n): word for n, word in enumerate(_NUMBER_WORDS.split())} | {"gray": "grey"}
_COLOUR_WORDS = "red orange yellow green blue purple pink brown black white grey"
_WEAK_WORDS = frozenset(f"{_NUMBER_WORDS} {_COLOUR_WORDS}".split())
_UNSPACED_SCRIPT = re.compile(r"[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]")


def details_at(details: Iterable[Detail], x: float, y: float) -> list[Detail]:
    """The details whose box holds this spot, smallest first."""
    hits = [
        (each.region.area, each) for each in details if each.region and each.region.contains(x, y)
    ]
    return [detail for _, detail in sorted(hits, key=lambda hit: hit[0])]


def suggest(text: str, details: Iterable[Detail], limit: int = 3) -> list[Detail]:
    """The details whose statement or twin is most like the text, best first; none if all are poor.

    Words count by how rare they are in this key, so "teapot" says more than "red".
    """
    details = list(details)
    wordings = [(_words(detail.statement), _words(detail.twin)) for detail in details]
    uses = Counter(word for statement, twin in wordings for word in statement | twin)
    weight = {word: log(1 + len(details) / count) for word, count in uses.items()}
    for word in weight.keys() & _WEAK_WORDS:
        weight[word] /= 3  # "three" or "black" alone does not say what is meant

    readings = [_readings(word, list(weight)) for word in sorted(_words(text))]
    # Words that the key lacks count against a match, but a talkative speaker's count less each.
    typed_weight = log(1 + len(details)) * 0.7 * sqrt(readings.count({}))
    typed_weight += sum(max(weight[word] for word in each) for each in readings if each)

    def likeness(words: set[str]) -> float:
        shared = sum(
            max((weight[word] * each[word] for word in each.keys() & words), default=0)
            for each in readings
        )
        if not shared:
            return 0
        return 0.7 * shared / typed_weight + 0.3 * shared / sum(weight[word] for word in words)

    scores = [max(map(likeness, pair)) for pair in wordings]
    ranked = sorted(zip(scores, details, strict=True), key=lambda pair: -pair[0])
    return [detail for score, detail in ranked[:limit] if score >= _GOOD_ENOUGH]


def _readings(word: str, known: list[str]) -> dict[str, float]:
    """The key's words that a typed one may stand for, each with how sure that is."""
    from rapidfuzz import fuzz, process

    near = process.extract(word, known, scorer=fuzz.ratio, score_cutoff=_SAME_WORD)
    return {
        other: ratio / 100
        for other, ratio, _ in near
        # One letter turns a short word into another: four, flour.
        if min(len(word), len(other)) > 4 or word.removesuffix("s") == other.removesuffix("s")
    }


def _words(text: str) -> set[str]:
    spaced = _UNSPACED_SCRIPT.sub(r" \g<0> ", text[:1000].casefold())
    words = re.findall(r"[^\s!-/:-@\[-`{-~‘’“”…–—。，、،؟]+", spaced)
    return {_SPELLINGS.get(word, word) for word in words} - _FILLER
