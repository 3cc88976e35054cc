"""Whether a difference is larger than chance. docs/numbers.md has each test's error rates.

SciPy takes a second to import, so that waits for the first test. Resampling is seeded: the same
log always gives the same sentences.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

# Under the 5% that is promised, since no test holds its level exactly in a small room.
LEVEL = 0.03
RESAMPLES = 1999


class Count(NamedTuple):
    """`k` of `n` known cases; and the lowest and the highest share that the unknown ones allow."""

    k: float
    n: float
    floor: float
    ceiling: float


def extremes(counts: Sequence[Count]) -> tuple[int, int] | None:
    """The places of the lowest and the highest group, if the groups differ at all.

    One chi-squared test covers all groups, with the unknown cases falling as evenly as they can.
    """
    from scipy import stats

    _k, n, floor, ceiling = np.array(counts, float).T
    shared = np.linspace(0, 1, 1001)[:, None]
    nearest = np.clip(shared, floor, ceiling)
    shares = nearest[((nearest - shared) ** 2 @ n).argmin()]
    mean = shares @ n / n.sum()
    # Whole cases, rounded towards no difference.
    k = np.where(shares > mean, np.floor(shares * n + 1e-9), np.ceil(shares * n - 1e-9))
    table = np.array([k, n - k], int)
    if floor.max() <= ceiling.min() or not table.sum(axis=1).all():
        return None
    method = None
    if stats.contingency.expected_freq(table).min() < 5:
        method = stats.MonteCarloMethod(
            n_resamples=RESAMPLES, batch=200, rng=np.random.default_rng(0)
        )
    if stats.chi2_contingency(table, correction=False, method=method).pvalue > LEVEL:
        return None
    surprise = (shares - mean) * np.sqrt(n)
    return int(surprise.argmin()), int(surprise.argmax())


def means_differ(samples: Sequence[Sequence[float]]) -> bool:
    """A permutation test of whether groups of values have the same mean."""
    from scipy import stats

    if len(samples) < 2 or np.ptp(np.concatenate(samples)) < 1e-12:
        return False
    edges = np.cumsum([0, *map(len, samples)])

    def between(values: Any, axis: int) -> Any:
        sums = np.add.reduceat(values, edges[:-1], axis=axis)
        return (sums**2 / np.diff(edges)).sum(axis=axis)

    result = stats.permutation_test(
        [np.concatenate(samples)],
        between,
        permutation_type="pairings",
        n_resamples=RESAMPLES,
        batch=200,
        alternative="greater",
        rng=np.random.default_rng(0),
    )
    return bool(result.pvalue <= LEVEL)


def rose(before: tuple[Any, Any], after: tuple[Any, Any], level: float) -> bool:
    """The Cochran–Mantel–Haenszel test, one side of it. Each pair is k and n, person by person."""
    from scipy import stats

    (k1, n1), (k2, n2) = (np.array(each, int) for each in (before, after))
    n, share = n1 + n2, (k1 + k2) / (n1 + n2)
    spread = np.sqrt(np.sum(n1 * n2 * share * (1 - share) / (n - 1)))
    return bool(spread and stats.norm.sf(np.sum(k2 - n2 * share) / spread) <= level / 2)


def rose_for_most(before: Any, after: Any, level: float) -> bool:
    """A paired t-test, one side of it."""
    from scipy import stats

    gains = np.asarray(after, float) - np.asarray(before, float)
    if len(gains) < 2 or np.ptp(gains) < 1e-12:
        return len(gains) > 1 and bool(gains[0] > 0)
    return bool(stats.ttest_1samp(gains, 0, alternative="greater").pvalue <= level / 2)


def exact_range(k: int, n: int) -> tuple[float, float]:
    """The 95% Clopper–Pearson interval of a share."""
    from scipy import stats

    low, high = stats.binomtest(int(k), int(n)).proportion_ci()
    return float(low), float(high)
