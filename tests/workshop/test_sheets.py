import pytest

from facilitator.decks.model import Photo
from facilitator.errors import RuleError
from facilitator.rules import bluff
from facilitator.workshop import bluff_moves, sheets
from facilitator.workshop.records import Tag
from tests.documents.paper import GAME, Desk


def entry(number=None, text=None):
    turn = sheets.SheetTurn(bluff.score(-1, 2, True, None), 1, text, Tag(), False)
    opening = bluff.opening([1, -1, 2], 1, 7, None)
    return sheets.Entry(opening, 1, [Photo("name-1", "attic")], [turn], number=number)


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


def test_events_hold_no_name_statement_or_file_name(tmp_path):
    desk = Desk(tmp_path)
    desk.enter(GAME)
    with desk.open() as ledger:
        events = str(ledger.db.execute("SELECT data FROM events").fetchall())
    assert "digest" in events
    assert not any(word in events for word in ("Ana", "Ben", "red cart", "market", "sheet.csv"))
