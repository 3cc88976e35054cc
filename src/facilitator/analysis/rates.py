"""Counts as rates, with their intervals."""

from statistics import NormalDist
from typing import Any

import pandas as pd

Z95 = NormalDist().inv_cdf(0.975)


def too_many_unknown(known: Any, unknown: Any) -> Any:
    """Over a tenth of the cases are unknown, so that only a range can be given."""
    return 10 * unknown > known + unknown


def share(k: "pd.Series[int]", n: "pd.Series[int]") -> "pd.Series[float]":
    """k / n; NaN, never 0, without cases."""
    return k / n.where(n > 0)


def with_rate(counts: pd.DataFrame) -> pd.DataFrame:
    """To the columns `k` and `n`, add `rate` and its 95% Wilson interval, `low` to `high`."""
    k, n = counts["k"], counts["n"]
    centre = (k + Z95**2 / 2) / (n + Z95**2)
    half = Z95 * (share(k * (n - k), n) + Z95**2 / 4) ** 0.5 / (n + Z95**2)
    # Rounding must not leave an end of the interval on the wrong side of a rate of 0 or 1.
    low = (centre - half).mask((k == 0) & (n > 0), 0.0)
    high = (centre + half).mask((k == n) & (n > 0), 1.0)
    return counts.assign(rate=share(k, n), low=low, high=high)


def with_range(
    counts: pd.DataFrame, unknown: Any, worst: tuple[Any, Any], best: tuple[Any, Any]
) -> pd.DataFrame:
    """As `with_rate`, but the interval holds however the `unknown` cases fall.

    `worst` and `best` are k and n if all of those go one way, giving `floor` and `ceiling`.
    """
    rate, known = share(counts["k"], counts["n"]), counts["n"] > 0
    floor, ceiling = (with_rate(pd.DataFrame({"k": k, "n": n})) for k, n in (worst, best))
    interval = {"low": floor["low"].where(known), "high": ceiling["high"].where(known)}
    ends = {"floor": floor["rate"], "ceiling": ceiling["rate"]}
    return counts.assign(rate=rate, **interval, unknown=unknown, **ends)
