"""Talking points: moments in this room's play that are worth a slide of their own."""

from typing import NamedTuple

import pandas as pd

from facilitator.analysis import marking
from facilitator.analysis.frames import Log
from facilitator.analysis.rates import statements
from facilitator.analysis.rows import STATUSES
from facilitator.analysis.wording import OVERHEARD, Record, k_of_n, records
from facilitator.phrases import plural

Box = tuple[float, float, float, float]

LARGE = 0.01, 0.5  # of the photo's area; a larger box is the setting, not a thing in it
SPOT_SIZE = 0.12


class Moment(NamedTuple):
    title: str
    quote: str
    line: str
    ask: str
    photo_id: str | None = None
    box: Box | None = None
    small_print: str = ""


def named_by_all(log: Log, incomplete: set[str]) -> Moment | None:
    """The detail that every table spoke of; with one table, the one that it opened with."""
    tallies = _tallies(log)
    if tallies.empty:
        return None
    ask = "What drew your eye to it? What gets all the attention at work?"
    shared = tallies[(tallies["tables"] > 1) & (tallies["named_at"] == tallies["tables"])]
    for row in records(shared.sort_values(["recalled", "first_turn"], ascending=[False, True])):
        title = "Every table named this"
        if row["photo_id"] in incomplete:  # a paper table's sheet is still to come
            title = "Named at every table on record"
        tables = "both tables" if row["tables"] == 2 else f"all {row['tables']} tables"
        said = sum(row[status] for status in STATUSES)
        right = k_of_n(row["recalled"], said)
        line = f"It came up at {tables}, and was recalled correctly {right} times."
        return Moment(title, row["statement"], line, ask, row["photo_id"], _box(row), OVERHEARD)
    for row in reversed(records(tallies[tallies["first_turn"].fillna(0) == 1])):
        line = "The very first statement of a game was about this."
        return Moment("It came first", row["statement"], line, ask, row["photo_id"], _box(row))
    return None


def named_by_none(log: Log, incomplete: set[str]) -> Moment | None:
    """The largest detail that nobody mentioned, where every statement is accounted for."""
    tallies = _tallies(log)
    if tallies.empty:
        return None
    area = tallies["width"] * tallies["height"]
    large = area.between(*LARGE) & (area >= area.groupby(tallies["photo_id"]).transform("median"))
    unsaid = (tallies["status"] == "unmentioned") & ~tallies["photo_id"].isin(incomplete)
    largest_first = tallies.assign(area=area)[large & unsaid].nlargest(1, "area")
    for row in records(largest_first):
        said = plural(len(marking.said_about(log, row["photo_id"])), "statement")
        return Moment(
            "In plain sight, and never mentioned",
            row["statement"],
            f"In {said} about this photo, it did not come up.",
            "Who had seen it? What does everyone at work know that nobody says?",
            row["photo_id"],
            _box(row),
            "Not mentioned is not the same as forgotten.",
        )
    return None


def surviving_bluff(log: Log, names: bool) -> Moment | None:
    said = statements(log.turns)
    found = said[(said["intent"] == "bluff") & _false_and_unchallenged(said)]
    return _false_statement(
        log,
        found,
        "A bluff that got through",
        "It was {}’s bluff." if names else "",
        "What made it believable? Who had a doubt, and kept quiet?",
    )


def unnoticed_mistake(log: Log, names: bool) -> Moment | None:
    said = statements(log.turns)
    found = said[(said["intent"] == "honest") & _false_and_unchallenged(said)]
    return _false_statement(
        log,
        found,
        "An honest mistake that nobody caught",
        "{} meant it honestly." if names else "",
        "Nobody lied, and it was still wrong. Who would catch that at work?",
    )


def isolated(name: str) -> str:
    """Marked so that a right-to-left name keeps its place in an English sentence."""
    return name if name.isascii() else f"\u2068{name}\u2069"


def _false_statement(
    log: Log, found: pd.DataFrame, title: str, who: str, ask: str
) -> Moment | None:
    """The one with most to show: its words, and the detail that it got wrong."""
    keys = ["workshop", "game", "photo_id", "detail"]
    key = log.details[[*keys, "statement", "x", "y", "width", "height"]]
    found = found.rename(columns={"x": "spot_x", "y": "spot_y"}).merge(key, "left", on=keys)
    worth = 2 * found["text"].notna() + found["statement"].notna() + 0.5 * found["spot_x"].notna()
    if found.empty or not worth.max():
        return None
    row = records(found.loc[[worth[::-1].idxmax()]])[0]
    box = _box(row)
    if box is None and pd.notna(row["spot_x"]):
        box = row["spot_x"] - SPOT_SIZE / 2, row["spot_y"] - SPOT_SIZE / 2, SPOT_SIZE, SPOT_SIZE
    parts = [
        f"In the photo: {row['statement'].rstrip('.')}." if pd.notna(row["statement"]) else "",
        "" if pd.notna(row["text"]) else "A false statement about this went unchallenged.",
        who.format(isolated(row["speaker"])),
    ]
    return Moment(
        title,
        f"“{row['text']}”" if pd.notna(row["text"]) else "",
        " ".join(filter(None, parts)),
        ask,
        row["photo_id"] if pd.notna(row["photo_id"]) else None,
        box,
        f"One of {len(found)} like it." if len(found) > 1 else "",
    )


def _false_and_unchallenged(said: pd.DataFrame) -> "pd.Series[bool]":
    return ~said["truth"].fillna(True).astype("bool") & said["challenger"].isna()


def _tallies(log: Log) -> pd.DataFrame:
    """Every photo's `tally`, with how many tables played it and at how many it was named."""
    tallies = []
    for photo_id, details in marking.spoken_of(log).groupby("photo_id", sort=False):
        named_at = details.dropna(subset="first_turn").groupby("detail")["table"].nunique()
        tally = marking.tally(details).assign(
            photo_id=str(photo_id), tables=details["table"].nunique()
        )
        tallies.append(tally.assign(named_at=tally["detail"].map(named_at)))
    return pd.concat(tallies, ignore_index=True) if tallies else pd.DataFrame()


def _box(row: Record) -> Box | None:
    return (row["x"], row["y"], row["width"], row["height"]) if pd.notna(row["width"]) else None
