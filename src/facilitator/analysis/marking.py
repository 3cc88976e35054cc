"""What was said about each detail of a photo, and where to mark it."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from facilitator.analysis.frames import Log, Picture, picture_of
from facilitator.analysis.groups import GAME
from facilitator.analysis.rates import statements
from facilitator.analysis.rows import STATUSES
from facilitator.analysis.wording import records
from facilitator.phrases import plural
from facilitator.workshop.records import SPOT

LABELS = {
    "recalled": "Recalled",
    "misreported": "Misreported",
    "bluffed": "Bluffed about",
    "unclear": "Said but unclear",
    "unmentioned": "Not mentioned",
    "untagged": "No tag",  # never "not mentioned": an untagged statement may have been about it
}
SPACING = 0.046  # between marks, in photo widths


class Mark(NamedTuple):
    x: float
    y: float
    status: str
    label: str = ""
    main: bool = True  # the others are drawn small, beside their detail's main mark


def spoken_of(log: Log) -> pd.DataFrame:
    """The rows of `details` for games in which something has been said."""
    said = pd.MultiIndex.from_frame(statements(log.turns)[GAME])
    return log.details[pd.MultiIndex.from_frame(log.details[GAME]).isin(said)]


def photos_played(log: Log) -> pd.DataFrame:
    """Each photo of those games once, in the order of play."""
    columns = ["photo_id", "photo"]
    photos = pd.concat([statements(log.turns)[columns], spoken_of(log)[columns]])
    return photos.dropna().drop_duplicates("photo_id")


def said_about(log: Log, photo_id: str) -> pd.DataFrame:
    said = statements(log.turns)
    return said[said["photo_id"] == photo_id]


def untagged_count(log: Log, photo_id: str) -> int:
    """The statements that name no detail and may have been about this photo."""
    said, details = statements(log.turns), log.details[log.details["photo_id"] == photo_id]
    in_its_games = pd.MultiIndex.from_frame(said[GAME]).isin(
        pd.MultiIndex.from_frame(details[GAME])
    )
    possible = (said["photo_id"] == photo_id) | (said["photo_id"].isna() & in_its_games)
    return int((possible & (said["detail"].isna() | (said["detail"] == SPOT))).sum())


def tally(details: pd.DataFrame, by: str | None = None) -> pd.DataFrame:
    """One photo's details, added up over its games, with what most often happened to each."""
    keys = ["detail"] if by is None else ["detail", by]
    details = details.assign(mentioned=details[list(STATUSES)].sum(axis=1) > 0, games=1)
    groups = details.groupby(keys, sort=False, observed=True)
    facts = groups[["statement", "category", "x", "y", "width", "height"]].last()
    sums = groups[[*STATUSES, "untagged", "mentioned", "games"]].sum()
    table = pd.concat([facts, sums, groups["first_turn"].min()], axis=1).reset_index()
    return table.assign(status=main_status(table))


def main_status(details: pd.DataFrame) -> "pd.Series[str]":
    counts = details[list(STATUSES)].to_numpy()
    unsaid = np.where(details["untagged"] > 0, "untagged", "unmentioned")
    status = np.where(counts.any(axis=1), np.array(STATUSES)[counts.argmax(axis=1)], unsaid)
    return pd.Series(status, details.index, dtype="str")


def statement_status(said: pd.DataFrame) -> "pd.Series[str]":
    truth = said["truth"].fillna(False).to_numpy(bool)
    unclear = said["truth"].isna() | said["intent"].isna()
    honest = np.where(truth, "recalled", "misreported")
    status = np.where(unclear, "unclear", np.where(said["intent"] == "bluff", "bluffed", honest))
    return pd.Series(status, said.index, dtype="str")


def tapped(said: pd.DataFrame) -> pd.DataFrame:
    """The statements that were tied to a spot and to no detail."""
    spots = said[(said["detail"] == SPOT) & said["x"].notna()]
    return spots.assign(status=statement_status(spots))


def _marks(table: pd.DataFrame, spots: pd.DataFrame, aspect: float) -> list[Mark]:
    """A numbered mark on each detail of a `tally` that has a region, and one on each spot."""
    mains, extras = [], []
    for number, row in enumerate(records(table), 1):
        if pd.notna(row["x"]):
            centre = row["x"] + row["width"] / 2, row["y"] + row["height"] / 2
            mains.append(Mark(*centre, row["status"], str(number)))
            extras.append([s for s in STATUSES if row[s] and s != row["status"]])
    mains += [Mark(row["x"], row["y"], row["status"]) for row in records(spots)]
    mains = _spread(mains, aspect)
    corners = (1, 1), (-1, 1), (1, -1)
    step = SPACING * 0.4
    return mains + [
        Mark(main.x + across * step, main.y + down * step * aspect, status, main=False)
        for main, statuses in zip(mains, extras, strict=False)
        for status, (across, down) in zip(statuses, corners, strict=False)
    ]


def aspect_of(picture: Picture | None) -> float:
    return picture.card.width / picture.card.height if picture and picture.card.height else 1.6


def marked(log: Log, photo_id: str) -> tuple[pd.DataFrame, list[Mark]]:
    """A photo's `tally` and its marks."""
    details = spoken_of(log)
    table = tally(details[details["photo_id"] == photo_id])
    spots = tapped(said_about(log, photo_id))
    return table, _marks(table, spots, aspect_of(picture_of(log, photo_id)))


def legend_for(present: set[str]) -> list[dict[str, str]]:
    return [{"status": s, "label": label} for s, label in LABELS.items() if s in present]


def untagged_note(count: int) -> str:
    verb = "names" if count == 1 else "name"
    return f"{plural(count, 'statement')} {verb} no detail, so more may have been mentioned."


def _spread(marks: list[Mark], aspect: float) -> list[Mark]:
    """Nudge marks apart: one object often carries several details, such as colour and count."""
    if not 1 < len(marks) <= 150:
        return marks
    size = np.array([1, 1 / aspect])
    turn = np.arange(len(marks)) * 2.4  # a different direction for each, to part equal points
    points = np.array([mark[:2] for mark in marks]) * size
    points += 1e-4 * np.column_stack([np.cos(turn), np.sin(turn)])
    for _ in range(40):
        apart = points[:, None] - points[None]
        distance = np.linalg.norm(apart, axis=2, keepdims=True) + 1e-9
        points += (apart / distance * np.maximum(SPACING - distance, 0)).sum(axis=1) / 3
        points = points.clip(SPACING / 2, size - SPACING / 2)
    places = (points / size).round(4).tolist()
    return [mark._replace(x=x, y=y) for mark, (x, y) in zip(marks, places, strict=True)]
