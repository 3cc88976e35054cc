"""Rounds of Picture Party."""

from facilitator.rules import party
from facilitator.workshop.records import PartyGame, Round
from facilitator.workshop.replay.events import Event, on, revised
from facilitator.workshop.state import State


@on("side")
def _side(state: State, event: Event) -> None:
    game = state.party(event.data["game"])
    clear_round(game)
    game.photo = event.data["card"]


@on("vote")
def _vote(state: State, event: Event) -> None:
    state.party(event.data["game"]).votes[event.data["voter"]] = event.data["vote"]


@on("round")
def _round(state: State, event: Event) -> None:
    data = event.data
    revised(state, event)
    game = state.party(data["game"])
    reveal = party.Reveal(
        data["card"],
        data["drawer"],
        dict(data["votes"]),
        tuple(data["favourites"]),
        tuple(data["moved"]),
    )
    game.rounds.append(Round(reveal, event.at))
    game.before.append(game.rules)
    game.rules = game.rules.after(reveal)
    clear_round(game)
    game.talking = True


@on("talked")
def _talked(state: State, event: Event) -> None:
    state.party(event.data["game"]).talking = False


@on("skipped")
def _skipped(state: State, event: Event) -> None:
    revised(state, event)
    game = state.party(event.data["game"])
    game.skipped.append(event.data["card"])
    game.rules = game.rules.without(event.data["card"])
    clear_round(game)


@on("joined")
def _joined(state: State, event: Event) -> None:
    game = state.party(event.data["game"])
    game.waiting.append(event.data["player"])
    if game.photo is None:
        _seat_waiting(game)


@on("candidates")
def _candidates(state: State, event: Event) -> None:
    game = state.party(event.data["game"])
    game.rules = game.rules._replace(voting_only=frozenset(event.data["voting_only"]))
    drop_stray_votes(game)


def clear_round(game: PartyGame) -> None:
    game.photo, game.votes, game.talking = None, {}, False
    _seat_waiting(game)


def _seat_waiting(game: PartyGame) -> None:
    while game.waiting:
        game.rules = game.rules.with_player(game.waiting.pop(0))


def drop_stray_votes(game: PartyGame) -> None:
    voters, choices = game.rules.voters, (*game.rules.candidates, None)
    game.votes = {
        v: choice for v, choice in game.votes.items() if v in voters and choice in choices
    }
