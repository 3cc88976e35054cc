"""Two tables with phones, and no server between them and the file."""

from facilitator.errors import RuleError
from facilitator.workshop import access, people, sittings
from facilitator.workshop.access import Seat
from facilitator.workshop.roles import dispatch
from facilitator.workshop.roles.choices import Move, NotAllowed
from facilitator.workshop.roles.role_views import Views
from facilitator.workshop.roles.roles import Roles
from tests.room.stage import seat_tables, start_bluff

NAMES = ["Ana", "Ben", "Cy", "Di", "Eli", "Fay", "Gus", "Hal"]
SEATS = {name: Seat("player", number) for number, name in enumerate(NAMES, 1)}
SEATS |= {"one": Seat("table", 1), "two": Seat("table", 2)}


class Day:
    """Two tables of four. A phone goes by the name of its seat."""

    def __init__(self, path):
        self.now = 1000.0
        self.ledger = people.create_workshop(path, NAMES, clock=lambda: self.now)
        seat_tables(self.ledger, 4, "judge")
        access.open_at(self.ledger, "127.0.0.1")

    @property
    def views(self):
        terms = access.read(self.ledger)
        return Views(
            Roles(self.ledger.state, terms.seats.values(), self.now, terms.asking.values())
        )

    def join(self, *phones):
        for phone in phones:
            access.claim(self.ledger, phone, SEATS[phone])

    def send(self, phone, move, **fields):
        with self.ledger.transaction():
            code = fields.pop("join_code", access.read(self.ledger).code)
            dispatch.from_phone(self.ledger, phone, code, Move({"move": move, **fields}))

    def view(self, phone):
        return self.views.phone(access.read(self.ledger).seats[phone])

    def judges(self, phone):
        return self.view(phone).page.template == "bluff/phone/judge.html"

    def may_fetch(self, card=1):
        seeing = {p for p in access.read(self.ledger).seats if self.view(p).may_fetch(card)}
        return seeing | ({"projector"} if self.views.projector().may_fetch(card) else set())

    def play(self, **options):
        sitting = start_bluff(self.ledger, **options)
        sittings.end_study(self.ledger, sitting)
        return sitting

    def at(self, game=1):
        return {"game": game, "revision": self.ledger.state.games[game].revision}

    def who_may(self, move, **fields):
        """Try the move from every phone, and keep none of it."""
        found = set()
        for phone in (*access.read(self.ledger).seats, "stranger"):
            try:
                with self.ledger.transaction():
                    self.send(phone, move, **fields)
                    raise InterruptedError
            except InterruptedError:
                found.add(phone)
            except (NotAllowed, RuleError):
                pass
        return found
