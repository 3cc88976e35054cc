"""Picture Party. It has no right answer, so the only measure is agreement."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np
import pandas as pd

from facilitator.analysis import charts, groups, photo_charts
from facilitator.analysis.arguments import needs_only
from facilitator.analysis.charts import CENTRED, TRACK
from facilitator.analysis.comparing import overheard
from facilitator.analysis.finding import Chart, Finding
from facilitator.analysis.frames import Log, Picture, picture_of
from facilitator.analysis.part import FindingsPart, Question
from facilitator.analysis.rates import share
from facilitator.analysis.wording import k_of_n, percent, records, sentences, share_bar
from facilitator.decks.model import Photo
from facilitator.games.party import starting
from facilitator.language import N_, _, ngettext
from facilitator.palette import INK, PRIMARY
from facilitator.rules.party import TITLE
from facilitator.rules.seating import Tables
from facilitator.simulate import play_game
from facilitator.workshop.ledger import Ledger

if TYPE_CHECKING:
    from matplotlib.axes import Axes

NO_VOTES = N_("No votes yet: play a round of Picture Party first.")
ROUND = [*groups.GAME, "round"]
SHOWN_ROUNDS = 20


def votes(log: Log, game: int | str | None = None) -> Finding:
    """Each photo's votes in one game; the latest, unless `game` gives a number."""
    if log.votes.empty:
        return Finding(log, _("Each photo’s votes"), _(NO_VOTES))
    cast, label, labels = groups.one_game(log.votes, game, log.games)
    rounds = cast.drop_duplicates("round")
    players = list(dict.fromkeys([*cast["voter"], *cast["vote"].dropna()]))
    counts = cast.groupby(["round", "vote"]).size().to_dict()
    grid = pd.DataFrame(
        [[counts.get((number, player), 0) for player in players] for number in rounds["round"]],
        [f"{row['round']}. {row['photo']}" for row in records(rounds)],
        players,
    )
    clear = k_of_n(int((2 * grid.max(axis=1) > grid.sum(axis=1)).sum()), len(grid))
    silent = int(cast["vote"].isna().sum())
    text = sentences(
        _("In {count} rounds, one player got more than half of the votes.", count=clear),
        silent and ngettext("There was {n} abstention.", "There were {n} abstentions.", silent),
        len(grid) > SHOWN_ROUNDS and _("The chart has the first {n} rounds.", n=SHOWN_ROUNDS),
        _(
            "The game pays for guessing the majority, "
            "so votes say nothing about anyone’s personality."
        ),
    )
    pictures = [picture_of(log, photo_id) for photo_id in rounds["photo_id"]]
    chart = _vote_grid(grid.head(SHOWN_ROUNDS), pictures[:SHOWN_ROUNDS])
    table = grid.rename_axis("round").reset_index(allow_duplicates=True)
    return Finding(
        log, _("Each photo’s votes: {game}", game=label), text, table, chart, label, labels
    )


@needs_only("votes")
def agreement(log: Log, by: str = "room") -> Finding:
    """The share of pairs of voters who chose the same player, against chance.

    `by` is "room" or any column of the votes.
    """
    rows, text = pairs(log.votes, by, log.games), in_words(log.votes)
    title, table = groups.titled(_("Agreement against chance"), by), groups.table_by(rows, by)
    if not rows["pairs"].sum():
        return Finding(log, title, text)
    (whole,) = records(pairs(log.votes))
    one_chance, bars = rows["chance"].round(3).nunique() == 1, []
    for row in records(rows):
        label = row["label"]
        if row["pairs"] and not one_chance:
            label = _("{group} (chance {share})", group=label, share=percent(row["chance"]))
        bars.append(share_bar(label, row["agreeing"], row["pairs"]))
    key = N_("Chance: {share}") if one_chance else N_("Chance overall: {share}")
    line = whole["chance"], _(key, share=percent(whole["chance"]))
    chart = charts.shares(bars, PRIMARY, _("Pairs of voters who agreed"), line)
    return Finding(log, title, sentences(text, overheard(by, rows)), table, chart)


