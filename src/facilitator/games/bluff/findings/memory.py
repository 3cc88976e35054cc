"""How well people remembered: what they chose to say, and what they were asked."""

import pandas as pd

from facilitator.analysis import charts, groups, wording
from facilitator.analysis.arguments import needs_only
from facilitator.analysis.comparing import Measure, compare
from facilitator.analysis.finding import Finding
from facilitator.analysis.frames import Log
from facilitator.analysis.mentions import provenance
from facilitator.analysis.part import Attempts
from facilitator.analysis.wording import Bar, is_range, k_of_n, percent, records, sentences
from facilitator.games.bluff.findings.rates import recall_accuracy, statements
from facilitator.language import N_, _, ngettext
from facilitator.palette import FALSE, TRUE

NO_STATEMENTS = N_("No statements yet: play Bluff and Challenge first.")
REVIEW = N_("The console’s review screen can settle them.")
RECALL = Measure(
    recall_accuracy,
    N_("Share of honest statements"),
    N_("Honest statements. Everyone together: {everyone}"),
    N_("True"),
    N_("Mistaken"),
    TRUE,
)


def said_by(log: Log, by: str) -> pd.DataFrame:
    """The statements, `grouped`."""
    said = statements(log.turns)
    return groups.grouped(said.assign(player=said["speaker"]), by, log.games)


def category_note(log: Log, by: str) -> str:
    """A statement's category is its detail's, so it may rest on a guess."""
    return provenance(log.details) if by in ("category", "detail") else ""


@needs_only("turns")
def recall(log: Log, by: str = "room") -> Finding:
    """How many honest statements were true.

    `by` is "room", "player", "half" or any column of the turns.
    """
    said, title = said_by(log, by), groups.titled(_("Honest statements that were true"), by)
    (whole,) = records(recall_accuracy(said))
    if not whole["n"] + whole["unknown"]:
        return Finding(log, title, recall_in_words(said))
    if by == "category" and said["category"].isna().all():
        text = _(
            "No statement is tagged with a detail from a photo’s key, so there are no categories."
        )
        return Finding(log, title, text)
    text, table, chart, claims = compare(RECALL, said, by)
    overall = (by == "room" or is_range(whole)) and recall_in_words(said)
    text = sentences(overall, text, category_note(log, by))
    return Finding(log, title, text, table, chart, claims=claims)


def recall_in_words(said: pd.DataFrame) -> str:
    if said.empty:
        return _(NO_STATEMENTS)
    (rate,) = records(recall_accuracy(said))
    k, n, unknown = rate["k"], rate["n"], rate["unknown"]
    open_ = unknown and ngettext(
        "{n} statement went unchecked or was caught without the speaker saying what was meant.",
        "{n} statements went unchecked or were caught without the speaker saying what was meant.",
        unknown,
    )
    if not n and not unknown:
        return _("Every statement was meant as a bluff, so there is no honest recall to measure.")
    if not n:
        return sentences(_("Recall is not known yet."), open_, _(REVIEW))
    if is_range(rate):
        known = N_("Of the honest statements, {share} were true ({count} checked).")
        return sentences(_(known, share=wording.span(rate), count=k_of_n(k, n)), open_, _(REVIEW))
    known = N_("Of the honest statements, {count} ({share}) proved true.")
    truly = wording.is_vague(rate) and _("Counting those, it is {share}.", share=wording.span(rate))
    return sentences(_(known, count=k_of_n(k, n), share=percent(k / n)), open_, truly)


def attempts(log: Log) -> Attempts:
    said = statements(log.turns)
    counts = recall_accuracy(said, ["speaker", "nth_game", "photo_id"])
    unchecked = said[(said["intent"] == "honest") & said["truth"].isna()]
    keys = ["workshop", "speaker", "nth_game", "photo_id"]
    may_be_true = unchecked.groupby(keys, dropna=False).size().rename("may_succeed").reset_index()
    counts = counts.merge(may_be_true, "left").fillna({"may_succeed": 0})
    return Attempts(
        counts.rename(columns={"speaker": "player"}),
        _("Honest statements that were true"),
        _("A judge makes no statements, so judging does not count as a game."),
    )


def memory_check(log: Log) -> Finding:
    """How the room answered the memory check, with true statements and false twins apart."""
    title, checks = _("The memory check"), log.memory_checks
    if checks.empty:
        text = _(
            "No memory check was run. The console offers one after a game, before the photo is "
            "shown again, if the photo has a key."
        )
        return Finding(log, title, text)
    table = checks.groupby(["photo_id", "statement", "shown_true"], sort=False, as_index=False)
    counts = table[["said_yes", "answered"]].sum().drop(columns="photo_id")
    counts = counts.sort_values("shown_true", ascending=False, kind="stable", ignore_index=True)
    bars = memory_bars(checks, _("True statements"), _("False statements"))
    chart = charts.shares(bars, [TRUE, FALSE], _("Answers that said “yes, it was so”"))
    return Finding(log, title, memory_in_words(checks), counts, chart)


def memory_bars(checks: pd.DataFrame, *labels: str) -> list[Bar]:
    """The shares of yes to true statements and to false ones."""
    return [wording.share_bar(x, *yes) for x, yes in zip(labels, _yes(checks), strict=True)]


def memory_in_words(checks: pd.DataFrame) -> str:
    wordings = (
        N_("In the memory check, true statements got a yes in {count} answers ({share})."),
        N_("False ones got a yes in {count} ({share})."),
    )
    said = zip(wordings, _yes(checks), strict=True)
    shares = (_(s, count=k_of_n(k, n), share=percent(k / n)) for s, (k, n) in said if n)
    return sentences(*shares, against_chance(checks))


def against_chance(checks: pd.DataFrame) -> str:
    """Only over as many true as false statements: a room that always says yes then gets half."""
    check = [checks["workshop"], checks["check"]]
    trues = checks["shown_true"].groupby(check).transform("sum")
    falses = (~checks["shown_true"]).groupby(check).transform("sum")
    place = checks.groupby(["workshop", "check", "shown_true"]).cumcount()
    balanced = checks[(place < trues) & (place < falses)]
    if balanced.empty:
        return _("Only one kind was asked, so there is no comparison with guessing.")
    (yes, true), (fooled, false) = _yes(balanced)
    if true == false:
        return _(
            "With both kinds counting equally, {count} answers ({share}) were right; "
            "guessing gives 50%.",
            count=k_of_n(yes + false - fooled, true + false),
            share=percent((yes + false - fooled) / (true + false)),
        )
    return _(
        "With both kinds counting equally, {share} of answers were right ({true} and {false}); "
        "guessing gives 50%.",
        share=percent((yes / true + 1 - fooled / false) / 2),
        true=k_of_n(yes, true),
        false=k_of_n(false - fooled, false),
    )


def _yes(checks: pd.DataFrame) -> list[tuple[int, int]]:
    """How many said yes, of how many answers: to the true statements, and to the false."""
    kinds = checks[checks["shown_true"]], checks[~checks["shown_true"]]
    return [(int(asked["said_yes"].sum()), int(asked["answered"].sum())) for asked in kinds]
