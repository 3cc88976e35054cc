"""`facilitator report` from a cold start, beside a Python that only imports pandas and matplotlib.

    python -m benchmarks.report

The workshop is simulated: 23 people at four tables play Bluff and Challenge on three starter
photos, each with a memory check, and then Picture Party.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from facilitator import home, simulate
from facilitator.analysis.example import play_workshop
from facilitator.decks.folder import list_photos, read_photos
from facilitator.workshop import people

REPEATS = 5


def timed(arguments: list[str]) -> tuple[float, float]:
    """Seconds, and CPU seconds where the system reports a child's."""
    start, cpu_start = time.perf_counter(), sum(os.times()[2:4])
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    return time.perf_counter() - start, sum(os.times()[2:4]) - cpu_start


def main() -> None:
    photos = read_photos(list_photos(home.bundled(home.STARTER))[:3])
    with tempfile.TemporaryDirectory() as scratch:
        workshop, page = Path(scratch, "workshop.sqlite"), Path(scratch, "report.html")
        with people.create_workshop(workshop, simulate.NAMES, simulated=True) as ledger:
            play_workshop(ledger, 4, photos, photos, random.Random(1))
        report = ["-m", "facilitator", "report", str(workshop), "--to", str(page)]
        cases = {
            "importing pandas and matplotlib": ["-c", "import pandas, matplotlib.figure"],
            "facilitator report": report,
            "facilitator report --names": [*report, "--names"],
        }
        rounds = [[timed(arguments) for arguments in cases.values()] for _ in range(REPEATS)]
        megabytes = page.stat().st_size / 2**20
    for name, runs in zip(cases, zip(*rounds, strict=True), strict=True):
        seconds, cpu_seconds = map(statistics.median, zip(*runs, strict=True))
        print(f"{name:34}{seconds:6.2f} s{cpu_seconds:7.2f} s CPU")
    print(f"The report is {megabytes:.1f} MB. Target: under 5 s.")


if __name__ == "__main__":
    main()
