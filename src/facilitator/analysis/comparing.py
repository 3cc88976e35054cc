"""One rate for each group, beside the rate of everyone."""

from collections.abc import Callable, Sequence, Sized
from typing import NamedTuple

import pandas as pd

from facilitator.analysis import chance, charts, groups, wording
from facilitator.analysis.finding import Chart
from facilitator.analysis.wording import Record, counted, is_range, records, sentences
from facilitator.language import N_, _
from facilitator.palette import FALSE, MUTED

UNRANKED = N_("Each person has too few turns to be ranked, so these are counts, in order of name.")
ONLY_ONE = {
    "workshop": N_("There is only one workshop here, so nothing to compare."),
    "table": N_("There is only one table here, so nothing to compare."),
    "game": N_("There is only one game here, so nothing to compare."),
    "photo": N_("There is only one photo here, so nothing to compare."),
    "category": N_("There is only one category here, so nothing to compare."),
    "half": N_("There is only one turn here, so nothing to compare."),
    "group": N_("There is only one group here, so nothing to compare."),
}
NO_DIFFERENCE = N_("These counts show no clear difference: chance alone makes gaps like these.")


class Measure(NamedTuple):
    """A rate, and the words of its charts, marked with `N_`."""

    rates: Callable[..., pd.DataFrame]  # from a frame and the columns to group it by
    share_axis: str
    count_axis: str  # with the placeholder `everyone`
    success: str
    failure: str
    colour: str


class Comparison(NamedTuple):
    text: str  # what the differences allow one to say
    table: pd.DataFrame
    chart: Chart
    claims: bool = False


def compare(measure: Measure, cases: pd.DataFrame, by: str) -> Comparison:
    """From a `grouped` frame."""
    each, (whole,) = measure.rates(cases, groups.GROUP), records(measure.rates(cases))
    rows, table = records(each), groups.table_by(each, by)
    if by in groups.PEOPLE:
        everyone = wording.span(whole) if is_range(whole) else counted(whole["k"], whole["n"])
        layers = [
            charts.Layer(_(measure.success), list(table["k"]), measure.colour),
            charts.Layer(_(measure.failure), list(table["n"] - table["k"]), FALSE, "//"),
            charts.Layer(_("Unknown"), list(table["unknown"]), MUTED, ".."),
        ]
        axis = _(measure.count_axis, everyone=everyone)
        chart = charts.stacks(list(table[by]), layers, list(map(wording.counts, rows)), axis)
        return Comparison(_(UNRANKED), table[[by, "k", "n", "unknown"]], chart)
    line = (whole["rate"], _("Everyone")) if len(rows) > 1 and not is_range(whole) else None
    bars = [wording.rate_bar(row["label"], row) for row in rows]
    chart = charts.shares(bars, measure.colour, _(measure.share_axis), line)
    text, claims = ("", False) if by == "room" else _difference(rows, by)
    return Comparison(sentences(text, overheard(by, rows)), table, chart, claims)


def overheard(by: str, rows: Sized) -> str:
    """The warning that goes with every comparison of tables."""
    return _(wording.OVERHEARD) if by == "table" and len(rows) > 1 else ""


def _difference(rows: Sequence[Record], by: str) -> tuple[str, bool]:
    known = [row for row in rows if row["n"]]
    if len(rows) < 2:
        return _(ONLY_ONE.get(by, ONLY_ONE["group"])), False
    if len(known) < 2:
        return _("Too little is known to compare them."), False
    found = chance.extremes(
        [chance.Count(*(row[name] for name in chance.Count._fields)) for row in known]
    )
    if found is None:
        vague = sum(not is_range(row) for row in known) < 2
        return _("Too little is known to compare them.") if vague else _(NO_DIFFERENCE), False
    column = "" if by in groups.GROUPS else f"{by} = "  # a bare name or number would mislead
    ends = (known[at] for at in found)
    low, high = (f"{column}{row['label']}, {wording.rate_bar('', row).text}" for row in ends)
    gap = N_(
        "They differ by more than chance explains. The clearest gap is between {high}, and {low}."
    )
    return _(gap, high=high, low=low), True
