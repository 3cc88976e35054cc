"""Replayed workshops -> five tidy DataFrames."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from facilitator.rules.bluff import Ruling
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import SPOT, BluffGame, Card, Game, PartyGame, Tag
from facilitator.workshop.state import State

Row = tuple[Any, ...]

TIME = "datetime64[us, UTC]"
STATUSES = ("recalled", "misreported", "bluffed", "unclear")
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


class Rows:
    """One workshop's rows for each frame, in blocks that share their first columns."""

    def __init__(self, state: State, image: Callable[[Card], bytes | None] | None = None) -> None:
        self.blocks: dict[str, list[tuple[Row, list[Row]]]] = {name: [] for name in COLUMNS}
        self.pictures = {
            card.photo_id: Picture(card, partial(image, card))
            for card in state.cards.values()
            if image is not None
        }
        names = {player.id: player.name for player in state.players.values()}
        workshop = state.uuid, state.title, state.simulated
        for game in state.games.values():
            if game.awaits_sheet:
                continue
            shared = *workshop, game.table, game.number
            self.blocks["scores"].append((shared, _scores(game, names)))
            if isinstance(game, BluffGame):
                self.blocks["turns"].append((shared, _turns(state, game, names)))
                self.blocks["details"].append((shared, _details(state, game)))
            else:
                self.blocks["votes"].append((shared, list(_votes(state, game, names))))
        self.blocks["memory_checks"] = list(_memory_checks(state, workshop))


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
        name: _frame(columns, [block for rows in workshops for block in rows.blocks[name]])
        for name, columns in COLUMNS.items()
    }
    pictures = {key: picture for rows in workshops for key, picture in rows.pictures.items()}
    return Log(**frames, _pictures=pictures)


def _frame(columns: dict[str, str], blocks: list[tuple[Row, list[Row]]]) -> pd.DataFrame:
    kinds, split = list(columns.values()), len(_GAME)
    owner = np.repeat(np.arange(len(blocks)), [len(rows) for _, rows in blocks])
    shared = _columns([first for first, _ in blocks], kinds[:split])
    own = _columns([row for _, rows in blocks for row in rows], kinds[split:])
    arrays = [*(array.take(owner) for array in shared), *own]
    return pd.DataFrame(dict(zip(columns, arrays, strict=True)), copy=False)


def _columns(rows: list[Row], kinds: list[str]) -> list[Any]:
    cells = np.array(rows, dtype=object).reshape(len(rows), len(kinds))
    return [_typed(cells[:, index], kind) for index, kind in enumerate(kinds)]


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


def _turns(state: State, game: BluffGame, names: dict[int, str]) -> list[Row]:
    photos = {card: (state.cards[card].name, state.cards[card].photo_id) for card in game.cards}
    categories = {(card, d.id): d.category for card in game.cards for d in state.details(card)}
    unknown = photos[game.cards[0]] if len(game.cards) == 1 else (None, None)
    rows = []
    for number, turn in enumerate(game.turns, 1):
        speaker, outcome, truth, intent, challenger, points, challenger_points = turn.ruling
        card, detail, x, y = turn.tag
        photo, photo_id = unknown if card is None else photos[card]
        rows.append(
            (
                number,
                photo,
                photo_id,
                names[turn.judge],
                names[speaker],
                turn.text,
                detail,
                categories.get((card, detail)),  # type: ignore[arg-type]
                x,
                y,
                intent,
                turn.declared_before,
                truth,
                None if challenger is None else names[challenger],
                outcome,
                points,
                challenger_points,
                turn.at,
            )
        )
    return rows


def _votes(state: State, game: PartyGame, names: dict[int, str]) -> Iterator[Row]:
    for number, ((reveal, at), before) in enumerate(zip(game.rounds, game.before, strict=True), 1):
        card, candidates = state.cards[reveal.photo], len(before.candidates)
        for voter, vote in reveal.votes.items():
            choice, moved = None if vote is None else names[vote], voter in reveal.moved
            yield number, card.name, card.photo_id, names[voter], choice, moved, candidates, at


def _scores(game: Game, names: dict[int, str]) -> list[Row]:
    if isinstance(game, BluffGame):
        # Adding up the points is several times quicker than folding the turn order too.
        seats, scores = game.opening.seats, dict(game.opening.scores)
        for turn in game.turns:
            ruling = turn.ruling
            scores[ruling.speaker] += ruling.speaker_points
            if ruling.challenger is not None:
                scores[ruling.challenger] += ruling.challenger_points
    else:
        seats, scores = game.rules.seats, dict(game.rules.scores)
    kind, status, winners = game.kind, game.status, game.winners
    return [
        (
            kind,
            status,
            names[p],
            seat,
            "player" if p in scores else "judge",
            scores.get(p),
            p in winners,
        )
        for seat, p in enumerate(seats, 1)
    ]


def _status(ruling: Ruling) -> int:
    """A statement's place in STATUSES."""
    if ruling.truth is None or ruling.intent is None:
        return 3
    if ruling.intent == "bluff":
        return 2
    return 0 if ruling.truth else 1


def _details(state: State, game: BluffGame) -> list[Row]:
    said: dict[tuple[int | None, str], list[int]] = {}  # a count for each status, the first turn
    loose: list[Tag] = []  # statements that name no detail, but may have been about one
    for number, turn in enumerate(game.turns, 1):
        tag = turn.tag
        if not turn.ruling.is_statement:
            continue
        if tag.detail is None or tag.detail == SPOT:
            loose.append(tag)
        else:
            said.setdefault((tag.card, tag.detail), [0, 0, 0, 0, number])[_status(turn.ruling)] += 1
    rows: list[Row] = []
    for key in game.cards:
        card = state.cards[key]
        here = [tag for tag in loose if tag.card in (None, key)]
        spots = [(tag.x, tag.y) for tag in here if tag.x is not None and tag.y is not None]
        for detail, category, statement, _, region in state.details(key):
            untagged = len(here)
            if region and spots:  # a spot elsewhere on the photo was about something else
                untagged -= sum(not region.contains(x, y) for x, y in spots)
            counts = said.get((key, detail), (0, 0, 0, 0, None))
            box = region or (None, None, None, None)
            rows.append(
                (card.name, card.photo_id, detail, category, statement, *box, *counts, untagged)
            )
    return rows


def _memory_checks(state: State, workshop: Row) -> Iterator[tuple[Row, list[Row]]]:
    for number, check in enumerate(state.checks.values(), 1):
        only = state.games[check.games[0]] if len(check.games) == 1 else None
        rows = []
        for question in check.questions:
            card, detail = (
                state.cards[question.card],
                state.detail(Tag(question.card, question.detail)),
            )
            if question.answered and detail is not None:
                about = (
                    card.name,
                    card.photo_id,
                    detail.id,
                    detail.category,
                    state.wording(question),
                )
                rows.append(
                    (number, *about, question.shown_true, question.said_yes, question.answered)
                )
        yield (*workshop, only and only.table, only and only.number), rows
