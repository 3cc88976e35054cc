"""Replayed workshops -> five tidy DataFrames."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from facilitator.analysis.rows import STATUSES, Block, blocks_of
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import Card
from facilitator.workshop.state import State

TIME = "datetime64[us, UTC]"
_GAME = {
    "workshop": "str",
    "workshop_name": "str",
    "simulated": "bool",
    "table": "int64",
    "game": "int64",
}
_PHOTO = {"photo": "str", "photo_id": "str"}
_DETAIL = {"detail": "str", "category": "str"}

COLUMNS: dict[str, dict[str, str]] = {
    "turns": {
        **_GAME,
        "turn": "int64",
        **_PHOTO,
        "judge": "str",
        "speaker": "str",
        "text": "str",
        **_DETAIL,
        "x": "float64",
        "y": "float64",
        "intent": "str",
        "declared_before": "bool",
        "truth": "boolean",
        "challenger": "str",
        "outcome": "str",
        "speaker_points": "int64",
        "challenger_points": "int64",
        "at": TIME,
    },
    "votes": {
        **_GAME,
        "round": "int64",
        **_PHOTO,
        "voter": "str",
        "vote": "str",
        "moved": "bool",
        "candidates": "int64",
        "at": TIME,
    },
    "scores": {
        **_GAME,
        "kind": "str",
        "status": "str",
        "player": "str",
        "seat": "int64",
        "role": "str",
        "score": "Int64",
        "won": "bool",
    },
    "details": {
        **_GAME,
        **_PHOTO,
        **_DETAIL,
        "statement": "str",
        **dict.fromkeys(("x", "y", "width", "height"), "float64"),
        **dict.fromkeys(STATUSES, "int64"),
        "first_turn": "Int64",
        "untagged": "int64",
    },
    "memory_checks": {
        **_GAME,
        "table": "Int64",
        "game": "Int64",
        "check": "int64",
        **_PHOTO,
        **_DETAIL,
        "statement": "str",
        "shown_true": "bool",
        "said_yes": "int64",
        "answered": "int64",
    },
}


class Picture(NamedTuple):
    """A photo that stays in its workshop file until a chart asks for it."""

    card: Card
    jpeg: Callable[[], bytes | None]


@dataclass(frozen=True, eq=False, repr=False)
class Log:
    """Everything that was played, as DataFrames. docs/numbers.md lists the columns."""

    turns: pd.DataFrame
    votes: pd.DataFrame
    scores: pd.DataFrame
    details: pd.DataFrame
    memory_checks: pd.DataFrame
    _pictures: dict[str, Picture] = field(default_factory=dict)  # by photo id

    def __repr__(self) -> str:
        sizes = ", ".join(f"{name}: {len(getattr(self, name))}" for name in COLUMNS)
        return f"<Log of {sizes}>"


class _Part(NamedTuple):
    """Blocks as arrays, which the garbage collector need not walk while more workshops load."""

    shared: Any
    sizes: list[int]
    own: Any

    @classmethod
    def of(cls, blocks: list[Block]) -> "_Part":
        shared = np.array([first for first, _ in blocks], dtype=object)
        own = np.array([row for _, rows in blocks for row in rows], dtype=object, order="F")
        return cls(shared, [len(rows) for _, rows in blocks], own)


class Rows:
    """One workshop's part of each frame."""

    def __init__(self, state: State, image: Callable[[Card], bytes | None] | None = None) -> None:
        self.parts = {name: _Part.of(found) for name, found in blocks_of(state).items() if found}
        cards = (card._replace(details=()) for card in state.cards.values())
        self.pictures = {c.photo_id: Picture(c, partial(image, c)) for c in cards if image}


def log_of(states: Iterable[State]) -> Log:
    """The frames of workshops that are already open."""
    return assemble([Rows(state) for state in states])


def log_with_photos(ledger: Ledger) -> Log:
    """One open workshop, for charts that show its photos."""
    with ledger.lock:
        return assemble([Rows(ledger.state, lambda card: ledger.image(card.id))])


def picture_of(log: Log, photo_id: str) -> Picture | None:
    return log._pictures.get(photo_id)


def narrowed(log: Log, keep: Callable[[pd.DataFrame], "pd.Series[bool]"]) -> Log:
    """The same log with some of each frame's rows."""
    frames = {name: getattr(log, name) for name in COLUMNS}
    kept = {name: frame[keep(frame)].reset_index(drop=True) for name, frame in frames.items()}
    return Log(**kept, _pictures=log._pictures)


def assemble(workshops: list[Rows]) -> Log:
    frames = {
        name: _frame(columns, [rows.parts[name] for rows in workshops if name in rows.parts])
        for name, columns in COLUMNS.items()
    }
    found = [picture for rows in workshops for picture in rows.pictures.values()]
    found.sort(key=lambda picture: bool(picture.card.width))  # a sheet may have brought no image
    pictures = {picture.card.photo_id: picture for picture in found}
    return Log(**frames, _pictures=pictures)


def _frame(columns: dict[str, str], parts: list[_Part]) -> pd.DataFrame:
    kinds, split = list(columns.values()), len(_GAME)
    sizes = [size for part in parts for size in part.sizes]
    owner = np.repeat(np.arange(len(sizes)), sizes)
    shared = _columns([part.shared for part in parts], kinds[:split])
    own = _columns([part.own for part in parts if len(part.own)], kinds[split:])
    arrays = [*(array.take(owner) for array in shared), *own]
    return pd.DataFrame(dict(zip(columns, arrays, strict=True)), copy=False)


def _columns(tables: list[Any], kinds: list[str]) -> list[Any]:
    tables = tables or [np.empty((0, len(kinds)), dtype=object)]
    return [
        _typed(np.concatenate([table[:, index] for table in tables]), kind)
        for index, kind in enumerate(kinds)
    ]


def _typed(cells: Any, kind: str) -> Any:
    if kind == "str":
        return pd.array(cells, dtype="str")
    if kind == TIME:
        microseconds = (cells.astype("float64") * 1e6).round().astype("datetime64[us]")
        return pd.DatetimeIndex(microseconds, tz="UTC").array
    if kind in ("Int64", "boolean"):
        numbers = cells.astype("float64")
        missing, values = np.isnan(numbers), np.nan_to_num(numbers)
        if kind == "Int64":
            return pd.arrays.IntegerArray(values.astype("int64"), missing)
        return pd.arrays.BooleanArray(values.astype("bool"), missing)
    return cells.astype(kind)
