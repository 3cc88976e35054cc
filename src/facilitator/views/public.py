"""A game as anyone in the room may see it: the score board, and Picture Party's board and votes.

Each is built from what it lists and nothing else, so it holds no key, truth or unrevealed vote.
"""

from collections import Counter

from markupsafe import Markup

from facilitator.palette import PAWNS
from facilitator.rules.party import Party
from facilitator.views.render import render
from facilitator.workshop.records import Game, PartyGame
from facilitator.workshop.state import State


def scores(state: State, game: Game) -> Markup:
    rules, speaker = game.rules, None
    if isinstance(rules, Party):
        goal = rules.track
    else:
        speaker = None if game.over else rules.speaker
        goal = rules.target if rules.turns_each is None else 2 * rules.turns_each
    rows = [
        {
            "name": state.name(player),
            "score": score,
            "speaking": player == speaker,
            "won": player in game.announced_winners,
            "away": player in rules.away,
        }
        for player, score in rules.scores.items()
    ]
    return render("scores.html", rows=rows, goal=goal)


def pawn(game: PartyGame, player: int) -> Markup:
    seat = game.rules.seats.index(player)
    return render("pawn.html", seat=seat + 1, pawn=PAWNS[seat])


def board(state: State, game: PartyGame) -> Markup:
    just_moved = game.rounds[-1].reveal.moved if game.talking else ()
    lanes = [
        {
            "name": state.name(player),
            "pawn": pawn(game, player),
            "space": space,
            "moved": player in just_moved,
            "won": player in game.announced_winners,
            "away": player in game.rules.away,
        }
        for player, space in game.rules.scores.items()
    ]
    return render("board.html", lanes=lanes, track=game.rules.track)


def revealed_votes(state: State, game: PartyGame) -> Markup:
    """Who voted for whom in the last revealed round, the most-voted first."""
    reveal = game.rounds[-1].reveal
    received = Counter(choice for choice in reveal.votes.values() if choice is not None)
    groups = [
        {
            "name": state.name(player),
            "pawn": pawn(game, player),
            "favourite": player in reveal.favourites,
            "voters": [state.name(v) for v, choice in reveal.votes.items() if choice == player],
        }
        for player, _ in received.most_common()
    ]
    abstained = [state.name(voter) for voter, choice in reveal.votes.items() if choice is None]
    moved = [state.name(player) for player in reveal.moved]
    return render("votes.html", groups=groups, abstained=abstained, moved=moved)
