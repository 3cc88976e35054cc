"""Which game of the workshop a sheet is: a new one, a table on paper, or a correction."""

import pytest

from facilitator.errors import InputError
from facilitator.games.bluff import commands as bluff_moves
from facilitator.workshop import moves, people, sittings
from tests.documents.paper import GAME, HEADER, SCORES, VOTES, Desk, other_table, write_deck

CORRECTED = GAME.replace("A clock,,,", "A clock,,no,yes")
VOTED = "1,1,park,Ana,Cy\n,,,Ben,Cy\n,,,Cy,Cy\n,,,Di,Ana\n"


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


def test_a_corrected_sheet_replaces_only_when_asked(desk):
    desk.enter(GAME)
    with pytest.raises(InputError, match=r"(?s)Row 2, column game.*--replace"):
        desk.enter(CORRECTED)
    assert desk.scores() == SCORES
    assert "Replaced game 1" in desk.enter(CORRECTED, replace=True).summary
    assert desk.scores() == SCORES | {"Di": 4} and len(desk.log.turns) == 10
    assert desk.enter(CORRECTED, replace=True).games == []


@pytest.mark.parametrize(
    ("right", "slip"), [("market", "markte"), ("Ana", "Anna"), ("Di,Rain", "Id,Rain"), ("1,", "7,")]
)
def test_any_one_slip_can_be_corrected(desk, right, slip):
    desk.enter(GAME.replace(right, slip))
    desk.enter(GAME, replace=True)
    assert desk.scores() == SCORES and set(desk.log.turns.game) == {1}
    assert set(desk.log.turns.photo) == {"market.jpg"}
    with desk.open() as ledger:
        assert sorted(map(ledger.state.name, ledger.state.present)) == ["Ana", "Ben", "Cy", "Di"]


def test_rows_put_in_the_wrong_game_are_not_counted_twice(desk):
    desk.enter(GAME.replace(",,,Ben,A hat", "2,market,Ana,Ben,A hat"))
    assert "Took out game 2" in desk.enter(GAME, replace=True).summary
    assert len(desk.log.turns) == 10 and desk.scores() == SCORES


def test_correcting_one_game_leaves_the_others(desk):
    desk.enter(GAME + GAME.replace("1,market", "2,park"))
    desk.enter(CORRECTED, replace=True)
    assert desk.scores(2) == SCORES


def test_a_sheet_that_has_grown_adds_only_its_new_game(desk):
    desk.enter(GAME)
    result = desk.enter(GAME + GAME.replace("1,market", "2,park"))
    assert result.summary.endswith("Added game 2. Already had game 1.")


@pytest.mark.parametrize("replace", [False, True])
def test_other_games_that_are_also_called_1_are_added(desk, replace):
    desk.enter(GAME)
    assert desk.enter(other_table(GAME), replace=replace).games == [2]
    again = "1,park,Ben,Cy,,,yes,\n,,,Di,,,yes,\n,,,Ana,,,yes,"
    assert desk.enter(again, replace=replace).games == [3]
    assert desk.scores(1) == SCORES


def test_tables_that_go_by_the_same_names_are_told_apart_by_number(desk):
    for table in (1, 2):
        desk.enter(VOTED.replace("Cy\n", f"Cy,{table}\n", 1), VOTES + ",table")
    assert desk.log.scores.groupby("game").table.first().tolist() == [1, 2]


def test_a_rename_or_a_review_does_not_make_a_sheet_new(desk):
    desk.enter(GAME)
    with desk.open() as ledger:
        people.rename(ledger, ledger.state.find("Ben"), "Benjamin")
        moves.undo(ledger, 1)
    assert desk.enter(GAME).games == []


def test_a_photo_added_later_is_picked_up_by_replacing(desk):
    sheet = GAME.replace("market", "attic")
    desk.enter(sheet)
    write_deck(desk.photos / "house", ["attic.jpg"], seed=7)
    assert desk.enter(sheet).games == []
    assert desk.enter(sheet, replace=True).games == [1]
    assert len(desk.log.details) == 3


