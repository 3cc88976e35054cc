"""The frames of Bluff and Challenge: turns, details and memory_checks."""

from collections import Counter
from collections.abc import Iterator
from typing import ClassVar

from facilitator.analysis.part import CODE, GAME, PHOTO, TIME, FramesPart, Row
from facilitator.games.bluff.records import BluffGame, Checks
from facilitator.rules.bluff import Ruling
from facilitator.workshop.records import GUESSES, SPOT, Tag
from facilitator.workshop.state import State

STATUSES = ("recalled", "misreported", "bluffed", "unclear")
_DETAIL = {"detail": CODE, "category": "str"}
COLUMNS = {
    "turns": {
        **GAME,
        "turn": "int64",
        **PHOTO,
        "judge": "str",
        "speaker": "str",
        "text": "str",
        **_DETAIL,
        "x": "float64",
        "y": "float64",
        "intent": CODE,
        "declared_before": "bool",
        "truth": "boolean",
        "challenger": "str",
        "outcome": CODE,
        "speaker_points": "int64",
        "challenger_points": "int64",
        "at": TIME,
        "matched_by": CODE,
        "nth_game": "int64",
    },
    "details": {
        **GAME,
        **PHOTO,
        **_DETAIL,
        "statement": "str",
        **dict.fromkeys(("x", "y", "width", "height"), "float64"),
        **dict.fromkeys(STATUSES, "int64"),
        "first_turn": "Int64",
        "untagged": "int64",
        "critical": "bool",
        "guessed": "int64",
        "model_labelled": "bool",
    },
    "memory_checks": {
        **GAME,
        "table": "Int64",
        "game": "Int64",
        "check": "int64",
        **PHOTO,
        **_DETAIL,
        "statement": "str",
        "shown_true": "bool",
        "said_yes": "int64",
        "answered": "int64",
    },
}


class BluffFrames(FramesPart[BluffGame]):
    columns = COLUMNS
    numbered: ClassVar = {"turns": "speaker"}

    def rows(self, state: State, game: BluffGame) -> dict[str, list[Row]]:
        return {"turns": _turns(state, game), "details": _details(state, game)}

    def room_rows(self, state: State) -> Iterator[tuple[str, int | None, list[Row]]]:
        for number, check in enumerate(state.own(Checks).values(), 1):
            rows: list[Row] = []
            for question in check.questions:
                card = state.cards[question.card]
                detail = state.detail(Tag(card.id, question.detail))
                if question.answered and detail is not None:
                    about = card.name, card.photo_id, detail.id, detail.category
                    counts = question.shown_true, question.said_yes, question.answered
                    rows.append((number, *about, question.wording(state), *counts))
            yield "memory_checks", check.games[0] if len(check.games) == 1 else None, rows


def _turns(state: State, game: BluffGame) -> list[Row]:
    names = {player: state.name(player) for player in game.seats}
    photos = {card: (state.cards[card].name, state.cards[card].photo_id) for card in game.cards}
    categories: dict[object, str]
    categories = {(card, d.id): d.category for card in game.cards for d in state.details(card)}
    unknown = photos[game.cards[0]] if len(game.cards) == 1 else (None, None)
    rows = []
    for number, turn in enumerate(game.turns, 1):
        speaker, outcome, truth, intent, challenger, points, challenger_points = turn.ruling
        card, detail, x, y = turn.tag
        photo = unknown if card is None else photos[card]
        said = names[turn.judge], names[speaker], turn.text, detail, categories.get((card, detail))
        ruled = intent, turn.declared_before, truth, challenger and names[challenger], outcome
        scored = points, challenger_points, turn.at, turn.matched_by
        rows.append((number, *photo, *said, x, y, *ruled, *scored))
    return rows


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
    guessed = Counter([turn.tag[:2] for turn in game.turns if turn.matched_by in GUESSES])
    rows: list[Row] = []
    for key in game.cards:
        card = state.card(key)
        here = [tag for tag in loose if tag.card in (None, key)]
        spots = [(tag.x, tag.y) for tag in here if tag.x is not None and tag.y is not None]
        name, photo_id = card.name, card.photo_id
        critical, labelled = card.critical, card.model_labelled
        for detail, category, statement, _, region in state.details(key):
            untagged = len(here)
            if region and spots:  # a spot elsewhere on the photo was about something else
                untagged -= sum(not region.contains(x, y) for x, y in spots)
            counts = said.get((key, detail), (0, 0, 0, 0, None))
            box = region or (None, None, None, None)
            marks = untagged, detail in critical, guessed.get((key, detail), 0), detail in labelled
            rows.append((name, photo_id, detail, category, statement, *box, *counts, *marks))
    return rows


PART = BluffFrames