def pairs(cast: pd.DataFrame, by: str = "room", games: pd.DataFrame | None = None) -> pd.DataFrame:
    """For each group: `rounds`, `agreeing` of `pairs` of voters, their `rate`, and `chance`."""
    cast = groups.grouped(cast, by, games)
    voted = cast["vote"].notna()
    # Each voter stands for half of every pair that they are in; if groups split a round, for all.
    split = (cast.groupby(ROUND)["group"].nunique() > 1).any()
    others = (cast.groupby(ROUND)["vote"].transform("count") - 1).where(voted, 0)
    allies = cast.groupby([*ROUND, "vote"], dropna=False)["voter"].transform("size") - 1
    halves = cast[groups.GROUP].assign(
        rounds=~cast.duplicated([*ROUND, "group"]),
        agreeing=allies.where(voted, 0),
        pairs=others,
        expected=others / cast["candidates"],
    )
    sums = halves.groupby(groups.GROUP, observed=True).sum().reset_index()
    return sums.drop(columns="expected").assign(
        agreeing=sums["agreeing"] // (1 if split else 2),
        pairs=sums["pairs"] // (1 if split else 2),
        rate=share(sums["agreeing"], sums["pairs"]),
        chance=share(sums["expected"], sums["pairs"]),
    )


def in_words(cast: pd.DataFrame) -> str:
    """How far these votes agreed, or why that is not known."""
    if cast.empty:
        return _(NO_VOTES)
    (whole,) = records(pairs(cast))
    if not whole["pairs"]:
        return _("No round had two votes, so there is no agreement to measure.")
    agreed = ngettext(
        "Over {n} round of Picture Party, {count} pairs of voters ({share}) chose the same player.",
        "Over {n} rounds of Picture Party, {count} pairs of voters ({share}) "
        "chose the same player.",
        whole["rounds"],
        count=k_of_n(whole["agreeing"], whole["pairs"]),
        share=percent(whole["rate"]),
    )
    return sentences(agreed, _("Voting at random gives {share}.", share=percent(whole["chance"])))


def _vote_grid(votes: pd.DataFrame, pictures: Sequence[Picture | None]) -> Chart:
    """The votes that each player (the columns) got for each photo (the rows)."""

    def draw(ax: "Axes") -> None:
        from matplotlib.offsetbox import AnnotationBbox, OffsetImage

        for row, (counts, picture) in enumerate(zip(votes.to_numpy(), pictures, strict=True)):
            ax.axhline(row, color=TRACK, linewidth=2, zorder=0)
            for column in np.flatnonzero(counts):
                leads = counts[column] == counts.max()
                fill, ink = (PRIMARY, "white") if leads else ("white", INK)
                size = 14 + 8 * counts[column] ** 0.5
                ax.plot(column, row, "o", ms=size, color=fill, mec=PRIMARY, mew=1.5)
                ax.text(float(column), row, str(counts[column]), color=ink, size=13, **CENTRED)
            if (pixels := photo_charts.pixels_of(picture, 200)) is not None:
                zoom = min(72 / pixels.shape[1], 45 / pixels.shape[0])
                thumbnail = OffsetImage(pixels, zoom=zoom)
                beside: dict[str, Any] = {"xycoords": ax.get_yaxis_transform(), "frameon": False}
                ax.add_artist(AnnotationBbox(thumbnail, (1, row), box_alignment=(0, 0.5), **beside))
        charts.rows(ax, list(votes.index), width=24)
        photo_charts.columns(ax, list(votes.columns))
        key = ax.plot([], [], "o", ms=14, color=PRIMARY, label=_("Filled: most votes"))
        charts.legend(ax, key, drop=6)
        credits = (picture.card.credit._replace(source="").line for picture in pictures if picture)
        photo_charts.credit(ax, "; ".join(dict.fromkeys(filter(None, credits))), drop=36)

    return Chart(draw, 1.9 + 0.72 * len(votes), photographic=True)


QUESTIONS = [
    Question(N_("Each photo’s votes"), N_("Whose vote surprised you?"), votes),
    Question(
        N_("Agreement against chance"), N_("Whose view did you vote for?"), agreement, "table"
    ),
    Question(
        N_("Agreement by photo"), N_("Which picture divided you, and why?"), agreement, "photo"
    ),
]


class PartyFindings(FindingsPart):
    analyses: ClassVar = {TITLE: QUESTIONS}

    def play_example(
        self, ledger: Ledger, tables: Tables, studied: list[Photo], pile: list[Photo], rng: Random
    ) -> None:
        seated = dict(enumerate(tables, 1))
        for game in starting.start(ledger, seated, pile, track=5, seed=rng.randrange(1000)).games:
            play_game(ledger, game, rng)


PART = PartyFindings
