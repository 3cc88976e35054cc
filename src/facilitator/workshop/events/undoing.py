"""Undo and redo at one table: its game is replayed from its own events, less those taken back."""

from copy import copy
from dataclasses import replace

from facilitator.workshop.events.base import Event
from facilitator.workshop.records import Act, Game
from facilitator.workshop.state import State


class TakenBack(Event, stored_as="taken_back", since=2):
    in_game = False
    game: int
    acts: tuple[int, ...]  # the one that was meant, and then any that rested on it

    def replay(self, state: State) -> None:
        game = state.games[self.game]
        by_seq = {act.seq: act for act in game.acts}
        acts = [by_seq[seq] for seq in self.acts]
        for act in acts:
            act.taken_back, act.meant = True, act is acts[0]
        game.undone.append((state.by, acts))
        _replay_again(state, game, acts)


class Redone(Event, stored_as="redone", since=2):
    in_game = False
    game: int

    def replay(self, state: State) -> None:
        game = state.games[self.game]
        _by, acts = game.undone.pop()
        for act in acts:
            act.taken_back = False
        _replay_again(state, game, acts)


def _replay_again(state: State, game: Game, changed: list[Act]) -> None:
    scratch, sitting = copy(state), game.sitting  # so that nothing but this game changes
    scratch.games, scratch.modes = {}, {}
    scratch.sittings = {sitting.id: replace(sitting, games=[])}
    for act in game.acts:
        if not act.taken_back:
            scratch.seq, scratch.updated, scratch.by = act.seq, act.at, act.by
            act.event.replay(scratch)
    revision = state.seq if any(act.revised for act in changed) else game.revision
    kept = {"sitting": sitting, "acts": game.acts, "undone": game.undone, "revision": revision}
    vars(game).update(vars(scratch.games[game.number]), **kept)
    sitting.revealed &= game.over
