"""Taking a name off the list: one that was added by mistake, or is someone else's, mistyped."""

from facilitator.errors import RuleError
from facilitator.language import _
from facilitator.workshop import access, people
from facilitator.workshop.access import Seat
from facilitator.workshop.events.people import Removed
from facilitator.workshop.ledger import Ledger, command


@command
def remove(ledger: Ledger, player: int, same_as: int | None = None) -> None:
    """Any moves stay. With `same_as` that player gets the phone, and the moves go by their name.

    If both had a seat in one game, the moves keep the old name: a game cannot list anyone twice.
    """
    state, seat = ledger.state, Seat("player", player)
    if player == same_as or state.trainer in (player, same_as or player):
        raise RuleError(_("Choose two different players."))
    people.leave(ledger, player)
    people.seat(ledger, [[p for p in table if p != player] for table in state.tables])
    phone = next((p for p, held in access.read(ledger).seats.items() if held == seat), None)
    access.free(ledger, seat)
    if same_as is None:
        ledger.emit(Removed(player))
        return
    people.come_back(ledger, same_as)
    if phone is not None:
        access.give(ledger, phone, Seat("player", same_as))
    names = {state.name(player), state.name(same_as)}
    met = any(names <= set(map(state.name, game.players)) for game in state.games.values())
    ledger.emit(Removed(player, None if met else same_as))
