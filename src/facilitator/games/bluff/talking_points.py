"""Moments in this room's play that are worth a slide of their own."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from facilitator.analysis.debrief import Debrief, Slide, slide
from facilitator.analysis.mentions import provenance
from facilitator.analysis.part import BOX
from facilitator.analysis.wording import Record, flagged, records, sentences
from facilitator.games.bluff.findings import details
from facilitator.games.bluff.findings.rates import statements
from facilitator.language import N_, _, ngettext
from facilitator.workshop.records import GUESSES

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
    return filter(None, [*(_uncaught(debrief, intent) for intent in UNCAUGHT), _first(debrief)])


def _uncaught(debrief: Debrief, intent: str) -> Slide | None:
    """The false statement with most to show: its words, and the detail that it got wrong."""
    said, keys = statements(debrief.log.turns), ["workshop", "game", "photo_id", "detail"]
    found = said[
        (said["intent"] == intent) & ~said["truth"].fillna(True) & said["challenger"].isna()
    ]
    key = debrief.log.details[[*keys, "statement", "critical", "model_labelled", *BOX]]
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
        row.get("critical") and _("This detail is critical."),
        "text" not in row and _("A false statement about this went unchallenged."),
        debrief.names
        and _(who, name=debrief.called(_speaker(debrief, row["game"], row["speaker"]))),
    )
    quote = _("“{words}”", words=row["text"]) if "text" in row else ""
    note = (
        ngettext("One of {n} like it.", "One of {n} like it.", len(found)) if len(found) > 1 else ""
    )
    sources = {
        "guessed": row.get("matched_by") in GUESSES,
        "model_labelled": row.get("model_labelled", False),
    }
    note = sentences(note, provenance(pd.DataFrame([sources])))
    return slide(name, _(title), line, **_about(debrief, row | {"statement": quote}, _(ask), note))


def _first(debrief: Debrief) -> Slide | None:
    """The detail that opened a game. Several tables have a slide of what most of them noticed."""
    rows = details.spoken_of(debrief.log)
    alone = rows.groupby("photo_id")["table"].transform("nunique") == 1
    opening = rows[alone & (rows["first_turn"].fillna(0) == 1)].tail(1)
    for row in records(opening):
        line = _("The very first statement of a game was about this.")
        ask = _("What drew your eye to it? What gets all the attention at work?")
        row["statement"] = flagged(row["statement"], row["critical"])
        fields = _about(debrief, row, ask, provenance(opening))
        return slide("first", _("It came first"), line, **fields)
    return None


def _about(debrief: Debrief, row: Record, ask: str, small_print: str = "") -> dict[str, Any]:
    """The fields of a slide that quotes this row's detail, and frames it on the photo."""
    box = [row[side] for side in BOX] if pd.notna(row.get("width")) else None
    words = {"quote": row.get("statement"), "ask": ask, "small_print": small_print}
    return debrief.photo(row.get("photo_id")) | words | {"box": box}


def _speaker(debrief: Debrief, game: int, name: str) -> int:
    state = debrief.state
    return next(player for player in state.games[game].players if state.name(player) == name)
