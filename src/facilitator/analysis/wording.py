"""Counts as words. A rate never stands without its counts, or where too much is unknown."""

import math
from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

import pandas as pd

from facilitator.analysis.rates import too_many_unknown

Record = Mapping[Hashable, Any]

OVERHEARD = "Tables in one room overhear each other, so they are not separate tests."
REVIEW = "The console’s review screen can settle them."
NO_STATEMENTS = "No statements yet: play Bluff and Challenge first."


class Bar(NamedTuple):
    """A share, ready to draw on a chart or a slide."""

    label: str
    text: str
    value: float = 0.0
    upto: float | None = None  # the ceiling, where only a range is known and `value` is its floor
    interval: tuple[float, float] | None = None


def records(table: pd.DataFrame) -> list[dict[Hashable, Any]]:
    return table.to_dict("records")


def percent(share: float) -> str:
    """Never 0% or 100% by rounding alone."""
    rounded = round(100 * share)
    return f"{min(max(rounded, 1), 99) if 0 < share < 1 else rounded}%"


def k_of_n(k: int, n: int) -> str:
    return f"{k:,} of {n:,}"


def counted(k: int, n: int, things: str = "") -> str:
    return sentences(k_of_n(k, n), things, f"({percent(k / n)})") if n else "none"


def share_bar(label: str, k: int, n: int) -> Bar:
    return Bar(label, counted(k, n), k / n if n else 0.0)


def is_range(rate: Record) -> bool:
    return bool(too_many_unknown(rate["n"], rate["unknown"]))


def span(rate: Record) -> str:
    floor, ceiling = percent(rate["floor"]), percent(_ceiling(rate))
    return floor if floor == ceiling else f"{floor} to {ceiling}"


def rate_bar(label: str, rate: Record) -> Bar:
    """A row of `recall_accuracy` or `bluff_success`."""
    k, n = rate["k"], rate["n"]
    if is_range(rate):
        unknown = f"{rate['unknown']:,} unknown"
        text = f"{span(rate)} ({k_of_n(k, n)}; {unknown})" if n else unknown
        return Bar(label, text, rate["floor"], _ceiling(rate))
    return share_bar(label, k, n)._replace(interval=(rate["low"], rate["high"]) if n else None)


def sentences(*parts: object) -> str:
    """The parts that are text, so that `condition and "…"` can leave one out."""
    return " ".join(part for part in parts if isinstance(part, str) and part)


def _ceiling(rate: Record) -> float:
    # With nothing but caught statements of unknown intent, none can have been a success.
    return float(rate["floor"] if math.isnan(rate["ceiling"]) else rate["ceiling"])
