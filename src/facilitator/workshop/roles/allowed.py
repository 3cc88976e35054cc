"""The moves that a phone may make. Each checks the phone's part first, on the newest state."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from facilitator.errors import KitError, RuleError
from facilitator.workshop import access, bluff_moves, memory_check, moves, party_moves, review
from facilitator.workshop.access import Seat
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import BluffGame, PartyGame, Tag
from facilitator.workshop.roles.scene import BEFORE_PLAY, Scene

T = TypeVar("T")


class NotAllowed(KitError):
    """The move is not this phone's to make."""


class Malformed(KitError, ValueError):
    """What arrived is not a move at all."""


class Move:
    """What a phone sent. Nothing in it is trusted, least of all its types."""

    def __init__(self, fields: Mapping[str, Any]) -> None:
        self._fields = fields

    def maybe(self, name: str, kind: type[T]) -> T | None:
        value = self._fields.get(name)
        if kind is float and type(value) is int and value in (0, 1):  # JSON writes 1.0 as 1
            value = float(value)
        if value is not None and type(value) is not kind:
            raise Malformed(f"The move's “{name}” is of the wrong kind. Reload the page.")
        return value

    def get(self, name: str, kind: type[T]) -> T:
        value = self.maybe(name, kind)
        if value is None:
            raise Malformed(f"The move lacks its “{name}”. Reload the page.")
        return value

    def tag(self) -> Tag:
        card, detail = self.maybe("card", int), self.maybe("detail", str)
        return Tag(card, detail, self.maybe("x", float), self.maybe("y", float))


def make(ledger: Ledger, phone: str, code: str, move: Move) -> None:
    """Make a phone's move, or raise. Call it inside a transaction."""
    name, now = move.get("move", str), access.read(ledger)
    seat = now.seats.get(phone)
    if name == "join":
        if seat is None and not now.is_code(code):
            raise NotAllowed("That join code is no longer in use. Scan the code on the screen.")
        _join(ledger, phone, move)
    elif name not in _MOVES:
        raise Malformed("There is no such move. Reload the page.")
    elif seat is None:
        raise NotAllowed("This phone has no seat. Pick your name first.")
    elif name == "leave" and now.locked:
        raise NotAllowed("Joining is locked. Ask the trainer to free this seat.")
    else:
        _MOVES[name](ledger, Scene(ledger.state, now.seats.values(), ledger.clock()), seat, move)


def judged(scene: Scene, seat: Seat, move: Move) -> BluffGame:
    number = move.get("game", int)
    game = next((game for game in scene.judged_by(seat) if game.number == number), None)
    if game is None or game.phase(scene.now) in BEFORE_PLAY:
        raise NotAllowed("Only the judge’s phone can do that, once study time is over.")
    if game.mode == "paper" or scene.settled:
        raise NotAllowed("This game can only be changed by the trainer now.")
    return game


def _join(ledger: Ledger, phone: str, move: Move) -> None:
    if (table := move.maybe("table", int)) is not None:
        access.claim(ledger, phone, Seat("table", table))
    elif (player := move.maybe("player", int)) is not None:
        access.claim(ledger, phone, Seat("player", player))
    else:
        access.claim_by_name(ledger, phone, move.get("name", str))


def _leave(ledger: Ledger, scene: Scene, seat: Seat, move: Move) -> None:
    if not scene.may_leave(seat):
        raise NotAllowed("During a game, only the trainer can free a seat.")
    access.free(ledger, seat)


def _share(ledger: Ledger, scene: Scene, seat: Seat, move: Move) -> None:
    game = scene.game_of(seat)
    if game is None or not scene.may_share(seat):
        raise NotAllowed("Only a judge’s phone can become the table’s phone.")
    access.reseat(ledger, seat, Seat("table", game.table))


# Bluff and Challenge


def _rule(ledger: Ledger, scene: Scene, seat: Seat, move: Move) -> None:
    game, truth = judged(scene, seat, move), move.maybe("truth", bool)
    if game.mode == "phones" and truth is None:
        raise RuleError("At this table the judge rules true or false on every turn.")
    bluff_moves.rule(
        ledger,
        game.number,
        move.get("revision", int),
        truth=truth,
        bluff=move.maybe("bluff", bool),
        challenger=move.maybe("challenger", int),
        text=move.maybe("text", str),
        tag=move.tag(),
    )


def _pass(ledger: Ledger, scene: Scene, seat: Seat, move: Move) -> None:
    bluff_moves.pass_turn(ledger, judged(scene, seat, move).number, move.get("revision", int))


