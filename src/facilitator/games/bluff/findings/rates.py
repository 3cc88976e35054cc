"""Recall accuracy, bluff success and detection, each with the counts that it rests on."""

from collections.abc import Sequence
from statistics import NormalDist
from typing import Any

import pandas as pd

from facilitator.analysis.rates import too_many_unknown, with_range
from facilitator.errors import InputError
from facilitator.language import N_, _

By = str | Sequence[str] | None

# Ana of one workshop is not Ana of the next, and each has its own table 1 and game 1.
WITHIN_WORKSHOP = {"speaker", "challenger", "judge", "player", "table", "game"}


def recall_accuracy(turns: pd.DataFrame, by: By = None) -> pd.DataFrame:
    """How many honest statements were true.

    Columns, after those of `by`: `k` honest and true, of `n` honest and checked; `rate`, with a
    95% interval `low` to `high`; `unknown`, the statements that are honest but unchecked or were
    caught with no intent given; `floor` and `ceiling`, the rate if all of those went one way or the
    other. The interval covers both.
    """
    is_ = _Kinds(turns)
    counts = _count(
        turns,
        by,
        k=is_.honest & is_.true,
        n=is_.honest & (is_.true | is_.false),
        unchecked=is_.honest & is_.unchecked,
        silent=is_.caught_silent,
    )
    k, n, unchecked = counts["k"], counts["n"], counts.pop("unchecked")
    unknown = unchecked + counts.pop("silent")
    return with_range(counts, unknown, (k, n + unknown), (k + unchecked, n + unchecked))


def bluff_success(turns: pd.DataFrame, by: By = None) -> pd.DataFrame:
    """How many bluffs went unchallenged.

    Columns, after those of `by`: `k` unchallenged, of `n` meant as a bluff and false; `rate`,
    `low` and `high`; `unknown`, the statements caught with no intent given; `floor`, the rate if
    all of those were bluffs, and `ceiling`, if none was.
    """
    is_ = _Kinds(turns)
    tried = is_.bluff & is_.false
    counts = _count(turns, by, k=tried & ~is_.challenged, n=tried, unknown=is_.caught_silent)
    k, n, unknown = counts["k"], counts["n"], counts.pop("unknown")
    return with_range(counts, unknown, (k, n + unknown), (k, n))


def detection(turns: pd.DataFrame, by: By = None) -> pd.DataFrame:
    """How well challenges told false statements from true ones. For tables and rooms.

    Columns, after those of `by`: `hits` and `misses` (false, and challenged or not);
    `false_alarms` and `correct_rejections` (true, and challenged or not); `unknown` (unchecked);
    `d_prime` and `criterion`, from rates of (k + 0.5) / (n + 1). Those two are NaN without a true
    statement, a false one and a challenge, or when over a tenth is unchecked.
    """
    is_ = _Kinds(turns)
    counts = _count(
        turns,
        by,
        hits=is_.false & is_.challenged,
        misses=is_.false & ~is_.challenged,
        false_alarms=is_.true & is_.challenged,
        correct_rejections=is_.true & ~is_.challenged,
        unknown=is_.unchecked,
    )
    hits, alarms = counts["hits"], counts["false_alarms"]
    false, true = hits + counts["misses"], alarms + counts["correct_rejections"]
    usable = (false > 0) & (true > 0) & (hits + alarms > 0)
    usable &= ~too_many_unknown(false + true, counts["unknown"])
    z = NormalDist().inv_cdf
    z_hit, z_alarm = ((hits + 0.5) / (false + 1)).map(z), ((alarms + 0.5) / (true + 1)).map(z)
    return counts.assign(
        d_prime=(z_hit - z_alarm).where(usable), criterion=(-(z_hit + z_alarm) / 2).where(usable)
    )


def statements(turns: pd.DataFrame) -> pd.DataFrame:
    return turns[_Kinds(turns).statement]


class _Kinds:
    """Which rows are what. A missing truth or intent is neither one thing nor the other."""

    def __init__(self, turns: pd.DataFrame) -> None:
        if not isinstance(turns, pd.DataFrame):
            raise InputError(_("Give the table of turns, as in recall_accuracy(log.turns)."))
        _require(turns, ["outcome", "truth", "intent", "challenger"])
        truth, intent, challenger = turns["truth"], turns["intent"], turns["challenger"]
        if truth.dtype != "boolean":  # made by hand, or read from CSV with "" for missing
            truth = truth.astype(object).replace(
                {"": None, "True": True, "False": False, "TRUE": True, "FALSE": False}
            )
            intent, challenger = intent.replace({"": None}), challenger.replace({"": None})
        truth = truth.astype("boolean")
        self.statement = ~turns["outcome"].isin(["passed", "void"]).to_numpy()
        self.true = self.statement & truth.to_numpy(bool, na_value=False)
        self.false = self.statement & ~truth.to_numpy(bool, na_value=True)
        self.unchecked = self.statement & truth.isna().to_numpy()
        self.honest = intent.isin(["honest"]).to_numpy()
        self.bluff = intent.isin(["bluff"]).to_numpy()
        self.challenged = challenger.notna().to_numpy()
        self.caught_silent = (turns["outcome"].isin(["caught"]) & intent.isna()).to_numpy()


def _count(turns: pd.DataFrame, by: By, **kinds: Any) -> pd.DataFrame:
    marks = pd.DataFrame(kinds, dtype="int64")
    keys = list(dict.fromkeys([by] if isinstance(by, str) else [] if by is None else by))
    if not keys:
        return marks.sum().to_frame().T
    _require(turns, keys)
    if WITHIN_WORKSHOP.intersection(keys) and "workshop" in turns and "workshop" not in keys:
        keys.insert(0, "workshop")
    groups = [turns[key].reset_index(drop=True) for key in keys]
    return marks.groupby(groups, dropna=False, observed=True).sum().reset_index()


def _require(turns: pd.DataFrame, columns: list[str]) -> None:
    if missing := [column for column in columns if column not in turns]:
        problem = N_("The turns have no column called {column}. They have: {columns}.")
        have = ", ".join(map(str, turns.columns))
        raise InputError(_(problem, column=repr(missing[0]), columns=have))
