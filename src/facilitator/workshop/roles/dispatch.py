"""Making a chosen move, from a phone or the console. The role is checked on the newest state."""

from facilitator.language import _
from facilitator.workshop import access, moves
from facilitator.workshop.access import CONSOLE, Seat
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.roles.choices import Malformed, Move, NotAllowed
from facilitator.workshop.roles.part import Handler, RolesPart, may_undo
from facilitator.workshop.roles.roles import Roles


@command
def from_console(ledger: Ledger, move: Move) -> None:
    _make(ledger, Roles(ledger.state, (), ledger.clock()), CONSOLE, move)


def from_phone(ledger: Ledger, phone: str, code: str, move: Move) -> None:
    """Call it inside a transaction."""
    name, now = move.get("move", str), access.read(ledger)
    seat = now.seats.get(phone)
    if name == "join":
        if seat is None and not now.is_code(code):
            raise NotAllowed(_("That join code is no longer in use. Scan the code on the screen."))
        _join(ledger, phone, move)
    elif seat is None:
        _check_known(name)
        raise NotAllowed(_("This phone has no seat. Pick your name first."))
    elif name == "leave" and now.locked:
        raise NotAllowed(_("Joining is locked. Ask the trainer to free this seat."))
    else:
        _make(ledger, Roles(ledger.state, now.seats.values(), ledger.clock()), seat, move)


def _make(ledger: Ledger, roles: Roles, seat: Seat, move: Move) -> None:
    name = move.get("move", str)
    own = RolesPart.of(roles.games[0].kind).moves if roles.games else {}
    if handler := _COMMON.get(name) or own.get(name):
        handler(ledger, roles, seat, move)
    else:
        _check_known(name)
        raise NotAllowed(_("You are not playing in that game."))


def _check_known(name: str) -> None:
    if name not in _COMMON and not any(name in part.moves for part in RolesPart.of_all()):
        raise Malformed(_("There is no such move. Reload the page."))


def _join(ledger: Ledger, phone: str, move: Move) -> None:
    if (table := move.maybe("table", int)) is not None:
        access.claim(ledger, phone, Seat("table", table))
    elif (player := move.maybe("player", int)) is not None:
        access.claim(ledger, phone, Seat("player", player))
    else:
        access.claim_by_name(ledger, phone, move.get("name", str))


def _leave(ledger: Ledger, roles: Roles, seat: Seat, move: Move) -> None:
    if not roles.may_leave(seat):
        raise NotAllowed(_("During a game, only the trainer can free a seat."))
    access.free(ledger, seat)


def _share(ledger: Ledger, roles: Roles, seat: Seat, move: Move) -> None:
    game = roles.game_of(seat)
    if game is None or not roles.may_share(seat):
        raise NotAllowed(_("Only a judge’s phone can become the table’s phone."))
    access.reseat(ledger, seat, Seat("table", game.table))


def _undo(ledger: Ledger, roles: Roles, seat: Seat, move: Move) -> None:
    game = roles.game_ruled(seat, move)
    if not may_undo(roles, seat, game):
        raise NotAllowed(_("The trainer ended this game, and only the trainer can reopen it."))
    moves.undo(ledger, game.number, move.get("revision", int))


def _end(ledger: Ledger, roles: Roles, seat: Seat, move: Move) -> None:
    if seat != CONSOLE:
        raise NotAllowed(_("Only the trainer can end a game early."))
    moves.end(ledger, move.get("game", int), move.get("revision", int))


_COMMON: dict[str, Handler] = {"leave": _leave, "share": _share, "undo": _undo, "end": _end}
