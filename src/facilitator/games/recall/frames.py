"""The frames of Write It Down: recollections, and the keys that they are counted against."""

from collections import Counter
from typing import ClassVar

from facilitator.analysis.part import BOX, CODE, GAME, PHOTO, TIME, FramesPart, Row
from facilitator.games.recall.records import RecallGame
from facilitator.games.recall.words import ABSENT
from facilitator.workshop.state import State

COLUMNS = {
    "recollections": {
        **GAME,
        "player": "str",
        **PHOTO,
        "order": "int64",
        "text": "str",
        "detail": CODE,
        "category": "str",
        "matched_by": CODE,
        "truth": "boolean",
        "slip": "bool",
        "shown": "bool",
        "at": TIME,
        "nth_game": "int64",
    },
    "recall_details": {
        **GAME,
        **PHOTO,
        "detail": CODE,
        "category": "str",
        "statement": "str",
        **dict.fromkeys(BOX, "float64"),
        "critical": "bool",
        "model_labelled": "bool",
        "wrote": "int64",
        "writers": "int64",
    },
}


class RecallFrames(FramesPart[RecallGame]):
    columns = COLUMNS
    numbered: ClassVar = {"recollections": "player"}

    def rows(self, state: State, game: RecallGame) -> dict[str, list[Row]]:
        card, key = state.card(game.card), {each.id: each for each in state.details(game.card)}
        photo, written = (card.name, card.photo_id), Counter[int]()
        lines: list[Row] = []
        for line in game.lines:
            written[line.speaker] += 1
            detail = key.get(line.tag.detail or "")
            about = (
                (detail.id, detail.category) if detail else (ABSENT if line.absent else None, None)
            )
            matched_by = line.matched_by if about[0] else None
            who, what = state.name(line.speaker), (written[line.speaker], line.text, *about)
            lines.append(
                (who, *photo, *what, matched_by, line.truth, line.slip, line.shown, line.at)
            )
        wrote = Counter(about for _who, about in {(e.speaker, e.tag.detail) for e in game.lines})
        details = [
            (
                *(*photo, each.id, each.category, each.statement, *(each.region or [None] * 4)),
                *(each.id in card.critical, each.id in card.model_labelled),
                *(wrote[each.id], len(written)),
            )
            for each in key.values()
        ]
        return {"recollections": lines, "recall_details": details}


PART = RecallFrames
