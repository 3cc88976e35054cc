"""No finding claims chance, and none is silent on a real difference. See benchmarks/claims.py."""

import numpy as np
import pandas as pd
import pytest

from facilitator import analysis, load
from facilitator.analysis import chance, debrief, findings
from facilitator.documents.report import Report
from facilitator.workshop import moves
from tests.analysis import chance_rooms, rooms
from tests.analysis.chance_rooms import talking, writing

ROOMS = 40


def claims(find, room, *by, **habits):
    rng = np.random.default_rng(1)
    return sum(find(room(rng, **habits), *by).claims for _ in range(ROOMS))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "by", "room", "habits"),
    [
        ("recall", ["table"], talking, {"tables": 46, "size": 0}),
        (
            "recall",
            ["table"],
            talking,
            {"silent": (1, 0, 0, 0, 0), "accuracy": 0.6, "catches": 0.9, "turns": 60},
        ),
        ("payoff", [], talking, {"catches": 0.89 / 3}),
        ("coverage", [], talking, {"tables": 14, "striking": 1}),
        ("change", [], talking, {"unlike": 1}),
        ("change", [], writing, {"sizes": (30, 15), "shares": (0.2, 0.4), "moods": 0.6}),
    ],
)
def test_chance_is_rarely_a_finding(name, by, room, habits):
    assert claims(getattr(findings, name), room, *by, **habits) <= 3


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "by", "room", "habits"),
    [
        (
            "recall",
            ["table"],
            talking,
            {"tables": 2, "turns": 50, "bluffs": 0, "accuracy": (0.87, 0.62)},
        ),
        ("payoff", [], talking, {"turns": 20, "bluffs": 0.5, "catches": 0.55}),
        ("coverage", [], talking, {"mentioned": (0.75, 0.5), "size": 20}),
        ("change", [], talking, {"turns": 20, "bluffs": 0, "accuracy": 0.62, "gain": 0.25}),
        ("change", [], writing, {"shares": (0.45, 0.2)}),
    ],
)
def test_a_real_difference_is_found(name, by, room, habits):
    assert claims(getattr(findings, name), room, *by, **habits) >= 0.8 * ROOMS


@pytest.mark.slow
def test_cohorts_of_unlike_people_are_rarely_said_to_differ():
    rng = np.random.default_rng(0)
    assert sum(chance_rooms.cohorts_claim(rng, tables=18, unlike=1) for _ in range(20)) <= 2


def test_the_interval_covers_the_truth_when_caught_speakers_are_silent():
    turns = talking(np.random.default_rng(1), tables=200, silent=0.45).turns
    (rate,) = analysis.recall_accuracy(turns).to_dict("records")
    assert rate["rate"] > 0.87 and rate["unknown"] < len(turns) / 10
    assert rate["low"] < 0.85 < rate["high"]
    assert "Counting those, it is" in findings.recall(turns).text


def test_the_gap_is_named_by_weight_and_not_by_a_tiny_groups_share():
    counts = [chance.Count(k, n, k / n, k / n) for k, n in ((1, 1), (90, 100), (60, 100), (0, 1))]
    assert chance.extremes(counts) == (2, 1)
    assert chance.extremes([counts[1], counts[2]._replace(ceiling=0.85)]) is None


def test_a_finding_that_gives_counts_claims_nothing():
    log = chance_rooms.everything(np.random.default_rng(1))
    counting = set(dir(findings)) - {"change", "coverage", "payoff"}
    assert [name for name in counting if getattr(findings, name)(log).claims] == []


def play(ledger, photo, true_of_ten):
    """At two tables, every speaker makes ten honest statements."""
    seats = [ledger.state.present[:3], ledger.state.present[3:]]
    setups = [rooms.bluff_starting.TableSetup(n, s, s[0], [photo]) for n, s in enumerate(seats, 1)]
    with ledger.transaction():
        sitting = rooms.bluff_starting.start(ledger, setups, turns_each=99)
        rooms.sittings.end_study(ledger, sitting.id)
        for game in sitting.games:
            for turn in range(20):
                rooms.say(ledger, game, truth=turn // 2 < true_of_ten)
            moves.end(ledger, game)


@pytest.fixture
def ledger(tmp_path):
    with rooms.create(tmp_path / "w.sqlite", [*rooms.AWKWARD, "Will White"]) as ledger:
        yield ledger


@pytest.mark.slow
def test_a_rise_reaches_the_finding_the_slide_and_the_first_page(ledger):
    play(ledger, rooms.photo(), 5)
    assert "Nobody here has both a first" in findings.change(load(ledger.path)).text
    play(ledger, rooms.photo("yard.jpg"), 9)
    log = load(ledger.path)
    assert log.turns.groupby("game")["nth_game"].max().tolist() == [1, 1, 2, 2]
    found = findings.change(log)
    assert found.claims and findings.change(log.turns).text == found.text
    assert found.table[["games", "people", "k", "n"]].to_numpy().tolist() == [
        ["first", 4, 20, 40],
        ["later", 4, 36, 40],
    ]
    assert "The photos differed" in found.text and "cannot be told apart" in found.text
    assert "You got better" in [slide["title"] for slide in debrief.slides(ledger)]
    assert "50% → 90%" in Report(ledger).html().split("<h2>Summary")[0]
    assert findings.scores(log).subjects[-1] == "Table 2, second game"
    assert findings.scores(log, "Game 3, table 1").subject == "Table 1, second game"


def test_a_small_gap_is_no_change_and_a_repeated_photo_is_admitted(ledger):
    play(ledger, rooms.photo(), 7)
    play(ledger, rooms.photo(), 8)
    found = findings.change(load(ledger.path))
    assert not found.claims and "no clear change" in found.text and "same photo again" in found.text
    assert "You got better" not in [slide["title"] for slide in debrief.slides(ledger)]


def test_only_those_with_both_games_count(ledger):
    rooms.write_down(ledger, {1: ["a cat"], 2: ["a cat", "a door", "cups"]})
    rooms.write_down(ledger, {1: ["a cat", "cat", "a door"], 3: ["sign"]}, rooms.photo("b.jpg"))
    log = load(ledger.path)
    assert findings.change(log).table[["people", "k", "n"]].to_numpy().tolist() == [
        [1, 1, 4],
        [1, 2, 4],
    ]
    long = analysis.free_recall(log)
    assert pd.crosstab([long["subject"], long["list"]], long["trial_type"]).to_numpy().tolist() == [
        [1, 4],
        [3, 4],
        [3, 4],
        [1, 4],
    ]
