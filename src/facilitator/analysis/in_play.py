"""Keeping a photo from the room until every table has finished with it."""

import pandas as pd

from facilitator.analysis.frames import Log, narrowed
from facilitator.workshop.kinds import hidden_cards
from facilitator.workshop.sittings import withheld_photos
from facilitator.workshop.state import State


def showable(log: Log, state: State) -> Log:
    """The log without the games that hide a photo which is still withheld."""
    hidden = withheld_photos(state)
    games = [
        game.number
        for game in state.games.values()
        if any(state.cards[card].photo_id in hidden for card in hidden_cards(game))
    ]

    def safe(frame: pd.DataFrame) -> "pd.Series[bool]":
        kept = ~(frame["game"].isin(games) & (frame["workshop"] == state.uuid))
        return kept & ~frame["photo_id"].isin(hidden) if "photo_id" in frame else kept

    return narrowed(log, safe)
