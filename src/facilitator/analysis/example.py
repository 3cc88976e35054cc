"""Two simulated workshops, for notebooks that have no real one to open."""

import random
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from facilitator import home, simulate
from facilitator.analysis.frames import Log, Rows, assemble
from facilitator.decks.model import Photo
from facilitator.workshop import memory_check, people, sittings
from facilitator.workshop.ledger import Ledger

# Named, so that the example stays as it is when the starter deck grows. The first two are studied.
PHOTOS = (
    "bakers-table.jpg",
    "birthday-table.jpg",
    "packed-suitcase.jpg",
    "chess-evening.jpg",
    "inventors-desk.jpg",
    "painters-corner.jpg",
    "workbench.jpg",
)
HABITS = simulate.Habits(unchecked=0.03, silent=0.06)
MORNING = 1_767_258_000  # 1 January 2026, 09:00 UTC


@cache
def example() -> Log:
    """The same on every run and machine, but for the workshops' UUIDs."""
    from facilitator.decks.folder import read_photos  # Pillow loads only when it is needed

    photos = read_photos(home.starter_deck() / name for name in PHOTOS)
    return assemble(
        [
            _workshop("Example: team leads", simulate.NAMES[13:], photos, seed=1),
            _workshop("Example: new joiners", simulate.NAMES[:15], photos, seed=2),
        ]
    )


def _workshop(title: str, names: tuple[str, ...], photos: list[Photo], seed: int) -> Rows:
    rng, clock = random.Random(seed), count(MORNING + seed * 86_400, 5)
    with TemporaryDirectory() as folder:
        path = Path(folder, "example.sqlite")
        ledger = people.create_workshop(path, names, title, True, lambda: float(next(clock)))
        with ledger:
            play_workshop(ledger, len(names) // 5, photos[:2], photos, rng)
    images = {photo.id: photo.jpeg for photo in photos}
    return Rows(ledger.state, lambda card: images[card.photo_id])


def play_workshop(
    ledger: Ledger, table_count: int, studied: list[Photo], pile: list[Photo], rng: random.Random
) -> None:
    """A memory game and its check on each studied photo, and then Picture Party."""
    with ledger.transaction() as state:
        tables = [state.present[first::table_count] for first in range(table_count)]
        for judge, photo in enumerate(studied):
            _memory_game(ledger, tables, judge, photo, rng)
        seated = [sittings.PartyTable(number, seats) for number, seats in enumerate(tables, 1)]
        party = sittings.start_party(ledger, seated, pile, track=5, seed=rng.randrange(1000))
        for number in party.games:
            simulate.play_game(ledger, number, rng)


def _memory_game(
    ledger: Ledger, tables: list[list[int]], judge: int, photo: Photo, rng: random.Random
) -> None:
    seated = [
        sittings.BluffTable(number, seats, seats[judge], [photo])
        for number, seats in enumerate(tables, 1)
    ]
    sitting = sittings.start_bluff(ledger, seated)
    sittings.end_study(ledger, sitting.id)
    for number in sitting.games:
        simulate.play_game(ledger, number, rng, HABITS)
    if memory_check.available(ledger.state, sitting):
        memory_check.start(ledger, sitting.id, seed=rng.randrange(1000))
        for check in ledger.state.checks_of(sitting):
            simulate.answer_check(ledger, check, rng)
    sittings.reveal(ledger, sitting.id)
