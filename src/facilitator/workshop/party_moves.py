"""Moves in Picture Party. A round is choose a side, vote, reveal, talk."""

from facilitator.errors import RuleError
from facilitator.rules.common import Ending
from facilitator.rules.party import Reveal, Votes
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.moves import StaleMove, check_playing
from facilitator.workshop.records import PartyGame


@command
def choose_side(ledger: Ledger, number: int, round_: int, card: int) -> None:
    game = _in_round(ledger, number, round_)
    if card not in game.rules.card:
        raise StaleMove("That photo is not on the card that was drawn.")
    if game.photo is None:
        ledger.emit("side", game=number, card=card)
    elif game.photo != card:
        raise StaleMove("The other side has already been chosen.")


@command
def vote(ledger: Ledger, number: int, round_: int, voter: int, choice: int | None) -> None:
    """Cast or change a vote. None abstains."""
    game = _in_round(ledger, number, round_)
    if game.photo is None:
        raise RuleError("The photo for this round has not been chosen yet.")
    game.rules.check_vote(voter, choice)
    if voter not in game.votes or game.votes[voter] != choice:
        ledger.emit("vote", game=number, voter=voter, vote=choice)


@command
def reveal(
    ledger: Ledger, number: int, revision: int | None = None, votes: Votes | None = None
) -> None:
    """Show the votes and move the pawns. Whoever has not voted abstains.

    With `votes` this is a whole round at once, on the card's first side unless one was chosen.
    """
    game = ledger.state.party(number)
    check_playing(game, revision)
    if votes is None and game.photo is None:
        raise RuleError("The photo for this round has not been chosen yet.")
    photo = game.photo or game.rules.card[0]
    result = game.rules.reveal(photo, game.votes if votes is None else votes)
    record_round(ledger, game, result, game.rules.after(result).ending())


@command
def next_round(ledger: Ledger, number: int, round_: int) -> None:
    """End the pause for talk; `round_` is the round to come."""
    if _in_round(ledger, number, round_).talking:
        ledger.emit("talked", game=number)


@command
def skip(ledger: Ledger, number: int, revision: int | None, card: int) -> None:
    """Take a photo out of this game, with any votes cast on it."""
    game = ledger.state.party(number)
    check_playing(game, revision)
    if card not in game.rules.card:
        raise StaleMove("That photo is not on the card that was drawn.")
    if not game.rules.without(card).pile:
        raise RuleError("That is the last photo of this game. Play it, or end the game.")
    ledger.emit("skipped", game=number, card=card)


def record_round(ledger: Ledger, game: PartyGame, result: Reveal, ending: Ending | None) -> None:
    """Append a round as scored, whatever the pile holds: a vote sheet comes in this way."""
    ledger.emit(
        "round",
        game=game.number,
        card=result.photo,
        drawer=result.drawer,
        votes=list(result.votes.items()),
        favourites=result.favourites,
        moved=result.moved,
        ending=ending,
    )


def _in_round(ledger: Ledger, number: int, round_: int) -> PartyGame:
    game = ledger.state.party(number)
    check_playing(game)
    if round_ != game.moves + 1:
        raise StaleMove("That round is already over.")
    return game
