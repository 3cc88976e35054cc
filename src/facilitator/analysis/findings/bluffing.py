"""Bluffs, challenges, and what they were worth."""

from fractions import Fraction

import pandas as pd

from facilitator.analysis import charts
from facilitator.analysis.finding import Finding
from facilitator.analysis.findings.comparing import BY, Measure, compare
from facilitator.analysis.frames import Log
from facilitator.analysis.groups import grouped, one_game
from facilitator.analysis.rates import bluff_success, detection, statements, too_many_unknown
from facilitator.analysis.wording import (
    NO_STATEMENTS,
    OVERHEARD,
    REVIEW,
    Bar,
    Record,
    counted,
    is_range,
    k_of_n,
    records,
    sentences,
    share_bar,
    span,
)
from facilitator.errors import InputError
from facilitator.palette import BLUFF, FALSE, TRUE
from facilitator.phrases import plural

BLUFFS = Measure(bluff_success, "Bluffs", "Got through", "Caught", BLUFF)
FEW_BLUFFS = 10
TOO_CLOSE = Fraction(1, 10)  # points a statement: less than one caught bluff in 30
VERDICTS = {
    "more": "Bluffing paid here",
    "less": "Bluffing did not pay here",
    "same": "Bluffing about broke even here",
}


def bluffs(log: Log, by: str = "room") -> Finding:
    """Bluffs tried, got through and caught. `by` is as for `recall`."""
    said = grouped(statements(log.turns), by)
    title = f"Bluffs that got through{BY[by]}"
    (whole,) = records(bluff_success(said))
    if not whole["n"] + whole["unknown"]:
        return Finding(log, title, bluffs_in_words(said))
    text, table, chart = compare(BLUFFS, said, by)
    table.insert(3, "caught", table["n"] - table["k"])
    overall = (by == "room" or is_range(whole)) and bluffs_in_words(said)
    return Finding(log, title, sentences(overall, text), table, chart)


def bluffs_in_words(said: pd.DataFrame, advice: str = REVIEW) -> str:
    if said.empty:
        return NO_STATEMENTS
    (rate,) = records(bluff_success(said))
    k, n, unknown = rate["k"], rate["n"], rate["unknown"]
    meant = said["intent"] == "bluff"
    true = int((meant & said["truth"].fillna(False)).sum())
    if not n:
        result = "No bluff is on record."
    elif is_range(rate):
        result = f"Of the bluffs, {span(rate)} got through ({k_of_n(k, n)} known)."
    else:
        result = f"Of the bluffs, {counted(k, n)} got through, and {n - k} did not."
    return sentences(
        result,
        true and f"{plural(true, 'attempt')} turned out to be true, and so not a bluff.",
        unknown
        and f"For {plural(unknown, 'caught statement')} the speaker did not say what was meant.",
        is_range(rate) and advice,
        n and late_intents(said),
    )


def late_intents(said: pd.DataFrame) -> str:
    caught = said[(said["outcome"] == "caught") & said["intent"].notna()]
    late = int((~caught["declared_before"]).sum())
    if not late:
        return ""
    return (
        f"For {k_of_n(late, len(caught))} caught statements, the speaker said only afterwards "
        "whether it was a bluff, and may have been saving face."
    )


def challenges(log: Log, by: str = "room") -> Finding:
    """How well challenges told false from true. `by` is as for `recall`, but never "player"."""
    if by == "player":
        raise InputError("Detection is for tables and rooms: a silent player may only be slower.")
    said = grouped(statements(log.turns), by)
    title = f"Telling false from true{BY[by]}"
    if said["truth"].isna().all():
        return Finding(log, title, challenges_in_words(said))
    table = detection(said, "group")
    bars = []
    for row in records(table):
        prefix = "" if by == "room" else f"{row['group']}: "
        false, true = challenge_bars(row)
        bars += [
            false._replace(label=f"{prefix}false" if prefix else "False statements"),
            true._replace(label=f"{prefix}true" if prefix else "True statements"),
        ]
    chart = charts.shares(bars, [FALSE, TRUE] * len(table), "Statements that were challenged")
    text = sentences(challenges_in_words(said), by == "table" and len(table) > 1 and OVERHEARD)
    return Finding(log, title, text, table.rename(columns={"group": by}), chart)


def challenge_bars(counts: Record) -> list[Bar]:
    """From a row of `detection`. An unchecked statement went unchallenged, whichever it was."""
    checked = sum(counts[key] for key in ("hits", "misses", "false_alarms", "correct_rejections"))
    unknown, bars = counts["unknown"], []
    for label, k, rest in (
        ("False statements caught", counts["hits"], counts["misses"]),
        ("True statements doubted", counts["false_alarms"], counts["correct_rejections"]),
    ):
        n = k + rest
        bar = share_bar(label, k, n)
        if n and too_many_unknown(checked, unknown):
            floor = k / (n + unknown)
            text = (
                f"{span({'floor': floor, 'ceiling': k / n})} ({k_of_n(k, n)}; {unknown} unchecked)"
            )
            bar = Bar(label, text, floor, k / n)
        bars.append(bar)
    return bars


