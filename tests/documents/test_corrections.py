"""Replacing an import, rows that a sheet may leave out, and huge sheets."""

import pytest

from facilitator.errors import InputError
from facilitator.games.bluff import review
from tests.documents.paper import GAME, VOTES, Desk


def test_a_correction_keeps_a_review_edit_or_says_that_it_drops_it(tmp_path):
    desk = Desk(tmp_path)
    desk.enter(GAME)
    with desk.open() as ledger:
        review.set_truth(ledger, 1, ledger.state.games[1].turns[2].id, True)
    for word in ("A ball", "A bull"):
        result = desk.enter(GAME.replace("A bell", word), replace=True)
        assert not any("under Review" in warning for warning in result.warnings)
        assert desk.log.turns.truth[2]
    result = desk.enter(GAME.replace("A clock,,,", "A clock,,no,"), replace=True)
    assert any("under Review in turn 3" in warning for warning in result.warnings)
    assert not desk.log.turns.truth[2]


def test_a_correction_can_change_both_photo_and_judge(tmp_path):
    desk = Desk(tmp_path)
    desk.enter(GAME)
    desk.enter(GAME.replace("market.jpg,Ana", "park.jpg,Eva"), replace=True)
    turns = desk.log.turns
    assert (len(turns), set(turns.judge), set(turns.photo)) == (10, {"Eva"}, {"park.jpg"})


def test_a_known_player_who_got_votes_but_has_no_row_abstained(tmp_path):
    desk = Desk(tmp_path)
    desk.room(paper=()).close()
    desk.enter("1,1,park.jpg,Ana,Cy\n,,,Ben,Cy\n", VOTES)
    assert desk.scores() == {"Ana": 1, "Ben": 1, "Cy": 0}


@pytest.mark.parametrize(
    ("last_rows", "message"),
    [
        (f",,,Ben,{'x' * 501},,,\n", "Row 6002, column statement"),
        (f",,,{'x' * 61},,,,\n", "Row 6002, column speaker"),
        ("".join(f",,,Guest {number},,,,\n" for number in range(300)), "limit of 300 players"),
    ],
    ids=["statement", "name", "players"],
)
def test_a_huge_sheet_is_checked_for_limits_before_anything_else(tmp_path, last_rows, message):
    judge_speaks = "1,park.jpg,Ana,Ana,A hat,,yes,\n"
    with pytest.raises(InputError, match=message) as refusal:
        Desk(tmp_path).enter(judge_speaks * 6000 + last_rows)
    assert "judge" not in str(refusal.value)
