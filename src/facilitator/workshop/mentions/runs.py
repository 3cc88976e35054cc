"""Following one name through neighbouring words: "Ana Ruiz", "Ruiz, Ana", "A. Ruiz"."""

import re
from collections.abc import Container

from facilitator.workshop.mentions.spelling import Name, Word
from facilitator.workshop.mentions.usage import SMALL, Sentences
from facilitator.workshop.name_parts import TITLES

INITIAL, MIDDLE_NAME = -1, -2
_WITHIN_A_NAME = re.compile(r"""[\s_\-‐‑'’"“”„(|/]{0,3}|["”)]\s|\.""")


def run_of(name: Name, scan: Sentences, first: int, others: Container[str]) -> list[int]:
    """Which part of the name each word is, from `first` on. Empty if the name is not there.

    `others` are the parts of everyone's names, which are never taken for a middle name.
    """
    run: list[int] = []
    for place in range(first, min(len(scan.words), first + len(name.parts) + 1)):
        word = scan.words[place]
        part = name.place_of(word, run)
        if part is None and _is_initial(name, run, word, scan.gap(place + 1)):
            part = INITIAL
        elif part is None and run and MIDDLE_NAME not in run and word.capital:
            part = None if word.key in SMALL or word.key in others else MIDDLE_NAME
        if part is None or (run and not _continues(name, run, part, scan, place)):
            break
        run.append(part)
    while run and _dangles(name, run, scan.words[first + len(run) - 1]):
        run.pop()
    complete = len(run) == len(name.parts) > 1 and min(run) == 0
    return run if complete or any(part in name.main for part in run) else []


def reads_as_plain_words(scan: Sentences, words: list[Word]) -> bool:
    return all(map(scan.ordinary, words)) and not words[-1].text[0].isupper()


def _is_initial(name: Name, run: list[int], word: Word, gap_after: str) -> bool:
    letters = {key[0] for n in name.main if n not in run for key in name.parts[n].keys}
    marked = gap_after.startswith(".") or (bool(run) and word.text not in ("A", "I"))
    return word.capital and word.key in letters and marked


def _continues(name: Name, run: list[int], part: int, scan: Sentences, place: int) -> bool:
    before, gap = scan.words[place - 1], scan.gap(place)
    if 0 <= part < run[-1]:  # the surname came first; but not "the white will fade"
        if run[-1] not in name.main or reads_as_plain_words(scan, [before, scan.words[place]]):
            return False
        if gap.strip() == ",":
            return True
    shortened = len(before.text) == 1 or before.key in TITLES
    return bool(_WITHIN_A_NAME.fullmatch(gap)) or (shortened and gap == ". ")


def _dangles(name: Name, run: list[int], last: Word) -> bool:
    """The "de" of "Ana de nuevo" is not that of Ana de Ruiz."""
    small = last.text.islower() and run[-1] not in name.main and len(run) < len(name.parts)
    return small or run[-1] == MIDDLE_NAME
