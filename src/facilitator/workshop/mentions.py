"""Finding people's names in free text, to erase them or to keep a report anonymous."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

SOMEONE = "a player"  # for a first name or surname that several people share

# Words that stand in names without being one.
_NOT_A_NAME = frozenset(
    {"al", "and", "bin", "da", "de", "del", "der", "di", "dr", "el", "former", "la", "le"}
    | {"mr", "mrs", "ms", "of", "player", "prof", "the", "van", "von"}
)
# Scripts that put no space around a name, or join small words to it.
_JOINED = (
    "\u0590-\u06ff\u0e00-\u0eff\u1100-\u11ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
    "\U00020000-\U0003ffff"
)
_LETTER = rf"[^\W\d_{_JOINED}]"


def replace_mentions(text: str, replacements: Mapping[str, str]) -> str:
    """Replace each name, and each word of it, whatever its case or accents.

    It errs towards privacy: with a player called Rose, a rose in a statement goes too.
    """
    pattern, table = _compiled(tuple(replacements.items()))
    if pattern is None:
        return text
    pieces = [_fold(character) for character in text]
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
    whole = {" ".join(_fold(name).split()): replacement for name, replacement in names}
    words: dict[str, str] = {}
    for name, replacement in whole.items():
        plain = re.sub(r" \(\d+\)$", "", name)
        parts = [part for part in re.split(r"[\s,.()\-_/]+", plain) if _can_stand_alone(part)]
        for part in (plain, *parts):
            words[part] = replacement if words.get(part, replacement) == replacement else SOMEONE
    table = {name: replacement for name, replacement in (words | whole).items() if name}
    choices = "|".join(map(_on_its_own, sorted(table, key=len, reverse=True)))
    return (re.compile(choices) if table else None), table


def _can_stand_alone(word: str) -> bool:
    long_enough = len(word) > 1 or re.match(f"[{_JOINED}]", word) is not None
    return long_enough and word not in _NOT_A_NAME and any(map(str.isalpha, word))


def _on_its_own(name: str) -> str:
    def edge(character: str) -> str:
        return r"\d" if character.isdigit() else _LETTER if re.match(_LETTER, character) else "(?!)"

    body = r"\s+".join(map(re.escape, name.split()))
    return f"(?<!{edge(name[0])}){body}(?!{edge(name[-1])})"


def _fold(text: str) -> str:
    spread = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(character for character in spread if not unicodedata.combining(character))
