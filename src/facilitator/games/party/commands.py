"""Moves in Picture Party. A round is choose a side, vote, reveal, talk."""

from facilitator.errors import RuleError
from facilitator.games.party import events
from facilitator.games.party.records import PartyGame, VotingOnly, party_game
from facilitator.language import _
from facilitator.rules.common import Ending
from facilitator.rules.party import LIMITS, Reveal, Votes
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.moves import StaleMove, check_playing


@command
def choose_side(ledger: Ledger, number: int, round_: int, card: int) -> None:
    game = _in_round(ledger, number, round_)
    if card not in game.rules.card:
        raise StaleMove(_("That photo is not on the card that was drawn."))
    if game.photo is None:
        ledger.emit(events.SideChosen(number, card))
    elif game.photo != card:
        raise StaleMove(_("The other side has already been chosen."))


@command
def vote(ledger: Ledger, number: int, round_: int, voter: int, choice: int | None) -> None:
    """Cast or change a vote. None abstains."""
    game = _in_round(ledger, number, round_)
    if game.photo is None:
        raise RuleError(_("The photo for this round has not been chosen yet."))
    game.rules.check_vote(voter, choice)
    if voter not in game.votes or game.votes[voter] != choice:
        ledger.emit(events.Voted(number, voter, choice))


@command
def reveal(
    ledger: Ledger, number: int, revision: int | None = None, votes: Votes | None = None
) -> None:
    """Show the votes and move the pawns. Whoever has not voted abstains.

    With `votes` this is a whole round at once, on the card's first side unless one was chosen.
    """
    game = party_game(ledger.state, number)
    check_playing(game, revision)
    if votes is None and game.photo is None:
        raise RuleError(_("The photo for this round has not been chosen yet."))
    photo = game.photo or game.rules.card[0]
    result = game.rules.reveal(photo, game.votes if votes is None else votes)
    record_round(ledger, game, result, game.rules.after(result).ending())


@command
def next_round(ledger: Ledger, number: int, round_: int) -> None:
    """End the pause for talk; `round_` is the round to come."""
    if _in_round(ledger, number, round_).talking:
        ledger.emit(events.Talked(number))


@command
def skip(ledger: Ledger, number: int, revision: int | None, card: int) -> None:
    """Take a photo out of this game, with any votes cast on it."""
    game = party_game(ledger.state, number)
    check_playing(game, revision)
    if card not in game.rules.card:
        raise StaleMove(_("That photo is not on the card that was drawn."))
    game.rules.check_skip(card)
    ledger.emit(events.Skipped(number, card))


def record_round(ledger: Ledger, game: PartyGame, result: Reveal, ending: Ending | None) -> None:
    """Append a round as scored, whatever the pile holds: a vote sheet comes in this way."""
    photo, drawer, votes, favourites, moved = result
    cast = list(votes.items())
    ledger.emit(events.RoundScored(game.number, photo, drawer, cast, favourites, moved, ending))


@command
def set_voting_only(ledger: Ledger, player: int, on: bool) -> None:
    """Let someone vote without being voted for, at once and in later games."""
    ledger.state.player(player)
    ledger.emit(events.VotingOnlySet(player, on))
    for game in ledger.state.games.values():
        if isinstance(game, PartyGame) and not game.over and player in game.players:
            only = game.voting_only | {player} if on else game.voting_only - {player}
            if on:
                game.rules._replace(voting_only=only).check_candidates()
            ledger.emit(events.CandidatesSet(game.number, sorted(only)))


def join(ledger: Ledger, game: PartyGame, player: int) -> None:
    """Seat a latecomer from the next round on, if the table has room."""
    if len({*game.players, player}) <= LIMITS.largest:
        ledger.emit(events.Joined(game.number, player))
        if player in ledger.state.own(VotingOnly):
            ledger.emit(events.CandidatesSet(game.number, sorted(game.voting_only | {player})))


def _in_round(ledger: Ledger, number: int, round_: int) -> PartyGame:
    game = party_game(ledger.state, number)
    check_playing(game)
    if round_ != game.moves + 1:
        raise StaleMove(_("That round is already over."))
    return game
