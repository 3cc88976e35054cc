"""Moves that all games share. `revision` is the one on the screen where the move was made."""

from facilitator.errors import RuleError
from facilitator.language import _
from facilitator.workshop.events.sittings import Ended, PaperDone, Reopened, Undone
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.records import Game


class StaleMove(RuleError):
    """The move was meant for a moment that has passed: a double tap, or a second window."""

    def __init__(self, message: str = "") -> None:
        super().__init__(
            message or _("The game has moved on in the meantime, so that move was not made.")
        )


def check_revision(game: Game, revision: int | None) -> None:
    if revision is not None and revision != game.revision:
        raise StaleMove


def check_playing(game: Game, revision: int | None = None) -> None:
    check_revision(game, revision)
    if game.ending is not None:
        raise RuleError(_("This game is over. Undo to go on with it, or start another."))


def can_undo(game: Game) -> bool:
    return bool(game.moves) or game.ended_by_hand or game.paper_done


@command
def undo(ledger: Ledger, number: int, revision: int | None = None) -> None:
    """Take back the last whole turn or round; or, if it was ended by hand, just that ending."""
    game = ledger.state.game(number)
    check_revision(game, revision)
    if not can_undo(game):
        raise RuleError(_("There is nothing to undo in this game."))
    by_hand = game.ended_by_hand or (game.paper_done and not game.moves)
    ledger.emit(Reopened(number) if by_hand else Undone(number))


@command
def end(ledger: Ledger, number: int, revision: int | None = None) -> None:
    """Stop early: whoever leads wins. A table on paper is marked as done instead."""
    game = ledger.state.game(number)
    check_playing(game, revision)
    if not game.awaits_sheet:
        ledger.emit(Ended(number, game.ending_by_hand()))
    elif not game.paper_done:
        ledger.emit(PaperDone(number))
