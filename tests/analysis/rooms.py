"""Small workshops that can be checked by eye, and larger simulated ones."""

import io
import random

from PIL import Image

from facilitator import simulate
from facilitator.decks.model import Credit, Detail, Photo, Region
from facilitator.games.bluff import commands as bluff_moves
from facilitator.games.bluff import memory_check, simulation
from facilitator.games.bluff import starting as bluff_starting
from facilitator.games.bluff.records import checks_of
from facilitator.games.party import starting as party_starting
from facilitator.games.recall import commands as recall_moves
from facilitator.games.recall import starting as recall_starting
from facilitator.workshop import people, placing, sittings
from facilitator.workshop.records import Tag

NAMES = ["Ana", "Ben", "Cy", "Di"]
AWKWARD = ["Zebulon", "$5 & <b>$", "李", "محمد", "_under"]
KEY = (
    Detail("cat", "object", "A cat sleeps.", "A dog sleeps.", Region(0.1, 0.1, 0.2, 0.2)),
    Detail("door", "colour", "The door is blue.", "The door is pink.", Region(0.5, 0.1, 0.4, 0.8)),
    Detail("cups", "count", "There are 3 cups.", "There are 5 cups.", Region(0.1, 0.7, 0.1, 0.1)),
    Detail(
        "sign", "text", "The sign says OPEN.", "The sign says SHUT.", Region(0.3, 0.4, 0.1, 0.1)
    ),
)


def photo(name="market.jpg", details=KEY, credit=("Pat Camera", "CC BY 4.0", "")):
    jpeg = io.BytesIO()
    Image.new("RGB", (320, 200), (150, 40 + len(name) * 7 % 200, 90)).save(jpeg, "JPEG")
    return Photo(f"id-{name}", name, jpeg.getvalue(), 320, 200, details, Credit(*credit))


def create(path, names=NAMES, title="Monday group", simulated=False):
    return people.create_workshop(path, names, title, simulated)


def start(ledger, *photos, tables=1):
    """Seat everyone at equal tables, with the first seat judging. Returns the games' numbers."""
    everyone, size = ledger.state.present, len(ledger.state.present) // tables
    seats = [everyone[table * size : (table + 1) * size] for table in range(tables)]
    seated = [
        bluff_starting.TableSetup(number, table, table[0], photos or [photo()])
        for number, table in enumerate(seats, 1)
    ]
    sitting = bluff_starting.start(ledger, seated)
    sittings.end_study(ledger, sitting.id)
    return sitting.games


def say(ledger, game, detail=None, spot=(None, None), **ruling):
    bluff_moves.rule(ledger, game, tag=Tag(None, detail, *spot), **ruling)


def write_down(ledger, lists, picture=None, tables=None, close=True):
    """A game of Write It Down. `lists` has each player's lines."""
    seats = dict(enumerate(tables or [ledger.state.present], 1))
    sitting = recall_starting.start(ledger, seats, [picture or photo()])
    sittings.end_study(ledger, sitting.id)
    for game in ledger.state.games_of(sitting):
        for player in game.seats:
            recall_moves.write(ledger, game.number, player, lists.get(player, []))
    if close:
        recall_moves.close(ledger, sitting.id)
        placing.place(ledger, placing.guess(ledger.state, None))
    return sitting


def start_party(ledger, *photos, track=8):
    tables = {1: ledger.state.present[:10]}
    pile = photos or [photo("a.jpg"), photo("bb.jpg")]
    return party_starting.start(ledger, tables, pile, track=track, seed=1).games[0]


def play_everything(ledger, photos=None, tables=1, seed=1, habits=simulation.USUAL):
    """A memory game with its check on each photo, and then Picture Party."""
    rng, photos = random.Random(seed), photos or [photo()]
    with ledger.transaction() as state:
        for picture in photos:
            for game in start(ledger, picture, tables=tables):
                simulation.play_game(ledger, game, rng, habits)
            if memory_check.available(state, state.sitting):
                memory_check.start(ledger, state.sitting.id, seed)
                simulation.answer_check(ledger, checks_of(state, state.sitting)[0], rng)
            sittings.reveal(ledger, state.sitting.id)
        simulate.play_game(ledger, start_party(ledger, *photos), rng)
