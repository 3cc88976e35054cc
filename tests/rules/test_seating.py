import pytest
from hypothesis import given
from hypothesis import strategies as st

from facilitator import RuleError
from facilitator.rules import bluff, party
from facilitator.rules.common import Limits
from facilitator.rules.seating import deal, refit

ALL_LIMITS = [bluff.LIMITS, party.LIMITS, Limits(2, 5)]


def test_23_people():
    assert [len(table) for table in deal(range(23), bluff.LIMITS)] == [6, 6, 6, 5]
    assert [len(table) for table in deal(range(23), party.LIMITS)] == [8, 8, 7]


@pytest.mark.parametrize("limits", ALL_LIMITS)
def test_every_head_count_gets_balanced_tables(limits):
    for people in range(3, 301):
        tables = deal(range(people), limits)
        sizes = [len(table) for table in tables]
        assert [player for table in tables for player in table] == list(range(people))
        assert limits.smallest <= min(sizes) <= max(sizes) <= min(limits.largest, min(sizes) + 1)


def test_two_people_cannot_play():
    with pytest.raises(RuleError, match="at least 3"):
        deal([1, 2], bluff.LIMITS)


def test_tables_that_work_are_kept_as_they_are():
    tables = [[3, 1, 2], [4, 5, 6, 7, 8, 9]]
    assert refit(tables, range(1, 10), bluff.LIMITS) == tables
    assert refit(tables, range(1, 11), bluff.LIMITS) == [[3, 1, 2, 10], tables[1]]


@given(
    st.lists(st.integers(0, 12), max_size=8),
    st.sets(st.integers(0, 60), min_size=3),
    st.sampled_from(ALL_LIMITS),
)
def test_any_room_can_be_refitted(sizes, present, limits):
    players = iter(range(100))
    tables = refit([[next(players) for _ in range(n)] for n in sizes], sorted(present), limits)
    assert sorted(player for table in tables for player in table) == sorted(present)
    assert all(limits.smallest <= len(table) <= limits.largest for table in tables)
