"""Which details of a photo came up."""

from typing import NamedTuple

import pandas as pd

from facilitator.analysis import charts, marking, photo_charts
from facilitator.analysis.finding import Finding
from facilitator.analysis.findings.comparing import compare
from facilitator.analysis.findings.memory import RECALL
from facilitator.analysis.frames import Log, picture_of
from facilitator.analysis.groups import GAME, choose, distinct, grouped, labels_in
from facilitator.analysis.rates import statements
from facilitator.analysis.rows import STATUSES
from facilitator.analysis.wording import (
    NO_STATEMENTS,
    OVERHEARD,
    k_of_n,
    records,
    sentences,
    share_bar,
)
from facilitator.palette import PRIMARY
from facilitator.phrases import plural
from facilitator.workshop.records import SPOT

NO_KEY = "This photo has no key."
NO_TAGS = "No statement is tagged with a detail yet. The console’s review screen can add tags."
SHOWN_DETAILS, SHOWN_GROUPS = 12, 8


class _Photo(NamedTuple):
    id: str
    label: str
    labels: list[str]
    details: pd.DataFrame
    said: pd.DataFrame


def marked_photo(log: Log, photo: str | None = None) -> Finding:
    """A photo with what became of each detail; the latest, unless `photo` gives a file name."""
    one = _one_photo(log, photo)
    if one is None:
        return Finding(log, "What was said about the photo", _no_photo(log))
    (tally, marks), spots = marking.marked(log, one.id), marking.tapped(one.said)
    picture = picture_of(log, one.id)
    if tally.empty:
        text = sentences(
            NO_KEY,
            f"{k_of_n(len(spots), len(one.said))} statements were tied to a spot on it.",
        )
        status = marking.statement_status(one.said).map(marking.LABELS)
        table = one.said[["game", "turn", "text"]].assign(status=status).reset_index(drop=True)
    else:
        text = details_in_words(log, one.id, tally)
        table = tally[["statement", *STATUSES]].assign(mark=tally["status"].map(marking.LABELS))
        table.insert(0, "number", table.index + 1)
    chart = None
    if picture and picture.card.width:
        chart = photo_charts.marked_photo(picture, marks)
    else:
        text += " The workshop holds no image of it."
    return Finding(
        log, f"What was said about {one.label}", text, table, chart, one.label, one.labels
    )


def details_in_words(log: Log, photo_id: str, tally: pd.DataFrame) -> str:
    mentioned, untagged = int((tally["mentioned"] > 0).sum()), marking.untagged_count(log, photo_id)
    counts = {status: int((tally[status] > 0).sum()) for status in STATUSES}
    kinds = ", ".join(f"{n} {marking.LABELS[status].lower()}" for status, n in counts.items() if n)
    games = log.details.loc[log.details["photo_id"] == photo_id, GAME].drop_duplicates()
    playing = (games.merge(log.scores, on=GAME)["status"] == "playing").any()
    rest = len(tally) - mentioned
    return sentences(
        f"{k_of_n(mentioned, len(tally))} details in the key came up"
        + (f": {kinds}." if kinds else "."),
        sum(counts.values()) > mentioned and "Some came up more than once, in different ways.",
        untagged and marking.untagged_note(untagged),
        rest
        and not untagged
        and f"{plural(rest, 'detail was', 'details were')} not mentioned"
        f"{' so far' if playing else ''}, which need not mean forgotten: turns are few.",
    )


def first_details(log: Log, photo: str | None = None) -> Finding:
    """The details of a photo that came up earliest."""
    one = _one_photo(log, photo)
    if one is None:
        return Finding(log, "What came first", _no_photo(log))
    title, named = f"What came first in {one.label}", one.details.dropna(subset="first_turn")
    if named.empty:
        text = NO_KEY if one.details.empty else NO_TAGS
        return Finding(log, title, text, subject=one.label, subjects=one.labels)
    table = marking.tally(named).sort_values(["first_turn", "mentioned"], ascending=[True, False])
    table = table.head(SHOWN_DETAILS).reset_index(drop=True)
    turns = {detail: rows["first_turn"].tolist() for detail, rows in named.groupby("detail")}
    labels = distinct(dict(zip(table["detail"], table["statement"], strict=True)))
    chart = charts.dots(
        {label: turns[detail] for detail, label in labels.items()},
        "Turn of the first mention, in each game",
    )
    first, games = records(table)[0], len(one.details[GAME].drop_duplicates())
    tied = int((table["first_turn"] == first["first_turn"]).sum()) - 1
    untagged = marking.untagged_count(log, one.id)
    text = sentences(
        f"The earliest detail on record, on turn {first['first_turn']}, was “{first['statement']}”"
        + (f", level with {plural(tied, 'other')}." if tied else "."),
        games > 1 and f"It came up in {k_of_n(first['mentioned'], games)} games. {OVERHEARD}",
        untagged and marking.untagged_note(untagged),
    )
    numbers = table[["statement", "first_turn", "mentioned"]].rename(columns={"mentioned": "games"})
    return Finding(log, title, text, numbers, chart, one.label, one.labels)


