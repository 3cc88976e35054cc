from typing import ClassVar

from facilitator.analysis.part import GAME, PHOTO, FramesPart


class ToyFrames(FramesPart):
    columns: ClassVar = {"guesses": {**GAME, **PHOTO, "player": "str", "number": "int64"}}

    def rows(self, state, game):
        card, made = state.cards[game.cards[0]], zip(game.seats, game.guesses, strict=False)
        return {"guesses": [(card.name, card.photo_id, state.name(p), n) for p, n in made]}


PART = ToyFrames
