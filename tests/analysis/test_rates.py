import io
import math
import random

import pandas as pd
import pytest
from scipy import stats

from facilitator.analysis import bluff_success, detection, recall_accuracy
from facilitator.analysis.frames import log_of
from facilitator.errors import InputError
from facilitator.games.bluff import simulation
from tests.analysis import rooms

KINDS = {  # outcome, truth, intent, challenger
    "true": ("accepted", True, "honest", None),
    "doubted": ("vindicated", True, "honest", "Di"),
    "mistake": ("accepted", False, "honest", None),
    "caught_mistake": ("caught", False, "honest", "Di"),
    "unchecked": ("accepted", None, "honest", None),
    "silent": ("caught", False, None, "Di"),
    "bluffed": ("bluffed", False, "bluff", None),
    "caught_bluff": ("caught", False, "bluff", "Di"),
    "true_bluff": ("accepted", True, "bluff", None),
    "passed": ("passed", None, None, None),
    "void": ("void", None, None, None),
}


def turns(**counts):
    rows = [KINDS[kind] for kind, count in counts.items() for _ in range(count)]
    return pd.DataFrame(rows, columns=["outcome", "truth", "intent", "challenger"])


def only(table):
    (row,) = table.to_dict("records")
    return row


EVERY_KIND = turns(**dict.fromkeys(KINDS, 1) | {"true": 5, "unchecked": 2, "bluffed": 3})


def test_recall_counts_honest_checked_statements():
    row = only(recall_accuracy(EVERY_KIND))
    assert list(row) == ["k", "n", "rate", "low", "high", "unknown", "floor", "ceiling"]
    assert (row["k"], row["n"], row["unknown"]) == (6, 8, 3)
    assert (row["rate"], row["floor"], row["ceiling"]) == (6 / 8, 6 / 11, 8 / 10)


def test_bluff_success_counts_false_bluffs():
    row = only(bluff_success(EVERY_KIND))
    assert (row["k"], row["n"], row["unknown"]) == (3, 4, 1)
    assert (row["rate"], row["floor"], row["ceiling"]) == (3 / 4, 3 / 5, 3 / 4)


def test_detection_counts_checked_statements():
    assert list(only(detection(EVERY_KIND)).values())[:5] == [3, 4, 1, 6, 2]


@pytest.mark.parametrize(("k", "n", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611)])
def test_wilson_matches_published_values(k, n, low, high):
    row = only(recall_accuracy(turns(true=k, mistake=n - k)))
    assert (row["low"], row["high"]) == pytest.approx((low, high), abs=5e-5)


@pytest.mark.parametrize(("k", "n"), [(0, 1), (1, 1), (3, 4), (7, 7), (1, 90), (500, 1000)])
def test_wilson_matches_scipy(k, n):
    row = only(bluff_success(turns(bluffed=k, caught_bluff=n - k)))
    interval = stats.binomtest(k, n).proportion_ci(method="wilson")
    assert (row["low"], row["high"]) == pytest.approx(tuple(interval))
    assert 0 <= row["low"] <= row["rate"] <= row["high"] <= 1


def test_d_prime_and_criterion_use_corrected_rates():
    row = only(detection(turns(caught_bluff=50, doubted=17, true=8)))
    hit, alarm = stats.norm.ppf([50.5 / 51, 17.5 / 26])
    assert row["d_prime"] == pytest.approx(1.885, abs=5e-4)
    assert (row["d_prime"], row["criterion"]) == pytest.approx((hit - alarm, -(hit + alarm) / 2))


@pytest.mark.parametrize(
    ("counts", "defined"),
    [
        ({"true": 5, "doubted": 1}, False),
        ({"bluffed": 5, "caught_bluff": 1}, False),
        ({"true": 5, "bluffed": 5}, False),
        ({"true": 8, "silent": 1, "unchecked": 1, "passed": 9}, True),
        ({"true": 7, "silent": 1, "unchecked": 1, "passed": 9}, False),
    ],
)
def test_d_prime_needs_both_kinds_a_challenge_and_few_unchecked(counts, defined):
    row = only(detection(turns(**counts)))
    assert math.isnan(row["d_prime"]) == math.isnan(row["criterion"]) == (not defined)


@pytest.mark.parametrize("rates", [recall_accuracy, bluff_success])
@pytest.mark.parametrize("nothing", [turns(), turns(passed=2, void=1)])
def test_a_rate_without_cases_is_nan(rates, nothing):
    row = only(rates(nothing))
    assert (row.pop("k"), row.pop("n"), row.pop("unknown")) == (0, 0, 0)
    assert all(map(math.isnan, row.values()))


@pytest.mark.parametrize("by", ["speaker", "table", ["game"], ("game", "speaker")])
def test_people_tables_and_games_of_two_workshops_stay_apart(by):
    one = turns(true=2).assign(speaker="Ana", table=1, game=1, photo="a.jpg")
    both = pd.concat([one.assign(workshop="x"), one.assign(workshop="y")])
    assert list(recall_accuracy(both, by)["workshop"]) == ["x", "y"]
    assert list(recall_accuracy(both, "photo")["n"]) == [4]


def test_statements_without_a_category_are_a_group_too():
    table = recall_accuracy(turns(true=3).assign(category=["count", None, None]), "category")
    assert list(table["n"]) == [1, 2]


@pytest.mark.parametrize("rates", [recall_accuracy, bluff_success, detection])
def test_turns_read_back_from_csv_give_the_same(rates):
    saved = pd.read_csv(io.StringIO(EVERY_KIND.to_csv(index=False)))
    pd.testing.assert_frame_equal(rates(saved), rates(EVERY_KIND))


def test_a_wrong_argument_is_named():
    with pytest.raises(InputError, match="no column called 'speker'"):
        recall_accuracy(EVERY_KIND, by="speker")
    with pytest.raises(InputError, match=r"log\.turns"):
        recall_accuracy(log_of([]))


def simulated(ledger, habits):
    rng, photo = random.Random(7), rooms.photo(details=())
    with ledger.transaction():
        for _ in range(200):
            simulation.play_game(ledger, rooms.start(ledger, photo)[0], rng, habits)
    return log_of([ledger.state]).turns


def test_the_rates_behind_simulated_play_are_recovered(ledger):
    played = simulated(ledger, simulation.Habits(accuracy=0.85, catches=0.5, doubts=0.11))
    assert only(recall_accuracy(played))["rate"] == pytest.approx(0.85, abs=0.025)
    assert only(bluff_success(played))["rate"] == pytest.approx(0.5, abs=0.06)
    assert only(detection(played))["d_prime"] == pytest.approx(-stats.norm.ppf(0.11), abs=0.2)


def test_with_gaps_in_the_log_the_range_holds_the_true_rate(ledger):
    played = simulated(ledger, simulation.Habits(unchecked=0.4, silent=0.6))
    recall, bluffs = only(recall_accuracy(played)), only(bluff_success(played))
    assert recall["floor"] < 0.85 < recall["ceiling"]
    assert bluffs["floor"] < 0.5 < bluffs["ceiling"]


def test_a_csv_read_with_empty_cells_kept_as_text_gives_the_same_rates():
    played = turns(true=3, mistake=1, unchecked=1, silent=1, bluffed=2, caught_bluff=1)
    as_text = pd.read_csv(io.StringIO(played.to_csv(index=False)), keep_default_na=False)
    for rate in (recall_accuracy, bluff_success, detection):
        pd.testing.assert_frame_equal(rate(as_text), rate(played))