def challenges_in_words(said: pd.DataFrame, advice: str = REVIEW) -> str:
    if said.empty:
        return NO_STATEMENTS
    (row,) = records(detection(said))
    false, true = row["hits"] + row["misses"], row["false_alarms"] + row["correct_rejections"]
    parts = [
        false and f"caught {k_of_n(row['hits'], false)} false statements",
        true
        and f"doubted {k_of_n(row['false_alarms'], true)} true {'ones' if false else 'statements'}",
    ]
    return sentences(
        (false or true) and f"Listeners {' and '.join(filter(None, parts))}.",
        true and not false and "No statement is known to be false.",
        too_many_unknown(false + true, row["unknown"])
        and sentences(
            f"{plural(row['unknown'], 'statement')} went unchecked, and could be either.", advice
        ),
    )


def payoff(log: Log) -> Finding:
    """Whether a bluff was worth more than a sure truth in this room."""
    title, said = "Did bluffing pay?", statements(log.turns)
    if said.empty:
        return Finding(log, title, NO_STATEMENTS)
    (bluffed,), (heard,) = records(bluff_success(said)), records(detection(said))
    tried, silent = bluffed["n"], bluffed["unknown"]
    caught, doubted = tried - bluffed["k"], heard["false_alarms"]
    true = doubted + heard["correct_rejections"]
    if not tried or not true:
        lack = "No statement is known to be true" if tried else "No bluff is on record"
        return Finding(log, title, f"{lack}, so a bluff cannot be weighed against the truth.")
    # Each share from lowest to highest, as the unknown statements might fall.
    h = Fraction(caught, tried), Fraction(caught + silent, tried + silent)
    f = Fraction(doubted, true + heard["unknown"]), Fraction(doubted, true)
    bluff, truth = (2 - 3 * h[1], 2 - 3 * h[0]), (1 + f[0], 1 + f[1])
    if max(*bluff, *truth) - min(*bluff, *truth) < TOO_CLOSE:
        verdict = VERDICTS["same"]
    elif bluff[0] > truth[1]:
        verdict = VERDICTS["more"]
    elif bluff[1] < truth[0]:
        verdict = VERDICTS["less"]
    else:
        verdict = "Too much is unknown to say whether bluffing paid"
    text = sentences(
        f"{verdict}.",
        f"With {k_of_n(caught, tried)} known bluffs caught and {k_of_n(doubted, true)} true "
        f"statements doubted, a bluff earned {_points(bluff)} points on average and a sure truth "
        f"{_points(truth)}.",
        tried < FEW_BLUFFS and f"That rests on only {plural(tried, 'bluff')}.",
    )
    table = pd.DataFrame(
        [
            ("A bluff", tried, caught, silent, *map(float, bluff)),
            ("A sure truth", true, doubted, heard["unknown"], *map(float, truth)),
        ],
        columns=["statement", "n", "challenged", "unknown", "points_at_least", "points_at_most"],
    )
    chart = charts.break_even((float(f[0]), float(f[1])), (float(h[0]), float(h[1])))
    return Finding(log, title, text, table, chart)


def scores(log: Log, game: int | str | None = None) -> Finding:
    """How the scores of one game developed; the latest, unless `game` gives a number."""
    if log.turns.empty:
        return Finding(log, "How the scores developed", NO_STATEMENTS)
    turns, label, labels = one_game(log.turns, game)
    first = turns.iloc[0]
    seats = log.scores[
        (log.scores["workshop"] == first["workshop"]) & (log.scores["game"] == first["game"])
    ]
    lines = {player: [0] for player in seats.loc[seats["role"] == "player", "player"]}
    for turn in records(turns):
        won = {
            turn["speaker"]: turn["speaker_points"],
            turn["challenger"]: turn["challenger_points"],
        }
        for player, line in lines.items():
            line.append(line[-1] + won.get(player, 0))
    stage = {
        "playing": "is still open after",
        "cut_short": "was cut short after",
        "finished": "took",
    }
    text = (
        f"This game {stage[seats['status'].iloc[0]]} {plural(len(turns), 'turn')}. A score mixes "
        "memory with nerve, luck and seat order, so it is no measure of anyone’s memory."
    )
    table = pd.DataFrame(lines).iloc[1:]
    table.insert(0, "turn", table.index, allow_duplicates=True)
    title = f"How the scores developed: {label}"
    return Finding(
        log, title, text, table.reset_index(drop=True), charts.race(lines), label, labels
    )


def _points(ends: tuple[Fraction, Fraction]) -> str:
    shown = (f"{float(end):.2f}".replace("-", "−") for end in ends)
    return " to ".join(dict.fromkeys(shown))
