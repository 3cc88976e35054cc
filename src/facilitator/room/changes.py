"""Telling a move that stays at its table from a change that anyone in the room might see."""

from facilitator.workshop.records import Game
from facilitator.workshop.roles.roles import BEFORE_PLAY
from facilitator.workshop.state import State


class Changes:
    """What has happened in the log since one moment. In doubt, it concerns everyone."""

    def __init__(self, state: State, now: float) -> None:
        self._state, self._seq = state, state.seq
        self._in_play = {
            game.number: (game, _outline(game)) for game in state.current_games if _runs(game, now)
        }

    def take(self, state: State, now: float) -> list[Game] | None:
        """The games that moved since the last call, or None if the change may reach further.

        A move stays at its table if its event names a game that was and is in play, with the same
        people in the same roles.
        """
        if state is not self._state:  # replayed afresh, after an erasure or a failed write
            return None
        moved = []
        for number, seq in state.changed.items():
            if seq > self._seq:
                if number is None or number not in self._in_play:
                    return None
                game, outline = self._in_play[number]
                same = state.games.get(number) is game and _outline(game) == outline
                if not (same and _runs(game, now)):
                    return None
                moved.append(game)
        self._seq = state.seq
        return moved


def _runs(game: Game, now: float) -> bool:
    return game.phase(now) not in (*BEFORE_PLAY, "over")


def _outline(game: Game) -> object:
    """All of a running game that has a bearing on other tables' screens."""
    return game.table, game.mode, game.seats, game.cards, game.judge, game.away
