"""Simulated rooms with known true rates, written straight into the frames."""

import random
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd

from facilitator import simulate
from facilitator.analysis import cohorts
from facilitator.analysis.example import play_workshop
from facilitator.analysis.frames import assemble, changed, log_of
from facilitator.decks.model import CATEGORIES
from tests.analysis import rooms

SPEAKERS = 4


@cache
def _empty():
    return assemble([])


def _log(**frames):
    """Columns that are not given are empty, or zero."""

    def filled(name, empty):
        if name not in frames:
            return empty
        given = pd.DataFrame({"workshop": "w", "workshop_name": "Room", **frames[name]})
        usual = {c: 0 for c in empty if empty[c].dtype in ("int64", "bool") and c not in given}
        return given.assign(**usual).reindex(columns=empty.columns).astype(dict(empty.dtypes))

    return changed(_empty(), filled)


def _shifted(share, by):
    """On the log-odds scale."""
    return share * np.exp(by) / (1 - share + share * np.exp(by))


def _grid(*sizes):
    return np.indices(sizes).reshape(len(sizes), -1)


def talking(
    rng, tables=5, turns=18, games=2, *, accuracy=0.85, gain=0, unlike=0, bluffs=0.22, catches=0.5,
    silent=0, unchecked=0, size=32, mentioned=(0.45,) * 8, striking=0,
):  # fmt: skip
    """Bluff and Challenge. `accuracy`, `catches` and `silent` may differ by table, `mentioned` by
    category. `unlike` spreads the people's accuracy, and `striking` how often details come up.
    """
    nth, table, turn = _grid(games, tables, turns)
    person = table * SPEAKERS + turn % SPEAKERS

    def happens(share):
        return rng.random(len(turn)) < share

    def each(share):
        return np.broadcast_to(share, tables)[table]

    talent = unlike * rng.normal(size=tables * SPEAKERS)[person]
    bluff = happens(bluffs)
    true = ~bluff & happens(_shifted(each(accuracy) + gain * (nth > 0), talent))
    doubted = happens(np.where(true, 0.11, each(catches)))
    mute, left_open = (
        doubted & ~true & happens(each(silent)),
        ~doubted & ~bluff & happens(unchecked),
    )
    outcomes = np.select(
        [doubted & true, doubted, bluff], ["vindicated", "caught", "bluffed"], "accepted"
    )

    def place(nth, table):
        photo = np.char.add("photo ", nth.astype(str))
        return {
            "table": table + 1,
            "game": nth * tables + table + 1,
            "photo": photo,
            "photo_id": photo,
        }

    said = place(nth, table) | {
        "turn": turn + 1,
        "nth_game": nth + 1,
        "judge": np.char.add("Judge ", table.astype(str)),
        "speaker": np.char.add("Player ", person.astype(str)),
        "category": rng.choice(CATEGORIES, len(turn)),
        "detail": "a detail",
        "intent": np.where(mute, None, np.where(bluff, "bluff", "honest")),
        "truth": np.where(left_open, None, true),
        "challenger": np.where(doubted, "A doubter", None),
        "outcome": outcomes,
    }
    nth, table, detail = _grid(games, tables, size)
    category = detail % len(mentioned)
    shares = _shifted(
        np.array(mentioned)[category], striking * rng.normal(size=(games, size))[nth, detail]
    )
    came_up = rng.random(len(detail)) < shares
    key = place(nth, table) | {
        "detail": detail.astype(str),
        "category": np.array(CATEGORIES)[category],
        "recalled": came_up,
        "first_turn": np.where(came_up, 1, None),
    }
    return _log(turns=said, details=key)


def writing(rng, people=23, sizes=(30, 30), shares=(0.25, 0.25), moods=0):
    """Two games of Write It Down. `moods` spreads how well one person does from game to game."""
    lines, keys = [], []
    for nth, (size, share) in enumerate(zip(sizes, shares, strict=True), 1):
        wrote = rng.random((people, size)) < _shifted(share, moods * rng.normal(size=(people, 1)))
        place = {"table": 1, "game": nth, "photo_id": f"photo {nth}"}
        player, detail = np.nonzero(wrote)
        lines.append(pd.DataFrame(place | {"nth_game": nth, "player": player, "detail": detail}))
        keys.append(pd.DataFrame(place | {"detail": range(size), "wrote": wrote.sum(axis=0)}))
    frames = {"recollections": lines, "recall_details": keys}
    return _log(
        **{name: dict(pd.concat(parts, ignore_index=True)) for name, parts in frames.items()}
    )


def everything(rng):
    """This one is really played."""
    photos = [rooms.photo(f"{name}.jpg") for name in ("a", "bb", "ccc")]
    with tempfile.TemporaryDirectory() as folder:
        with rooms.create(Path(folder, "w.sqlite"), simulate.NAMES[:10], simulated=True) as ledger:
            play_workshop(ledger, 2, photos[:1], photos, random.Random(int(rng.integers(10**6))))
        return log_of([ledger.state])


def cohorts_claim(rng, count=6, **habits):
    """Whether a programme's report finds a difference. The tables are dealt to its cohorts."""

    def dealt(_name, frame):
        return frame.assign(workshop=(frame.table % count).astype("str"))

    log = changed(talking(rng, **habits), dealt)
    labels = {each: each for each in log.turns.workshop}
    return any(found.claims for found in cohorts.side_by_side(log, labels))
