"""Picture Party. It has no right answer, so the only measure is agreement."""

import pandas as pd

from facilitator.analysis import charts, photo_charts
from facilitator.analysis.finding import Finding
from facilitator.analysis.frames import Log, picture_of
from facilitator.analysis.groups import GAME, grouped, one_game
from facilitator.analysis.rates import share
from facilitator.analysis.wording import (
    OVERHEARD,
    counted,
    k_of_n,
    percent,
    records,
    sentences,
    share_bar,
)
from facilitator.errors import InputError
from facilitator.palette import PRIMARY
from facilitator.phrases import plural

NO_VOTES = "No votes yet: play a round of Picture Party first."
NO_PAIRS = "No round had two votes, so there is no agreement to measure."
ROUND = [*GAME, "round"]
SHOWN_ROUNDS = 20


def votes(log: Log, game: int | str | None = None) -> Finding:
    """Each photo's votes in one game; the latest, unless `game` gives a number."""
    if log.votes.empty:
        return Finding(log, "Each photo’s votes", NO_VOTES)
    cast, label, labels = one_game(log.votes, game)
    rounds = cast.drop_duplicates("round")
    players = list(dict.fromkeys([*cast["voter"], *cast["vote"].dropna()]))
    counts = cast.groupby(["round", "vote"]).size().to_dict()
    grid = pd.DataFrame(
        [[counts.get((number, player), 0) for player in players] for number in rounds["round"]],
        [f"{row['round']}. {row['photo']}" for row in records(rounds)],
        players,
    )
    clear = int((2 * grid.max(axis=1) > grid.sum(axis=1)).sum())
    abstained = int(cast["vote"].isna().sum())
    text = sentences(
        f"In {k_of_n(clear, len(grid))} rounds, one player got more than half of the votes.",
        abstained
        and f"There {'was' if abstained == 1 else 'were'} {plural(abstained, 'abstention')}.",
        len(grid) > SHOWN_ROUNDS and f"The chart has the first {SHOWN_ROUNDS} rounds.",
        "The game pays for guessing the majority, so votes say nothing about anyone’s personality.",
    )
    pictures = [picture_of(log, photo_id) for photo_id in rounds["photo_id"]]
    chart = photo_charts.vote_grid(grid.head(SHOWN_ROUNDS), pictures[:SHOWN_ROUNDS])
    table = grid.rename_axis("round").reset_index(allow_duplicates=True)
    return Finding(log, f"Each photo’s votes: {label}", text, table, chart, label, labels)


def agreement(log: Log, by: str = "room") -> Finding:
    """The share of pairs of voters who chose the same player, against chance.

    `by` is "room", "workshop", "table", "game" or "photo". It never says who was chosen.
    """
    if by not in ("room", "workshop", "table", "game", "photo"):
        raise InputError(f"by must be 'room', 'workshop', 'table', 'game' or 'photo', not {by!r}.")
    title = "Agreement against chance" + ("" if by == "room" else f", by {by}")
    table = pairs(log.votes, by)
    if not table["pairs"].sum():
        return Finding(log, title, NO_VOTES if log.votes.empty else NO_PAIRS)
    (whole,) = records(pairs(log.votes))
    one_chance = table["chance"].round(3).nunique() == 1
    bars = [
        share_bar(row[by], row["agreeing"], row["pairs"])
        if one_chance or not row["pairs"]
        else share_bar(
            f"{row[by]} (chance {percent(row['chance'])})", row["agreeing"], row["pairs"]
        )
        for row in records(table)
    ]
    line = whole["chance"], f"Chance{'' if one_chance else ' overall'}: {percent(whole['chance'])}"
    chart = charts.shares(bars, PRIMARY, "Pairs of voters who agreed", line)
    text = sentences(agreement_in_words(log.votes), by == "table" and len(table) > 1 and OVERHEARD)
    return Finding(log, title, text, table, chart)


def pairs(cast: pd.DataFrame, by: str = "room") -> pd.DataFrame:
    """For each group: `rounds`, `agreeing` of `pairs` of voters, their `rate`, and `chance`."""
    cast = grouped(cast, by)
    rounds = cast.groupby(ROUND)
    voted = cast["vote"].notna()
    # Each voter stands for half of every pair that they are in.
    others = (rounds["vote"].transform("count") - 1).where(voted, 0)
    allies = (cast.groupby([*ROUND, "vote"], dropna=False)["voter"].transform("size") - 1).where(
        voted, 0
    )
    halves = pd.DataFrame(
        {
            "rounds": ~cast.duplicated(ROUND),
            "agreeing": allies,
            "pairs": others,
            "expected": others / cast["candidates"],
        }
    )
    sums = halves.groupby(cast["group"].rename(by), observed=True).sum().reset_index()
    return sums.drop(columns="expected").assign(
        agreeing=sums["agreeing"] // 2,
        pairs=sums["pairs"] // 2,
        rate=share(sums["agreeing"], sums["pairs"]),
        chance=share(sums["expected"], sums["pairs"]),
    )


def agreement_in_words(cast: pd.DataFrame) -> str:
    if cast.empty:
        return NO_VOTES
    (whole,) = records(pairs(cast))
    if not whole["pairs"]:
        return NO_PAIRS
    return (
        f"Over {plural(whole['rounds'], 'round')} of Picture Party, "
        f"{counted(whole['agreeing'], whole['pairs'], 'pairs of voters')} chose the same player. "
        f"Voting at random gives {percent(whole['chance'])}."
    )
