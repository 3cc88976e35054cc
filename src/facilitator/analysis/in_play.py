"""Keeping a photo from the room until every table has finished with it."""

import pandas as pd

from facilitator.analysis.frames import Log, narrowed
from facilitator.workshop.records import BluffGame
from facilitator.workshop.state import State


def withheld(state: State) -> set[str]:
    """The photos that a table is still playing on, or is being asked about. By photo id."""
    games = [game for game in state.games.values() if isinstance(game, BluffGame)]
    asked = {number for check in state.checks.values() if not check.done for number in check.games}
    busy = {game.sitting.id for game in games if not game.over or game.number in asked}
    cards = (card for game in games if game.sitting.id in busy for card in game.cards)
    return {state.cards[card].photo_id for card in cards}


def showable(log: Log, state: State) -> Log:
    """The log without the games of Bluff and Challenge on a withheld photo."""
    hidden = withheld(state)
    games = [
        game.number
        for game in state.games.values()
        if isinstance(game, BluffGame)
        and any(state.cards[c].photo_id in hidden for c in game.cards)
    ]

    def safe(frame: pd.DataFrame) -> "pd.Series[bool]":
        kept = ~(frame["game"].isin(games) & (frame["workshop"] == state.uuid))
        return kept & ~frame["photo_id"].isin(hidden) if "photo_id" in frame else kept

    return narrowed(log, safe)
