"""The frame of Picture Party: votes."""

from facilitator.analysis.part import GAME, PHOTO, TIME, FramesPart, Row
from facilitator.games.party.records import PartyGame
from facilitator.workshop.state import State

COLUMNS = {
    "votes": {
        **GAME,
        "round": "int64",
        **PHOTO,
        "voter": "str",
        "vote": "str",
        "moved": "bool",
        "candidates": "int64",
        "at": TIME,
    },
}


class PartyFrames(FramesPart[PartyGame]):
    columns = COLUMNS

    def rows(self, state: State, game: PartyGame) -> dict[str, list[Row]]:
        rows: list[Row] = []
        for number, (reveal, at, candidates) in enumerate(game.rounds, 1):
            card = state.cards[reveal.photo]
            for voter, vote in reveal.votes.items():
                ballot = state.name(voter), vote and state.name(vote), voter in reveal.moved
                rows.append((number, card.name, card.photo_id, *ballot, candidates, at))
        return {"votes": rows}


PART = PartyFrames
