"""The moves that a phone can make in Write It Down. Each checks whose lines they are."""

from facilitator.games.recall import commands
from facilitator.games.recall.records import RecallGame, recall_game
from facilitator.language import _
from facilitator.rules.recall import things_in
from facilitator.workshop.access import Seat
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.roles.choices import Move, NotAllowed
from facilitator.workshop.roles.part import Handler
from facilitator.workshop.roles.roles import Roles


def writes_for(roles: Roles, seat: Seat, game: RecallGame) -> list[int]:
    """A table's phone goes round those who have none."""
    if seat.kind == "player":
        return [seat.number]
    return [p for p in game.seats if p not in game.away and Seat("player", p) not in roles.taken]


def _write(ledger: Ledger, roles: Roles, seat: Seat, move: Move) -> None:
    game = recall_game(roles.state, roles.game_played(seat, move).number)
    if (player := move.get("player", int)) not in writes_for(roles, seat, game):
        raise NotAllowed(_("That list is not this phone’s to write."))
    commands.write(ledger, game.number, player, things_in(move.get("text", str)))


def _strike(ledger: Ledger, roles: Roles, seat: Seat, move: Move) -> None:
    game, line = _own_line(roles, seat, move)
    if game.over:
        raise NotAllowed(_("The photo is back, so a line can no longer be removed."))
    commands.strike(ledger, game.number, line)


def _retag(ledger: Ledger, roles: Roles, seat: Seat, move: Move) -> None:
    game, line = _checked_line(roles, seat, move)
    commands.retag(ledger, game.number, line, move.tag(), "player")


def _judge(ledger: Ledger, roles: Roles, seat: Seat, move: Move) -> None:
    game, line = _checked_line(roles, seat, move)
    commands.judge(ledger, game.number, line, move.get("verdict", str), "player")


def _checked_line(roles: Roles, seat: Seat, move: Move) -> tuple[RecallGame, int]:
    if not roles.revealed:  # or a refusal could give the key away
        raise NotAllowed(_("Lines are checked once the photo is back."))
    return _own_line(roles, seat, move)


def _own_line(roles: Roles, seat: Seat, move: Move) -> tuple[RecallGame, int]:
    game = recall_game(roles.state, roles.game_played(seat, move).number)
    line = game.line(move.get("line", int))
    if line is None or Seat("player", line.speaker) != seat:
        raise NotAllowed(_("That line is not yours, or has been removed."))
    return game, line.id


MOVES: dict[str, Handler] = {
    "write": _write,
    "strike_line": _strike,
    "retag_line": _retag,
    "judge_line": _judge,
}
