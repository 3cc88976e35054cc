"""Finding 300 players' names in 5,000 simulated texts, beside only cutting those into words.

python -m benchmarks.mentions
"""

import csv
import random
import time

from facilitator import home, simulate
from facilitator.workshop.mentions import Finder, spelling

GIVEN = [*simulate.NAMES, "Will", "Rose", "Mark", "Poppy"]
SURNAMES = ["White", "Wood", "Case", "Raman", "Núñez", "Okonjo", "Le", "Varga", "Kowalska"]
SURNAMES += ["van Dijk", "O’Brien", "Green"]


def main() -> None:
    rng = random.Random(1)
    names = rng.sample([f"{given} {surname}" for given in GIVEN for surname in SURNAMES], 300)
    with (home.bundled(home.STARTER) / "details.csv").open(encoding="utf-8-sig") as key:
        statements = [row["statement"] for row in csv.DictReader(key)]
    texts = [f"{rng.choice(statements)} {rng.choice(names)} said so ({n})." for n in range(5000)]
    start = time.process_time()
    words = sum(len(spelling.split(text)) for text in texts)
    floor = time.process_time() - start
    finder = Finder(enumerate(names))
    found = sum(len(finder.find(text)) for text in texts)
    seconds = time.process_time() - start - floor
    print(f"{found} mentions in {words} words: {seconds:.2f} s CPU; splitting alone {floor:.2f} s")


if __name__ == "__main__":
    main()
