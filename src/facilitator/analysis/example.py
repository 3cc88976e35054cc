"""Two simulated workshops, for notebooks that have no real one to open."""

import random
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from facilitator import home, simulate
from facilitator.analysis.frames import Log, Rows, assemble
from facilitator.analysis.part import FindingsPart
from facilitator.decks.model import Photo
from facilitator.workshop import people, questions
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
            simulate.answer(ledger, questions.ready_made()["rating"], rng)
    images = {photo.id: photo.jpeg for photo in photos}
    return Rows(ledger.state, lambda card: images[card.photo_id])


def play_workshop(
    ledger: Ledger, table_count: int, studied: list[Photo], pile: list[Photo], rng: random.Random
) -> None:
    """Seat everyone at that many tables, and play each game's example."""
    with ledger.transaction() as state:
        tables = [state.present[first::table_count] for first in range(table_count)]
        for part in FindingsPart.of_all():
            part.play_example(ledger, tables, studied, pile, rng)
