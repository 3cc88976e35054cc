import pytest

from facilitator.decks.model import Photo
from facilitator.errors import RuleError
from facilitator.games.bluff import commands as bluff_moves
from facilitator.games.bluff.paper.entry import BluffEntry, SheetTurn
from facilitator.rules import bluff
from facilitator.workshop import sheets, sittings
from facilitator.workshop.records import Tag
from tests.documents.paper import GAME, HEADER, Desk


def entry(number=None, text=None):
    turn = SheetTurn(bluff.score(-1, 2, True, None), 1, text, Tag(), False)
    opening = bluff.opening([1, -1, 2], 1, 7, None)
    shared = opening.seats, opening.scores, [Photo("name-1", "attic")], [turn]
    return BluffEntry(*shared, number=number, players=(1, -1, 2), rules=opening)


def test_newcomers_get_their_ids_and_a_replay_gives_the_same_state(tmp_path):
    desk = Desk(tmp_path)
    with desk.room() as ledger:
        assert sheets.enter(ledger, [entry(), entry()], {-1: "Zoe", -2: "Unused"}) == [1, 2]
        assert ledger.state.games[2].rules.scores == {9: 2, 2: -1}
        assert len(ledger.state.players) == 9 and ledger.state.sitting is None
        with desk.open() as again:
            assert (again.state.sheets, again.state.players) == (
                ledger.state.sheets,
                ledger.state.players,
            )


def test_a_live_game_is_guarded_and_a_failure_stores_nothing(tmp_path):
    desk = Desk(tmp_path)
    with desk.room(paper=[2]) as ledger:
        desk.start_bluff(ledger)
        bluff_moves.rule(ledger, 1, truth=True)
        before = ledger.state.seq
        for entries, withdrawn in ([entry(1)], []), ([], [2]), ([entry(), entry(2, "x" * 501)], []):
            with pytest.raises(RuleError):
                sheets.enter(ledger, entries, {-1: "Zoe"}, withdrawn)
        assert ledger.state.seq == before and ledger.state.find("Zoe") is None


def test_removing_a_sheet_gives_the_table_back_as_the_console_started_it(tmp_path):
    desk = Desk(tmp_path)
    with desk.room(paper=[1]) as ledger:
        sitting = desk.start_bluff(ledger)
        started = ledger.state.games[1]
        for _ in range(2):
            sheets.enter(ledger, [entry(1)], {-1: f"Slip {ledger.state.seq}"})
        bluff_moves.rule(ledger, 2, truth=True)
        sittings.end_all(ledger, sitting.id)
        with pytest.raises(RuleError, match="Game 2 is not an imported game"):
            sheets.remove(ledger, [1, 2])
        assert ledger.state.games[1].moves == 1
        sheets.remove(ledger, [1])
    with desk.open() as ledger:
        state, game = ledger.state, ledger.state.games[1]
        assert (game.opening, game.cards) == (started.opening, started.cards)
        assert game.awaits_sheet and not state.mid_game and list(state.games) == [1, 2]
        assert len(state.present) == 8 and not sheets.imports(state)


def test_details_that_a_sheet_brought_go_with_the_last_game_that_uses_them(tmp_path):
    desk = Desk(tmp_path)
    desk.enter(
        "1,attic,Ana,Ben,,,yes,,4\n,,,Cy,,,yes,,5\n2,attic,Di,Eva,,,no,,4", HEADER + ",detail"
    )
    with desk.open() as ledger:
        sheets.remove(ledger, [1])
        assert [detail.id for detail in ledger.state.details(1)] == ["4"]
        sheets.remove(ledger, [2])
        assert not ledger.state.details(1) and not ledger.state.games


def test_a_newcomer_leaves_with_the_last_import_that_names_them(tmp_path):
    desk = Desk(tmp_path)
    desk.room().close()
    desk.enter("1,park,Ana,Zoe,,,yes,")
    desk.enter("2,market,Ben,Zoe,,,no,")
    with desk.open() as ledger:
        sheets.remove(ledger, [1])
        assert ledger.state.find("Zoe") in ledger.state.present
        sheets.remove(ledger, [2])
        assert len(ledger.state.present) == 8


@pytest.mark.parametrize(("name", "is_trainer"), [("Ana", True), ("Ben", False)])
def test_a_judge_called_trainer_is_never_given_a_seat(tmp_path, name, is_trainer):
    desk = Desk(tmp_path)
    desk.enter(GAME.replace(name, "Trainer"))
    with desk.open() as ledger:
        assert (ledger.state.find("Trainer") not in ledger.state.present) == is_trainer


def test_events_hold_no_name_statement_or_file_name(tmp_path):
    desk = Desk(tmp_path)
    desk.enter(GAME)
    with desk.open() as ledger:
        events = str(ledger.db.execute("SELECT data FROM events").fetchall())
    assert "digest" in events
    assert not any(word in events for word in ("Ana", "Ben", "red cart", "market", "sheet.csv"))
