"""Moments in this room's play that are worth a slide of their own."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from facilitator.analysis.debrief import Debrief, Slide, slide
from facilitator.analysis.frames import Log
from facilitator.analysis.wording import OVERHEARD, Record, k_of_n, records, sentences
from facilitator.games.bluff.findings import details
from facilitator.games.bluff.findings.rates import statements
from facilitator.games.bluff.frames import STATUSES
from facilitator.language import N_, _, ngettext

BOX = ["x", "y", "width", "height"]
LARGE = 0.01, 0.5  # of the photo's area; a larger box is the setting, not a thing in it
SPOT_SIZE = 0.12
UNCAUGHT = {  # by intent: the slide's id, its title, who said it, and the question
    "honest": (
        "mistake",
        N_("An honest mistake that nobody caught"),
        N_("{name} meant it honestly."),
        N_("Nobody lied, and it was still wrong. Who would catch that at work?"),
    ),
    "bluff": (
        "bluff",
        N_("A bluff that got through"),
        N_("It was {name}’s bluff."),
        N_("What made it believable? Who had a doubt, and kept quiet?"),
    ),
}


def talking_points(debrief: Debrief) -> Iterator[Slide]:
    """Those that the log supports, best first."""
    found = [_uncaught(debrief, intent) for intent in UNCAUGHT]
    if not (tallies := _tallies(debrief.log)).empty:
        found += _named_by_all(debrief, tallies), _named_by_none(debrief, tallies)
    return filter(None, found)


def _uncaught(debrief: Debrief, intent: str) -> Slide | None:
    """The false statement with most to show: its words, and the detail that it got wrong."""
    said, keys = statements(debrief.log.turns), ["workshop", "game", "photo_id", "detail"]
    found = said[
        (said["intent"] == intent) & ~said["truth"].fillna(True) & said["challenger"].isna()
    ]
    key = debrief.log.details[[*keys, "statement", *BOX]]
    found = found.rename(columns={"x": "spot_x", "y": "spot_y"}).merge(key, "left", on=keys)
    worth = 2 * found["text"].notna() + found["statement"].notna() + 0.5 * found["spot_x"].notna()
    if found.empty or not worth.max():
        return None
    row = found.loc[[worth[::-1].idxmax()]].dropna(axis=1).to_dict("records")[0]
    if "width" not in row and "spot_x" in row:
        corner = row["spot_x"] - SPOT_SIZE / 2, row["spot_y"] - SPOT_SIZE / 2
        row |= zip(BOX, (*corner, SPOT_SIZE, SPOT_SIZE), strict=True)
    name, title, who, ask = UNCAUGHT[intent]
    line = sentences(
        "statement" in row and _("In the photo: {fact}.", fact=row["statement"].rstrip(".")),
        "text" not in row and _("A false statement about this went unchallenged."),
        debrief.names
        and _(who, name=debrief.called(_speaker(debrief, row["game"], row["speaker"]))),
    )
    quote = _("“{words}”", words=row["text"]) if "text" in row else ""
    note = (
        ngettext("One of {n} like it.", "One of {n} like it.", len(found)) if len(found) > 1 else ""
    )
    return slide(name, _(title), line, **_about(debrief, row | {"statement": quote}, _(ask), note))


def _named_by_all(debrief: Debrief, tallies: pd.DataFrame) -> Slide | None:
    """The detail that every table spoke of; with one table, the one that it opened with."""
    ask = _("What drew your eye to it? What gets all the attention at work?")
    shared = tallies[(tallies["tables"] > 1) & (tallies["named_at"] == tallies["tables"])]
    for row in records(shared.sort_values(["recalled", "first_turn"], ascending=[False, True])):
        title = _("Every table named this")
        if row["photo_id"] in debrief.incomplete:
            title = _("Named at every table on record")
        line = N_("It came up at all {n} tables, and was recalled correctly {count} times.")
        if row["tables"] == 2:
            line = N_("It came up at both tables, and was recalled correctly {count} times.")
        right = k_of_n(row["recalled"], sum(row[status] for status in STATUSES))
        line = _(line, n=row["tables"], count=right)
        return slide("by-all", title, line, **_about(debrief, row, ask, _(OVERHEARD)))
    for row in reversed(records(tallies[tallies["first_turn"].fillna(0) == 1])):
        line = _("The very first statement of a game was about this.")
        return slide("by-all", _("It came first"), line, **_about(debrief, row, ask))
    return None


def _named_by_none(debrief: Debrief, tallies: pd.DataFrame) -> Slide | None:
    """The largest detail that nobody mentioned, where every statement is accounted for."""
    area = tallies["width"] * tallies["height"]
    large = area.between(*LARGE) & (area >= area.groupby(tallies["photo_id"]).transform("median"))
    unsaid = (tallies["status"] == "unmentioned") & ~tallies["photo_id"].isin(debrief.incomplete)
    for row in records(tallies.assign(area=area)[large & unsaid].nlargest(1, "area")):
        line = ngettext(
            "In {n} statement about this photo, it did not come up.",
            "In {n} statements about this photo, it did not come up.",
            len(details.said_about(debrief.log, row["photo_id"])),
        )
        ask = _("Who had seen it? What does everyone at work know that nobody says?")
        fields = _about(debrief, row, ask, _("Not mentioned is not the same as forgotten."))
        return slide("by-none", _("In plain sight, and never mentioned"), line, **fields)
    return None


def _about(debrief: Debrief, row: Record, ask: str, small_print: str = "") -> dict[str, Any]:
    """The fields of a slide that quotes this row's detail, and frames it on the photo."""
    box = [row[side] for side in BOX] if pd.notna(row.get("width")) else None
    words = {"quote": row.get("statement"), "ask": ask, "small_print": small_print}
    return debrief.photo(row.get("photo_id")) | words | {"box": box}


def _tallies(log: Log) -> pd.DataFrame:
    """Every photo's `tally`, with how many tables played it and at how many it was named."""
    tallies = []
    for photo_id, rows in details.spoken_of(log).groupby("photo_id", sort=False):
        named_at = rows.dropna(subset="first_turn").groupby("detail")["table"].nunique()
        tally = details.tally(rows).assign(photo_id=str(photo_id), tables=rows["table"].nunique())
        tallies.append(tally.assign(named_at=tally["detail"].map(named_at)))
    return pd.concat(tallies, ignore_index=True) if tallies else pd.DataFrame()


def _speaker(debrief: Debrief, game: int, name: str) -> int:
    state = debrief.state
    return next(player for player in state.games[game].players if state.name(player) == name)
