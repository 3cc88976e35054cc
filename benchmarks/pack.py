"""The memory that the paper pack takes, for a usual deck, the largest allowed and a huge one.

    python -m benchmarks.pack [--photos 120 150 1200]

The photos are synthetic: 1920 by 1280, colour with fine noise, each with a key of 20 details.
Each pack is made in a fresh process, so that its peak memory is its own, and is then read back
whole, as the console does for the download.
"""

import argparse
import csv
import multiprocessing
import os
import random
import tempfile
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import psutil
from PIL import Image, ImageChops

from facilitator.documents.pack import write_pack
from facilitator.errors import InputError

SIZE = (1920, 1280)
DETAILS = 20
DIFFERENT = 150  # beyond that the files repeat, to save time
TARGET_MB = 300


def grow_deck(deck: Path, count: int) -> None:
    deck.mkdir(exist_ok=True)
    noise = Image.effect_noise(SIZE, 8).convert("RGB")
    paths = [deck / f"photo-{number}.jpg" for number in range(count)]
    for number, path in enumerate(paths):
        if path.exists():
            continue
        if number >= DIFFERENT:
            os.link(paths[number % DIFFERENT], path)
            continue
        colours = Image.frombytes("RGB", (60, 40), random.Random(number).randbytes(60 * 40 * 3))
        ImageChops.add(colours.resize(SIZE), noise, offset=-128).save(path, quality=88)
    with (deck / "details.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["photo", "category", "statement", "x", "y", "width", "height"])
        writer.writerows(
            [path.name, "object", f"There is thing {n}", n / 25, n / 25, 0.1, 0.1]
            for path in paths
            for n in range(DETAILS)
        )


def measure(deck: Path, to: Path) -> tuple[float, float, str]:
    """Peak megabytes, seconds of CPU, and what came of it."""
    process, finished = psutil.Process(), threading.Event()
    sizes = [process.memory_info().rss]

    def watch() -> None:
        while not finished.wait(0.005):
            sizes.append(process.memory_info().rss)

    threading.Thread(target=watch, daemon=True).start()
    start = time.process_time()
    try:
        write_pack(None, to, deck)
        content = to.read_bytes()
        result = f"a file of {len(content) / 2**20:.0f} MB with {content.count(b'<img')} pictures"
    except InputError as error:
        result = f"refused: {error}"
    sizes.append(process.memory_info().rss)
    finished.set()
    return max(sizes) / 2**20, time.process_time() - start, result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=int, nargs="+", default=[120, 150, 1200])
    with tempfile.TemporaryDirectory() as scratch:
        deck = Path(scratch) / "deck"
        for count in sorted(parser.parse_args().photos):
            grow_deck(deck, count)
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                peak, seconds, result = pool.submit(measure, deck, deck.parent / "p.html").result()
            print(f"{count:5} photos{peak:6.0f} MB peak{seconds:6.1f} s CPU   {result}")
        size = (deck / "photo-0.jpg").stat().st_size / 2**20
    print(f"{size:.1f} MB a photo, {os.cpu_count()} cores (target: under {TARGET_MB} MB)")


if __name__ == "__main__":
    main()
