"""What one cell of a sheet says. Each reader raises InputError with the end of a sentence."""

import re
import unicodedata

from facilitator.documents.importing.notes import quoted
from facilitator.errors import InputError
from facilitator.rules import bluff, party
from facilitator.tabular import yes_no

LARGEST_SETTING = 9999
_NUMBERED = re.compile(r"(?:game|table|round|turn|card|no\.?)? ?#?0*(\d{1,9})(?:[.,]0*)?", re.I)
DASHES = {"-", "–", "—", "--", "/"}
_OUTCOMES: dict[str, bluff.Outcome] = {
    **{outcome: outcome for outcome in bluff.POINTS},
    **dict.fromkeys(("pass", "passes", "p"), "passed"),
    **dict.fromkeys(("voided", "struck", "struck out", "v"), "void"),
}


def plain_number(text: str) -> str:
    """Gives "2" for "Game 2", "02" and "2.0". Other text only loses its letter case."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
    match = _NUMBERED.fullmatch(text) if text else None
    return str(int(match[1])) if match else " ".join(text.casefold().split())


def whole(text: str) -> int:
    plain = plain_number(text)
    if not _NUMBERED.fullmatch(plain) or not 1 <= int(plain) <= LARGEST_SETTING:
        raise InputError(f"{quoted(text)} is not a whole number from 1 to {LARGEST_SETTING}")
    return int(plain)


def meant_as_bluff(text: str) -> bool | None:
    word = text.casefold().rstrip("!")
    return word.startswith("b") if word in ("bluff", "b", "honest", "h") else yes_no(text)


def outcome(text: str) -> bluff.Outcome | None:
    if text not in DASHES and text.casefold() not in _OUTCOMES:
        raise InputError(f"{quoted(text)} is not an outcome. Write pass or void, or leave it empty")
    return _OUTCOMES.get(text.casefold())


def ties(text: str) -> str:
    if text.casefold() not in party.TIES:
        raise InputError(f"{quoted(text)} is not one of {', '.join(party.TIES)}")
    return text.casefold()
