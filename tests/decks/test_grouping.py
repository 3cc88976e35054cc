import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.statements import scenes
from benchmarks.statements.scoring import precision_and_recall, tapped, typed
from facilitator.decks.grouping import Mention, describe_group, group_mentions
from facilitator.decks.model import Detail, Region
from facilitator.decks.proposals import propose_box, propose_category

SPOTS = st.tuples(st.floats(0, 1), st.floats(0, 1))
HAZARDS = [Detail("a", "PPE", "No helmet"), Detail("b", "hazard", "Oil spill")]
HAZARDS += [Detail("c", "hazard", "Blocked exit")]


def test_taps_and_texts_of_one_thing_come_together():
    mentions = [
        Mention(spot=(0.9, 0.1)),
        Mention("there was a red forklift", (0.30, 0.60)),
        Mention(),
        Mention(spot=(0.32, 0.62)),
        Mention("Gabelstapler"),
        Mention("there were two dogs"),
        Mention("forklift"),
    ]
    forklift, corner, dogs = group_mentions(mentions, None)
    assert (forklift.members, forklift.name, forklift.unnamed) == ((1, 3, 4, 6), "Forklift", False)
    assert forklift.region == Region(0.24, 0.505, 0.14, 0.21)
    assert (corner.members, corner.name, corner.unnamed) == ((0,), "Top right", True)
    assert dogs == ((5,), "Two dogs", None, "count", False)
    assert describe_group(mentions, [0, 3]).region.contains(0.9, 0.1)


def test_words_keep_neighbouring_things_apart():
    spots = (0.50, 0.5), (0.55, 0.5)
    assert len(group_mentions([Mention("", spot) for spot in spots], None)) == 1
    assert len(group_mentions([*map(Mention, ["ladder", "bucket"], spots)], None)) == 2


def test_the_model_joins_lines_that_share_no_word(model):
    mentions = [*map(Mention, ["a poodle", "a ladder", "a dog"])]
    assert [group.members for group in group_mentions(mentions, model)] == [(0, 2), (1,)]
    assert len(group_mentions(mentions, None)) == 3


@given(
    st.lists(st.builds(Mention, st.text(max_size=8), st.none() | SPOTS), max_size=12),
    st.floats(0.2, 5),
)
def test_every_mention_is_in_one_group_whose_box_holds_its_tap(mentions, shape):
    groups = group_mentions(mentions, None, shape=shape)
    usable = [at for at, mention in enumerate(mentions) if mention.text.strip() or mention.spot]
    assert sorted(at for group in groups for at in group.members) == usable
    assert len({group.name for group in groups}) == len(groups)
    for group in groups:
        spots = [mentions[at].spot for at in group.members if mentions[at].spot]
        assert all(group.region.contains(*spot) for spot in spots)


def test_the_held_out_taps():
    precision, recall = precision_and_recall(map(tapped, scenes("held-out", "starter", "en")), None)
    assert (precision > 0.8, recall > 0.75) == (True, True)


def test_the_held_out_texts(model):
    precision, recall = precision_and_recall(map(typed, scenes("held-out", "short", "en")), model)
    assert (precision > 0.9, recall > 0.7) == (True, True)


def test_a_proposed_box_is_square_and_stays_inside():
    assert propose_box([(0.5, 0.5)], 2) == Region(0.43, 0.36, 0.14, 0.28)
    assert propose_box([(1, 0)], 0.5) == Region(0.72, 0, 0.28, 0.14)


@pytest.mark.parametrize(
    ("text", "known", "category"),
    [
        ("The van is red", [], "colour"),
        ("drei Hunde", [], "count"),
        ("23 boxes", [], "count"),
        ("The sign says STOP", [], "text"),
        ("Ladder on the left", [], "position"),
        ("una mujer", [], "people"),
        ("Forklift", [], "object"),
        ("A hard hat on the shelf", HAZARDS, "PPE"),
        ("ppe locker", HAZARDS, "PPE"),
        ("Forklift", HAZARDS, "object"),
        ("Boy in a hoodie", HAZARDS, "people"),
    ],
)
def test_a_proposed_category(text, known, category):
    assert propose_category(text, known) == category
