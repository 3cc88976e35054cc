import pytest

from facilitator.decks.matching import details_at, suggest
from facilitator.decks.model import Detail, Region

KEY = [
    Detail(
        "teapot", "colour", "The teapot is blue", "The teapot is yellow", Region(0, 0, 0.5, 0.5)
    ),
    Detail("eggs", "count", "There are five eggs in the bowl", "There are six eggs in the bowl"),
    Detail("bowl", "colour", "The bowl is blue", "The bowl is white", Region(0.4, 0.4, 0.2, 0.2)),
    Detail("clock", "text", "The clock shows ten past two", "The clock shows four o'clock"),
    Detail("tool", "object", "A whisk lies on the table", "A ladle lies on the table"),
    Detail("cat", "object", "桌子上有一只猫"),
]


@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("blue teapot", "teapot"),
        ("I think the TEAPOT was green", "teapot"),
        ("teapto", "teapot"),
        ("5 eggs", "eggs"),
        ("an egg", "eggs"),
        ("white bowl", "bowl"),
        ("there was a ladle", "tool"),
        ("the clock says 3", "clock"),
        ("somebody must surely have left a whisk about", "tool"),
        ("有猫", "cat"),
    ],
)
def test_the_detail_that_is_meant_comes_first(text, best):
    assert suggest(text, KEY)[0].id == best


@pytest.mark.parametrize(
    "text",
    [
        "",
        "?!",
        "there is a",
        "flour",
        "a white cat",
        "A dog is in the corner",
        "five birds fly over a blue roof",
    ],
)
def test_a_poor_match_suggests_nothing(text):
    assert suggest(text, KEY) == []


def test_a_photo_without_a_key_suggests_nothing():
    assert suggest("blue teapot", []) == []


def test_overlapping_details_come_smallest_first():
    assert [detail.id for detail in details_at(KEY, 0.45, 0.45)] == ["bowl", "teapot"]
    assert details_at(KEY, 0.9, 0.9) == []
