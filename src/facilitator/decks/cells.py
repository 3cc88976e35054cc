"""What the cells of a key's row mean, whether it comes from a file or was pasted."""

import unicodedata
from collections.abc import Iterable, Mapping

from facilitator.decks.model import CATEGORIES, Region
from facilitator.errors import InputError
from facilitator.files import name_key
from facilitator.language import _
from facilitator.tabular import Mark, fraction, mark, yes_no

CRITICAL_WORDS = frozenset({"critical", "kritisch", "crítico", "crítica", "critico", "critique"})

_USUAL_SPELLINGS = {
    **{spelling: name for name in CATEGORIES for spelling in (name, f"{name}s")},
    "color": "colour",
    "colors": "colour",
    "person": "people",
    "number": "count",
}
_NOT_CRITICAL = {
    f"{no}{word}" for no in ("not ", "non-", "nicht ", "no ") for word in CRITICAL_WORDS
}
_ROUNDING = 0.02  # a box may overshoot the photo's edge by this much


class BoxError(InputError):
    def __init__(self, column: str, message: str) -> None:
        super().__init__(message)
        self.column = column


def category_of(written: str, known: Iterable[str] = ()) -> str:
    """The category as it is already spelled among the usual or the known ones. May be empty."""
    written = " ".join(unicodedata.normalize("NFKC", written).split()).rstrip(".")
    if mark(written) is Mark.BLANK:
        return ""
    spellings = {name_key(category): category for category in known} | _USUAL_SPELLINGS
    key = name_key(written)
    forms = key, key.removesuffix("s"), f"{key}s"  # "Hazards" over a list means "hazard"
    return next((spellings[form] for form in forms if form in spellings), written)


def critical_of(written: str) -> bool | None:
    """Whether a cell says that its detail is critical. None if it says neither yes nor no."""
    word = name_key(written).strip(" .")
    if word in CRITICAL_WORDS or word in _NOT_CRITICAL:
        return word in CRITICAL_WORDS
    try:
        return bool(yes_no(written))
    except InputError:
        return None


def region_of(cells: Mapping[str, str]) -> Region | None:
    """The box in the cells x, y, width and height; None if all are blank. Raises BoxError."""
    if all(mark(cells.get(column, "")) is Mark.BLANK for column in Region._fields):
        return None
    x, y, width, height = (_side(column, cells.get(column, "")) for column in Region._fields)
    for column, start, length in (("width", x, width), ("height", y, height)):
        if length == 0 or start == 1 or start + length > 1 + _ROUNDING:
            raise BoxError(column, _("The box is empty or leaves the photo, so it is dropped."))
    return Region(x, y, min(width, round(1 - x, 9)), min(height, round(1 - y, 9)))


def _side(column: str, text: str) -> float:
    if not text:
        raise BoxError(column, _("A part of the box is missing, so the detail has no box."))
    try:
        return round(fraction(text), 9)
    except InputError as error:
        problem = _(
            "“{text}” is not a fraction of the photo between 0 and 1, so the detail has no box.",
            text=text[:40],
        )
        raise BoxError(column, problem) from error
