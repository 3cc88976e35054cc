"""Whether a move costs more as the workshop grows.

python -m benchmarks.moves
"""

import statistics
import tempfile
import time
from pathlib import Path

from facilitator import Workshop
from facilitator.decks.folder import list_photos
from facilitator.home import STARTER, bundled

NAMES = ["Ana", "Ben", "Cy", "Di", "Eve"]
AROUND = 25  # moves on either side of the one named
RUNS = 3


def time_moves(path, target):
    photos, times, game = list_photos(bundled(STARTER))[:1], [], None
    with Workshop.create(path, NAMES) as workshop:
        for _ in range(5000 + AROUND):
            if game is None or game.finished:
                game = workshop.start_bluff(NAMES, judge="Ana", photos=photos, target=target)
                game.end_study()
            started = time.perf_counter()
            game.play(truth=True, text="There are six eggs.")
            assert game.scores
            times.append(1000 * (time.perf_counter() - started))
    return times[50 - AROUND : 50 + AROUND], times[5000 - AROUND :]


def main():
    with tempfile.TemporaryDirectory() as folder:
        for label, target in (("games of 25 turns", 7), ("one endless game", 10**6)):
            runs = [time_moves(Path(folder) / f"{target}-{n}.sqlite", target) for n in range(RUNS)]
            early, late = (statistics.median(t for run in runs for t in run[end]) for end in (0, 1))
            print(
                f"{label}: move 50 {early:.2f} ms, move 5,000 {late:.2f} ms: "
                f"{late / early:.2f} times (goal 1.5)"
            )


if __name__ == "__main__":
    main()
