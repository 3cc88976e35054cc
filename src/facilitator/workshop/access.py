"""Who may come in: the join code, the projector's token, and which phone holds which seat.

All of it lies on the desk, not in the log. A phone's token is stored only as a hash.
"""

import hashlib
import secrets
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from facilitator.errors import RuleError
from facilitator.language import _
from facilitator.workshop import people
from facilitator.workshop.ledger import Ledger, command
from facilitator.workshop.naming import clean_name, numbered
from facilitator.workshop.state import State

_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"  # no l, o, 0 or 1: a code may have to be typed


class Seat(NamedTuple):
    """What a phone stands for: one player, or a table whose judges hand it on."""

    kind: Literal["player", "table", "console"]
    number: int


CONSOLE = Seat("console", 0)  # the trainer at the laptop; no phone can claim it


class Access(NamedTuple):
    code: str = ""
    projector: str = ""
    address: str = ""  # where the code and the seats were given out
    locked: bool = False
    trainer_invited: bool = False  # that seat has every table's key, so it is shut unless asked for
    seats: Mapping[str, Seat] = {}  # by the hash of a phone's token

    def is_code(self, text: str) -> bool:
        return _same(self.code, text.lower())

    def is_projector(self, text: str) -> bool:
        return _same(self.projector, text)


def read(ledger: Ledger) -> Access:
    found = Access(**ledger.desk("room.access", {}))
    return found._replace(seats={phone: Seat(*seat) for phone, seat in found.seats.items()})


def new_token() -> str:
    return secrets.token_urlsafe(24)


def phone_of(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()[:32]


@command
def prepare(ledger: Ledger) -> None:
    """Give the projector its token, once."""
    if not read(ledger).projector:
        _write(ledger, read(ledger)._replace(projector=new_token()))


@command
def open_at(ledger: Ledger, address: str) -> None:
    """A browser keeps a token for one address only, so a new one frees every seat."""
    now = read(ledger)
    if address != now.address:
        _write(ledger, Access(_new_code(), now.projector, address))
        set_reached(ledger, False)


@command
def renew_code(ledger: Ledger) -> None:
    """Stop the old code from working. Phones that have a seat keep it."""
    _write(ledger, read(ledger)._replace(code=_new_code()))


@command
def lock(ledger: Ledger, locked: bool) -> None:
    _write(ledger, read(ledger)._replace(locked=locked))


@command
def invite_trainer(ledger: Ledger, invited: bool) -> None:
    _write(ledger, read(ledger)._replace(trainer_invited=invited))


@command
def claim(ledger: Ledger, phone: str, seat: Seat) -> None:
    """Seat a phone. One that has a seat stays in it, so a double tap does no harm."""
    now, state = read(ledger), ledger.state
    if phone in now.seats:
        return
    _check_open(now)
    if seat.kind == "player":
        state.player(seat.number)
    elif seat.number not in shared_tables(state):
        raise RuleError(
            _("Table {number} does not share a phone. Pick your name instead.", number=seat.number)
        )
    if seat in now.seats.values():
        if seat.kind == "table":
            raise RuleError(
                _(
                    "Table {number} already has a phone. If that is wrong, ask the trainer to "
                    "free it.",
                    number=seat.number,
                )
            )
        raise RuleError(
            _(
                "{name} already has a phone. If that is wrong, ask the trainer to free it.",
                name=state.name(seat.number),
            )
        )
    if seat == ("player", state.trainer):
        if not now.trainer_invited:
            raise RuleError(_("That name is the trainer’s. Pick or type your own."))
        now = now._replace(trainer_invited=False)
    _write(ledger, now._replace(seats={**now.seats, phone: seat}))


@command
def claim_by_name(ledger: Ledger, phone: str, name: str) -> None:
    """Take the seat of that name, or come in as a new player."""
    now, state, name = read(ledger), ledger.state, clean_name(name)
    if phone in now.seats:
        return
    _check_open(now)
    player = state.find(name)
    if player is not None and Seat("player", player) in now.seats.values():
        (other,) = numbered([name], [each.name for each in state.players.values()])
        raise RuleError(
            _(
                "{name} already has a phone. If you are another {name}, type “{other}”. If "
                "that seat is yours, ask the trainer to free it.",
                name=name,
                other=other,
            )
        )
    claim(ledger, phone, Seat("player", player or people.arrive(ledger, name)))


@command
def free(ledger: Ledger, seat: Seat) -> None:
    now = read(ledger)
    _write(ledger, now._replace(seats={p: held for p, held in now.seats.items() if held != seat}))


@command
def reseat(ledger: Ledger, old: Seat, new: Seat) -> None:
    now = read(ledger)
    seats = {phone: new if held == old else held for phone, held in now.seats.items()}
    _write(ledger, now._replace(seats=seats))


def seating(state: State) -> dict[int, list[int]]:
    """Who is at each table: in the games under way, or else for the games to come."""
    if state.sitting and not (state.all_over(state.sitting) and state.tables):
        tables = {game.table: list(game.seats) for game in state.games_of(state.sitting)}
    else:
        tables = dict(enumerate(state.tables, 1))
    present = set(state.present)
    return {number: [p for p in seats if p in present] for number, seats in tables.items()}


def shared_tables(state: State) -> list[int]:
    """The tables that can be played with one phone."""
    return [table for table in seating(state) if state.mode(table) == "judge"]


# What the server tells the console.


def connected(ledger: Ledger) -> set[Seat]:
    return {Seat(*seat) for seat in ledger.desk("room.connected", [])}


def set_connected(ledger: Ledger, seats: Iterable[Seat]) -> None:
    ledger.set_desk("room.connected", sorted(seats))


def reached(ledger: Ledger) -> bool:
    """Whether another device has got through at the present address: the one-phone check."""
    return bool(ledger.desk("room.reached", False))


def set_reached(ledger: Ledger, got_through: bool) -> None:
    ledger.set_desk("room.reached", got_through)


def _check_open(now: Access) -> None:
    if now.locked:
        raise RuleError(_("Joining is locked. Ask the trainer to let you in."))


def _new_code() -> str:
    return "-".join("".join(secrets.choice(_LETTERS) for __ in range(4)) for __ in range(3))


def _same(secret: str, text: str) -> bool:
    return bool(secret) and secrets.compare_digest(secret.encode(), text.encode("utf-8", "replace"))


def _write(ledger: Ledger, access: Access) -> None:
    ledger.set_desk("room.access", access._asdict())
