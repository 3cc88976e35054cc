"""Replayed workshops -> tidy DataFrames."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import pandas as pd

from facilitator.analysis import answers
from facilitator.analysis.part import CODE, GAME, TIME, Columns, FramesPart, Row
from facilitator.workshop.kinds import KINDS
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import Card, Game
from facilitator.workshop.state import State

Block = tuple[Row, list[Row]]  # the columns that a game's rows share, and the rest of each row

SCORES = {
    **GAME,
    "kind": CODE,
    "status": CODE,
    "player": "str",
    "seat": "int64",
    "role": CODE,
    "score": "Int64",
    "won": "bool",
}


def frame_columns() -> dict[str, Columns]:
    """Every frame with its columns: each game's main frame, the scores, and then the rest."""
    own = [list(part.columns.items()) for part in FramesPart.of_all()]
    rest = (frame for frames in own for frame in frames[1:])
    return dict(
        [*(frames[0] for frames in own), ("scores", SCORES), *rest, ("notes", answers.NOTES)]
    )


class Picture(NamedTuple):
    """A photo that stays in its workshop file until a chart asks for it."""

    card: Card
    jpeg: Callable[[], bytes | None]


class Log:
    """All that was played: an attribute for each frame. docs/numbers.md lists the columns."""

    def __init__(self, frames: dict[str, pd.DataFrame], pictures: dict[str, Picture]) -> None:
        self._frames, self._pictures = frames, pictures  # the pictures by photo id
        vars(self).update(frames)

    if TYPE_CHECKING:

        def __getattr__(self, frame: str) -> pd.DataFrame: ...

    def __repr__(self) -> str:
        sizes = ", ".join(f"{name}: {len(frame)}" for name, frame in self._frames.items())
        return f"<Log of {sizes}>"


class _Arrays(NamedTuple):
    """Blocks as arrays, which the garbage collector need not walk while more workshops load."""

    shared: Any
    sizes: list[int]
    own: Any

    @classmethod
    def of(cls, blocks: list[Block]) -> "_Arrays":
        shared = np.array([first for first, _ in blocks], dtype=object)
        own = np.array([row for _, rows in blocks for row in rows], dtype=object, order="F")
        return cls(shared, [len(rows) for _, rows in blocks], own)


class Rows:
    """One workshop's part of each frame."""

    def __init__(self, state: State, image: Callable[[Card], bytes | None] | None = None) -> None:
        self.parts = {name: _Arrays.of(found) for name, found in _blocks(state).items() if found}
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
    return changed(log, lambda name, frame: frame[keep(frame)].reset_index(drop=True))


def changed(log: Log, change: Callable[[str, pd.DataFrame], pd.DataFrame]) -> Log:
    return Log({name: change(name, frame) for name, frame in log._frames.items()}, log._pictures)


def _blocks(state: State) -> dict[str, list[Block]]:
    """One workshop's rows, by the name of their frame."""
    blocks: dict[str, list[Block]] = defaultdict(list)
    workshop = state.uuid, state.title, state.simulated
    parts = {kind: FramesPart.of(kind) for kind in KINDS}
    for game in state.games.values():
        if not game.awaits_sheet:
            shared = *workshop, game.table, game.number
            blocks["scores"].append((shared, _scores(state, game)))
            for name, rows in parts[game.kind].rows(state, game).items():
                blocks[name].append((shared, rows))
    for part in parts.values():
        for name, number, rows in part.room_rows(state):
            table = number and state.games[number].table
            blocks[name].append(((*workshop, table, number), rows))
    if state.notes:
        blocks["notes"].append(((*workshop, None, None), answers.rows(state)))
    return blocks


def _scores(state: State, game: Game) -> list[Row]:
    kind, status, winners, scores = game.kind, game.status, game.announced_winners, game.scores
    roles = {p: "player" if p in scores or game.judge is None else "judge" for p in game.seats}
    return [
        (kind, status, state.name(p), seat, roles[p], scores.get(p), p in winners)
        for seat, p in enumerate(game.seats, 1)
    ]


def assemble(workshops: list[Rows]) -> Log:
    frames = {
        name: _frame(columns, [rows.parts[name] for rows in workshops if name in rows.parts])
        for name, columns in frame_columns().items()
    }
    found = [picture for rows in workshops for picture in rows.pictures.values()]
    found.sort(key=lambda picture: bool(picture.card.width))  # a sheet may have brought no image
    pictures = {picture.card.photo_id: picture for picture in found}
    return Log(frames, pictures)


def _frame(columns: Columns, parts: list[_Arrays]) -> pd.DataFrame:
    kinds, split = list(columns.values()), len(GAME)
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
