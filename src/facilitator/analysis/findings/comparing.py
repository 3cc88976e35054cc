"""One rate for each group, beside the rate of everyone."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pandas as pd

from facilitator.analysis import charts
from facilitator.analysis.finding import Chart
from facilitator.analysis.rates import By
from facilitator.analysis.wording import (
    OVERHEARD,
    Record,
    counted,
    is_range,
    k_of_n,
    rate_bar,
    records,
    sentences,
    span,
)
from facilitator.palette import FALSE, MUTED

BY = {
    "room": "",
    "half": ", early and late in a game",
    **{by: f", by {by}" for by in ("workshop", "table", "game", "player", "photo", "category")},
}


class Measure(NamedTuple):
    rates: Callable[[pd.DataFrame, By], pd.DataFrame]
    cases: str
    success: str
    failure: str
    colour: str


def compare(measure: Measure, said: pd.DataFrame, by: str) -> tuple[str, pd.DataFrame, Chart]:
    """What the groups' differences allow one to say, their table and their chart."""
    table, (whole,) = measure.rates(said, "group"), records(measure.rates(said, None))
    groups = records(table)
    table = table.rename(columns={"group": by})
    if by == "player":
        everyone = span(whole) if is_range(whole) else counted(whole["k"], whole["n"])
        parts = [
            charts.Part(measure.success, list(table["k"]), measure.colour),
            charts.Part(measure.failure, list(table["n"] - table["k"]), FALSE, "//"),
            charts.Part("Unknown", list(table["unknown"]), MUTED, ".."),
        ]
        axis = f"{measure.cases}. Everyone together: {everyone}"
        chart = charts.stacks(list(table[by]), parts, [_counts(row) for row in groups], axis)
        text = "Each person has too few turns to be ranked, so these are counts, in order of name."
        return text, table[[by, "k", "n", "unknown"]], chart
    line = (whole["rate"], "Everyone") if len(groups) > 1 and not is_range(whole) else None
    bars = [rate_bar(row["group"], row) for row in groups]
    axis = f"Share of {measure.cases.lower()}"
    chart = charts.shares(bars, measure.colour, axis, line)
    overheard = by == "table" and len(groups) > 1 and OVERHEARD
    return sentences(by != "room" and _difference(groups, by), overheard), table, chart


def _counts(rate: Record) -> str:
    known = k_of_n(rate["k"], rate["n"]) if rate["n"] else ""
    unknown = f"{rate['unknown']} unknown" if rate["unknown"] else ""
    return "; ".join(filter(None, (known, unknown))) or "none"


def _difference(groups: Sequence[Record], by: str) -> str:
    known = [row for row in groups if row["n"] and not is_range(row)]
    if len(groups) < 2:
        return f"There is only one {'turn' if by == 'half' else by} here, so nothing to compare."
    if len(known) < 2:
        return "Too little is known to compare them."
    best, worst = max(known, key=lambda row: row["low"]), min(known, key=lambda row: row["high"])
    if best["low"] <= worst["high"]:
        return "These counts show no clear difference: the intervals overlap."
    return (
        f"The clearest gap is between {best['group']}, {counted(best['k'], best['n'])}, and "
        f"{worst['group']}, {counted(worst['k'], worst['n'])}: their intervals do not overlap."
    )