def _void(ledger: Ledger, scene: Scene, seat: Seat, move: Move) -> None:
    number = judged(scene, seat, move).number
    bluff_moves.void(ledger, number, move.get("revision", int), move.maybe("text", str))


def _call_bluff(ledger: Ledger, scene: Scene, seat: Seat, move: Move) -> None:
    number = judged(scene, seat, move).number
    bluff_moves.call_bluff(ledger, number, move.get("revision", int), move.get("truth", bool))


def _undo(ledger: Ledger, scene: Scene, seat: Seat, move: Move) -> None:
    game = judged(scene, seat, move)
    if game.ended_by_hand:
        raise NotAllowed("The trainer ended this game, and only the trainer can reopen it.")
    moves.undo(ledger, game.number, move.get("revision", int))


def _finish_lap(ledger: Ledger, scene: Scene, seat: Seat, move: Move) -> None:
    bluff_moves.finish_lap(ledger, judged(scene, seat, move).number, move.get("on", bool))


def _tag(ledger: Ledger, scene: Scene, seat: Seat, move: Move) -> None:
    review.set_tag(ledger, judged(scene, seat, move).number, move.get("turn", int), move.tag())


def _declare(ledger: Ledger, scene: Scene, seat: Seat, move: Move) -> None:
    number, turn = _with_own_phone(scene, seat, move), move.get("turn", int)
    bluff = move.get("bluff", bool)
    bluff_moves.declare(ledger, number, turn, seat.number, "bluff" if bluff else "honest")


def _challenge(ledger: Ledger, scene: Scene, seat: Seat, move: Move) -> None:
    number = _with_own_phone(scene, seat, move)
    bluff_moves.challenge(ledger, number, move.get("turn", int), seat.number)


def _answer(ledger: Ledger, scene: Scene, seat: Seat, move: Move) -> None:
    check = move.get("check", int)
    if seat.kind != "player":
        raise NotAllowed("Everyone answers the memory check on their own phone, or by hand.")
    if scene.check is None or scene.check.id != check:
        raise moves.StaleMove("That question is no longer being asked.")
    question, yes = move.get("question", int), move.get("yes", bool)
    memory_check.answer(ledger, check, question, seat.number, yes)


def _with_own_phone(scene: Scene, seat: Seat, move: Move) -> int:
    game = scene.game_of(seat)
    if seat.kind != "player" or game is None or game.number != move.get("game", int):
        raise NotAllowed("You are not playing in that game.")
    if game.mode != "phones":
        raise NotAllowed("At this table you speak and challenge aloud.")
    return game.number


# Picture Party


def _side(ledger: Ledger, scene: Scene, seat: Seat, move: Move) -> None:
    number = _led(scene, seat, move).number
    party_moves.choose_side(ledger, number, move.get("round", int), move.get("card", int))


def _vote(ledger: Ledger, scene: Scene, seat: Seat, move: Move) -> None:
    game, voter = _party(scene, seat, move), move.get("voter", int)
    if voter not in scene.votes_for(seat, game):
        raise NotAllowed("That vote is not this phone’s to cast.")
    if game.photo != move.get("card", int):  # a skipped photo leaves the round's number as it was
        raise moves.StaleMove("That photo is no longer being voted on.")
    party_moves.vote(ledger, game.number, move.get("round", int), voter, move.maybe("vote", int))


def _reveal(ledger: Ledger, scene: Scene, seat: Seat, move: Move) -> None:
    party_moves.reveal(ledger, _led(scene, seat, move).number, move.get("revision", int))


def _next_round(ledger: Ledger, scene: Scene, seat: Seat, move: Move) -> None:
    party_moves.next_round(ledger, _led(scene, seat, move).number, move.get("round", int))


def _party(scene: Scene, seat: Seat, move: Move) -> PartyGame:
    game = scene.game_of(seat)
    if not isinstance(game, PartyGame) or game.number != move.get("game", int):
        raise NotAllowed("You are not playing in that game.")
    return game


def _led(scene: Scene, seat: Seat, move: Move) -> PartyGame:
    game = _party(scene, seat, move)
    if not scene.leads(seat, game):
        raise NotAllowed("That is for the player who draws the card.")
    return game


_MOVES: dict[str, Callable[[Ledger, Scene, Seat, Move], None]] = {
    "leave": _leave,
    "share": _share,
    "rule": _rule,
    "pass": _pass,
    "void": _void,
    "call_bluff": _call_bluff,
    "undo": _undo,
    "finish_lap": _finish_lap,
    "tag": _tag,
    "declare": _declare,
    "challenge": _challenge,
    "answer": _answer,
    "side": _side,
    "vote": _vote,
    "reveal": _reveal,
    "next_round": _next_round,
}
