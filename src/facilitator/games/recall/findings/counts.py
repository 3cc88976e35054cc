"""A log's lines about one photo, counted."""

from typing import NamedTuple

import pandas as pd

from facilitator.analysis import groups, mentions
from facilitator.analysis.frames import Log
from facilitator.analysis.part import BOX
from facilitator.analysis.wording import records
from facilitator.decks.model import Detail, Region
from facilitator.games.recall import words
from facilitator.language import N_
from facilitator.rules.recall import Recollection, Tally
from facilitator.workshop.records import GUESSES


class Counted(NamedTuple):
    photo_id: str
    label: str
    labels: list[str]  # of all photos
    key: dict[str, Detail]
    critical: set[str]
    model_labelled: bool
    tally: Tally
    silent: int  # people who had a seat, and wrote nothing

    @property
    def caveats(self) -> str:
        return words.caveats(self.tally, self.model_labelled)


def counted(log: Log, photo: str | None) -> Counted | None:
    """For the photo with this file name or id; without one, the latest."""
    if not (labels := mentions.photos_in(log.recollections)):
        return None
    problem = N_("Nobody has written about a photo {wanted} here. Choose from: {choices}.")
    label = groups.choose(list(labels.values()), labels.get(photo or "", photo), problem)
    photo_id = next(each for each in labels if labels[each] == label)
    lines = log.recollections[log.recollections["photo_id"] == photo_id]
    details = log.recall_details[log.recall_details["photo_id"] == photo_id]
    key = {
        row["detail"]: Detail(
            row["detail"],
            row["category"],
            row["statement"],
            region=Region(*(row[side] for side in BOX)) if pd.notna(row["width"]) else None,
        )
        for row in records(details.drop_duplicates("detail", keep="last"))
    }
    tally = Tally(_recollections(lines), key)
    seated = log.scores.merge(lines[groups.GAME].drop_duplicates())
    return Counted(
        photo_id,
        label,
        list(labels.values()),
        key,
        set(details.loc[details["critical"], "detail"]),
        bool(details["model_labelled"].any()),
        tally,
        max(0, len(seated.drop_duplicates(["workshop", "player"])) - tally.people),
    )


def _recollections(lines: pd.DataFrame) -> list[Recollection]:
    plain = groups.grouped(lines, "table").astype(object)
    return [
        Recollection(
            (row["workshop"], row["player"]),
            (row["group"], row["label"]),
            row["game"],
            row["text"],
            row["detail"],
            row["truth"],
            row["detail"] == words.ABSENT,
            row["matched_by"] in GUESSES,
        )
        for row in records(plain.where(plain.notna(), None))
    ]
