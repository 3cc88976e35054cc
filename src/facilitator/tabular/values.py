"""What people write in a cell when they mean yes, no or a number."""

import re
import unicodedata

from facilitator.errors import InputError

# A spreadsheet saves TRUE and FALSE in its own language.
_YES = (
    "yes y true t 1 1.0 1,0 x × ✓ ✔ ☑ ☒ ✅ √ 🗸 tick "
    "ja oui sí si sì sim wahr vrai verdadero verdadeiro vero waar sant prawda истина"
)
_NO = "no n false f 0 0.0 0,0 ☐ nein non não nee nej falsch faux falso onwaar falskt fałsz ложь"
_ANSWERS: dict[str, bool | None] = {
    **dict.fromkeys(["", "-", "–", "—", "?", "n/a", "na"], None),
    **dict.fromkeys(_YES.split(), True),
    **dict.fromkeys(_NO.split(), False),
}
_NUMBER = re.compile(r"([-+]?(?:\d{1,15}(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d{1,2})?) ?(%?)", re.I)


def yes_no(text: str) -> bool | None:
    """True for yes, y, TRUE, 1, x or a tick; False for no, n, FALSE or 0; None for a blank.

    A cross (✗) is refused: some people tick a box with it, and others mean "wrong".
    """
    word = unicodedata.normalize("NFKC", text).casefold().strip().rstrip(".!\ufe0e\ufe0f")
    if word not in _ANSWERS:
        raise InputError(f"“{text[:40]}” is not yes or no")
    return _ANSWERS[word]


def number(text: str) -> float | None:
    """A number with a decimal point or comma, or a percentage as a fraction. None for a blank."""
    plain = unicodedata.normalize("NFKC", text).strip().lstrip("'").replace("−", "-")
    if not plain:
        return None
    if not (match := _NUMBER.fullmatch(plain)):
        raise InputError(f"“{text[:40]}” is not a number")
    return float(match[1].replace(",", ".")) / (100 if match[2] else 1)


def fraction(text: str) -> float:
    """A place or a length on a photo, from 0 to 1."""
    value = number(text)
    if value is None:
        raise InputError("it is empty")
    if not 0 <= value <= 1:
        raise InputError(f"“{text[:40]}” is not a fraction of the photo between 0 and 1")
    return value