def coverage(log: Log) -> Finding:
    """How many of the keys' details came up, by category. A detail counts once in each game."""
    title, details, said = (
        "Details that came up, by category",
        marking.spoken_of(log),
        statements(log.turns),
    )
    if details.empty:
        text = "None of the photos has a key, so their details have no categories."
        return Finding(log, title, NO_STATEMENTS if said.empty else text)
    details = details.assign(mentioned=details[list(STATUSES)].sum(axis=1) > 0, in_key=1)
    if not details["mentioned"].any():
        return Finding(log, title, NO_TAGS)
    groups = grouped(details, "category").groupby("group", observed=True)
    table = groups[["mentioned", "in_key", *STATUSES]].sum().rename_axis("category").reset_index()
    bars = [share_bar(row["category"], row["mentioned"], row["in_key"]) for row in records(table)]
    in_keyed_games = said.merge(details[GAME].drop_duplicates(), on=GAME)["detail"]
    untagged = int((in_keyed_games.isna() | (in_keyed_games == SPOT)).sum())
    mentioned = int(table["mentioned"].sum())
    most, least = max(bars, key=lambda bar: bar.value), min(bars, key=lambda bar: bar.value)
    text = sentences(
        f"Counting each game afresh, {k_of_n(mentioned, len(details))} details came up.",
        most.value > least.value
        and f"The share was lowest for “{least.label}”, {least.text}, "
        f"and highest for “{most.label}”, {most.text}.",
        untagged and marking.untagged_note(untagged),
    )
    axis = "Details mentioned" + (", at least" if untagged else "")
    return Finding(log, title, text, table, charts.shares(bars, PRIMARY, axis))


def same_photo(log: Log, photo: str | None = None) -> Finding:
    """One photo across the workshops that played it; within one workshop, across its tables."""
    one = _one_photo(log, photo)
    if one is None:
        return Finding(log, "The same photo elsewhere", _no_photo(log))
    rows = one.said if one.details.empty else one.details
    by = "workshop" if rows["workshop"].nunique() > 1 else "table"
    title, rows = f"{one.label} across {by}s", grouped(rows, by)
    groups = labels_in(rows)
    if len(groups) < 2:
        text = "Only one table has played this photo, so there is nothing to compare."
        return Finding(log, title, text, subject=one.label, subjects=one.labels)
    if one.details.empty:
        text, table, chart = compare(RECALL, rows, by)
        text = sentences(NO_KEY, "These are its honest statements.", text)
        return Finding(log, title, text, table, chart, one.label, one.labels)
    each = marking.tally(rows, "group")
    reach = (each["mentioned"] > 0).groupby(each["detail"], sort=False).sum()
    reach = reach[reach > 0].sort_values(ascending=False, kind="stable")
    if reach.empty:
        return Finding(log, title, NO_TAGS, subject=one.label, subjects=one.labels)
    wording = distinct(dict(zip(each["detail"], each["statement"], strict=True)))
    grid = each.pivot(index="detail", columns="group", values="status")
    grid = (
        grid.loc[reach.index, groups]
        .rename(index=wording)
        .rename_axis(index="statement", columns=None)
    )
    untagged = marking.untagged_count(log, one.id)
    text = sentences(
        f"Of {plural(len(reach), 'detail')} that came up anywhere, {(reach == len(groups)).sum()} "
        f"came up at {'both' if len(groups) == 2 else f'all {len(groups)}'} {by}s "
        f"and {(reach == 1).sum()} at only one.",
        len(reach) > SHOWN_DETAILS and f"The chart has the {SHOWN_DETAILS} most widely mentioned.",
        len(groups) > SHOWN_GROUPS and f"It shows the last {SHOWN_GROUPS} {by}s.",
        untagged and marking.untagged_note(untagged),
        by == "table" and OVERHEARD,
    )
    table = grid.map(marking.LABELS.get).reset_index(allow_duplicates=True)
    chart = photo_charts.status_grid(grid.iloc[:SHOWN_DETAILS, -SHOWN_GROUPS:])
    return Finding(log, title, text, table, chart, one.label, one.labels)


def photo_labels(log: Log) -> dict[str, str]:
    """By photo id, in the order of play."""
    photos = marking.photos_played(log)
    return distinct(dict(zip(photos["photo_id"], photos["photo"], strict=True)))


def _one_photo(log: Log, photo: str | None) -> _Photo | None:
    ids = {label: photo_id for photo_id, label in photo_labels(log).items()}
    if not ids:
        return None
    label, details = choose(list(ids), photo, "photo"), marking.spoken_of(log)
    details = details[details["photo_id"] == ids[label]]
    return _Photo(ids[label], label, list(ids), details, marking.said_about(log, ids[label]))


def _no_photo(log: Log) -> str:
    if statements(log.turns).empty:
        return NO_STATEMENTS
    return "No statement says which of the two photos it was about. The review screen can add that."
