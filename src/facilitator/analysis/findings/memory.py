"""How well people remembered: what they chose to say, and what they were asked."""

import pandas as pd

from facilitator.analysis import charts
from facilitator.analysis.finding import Finding
from facilitator.analysis.findings.comparing import BY, Measure, compare
from facilitator.analysis.frames import Log
from facilitator.analysis.groups import grouped
from facilitator.analysis.rates import recall_accuracy, statements
from facilitator.analysis.wording import (
    NO_STATEMENTS,
    REVIEW,
    Bar,
    counted,
    is_range,
    k_of_n,
    percent,
    records,
    sentences,
    share_bar,
    span,
)
from facilitator.palette import FALSE, TRUE
from facilitator.phrases import plural

RECALL = Measure(recall_accuracy, "Honest statements", "True", "Mistaken", TRUE)


def recall(log: Log, by: str = "room") -> Finding:
    """How many honest statements were true.

    `by` is "room", "workshop", "table", "game", "player", "photo", "category" or "half".
    """
    said = grouped(statements(log.turns), by)
    title = f"Honest statements that were true{BY[by]}"
    (whole,) = records(recall_accuracy(said))
    if not whole["n"] + whole["unknown"]:
        return Finding(log, title, recall_in_words(said))
    if by == "category" and said["category"].isna().all():
        text = (
            "No statement is tagged with a detail from a photo’s key, so there are no categories."
        )
        return Finding(log, title, text)
    text, table, chart = compare(RECALL, said, by)
    overall = (by == "room" or is_range(whole)) and recall_in_words(said)
    return Finding(log, title, sentences(overall, text), table, chart)


def recall_in_words(said: pd.DataFrame, advice: str = REVIEW) -> str:
    (rate,) = records(recall_accuracy(said))
    k, n, unknown = rate["k"], rate["n"], rate["unknown"]
    open_ = (
        f"{plural(unknown, 'statement')} went unchecked or "
        f"{'was' if unknown == 1 else 'were'} caught without the speaker saying what was meant."
    )
    if said.empty:
        return NO_STATEMENTS
    if not n and not unknown:
        return "Every statement was meant as a bluff, so there is no honest recall to measure."
    if not n:
        return sentences("Recall is not known yet.", open_, advice)
    if is_range(rate):
        known = f"Of the honest statements, {span(rate)} were true ({k_of_n(k, n)} checked)."
        return sentences(known, open_, advice)
    return sentences(f"Of the honest statements, {counted(k, n)} proved true.", unknown and open_)


def memory_check(log: Log) -> Finding:
    """How the room answered the memory check, with true statements and false twins apart."""
    title, checks = "The memory check", log.memory_checks
    if checks.empty:
        text = (
            "No memory check was run. The console offers one after a game, before the photo is "
            "shown again, if the photo has a key."
        )
        return Finding(log, title, text)
    table = checks.groupby(["photo_id", "statement", "shown_true"], sort=False, as_index=False)
    counts = table[["said_yes", "answered"]].sum().drop(columns="photo_id")
    counts = counts.sort_values("shown_true", ascending=False, kind="stable")
    chart = charts.shares(memory_bars(checks), [TRUE, FALSE], "Answers that said “yes, it was so”")
    return Finding(log, title, memory_in_words(checks), counts.reset_index(drop=True), chart)


def memory_bars(checks: pd.DataFrame) -> list[Bar]:
    labels = {True: "True statements", False: "False statements"}
    return [share_bar(label, *_yes(checks, true)) for true, label in labels.items()]


def memory_in_words(checks: pd.DataFrame) -> str:
    true, false = _yes(checks, True), _yes(checks, False)
    return sentences(
        true[1]
        and f"In the memory check, true statements got a yes in {counted(*true, 'answers')}.",
        false[1] and f"False ones got a yes in {counted(*false)}.",
        against_chance(checks),
    )


def against_chance(checks: pd.DataFrame) -> str:
    """Only over as many true as false statements: a room that always says yes then gets half."""
    check = [checks["workshop"], checks["check"]]
    trues = checks["shown_true"].groupby(check).transform("sum")
    falses = (~checks["shown_true"]).groupby(check).transform("sum")
    place = checks.groupby(["workshop", "check", "shown_true"]).cumcount()
    balanced = checks[(place < trues) & (place < falses)]
    if balanced.empty:
        return "Only one kind was asked, so there is no comparison with guessing."
    (yes, true), (fooled, false) = _yes(balanced, True), _yes(balanced, False)
    if true == false:
        right = f"{counted(yes + false - fooled, true + false, 'answers')} were right"
    else:
        mean = percent((yes / true + 1 - fooled / false) / 2)
        counts = f"{k_of_n(yes, true)} and {k_of_n(false - fooled, false)}"
        right = f"{mean} of answers were right ({counts})"
    return f"With both kinds counting equally, {right}; guessing gives 50%."


def _yes(checks: pd.DataFrame, shown_true: bool) -> tuple[int, int]:
    asked = checks[checks["shown_true"] == shown_true]
    return int(asked["said_yes"].sum()), int(asked["answered"].sum())
