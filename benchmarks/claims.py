"""How often each finding claims something that is not there, and how often it finds what is.

    python -m benchmarks.claims [--rooms 400]

All rooms are simulated and seeded. They are written straight into the frames, since playing
thousands of them would take hours.
"""

import argparse
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from facilitator import analysis
from facilitator.analysis import findings
from tests.analysis import chance_rooms as rooms

Room = Callable[[np.random.Generator], Any]


class Case(NamedTuple):
    finding: str
    by: str
    about: str
    room: Room
    real: bool = False  # whether there is something to find
    share: float = 1  # of --rooms


def talk(**habits: Any) -> Room:
    return partial(rooms.talking, **habits)


def write(**habits: Any) -> Room:
    return partial(rooms.writing, **habits)


TWO_OF_100 = {"tables": 2, "turns": 100, "games": 1}
TWO_COHORTS = {"count": 2, "tables": 10, "turns": 20, "games": 1, "bluffs": 0}
TWO_COHORTS |= {"accuracy": (0.625, 0.375) * 5}
CASES = [
    *(Case("recall", "table", f"{n} tables, all alike", talk(tables=n)) for n in (2, 5, 14, 46)),
    Case(
        "recall",
        "table",
        "5 tables alike; at one, no caught speaker gives an intent",
        talk(silent=(1, 0, 0, 0, 0)),
    ),
    *(
        Case("recall", by, "5 tables, all alike", talk())
        for by in ("game", "photo", "category", "half", "judge")
    ),
    Case(
        "recall",
        "table",
        "62.5% against 37.5% of 100 honest statements",
        talk(**TWO_OF_100, bluffs=0, accuracy=(0.625, 0.375)),
        True,
    ),
    Case(
        "recall",
        "table",
        "87% against 62% of 100 statements, 22% of them bluffs",
        talk(**TWO_OF_100, accuracy=(0.87, 0.62)),
        True,
    ),
    *(Case("bluffs", "table", f"{n} tables, all alike", talk(tables=n)) for n in (5, 14, 46)),
    Case(
        "bluffs",
        "table",
        "62.5% against 37.5% of 100 bluffs",
        talk(**TWO_OF_100, bluffs=1, catches=(0.625, 0.375)),
        True,
    ),
    *(
        Case("payoff", "", f"at break-even; tables: {n}", talk(tables=n, catches=(1 - 0.11) / 3))
        for n in (1, 5, 46)
    ),
    Case(
        "payoff",
        "",
        "100 bluffs, caught 25 points above break-even",
        talk(**TWO_OF_100, bluffs=0.5, catches=0.55),
        True,
    ),
    Case(
        "payoff",
        "",
        "the same, 25 points below",
        talk(**TWO_OF_100, bluffs=0.5, catches=0.05),
        True,
    ),
    Case("coverage", "", "8 categories alike", talk()),
    Case(
        "coverage",
        "",
        "the same, with some details far more striking, 14 tables",
        talk(tables=14, striking=1),
    ),
    Case(
        "coverage",
        "",
        "2 categories of 10 details at 10 tables, 25 points apart",
        talk(tables=10, games=1, mentioned=(0.625, 0.375), size=20),
        True,
    ),
    Case("same_photo", "", "14 tables alike, no key", talk(tables=14, size=0)),
    Case("change", "", "Bluff and Challenge, 5 tables, people unlike, no change", talk(unlike=1)),
    Case("change", "", "the same, 1 table", talk(tables=1, unlike=1)),
    Case(
        "change",
        "",
        "62% to 87% over 100 statements each",
        talk(turns=20, bluffs=0, accuracy=0.62, gain=0.25),
        True,
    ),
    Case("change", "", "37.5% to 62.5%", talk(turns=20, bluffs=0, accuracy=0.375, gain=0.25), True),
    Case(
        "change", "", "Write It Down, 23 people with good and bad days, no change", write(moods=0.6)
    ),
    Case(
        "change",
        "",
        "the same, with a shorter key the second time",
        write(moods=0.6, sizes=(30, 15), shares=(0.2, 0.4)),
    ),
    Case(
        "change",
        "",
        "10 people and 10 details, 37.5% to 62.5%",
        write(people=10, sizes=(10, 10), shares=(0.375, 0.625)),
        True,
    ),
]
TESTED = {case.finding for case in CASES}
# The others give counts alone, so they have no test that could find anything.
CASES += [
    Case(name, "", "a room of all three games", rooms.everything, share=0.05)
    for name in dir(findings)
    if name not in TESTED
]


def claimed(place: int, count: int) -> str:
    case, rng = CASES[place], np.random.default_rng(place)
    count, find = max(1, round(count * case.share)), getattr(findings, case.finding)
    claims = sum(find(case.room(rng), *filter(None, [case.by])).claims for _ in range(count))
    name, result = (
        f"`{case.finding}`{case.by and ' by '}{case.by}",
        f"{claims} of {count} ({claims / count:.1%})",
    )
    return f"| {name} | {case.about} | {'| ' * case.real}{result}{' |' * (not case.real)} |"


def cohorts_differ(count: int, about: str, /, **habits: Any) -> str:
    rng = np.random.default_rng(0)
    claims = sum(rooms.cohorts_claim(rng, **habits) for _ in range(count))
    return f"A programme, {about}: the cohorts are said to differ in {claims} of {count}"


def covered(silent: float, unchecked: float, tables: int, count: int) -> str:
    rng = np.random.default_rng(tables)
    logs = (
        rooms.talking(rng, tables, silent=silent, unchecked=unchecked, size=0) for _ in range(count)
    )
    rates = [analysis.recall_accuracy(log.turns).iloc[0] for log in logs]
    hits = sum(rate["low"] <= 0.85 <= rate["high"] for rate in rates)
    return (
        f"{tables} tables, {silent:.0%} silent, {unchecked:.0%} unchecked: "
        f"the interval held the true 85% in {hits} of {count}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=400)
    count = parser.parse_args().rooms
    print("| Finding | Room | False claims | Found |\n|---|---|---|---|")
    with ProcessPoolExecutor() as pool:
        for row in pool.map(partial(claimed, count=count), range(len(CASES))):
            print(row, flush=True)
    print(cohorts_differ(count, "6 cohorts alike, people unlike", tables=24, unlike=1))
    print(cohorts_differ(count, "2 of 100 statements, 25 points apart", **TWO_COHORTS))
    for case in ((0.5, 0, 46), (1, 0, 46), (0.5, 0.05, 5), (0, 0, 5)):
        print(covered(*case, count // 2))


if __name__ == "__main__":
    main()
