"""What screens call people: the shortest form of each name that fits nobody else in the room."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from facilitator.workshop.name_parts import PARTICLES, TITLES, fold, words

_TITLES = TITLES | words("dame rev fr capt dra ing dipl.-ing mag med dott")
_AFTER = words("jr sr ii iii iv phd ph.d md mba msc bsc esq")
_PARTICLES = PARTICLES | words("binti bint ibn das do las los ter op")
_BOUND = words("abd abdul abdel abu md mohd st the عبد ابو")  # no name without the next word
# Usually written first. Such a name stays whole, which also does Kim Smith no harm.
_FAMILY_FIRST = words(
    "wang li zhang liu chen yang huang zhao wu zhou xu sun ma zhu hu guo he gao lin luo zheng "
    "liang xie tang wong chan cheung leung lau ng tan lim goh ong teo kim lee park choi jung jeong "
    "kang cho yoon nguyen tran le pham hoang huynh phan vu vo dang bui do ngo sato suzuki "
    "takahashi tanaka watanabe ito yamamoto nakamura kobayashi yamada nagy kovacs toth szabo "
    "horvath varga kiss molnar"
)
_NUMBER = re.compile(r"(.*?)( \(\d+\))?", re.DOTALL)
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|[\"“„][^\"“”]*[\"”“]|\s[-–—|]\s.*")
# "Former player 3", "Sam & Alex", "Ana's phone", and Chinese, Japanese or Korean writing.
_INDIVISIBLE = re.compile(r"[\d&+/@\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]|['’]s\b| and ")
_PATRONYMIC = re.compile(r"(?:вич|вна|чна)$")


def short_names(names: Sequence[str]) -> list[str]:
    """For each name the first that fits nobody else: "Sarah", "Sarah J.", "Sarah Johnson".

    Case and accents tell nobody apart. A name that cannot be taken apart safely stays whole.
    """
    fitting = Counter(key for name in names for key in _answers_to(name))
    return [
        next((form for form in _forms(name) if fitting[_key(form)] == 1), name) for name in names
    ]


@lru_cache(maxsize=4096)
def _forms(name: str) -> tuple[str, ...]:
    """What someone may be called, shortest first. The "(2)" of a second Anna stays on."""
    parts, number = _parts(name)
    forms = [" ".join(parts[:count]) for count in range(1, len(parts) + 1)]
    if len(parts) > 1:
        forms += [f"{parts[0]} {_initial(parts[-1])}", f"{parts[0]} {parts[-1]}"]
    return tuple(sorted((form + number for form in forms), key=len))


@lru_cache(maxsize=4096)
def _answers_to(name: str) -> frozenset[str]:
    """Every form that the room could take to mean this person."""
    parts, number = _parts(name)
    forms = [form.removesuffix(number) for form in (name, *_forms(name))]
    forms += [f"{parts[0]} {each}" for part in parts[1:] for each in (part, _initial(part))]
    return frozenset(_key(form + end) for form in forms for end in ("", number))


def _parts(name: str) -> tuple[list[str], str]:
    """The given name and then the others, each with its particles; and any "(2)"."""
    whole, number = _NUMBER.fullmatch(name).groups("")  # type: ignore[union-attr]
    bare = " ".join(_REMARK.sub(" ", whole).split())
    halves = [half.split() for half in bare.split(",") if _key(half) not in _AFTER]
    if len(halves) not in (1, 2) or _INDIVISIBLE.search(bare):
        return [whole], number
    titled = any(_key(word) in _TITLES for half in halves for word in half)
    first, *rest = map(_joined, halves)
    if rest and len(first) != 1:  # "Sarah Johnson, Sales" looks like "García López, Ana"
        return [whole], number
    parts = [*rest[0], *first] if rest else _given_first(first)
    while parts and not _is_word(parts[0]):  # "J. Smith" goes by Smith
        del parts[0]
    return ([whole] if not parts or (titled and len(parts) == 1) else parts), number


def _joined(written: list[str]) -> list[str]:
    """Without titles, and with "van der Berg" or "Abdul Rahman" as one part."""
    parts: list[str] = []
    open_ended = False
    for word in written:
        key = _key(word)
        beside = key in _AFTER if parts else key in _TITLES
        if beside or not any(map(str.isalpha, word)):
            continue
        particle = key in _PARTICLES and (bool(parts) or word.islower())  # Di and Al are names
        parts.append(f"{parts.pop()} {word}" if open_ended else word)
        open_ended = particle or key in _BOUND
    return parts


def _given_first(parts: list[str]) -> list[str]:
    if len(parts) < 2:
        return parts
    in_capitals = [part for part in parts if part.isupper() and len(_key(part)) > 2]
    if parts[0] in in_capitals and not parts[-1].isupper():  # "DUPONT Marie"
        return [part for part in parts if part not in in_capitals] + in_capitals
    if len(parts) == 3 and _PATRONYMIC.search(parts[2]):
        return [*parts[1:], parts[0]]
    return [" ".join(parts)] if _key(parts[0]) in _FAMILY_FIRST else parts


def _is_word(part: str) -> bool:
    return any(len(piece.strip("-")) > 1 for piece in part.split("."))


def _initial(part: str) -> str:
    """Only scripts with capitals have initials."""
    letter = part.split()[-1][0]
    return f"{letter.upper()}." if letter.lower() != letter.upper() else part


def _key(form: str) -> str:
    return fold(form).strip(" .")
