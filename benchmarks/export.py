"""`facilitator export` from a cold start, for a usual workshop and for ones ten times its size.

    python -m benchmarks.export

The workshops are simulated. In the usual one, 23 people at four tables play Bluff and Challenge on
three starter photos, each with a memory check, and then Picture Party. The large ones have ten
times the people, or play it all ten times, or have ten times the people play it five times.
"""

import random
import statistics
import tempfile
from pathlib import Path

from benchmarks.report import timed
from facilitator import home, simulate
from facilitator.analysis.example import play_workshop
from facilitator.decks.folder import list_photos, read_photos
from facilitator.workshop import people

REPEATS = 3
SIZES = {
    "usual": (1, 1),
    "ten times the people": (10, 1),
    "ten times the games": (1, 10),
    "ten times the people, five times the games": (10, 5),
}


def build(workshop: Path, groups: int, days: int) -> None:
    photos = read_photos(list_photos(home.bundled(home.STARTER))[:3])
    names = [f"{name} {group + 1}" for group in range(groups) for name in simulate.NAMES]
    with people.create_workshop(workshop, names, simulated=True) as ledger:
        for day in range(days):
            play_workshop(ledger, 4 * groups, photos, photos, random.Random(day))


def main() -> None:
    for name, size in SIZES.items():
        with tempfile.TemporaryDirectory() as scratch:
            workshop, to = Path(scratch, "workshop.sqlite"), Path(scratch, "export")
            build(workshop, *size)
            command = ["-m", "facilitator", "export", str(workshop), "--to", str(to)]
            runs = [timed(command) for _ in range(REPEATS)]
            rows = sum(path.read_bytes().count(b"\n") - 1 for path in to.glob("*.csv"))
        seconds, cpu_seconds = map(statistics.median, zip(*runs, strict=True))
        print(f"{name:44}{rows:8,} rows{seconds:7.2f} s{cpu_seconds:7.2f} s CPU")
    print("Target: under 6 s at ten times the usual size.")


if __name__ == "__main__":
    main()