def test_a_sheet_fills_its_tables_game(desk):
    with desk.room() as ledger:
        sitting = desk.start_bluff(ledger, target=3)
        sittings.end_all(ledger, sitting.id)
        sittings.reveal(ledger, sitting.id)
    result = desk.enter(other_table("1,,,Ben,,,yes,\n,,,Cy,,,no,yes"))
    assert result.games == [2] and "3 points" in result.warnings[0]
    assert desk.scores(2) == {"Flo": 1, "Gus": 2, "Hal": 0}
    assert set(desk.log.turns.photo) == {"market.jpg"} and set(desk.log.turns.table) == {2}
    with desk.open() as ledger:
        state = ledger.state
        assert state.sitting.games == [1, 2] and state.games[1].awaits_sheet
        assert state.all_over(state.sitting) and state.sitting.revealed


def test_the_sheets_of_two_games_at_one_table_may_come_in_any_order(desk):
    with desk.room(paper=[1]) as ledger:
        desk.start_bluff(ledger)
        desk.start_bluff(ledger, "park.jpg", judge=1)
        desk.start_party(ledger, track=1)
    assert desk.enter("1,park,Ben,Cy,,,yes,").games == [3]
    assert desk.enter(VOTED, VOTES).games == [5]
    assert desk.enter(GAME).games == [1]
    assert set(desk.log.scores.query("game == 5").status) == {"finished"}
    assert desk.enter(GAME).games == desk.enter(VOTED, VOTES).games == []


def test_a_slip_in_a_filled_game_is_pointed_out_and_can_be_corrected(desk):
    with desk.room() as ledger:
        desk.start_bluff(ledger)
    result = desk.enter(GAME.replace("Ben,A flag", "Bne,A flag"))
    assert any("Row 11" in w and "Did you mean Ben?" in w for w in result.warnings)
    assert desk.enter(GAME, replace=True).games == [1]
    assert desk.scores() == SCORES


def test_a_game_played_live_is_never_overwritten(desk):
    with desk.room(paper=()) as ledger:
        desk.start_bluff(ledger)
        bluff_moves.rule(ledger, 1, truth=True)
    result = desk.enter(GAME.replace("yes,\n", "yes,,1\n", 1), HEADER + ",table", replace=True)
    assert result.games == [3] and "looks like game 1" in result.warnings[0]
    assert desk.scores(1) == {"Ben": 1, "Cy": 0, "Di": 0}


def test_nor_is_one_that_went_on_in_the_console(desk):
    desk.enter(GAME)
    with desk.open() as ledger:
        moves.undo(ledger, 1)
        bluff_moves.pass_turn(ledger, 1)
    result = desk.enter(CORRECTED, replace=True)
    assert result.games == [] and "stays as it is" in result.warnings[0]
    assert desk.log.turns.outcome.iloc[-1] == "passed"


def test_a_typed_copy_of_a_live_game_adds_nothing(desk):
    with desk.room(paper=()) as ledger:
        desk.start_bluff(ledger, turns_each=1)
        for _ in range(3):
            bluff_moves.rule(ledger, 2, truth=True)
    rows = "1,market,Eva,Flo,,,yes,,1\n,,,Gus,,,yes,\n,,,Hal,,,yes,"
    assert desk.enter(rows, HEADER + ",turns_each").games == []


def test_a_new_game_takes_the_table_where_its_players_sit(desk):
    desk.room(paper=()).close()
    desk.enter(other_table(GAME))
    assert set(desk.log.turns.table) == {2}


def test_seats_may_leave_out_the_judge(desk):
    with desk.room() as ledger:
        desk.start_bluff(ledger)
    assert desk.enter("1,market,,Di,,,yes,,Di;Cy;Ben", HEADER + ",seats").games == [1]
    assert list(desk.log.scores.player) == ["Ana", "Di", "Cy", "Ben"]


def test_the_stored_hashes_stay_the_same_or_an_old_import_would_look_changed(desk):
    desk.enter(GAME)
    desk.enter(VOTED, VOTES)
    with desk.open() as ledger:
        assert [(sheet.label, sheet.digest) for sheet in ledger.state.sheets.values()] == [
            ("beba3645f674f1966c44be3e", "e8524e71515fdf5745875692"),
            ("c246bc2b4bb8865365304275", "5f1690367d2ceeb504776147"),
        ]
