"""`facilitator report` to a PDF, for a programme of 6 cohorts and of 60, from a cold start.

    python -m benchmarks.programme [--keep FOLDER]

Each simulated cohort has 23 people at 4 tables, who play all three games, Write It Down twice, and
answer the debrief's questions.
"""

import argparse
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from facilitator import simulate
from facilitator.analysis import example
from facilitator.decks.folder import read_photos
from facilitator.games.recall import starting
from facilitator.home import starter_deck
from facilitator.workshop import notes, people, questions

WEEK = 7 * 24 * 3600


def write_cohort(path: Path, number: int) -> None:
    rng, photos = random.Random(number), read_photos(starter_deck() / n for n in example.PHOTOS)
    with people.create_workshop(path, simulate.NAMES, f"Cohort {number}", True) as ledger:
        ledger.clock = lambda: 1_790_000_000 + number * WEEK
        with ledger.transaction() as state:
            notes.set_caption(ledger, "client", "Harbour & Sons")
            notes.set_caption(ledger, "programme", "Look twice")
            example.play_workshop(ledger, 4, photos[:1], photos, rng)
            tables = {game.table: game.seats for game in state.current_games}
            for game in starting.start(ledger, tables, photos[2:3]).games:
                simulate.play_game(ledger, game, rng)
            for question in questions.every(state).values():
                simulate.answer(ledger, question, rng)
            questions.show(ledger, list(state.notes), "shown")


def measure(files: list[Path], to: Path) -> tuple[float, float]:
    """Seconds, and peak MB."""
    start, peak = time.perf_counter(), 0
    command = [sys.executable, "-m", "facilitator", "report", *map(str, files), "--to", str(to)]
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.01)
        if process.returncode:
            raise RuntimeError("The report failed.")
    return time.perf_counter() - start, peak / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="a folder for the workshops and reports")
    with tempfile.TemporaryDirectory() as scratch:
        folder = parser.parse_args().keep or Path(scratch)
        files = [folder / f"cohort-{number}.sqlite" for number in range(1, 61)]
        for number, path in enumerate(files, 1):
            if not path.exists():
                write_cohort(path, number)
        for count in (6, 60):
            runs = [measure(files[:count], folder / f"{count}.pdf") for _ in range(3)]
            seconds, peak = map(statistics.median, zip(*runs, strict=True))
            print(f"{count} cohorts: {seconds:.1f} s, {peak:.0f} MB, the median of 3")


if __name__ == "__main__":
    main()
