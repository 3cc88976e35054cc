"""Sittings, and what both games share: starting, ending, undo and leaving."""

from typing import Any

from facilitator.rules import bluff, party
from facilitator.workshop.records import BluffGame, Game, PartyGame, Sitting
from facilitator.workshop.replay.bluff_turns import clear_turn
from facilitator.workshop.replay.events import Event, on, revised
from facilitator.workshop.replay.party_rounds import clear_round, drop_stray_votes
from facilitator.workshop.state import State


@on("sitting")
def _sitting(state: State, event: Event) -> None:
    state.sittings[event.seq] = Sitting(event.seq, event.at, **event.data)


@on("called_off")
def _called_off(state: State, event: Event) -> None:
    for number in state.sittings.pop(event.data["sitting"]).games:
        del state.games[number]


@on("clock")
def _clock(state: State, event: Event) -> None:
    sitting = state.sittings[event.data["sitting"]]
    sitting.deadline, sitting.paused = event.data.get("deadline"), event.data.get("paused")


@on("revealed")
def _revealed(state: State, event: Event) -> None:
    sitting = state.sittings[event.data["sitting"]]
    sitting.revealed = sitting.ever_revealed = True


@on("game")
def _game(state: State, event: Event) -> None:
    """Starts a game. With the number of an earlier one, starts that afresh (a sheet does)."""
    data = event.data
    if data["sitting"] is None:
        sitting = Sitting(event.seq, event.at, deadline=0, revealed=True)
    else:
        sitting = state.sittings[data["sitting"]]
    number = data["game"]
    if number not in sitting.games:
        sitting.games.append(number)
    shared: dict[str, Any] = {
        "number": number,
        "sitting": sitting,
        "table": data["table"],
        "mode": data["mode"],
        "cards": tuple(data["cards"]),
        "revision": event.seq,
    }
    if data["kind"] == BluffGame.kind:
        opening = bluff.opening(data["seats"], data["judge"], data["target"], data["turns_each"])
        state.games[number] = BluffGame(**shared, opening=opening, judge=data["judge"])
    else:
        rules = party.opening(
            data["seats"], data["cards"], data["track"], data["ties"], data["voting_only"]
        )
        state.games[number] = PartyGame(**shared, rules=rules)


@on("ended")
def _ended(state: State, event: Event) -> None:
    revised(state, event).ended_by_hand = True


@on("paper_done")
def _paper_done(state: State, event: Event) -> None:
    revised(state, event).paper_done = True


@on("reopened")
def _reopened(state: State, event: Event) -> None:
    _reopen(revised(state, event))


@on("undone")
def _undone(state: State, event: Event) -> None:
    game = revised(state, event)
    _reopen(game)
    if isinstance(game, BluffGame):
        game.turns.pop()
        game.folded = None
        clear_turn(game)
        return
    reveal, now, rules = game.rounds.pop().reveal, game.rules, game.before.pop()
    for player in now.seats:
        rules = rules.with_player(player)
    for photo in game.skipped:
        rules = rules.without(photo)
    game.rules = rules._replace(away=now.away, voting_only=now.voting_only)
    clear_round(game)
    if reveal.photo in game.rules.card:
        game.photo = reveal.photo
        game.votes = {voter: vote for voter, vote in reveal.votes.items() if vote is not None}
        drop_stray_votes(game)


@on("left")
def _left(state: State, event: Event) -> None:
    game, player = revised(state, event), event.data["player"]
    if event.data.get("ending"):
        game.ended_by_hand, game.ended_by_leaver = True, player
    if isinstance(game, PartyGame):
        game.waiting = [other for other in game.waiting if other != player]
        game.rules = game.rules._replace(away=game.rules.away | {player})
        drop_stray_votes(game)
        return
    if player == game.rules.speaker:
        clear_turn(game)
    elif player == game.challenger:
        game.challenger = None
    game.opening = game.opening._replace(away=game.opening.away | {player})
    game.folded = None


@on("returned")
def _returned(state: State, event: Event) -> None:
    game = state.bluff(event.data["game"])
    revised(state, event)
    speaker = game.rules.speaker
    game.opening = game.opening._replace(away=game.opening.away - {event.data["player"]})
    game.folded = None
    if game.rules.speaker != speaker:
        clear_turn(game)


@on("judge")
def _judge(state: State, event: Event) -> None:
    game = state.bluff(event.data["game"])
    game.judge = event.data["player"]
    game.took_over.add(game.judge)
    _left(state, event)  # whoever has seen the photo speaks no more


def _reopen(game: Game) -> None:
    game.ending, game.ended_by_hand, game.paper_done = None, False, False
    game.ended_by_leaver, game.sitting.revealed = None, False
