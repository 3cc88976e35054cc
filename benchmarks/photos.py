"""Adding 24-megapixel JPEGs to a deck, beside a plain Pillow loop over the same files.

    python -m benchmarks.photos [--photos 24]

The pictures are synthetic: smooth colour with sensor-like noise, about as large as a camera's.
Each measurement runs in a fresh process, so that its peak memory is its own.
"""

import argparse
import multiprocessing
import os
import shutil
import statistics
import tempfile
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import psutil
from PIL import Image, ImageChops, ImageOps

from facilitator.decks.adding import add_photos

SIZE = (6000, 4000)
REPEATS = 3

Method = Callable[[list[Path], Path], None]


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    peak_mb: float


def write_originals(folder: Path, count: int) -> list[Path]:
    noise = Image.effect_noise(SIZE, 8).convert("RGB")
    paths = [folder / f"{number}.jpg" for number in range(count)]
    for path in paths:
        colours = Image.frombytes("RGB", (60, 40), os.urandom(60 * 40 * 3)).resize(SIZE)
        ImageChops.add(colours, noise, offset=-128).save(path, quality=92)
    return paths


def plain_pillow(paths: list[Path], deck: Path) -> None:
    deck.mkdir()
    for path in paths:
        with Image.open(path) as image:
            small = ImageOps.contain(image, (1920, 1920), Image.Resampling.LANCZOS)
            small.save(deck / path.name, quality=88)


def kit(paths: list[Path], deck: Path) -> None:
    result = add_photos(paths, deck)
    if len(result.added) != len(paths):
        raise RuntimeError(result.summary)


def measure(method: Method, paths: list[Path], deck: Path) -> Cost:
    process, finished = psutil.Process(), threading.Event()
    sizes = [process.memory_info().rss]

    def watch() -> None:
        while not finished.wait(0.01):
            sizes.append(process.memory_info().rss)

    threading.Thread(target=watch, daemon=True).start()
    start, cpu_start = time.perf_counter(), time.process_time()
    method(paths, deck)
    cost = Cost(time.perf_counter() - start, time.process_time() - cpu_start, max(sizes) / 2**20)
    finished.set()
    shutil.rmtree(deck)
    return cost


def in_fresh_process(method: Method, paths: list[Path], deck: Path) -> Cost:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(measure, method, paths, deck).result()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=int, default=24)
    count = parser.parse_args().photos
    with tempfile.TemporaryDirectory() as scratch:
        paths, deck = write_originals(Path(scratch), count), Path(scratch) / "deck"
        megabytes = paths[0].stat().st_size / 2**20
        print(f"{count} JPEGs of 24 megapixels, {megabytes:.1f} MB each, {os.cpu_count()} cores")
        cases = {
            "plain Pillow loop": (plain_pillow, paths),
            "facilitator deck add": (kit, paths),
            "the same, a third of the files": (kit, paths[: max(1, count // 3)]),
        }
        rounds = [
            [in_fresh_process(*case, deck) for case in cases.values()] for _ in range(REPEATS)
        ]
    costs = [
        Cost(*map(statistics.median, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)
    ]
    for name, cost in zip(cases, costs, strict=True):
        seconds, cpu_seconds, peak_mb = cost
        print(f"{name:32}{seconds:6.2f} s{cpu_seconds:7.2f} s CPU{peak_mb:6.0f} MB peak")
    print(f"time against the plain loop: {costs[1].seconds / costs[0].seconds:.2f} (target 0.40)")


if __name__ == "__main__":
    main()
