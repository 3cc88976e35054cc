"""Which detail a tap or a typed statement is about. Whether it is true is for the judge."""

import re
from collections import Counter
from collections.abc import Iterable
from math import log

from facilitator.decks.model import Detail

_GOOD_ENOUGH = 0.4
_SAME_WORD = 78  # RapidFuzz's ratio: lets a plural or one slip of the finger through
_FILLER = frozenset(
    """a an the there is are was were be it its this that of on in at to with and has have had
    i we you saw see think some photo picture s says said shows reads""".split()  # noqa: SIM905
)
_NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
_SPELLINGS = {str(n): word for n, word in enumerate(_NUMBER_WORDS.split())} | {"gray": "grey"}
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
    from rapidfuzz import fuzz, process

    details = list(details)
    wordings = [(_words(detail.statement), _words(detail.twin)) for detail in details]
    uses = Counter(word for statement, twin in wordings for word in statement | twin)
    weight = {word: log(1 + len(details) / count) for word, count in uses.items()}
    for word in weight.keys() & set(_SPELLINGS.values()):
        weight[word] /= 2  # "three" alone does not say three of what

    # For each typed word, the key's words that it may stand for.
    readings = [
        {
            known: ratio / 100
            for known, ratio, _ in process.extract(
                word, list(weight), scorer=fuzz.ratio, score_cutoff=_SAME_WORD
            )
        }
        for word in sorted(_words(text))
    ]
    unknown = log(1 + len(details)) * 0.7
    typed_weight = sum(max(map(weight.__getitem__, each), default=unknown) for each in readings)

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


def _words(text: str) -> set[str]:
    spaced = _UNSPACED_SCRIPT.sub(r" \g<0> ", text[:1000].casefold())
    words = re.findall(r"[^\s!-/:-@\[-`{-~‘’“”…–—。，、،؟]+", spaced)
    return {_SPELLINGS.get(word, word) for word in words} - _FILLER
