"""What was said about each detail of a photo, and where to mark it."""

from collections.abc import Collection
from typing import Any

import numpy as np
import pandas as pd

from facilitator.analysis.frames import Log, picture_of
from facilitator.analysis.groups import GAME, distinct
from facilitator.analysis.marking import SPACING, Mark, aspect_of, spread
from facilitator.analysis.part import BOX
from facilitator.analysis.wording import records
from facilitator.games.bluff.findings.rates import statements
from facilitator.games.bluff.frames import STATUSES
from facilitator.workshop.records import SPOT


def spoken_of(log: Log, photo_id: str | None = None) -> pd.DataFrame:
    """The rows of `details` for games in which something has been said; of one photo, if given."""
    rows = log.details if photo_id is None else log.details[log.details["photo_id"] == photo_id]
    return rows[in_games(rows, statements(log.turns))]


def in_games(rows: pd.DataFrame, others: pd.DataFrame) -> "np.ndarray[Any, Any]":
    """Which of `rows` are of a game that `others` has too."""
    return pd.MultiIndex.from_frame(rows[GAME]).isin(pd.MultiIndex.from_frame(others[GAME]))


def photo_labels(log: Log) -> dict[str, str]:
    """The photos of those games by id, in the order of play."""
    columns = ["photo_id", "photo"]
    photos = pd.concat([statements(log.turns)[columns], spoken_of(log)[columns]])
    return distinct(dict(photos.dropna().drop_duplicates("photo_id").to_numpy()))


def said_about(log: Log, photo_id: str) -> pd.DataFrame:
    said = statements(log.turns)
    return said[said["photo_id"] == photo_id]


def untagged_count(log: Log, photo_ids: Collection[str]) -> int:
    """The statements that name no detail and may have been about one in these photos' keys."""
    said, keys = statements(log.turns), log.details[log.details["photo_id"].isin(photo_ids)]
    loose = said["detail"].isna() | (said["detail"] == SPOT)
    here = said["photo_id"].isna() | said["photo_id"].isin(photo_ids)
    return int((loose & here & in_games(said, keys)).sum())


def tally(details: pd.DataFrame, by: str | None = None) -> pd.DataFrame:
    """One photo's details, added up over its games, with what most often happened to each."""
    keys = ["detail"] if by is None else ["detail", by]
    details = details.assign(mentioned=details[list(STATUSES)].sum(axis=1) > 0, games=1)
    groups = details.groupby(keys, sort=False, observed=True)
    facts = groups[["statement", "category", *BOX]].last().join(groups["critical"].any())
    sums = groups[[*STATUSES, "untagged", "guessed", "mentioned", "games"]].sum()
    table = pd.concat([facts, sums, groups["first_turn"].min()], axis=1).reset_index()
    counts = table[list(STATUSES)].to_numpy()
    group = np.zeros(len(table)) if by is None else table[by]
    placed = table["mentioned"].groupby(group, observed=True).transform("any")
    unsaid = np.where((table["untagged"] > 0) & ~placed, "untagged", "unmentioned")
    status = np.where(counts.any(axis=1), np.array(STATUSES)[counts.argmax(axis=1)], unsaid)
    return table.assign(status=pd.Series(status, dtype="str"))


def reach(details: pd.DataFrame) -> pd.DataFrame:
    """By one photo's detail: it came up at `k` of the `n` tables whose key had it."""
    named = details["first_turn"].notna()
    tables = named.groupby([details[key] for key in ("detail", "workshop", "table")]).any()
    each = tables.groupby("detail")
    return pd.DataFrame({"k": each.sum(), "n": each.size()})


def with_status(said: pd.DataFrame) -> pd.DataFrame:
    """Statements with a column `status`, one of `STATUSES`."""
    truth = said["truth"].fillna(False).to_numpy(bool)
    unclear = said["truth"].isna() | said["intent"].isna()
    honest = np.where(truth, "recalled", "misreported")
    status = np.where(unclear, "unclear", np.where(said["intent"] == "bluff", "bluffed", honest))
    return said.assign(status=pd.Series(status, said.index, dtype="str"))


def tapped(said: pd.DataFrame) -> pd.DataFrame:
    """The statements that were tied to a spot and to no detail."""
    return with_status(said[(said["detail"] == SPOT) & said["x"].notna()])


def _marks(table: pd.DataFrame, spots: pd.DataFrame, aspect: float) -> list[Mark]:
    """A numbered mark on each detail of a `tally` that has a region, and one on each spot."""
    mains, extras = [], []
    for number, row in enumerate(records(table), 1):
        if pd.notna(row["x"]):
            centre = row["x"] + row["width"] / 2, row["y"] + row["height"] / 2
            mains.append(Mark(*centre, row["status"], str(number), critical=row["critical"]))
            extras.append([s for s in STATUSES if row[s] and s != row["status"]])
    mains += [Mark(row["x"], row["y"], row["status"]) for row in records(spots)]
    mains = spread(mains, aspect)
    corners = (1, 1), (-1, 1), (1, -1)
    step = SPACING * 0.4
    return mains + [
        Mark(main.x + across * step, main.y + down * step * aspect, status, main=False)
        for main, statuses in zip(mains, extras, strict=False)
        for status, (across, down) in zip(statuses, corners, strict=False)
    ]


def marked(log: Log, photo_id: str) -> tuple[pd.DataFrame, list[Mark]]:
    """A photo's `tally` with its `reach`, and its marks."""
    rows, spots = spoken_of(log, photo_id), tapped(said_about(log, photo_id))
    table = tally(rows).join(reach(rows), on="detail")
    return table, _marks(table, spots, aspect_of(picture_of(log, photo_id)))
