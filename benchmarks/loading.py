"""Loading a folder of workshops, beside pandas reading the same event rows.

    python -m benchmarks.loading [--workshops 100]

Each simulated workshop has 150 typed and tagged turns on photos with 30 keyed details. Each size
runs in a fresh process, so that its peak memory is its own.
"""

import argparse
import multiprocessing
import os
import random
import shutil
import sqlite3
import statistics
import tempfile
import threading
import time
import uuid
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from pathlib import Path

import pandas as pd
import psutil

from facilitator import load, simulate
from facilitator.decks.model import CATEGORIES, Detail, Photo, Region
from facilitator.games.bluff import simulation
from facilitator.games.bluff import starting as bluff_starting
from facilitator.workshop import people, sittings

TURNS = 150
ORIGINALS = 10  # the other files are these again, under new UUIDs


def photo(number: int) -> Photo:
    details = tuple(
        Detail(
            f"detail-{n}",
            CATEGORIES[n % len(CATEGORIES)],
            f"There are {n} things on shelf {number}.",
            f"There are {n + 1} things on shelf {number}.",
            Region(n / 40, n / 40, 0.1, 0.1),
        )
        for n in range(30)
    )
    return Photo(f"photo-{number}", f"{number}.jpg", os.urandom(50_000), 1920, 1200, details)


def write_workshop(path: Path, seed: int) -> None:
    """Three tables play the same photo, then the next, until there are enough turns."""
    rng, turns = random.Random(seed), 0
    with people.create_workshop(path, simulate.NAMES[:15]) as ledger, ledger.transaction() as state:
        tables = [state.present[start : start + 5] for start in (0, 5, 10)]
        while turns < TURNS:
            picture = photo(len(state.sittings))
            seated = [
                bluff_starting.TableSetup(n, t, t[0], [picture]) for n, t in enumerate(tables, 1)
            ]
            sitting = bluff_starting.start(ledger, seated)
            sittings.end_study(ledger, sitting.id)
            for game in state.games_of(sitting):
                while game.ending is None and turns < TURNS:
                    simulation.play_turn(ledger, game.number, rng)
                    turns += 1


def fill(folder: Path, originals: list[Path], count: int) -> None:
    folder.mkdir()
    for number in range(count):
        path = shutil.copy(originals[number % len(originals)], folder / f"{number}.sqlite")
        with closing(sqlite3.connect(path, isolation_level=None)) as db:
            db.execute("PRAGMA synchronous = OFF")
            db.execute("UPDATE workshop SET uuid = ?", (str(uuid.uuid4()),))


def plain_pandas(folder: Path) -> pd.DataFrame:
    frames = []
    for path in sorted(folder.iterdir()):
        with closing(sqlite3.connect(path)) as db:
            frames.append(pd.read_sql_query("SELECT * FROM events", db))
    return pd.concat(frames)


def timed(method: Callable[[Path], object], folder: Path) -> tuple[float, float]:
    start, cpu_start = time.perf_counter(), time.process_time()
    method(folder)
    return time.perf_counter() - start, time.process_time() - cpu_start


def measure(folder: Path, repeats: int) -> tuple[list[list[float]], float]:
    """The median seconds and CPU seconds of the floor and of `load`, and `load`'s peak MB."""
    process, finished, sizes = psutil.Process(), threading.Event(), []

    def watch() -> None:
        while not finished.wait(0.005):
            sizes.append(process.memory_info().rss)

    threading.Thread(target=watch, daemon=True).start()
    if len(load(folder).turns) != TURNS * len(list(folder.iterdir())):
        raise RuntimeError("Some turns were not loaded.")
    finished.set()
    rounds = [[timed(method, folder) for method in (plain_pandas, load)] for _ in range(repeats)]
    medians = [
        [statistics.median(times) for times in zip(*runs, strict=True)]
        for runs in zip(*rounds, strict=True)
    ]
    return medians, max(sizes) / 2**20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workshops", type=int, default=100)
    count, results = parser.parse_args().workshops, []
    with tempfile.TemporaryDirectory() as scratch:
        originals = [Path(scratch, f"{seed}.sqlite") for seed in range(ORIGINALS)]
        for seed, path in enumerate(originals):
            write_workshop(path, seed)
        for size, repeats in ((count, 9), (10 * count, 3)):
            folder = Path(scratch, str(size))
            fill(folder, originals, size)
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                (floor, kit), peak = pool.submit(measure, folder, repeats).result()
            results.append((floor, kit))
            print(f"{size} workshops of {TURNS} turns")
            print(f"  read_sql_query and concat {floor[0]:7.3f} s{floor[1]:7.3f} s CPU")
            print(
                f"  load                      {kit[0]:7.3f} s{kit[1]:7.3f} s CPU{peak:6.0f} MB peak"
            )
    (floor, small), (_, large) = results
    for what, slow, quick, target in (
        ("load against the floor", small, floor, 2.5),
        ("ten times the workshops", large, small, 12),
    ):
        wall, cpu = slow[0] / quick[0], slow[1] / quick[1]
        print(f"{what}: {wall:.1f} times, {cpu:.1f} by CPU time (target {target})")


if __name__ == "__main__":
    main()
