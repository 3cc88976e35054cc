"""Counts, lists and dates in English."""

from collections.abc import Sequence
from datetime import date


def plural(number: float, thing: str, things: str = "") -> str:
    return f"{number:,.10g} {thing if number == 1 else things or thing + 's'}"


def listed(items: Sequence[object]) -> str:
    """Such as "Ana, Ben and Cy"."""
    texts = [str(item) for item in items]
    return " and ".join(filter(None, (", ".join(texts[:-1]), *texts[-1:])))


def day(when: date) -> str:
    return f"{when.day} {when:%B %Y}"
