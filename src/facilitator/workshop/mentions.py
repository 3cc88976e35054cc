"""Finding people's names in free text, to erase them or to keep a report anonymous."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise

SOMEONE = "a player"  # for a first name or surname that several people share

# Words that stand in names without being one.
_NOT_A_NAME = frozenset(
    {"al", "and", "bin", "da", "de", "del", "der", "di", "dr", "el", "former", "la", "le"}
    | {"mr", "mrs", "ms", "of", "player", "prof", "the", "mac", "mc", "van", "von"}
)
# Scripts that put no space around a name, or join small words to it.
_JOINED = (
    "\u0590-\u06ff\u0e00-\u0eff\u1100-\u11ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
    "\U00020000-\U0003ffff"
)
_PLAIN = str.maketrans("’øłđı", "'oldi")  # NFKD leaves these alone
_SPELT_OUT = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"}
)
_LETTER = rf"[^\W\d_{_JOINED}]"


def replace_mentions(text: str, replacements: Mapping[str, str]) -> str:
    """Replace each name, and each word of it, whatever its case or accents.

    It errs towards privacy: with a player called Rose, a rose in a statement goes too.
    """
    pattern, table = _compiled(tuple(replacements.items()))
    if pattern is None:
        return text
    pieces = _pieces(text)
    origin = [index for index, piece in enumerate(pieces) for _ in piece] + [len(text)]
    result, done = [], 0
    for match in pattern.finditer("".join(pieces)):
        start, end = origin[match.start()], origin[match.end()]
        if len(match[0]) == 1 and text[start].islower():  # the word "a", not a player called A
            continue
        result += [text[done:start], table[" ".join(match[0].split())]]
        done = end
    return "".join(result) + text[done:]


@lru_cache(maxsize=4)
def _compiled(names: tuple[tuple[str, str], ...]) -> tuple[re.Pattern[str] | None, dict[str, str]]:
    whole = {" ".join("".join(_pieces(name)).split()): stand_in for name, stand_in in names}
    words: dict[str, str] = {}
    for name, stand_in in names:
        for form in _forms(re.sub(r" \(\d+\)$", "", name)):
            words[form] = stand_in if words.get(form, stand_in) == stand_in else SOMEONE
    table = {name: replacement for name, replacement in (words | whole).items() if name}
    choices = "|".join(map(_on_its_own, sorted(table, key=len, reverse=True)))
    return (re.compile(choices) if table else None), table


def _forms(name: str) -> set[str]:
    """How a name may be typed: whole or one word of it, run together, or with umlauts spelt out."""
    forms = set()
    for spelling in (name, unicodedata.normalize("NFC", name).translate(_SPELT_OUT)):
        for folded in (_fold(spelling), "".join(_pieces(spelling))):
            words = re.split(r"[\s,.()\-_/]+", folded)
            words += [
                piece for word in words for piece in (*word.split("'"), word.replace("'", ""))
            ]
            forms |= {" ".join(folded.split()), re.sub(r"[\s'-]", "", folded)}
            forms.update(filter(_can_stand_alone, words))
    if re.fullmatch("[\u3400-\u9fff\uac00-\ud7af]{3,4}", name):  # family name, then given name
        forms.add(_fold(name[-2:]))
    return forms


def _can_stand_alone(word: str) -> bool:
    long_enough = len(word) > 1 or re.match(f"[{_JOINED}]", word) is not None
    return long_enough and word not in _NOT_A_NAME and any(map(str.isalpha, word))


def _on_its_own(name: str) -> str:
    def edge(character: str) -> str:
        return r"\d" if character.isdigit() else _LETTER if re.match(_LETTER, character) else "(?!)"

    body = r"\s+".join(map(re.escape, name.split()))
    genitive = "s?" if len(name) > 2 else ""  # Annas Hut; but "his" is not a player called Hi
    return f"(?<!{edge(name[0])}){body}(?={genitive}(?!{edge(name[-1])}))"


def _pieces(text: str) -> list[str]:
    """Each character folded, with a space put into names that were run together: BenSmith."""
    return [
        " " * (before.islower() and character.isupper()) + _fold(character)
        for before, character in pairwise(f" {text}")
    ]


def _fold(text: str) -> str:
    spread = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN))
    return "".join(character for character in spread if not unicodedata.combining(character))
