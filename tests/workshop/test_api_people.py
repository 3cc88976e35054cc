import pytest

from facilitator import RuleError, Workshop, home, load
from facilitator.workshop import people
from facilitator.workshop.ledger import Ledger


def names(path):
    with Ledger(path) as ledger:
        return [player.name for player in ledger.state.players.values()]


def test_players_are_added_all_or_none(tmp_path):
    path = tmp_path / "w.sqlite"
    with Workshop.create(path, ["Ana Ruiz"]) as workshop:
        workshop.add_players(["Ana Lopez", " Will  White "])
        with pytest.raises(RuleError, match="already a player called ana ruiz"):
            workshop.add_players(["Eve", "ana ruiz"])
        with pytest.raises(RuleError, match="as a list of names"):
            workshop.add_players("Eve")
    assert names(path) == ["Ana Ruiz", "Ana Lopez", "Will White"]


def test_an_added_player_gets_a_seat_where_tables_are_set(tmp_path):
    path = tmp_path / "w.sqlite"
    with Workshop.create(path, ["Ana", "Ben", "Cy"]) as workshop, Ledger(path) as console:
        people.seat(console, [[1, 2, 3]])
        workshop.add_players(["Eve"])
        console.sync()
        assert console.state.tables == [[1, 2, 3, 4]]


def test_erasing_takes_a_players_whole_name(tmp_path):
    path = tmp_path / "w.sqlite"
    with Workshop.create(path, ["Ana Ruiz", "Ana Lopez"]) as workshop:
        with pytest.raises(RuleError, match="no player called Ana in"):
            workshop.erase("Ana")
        assert workshop.erase("ana ruiz") == "Former player 1"
    assert names(path) == ["Former player 1", "Ana Lopez"]
    assert b"Ruiz" not in path.read_bytes()


def test_nobody_has_won_a_game_that_ended_before_any_move(tmp_path):
    photos = sorted(home.starter_deck().glob("*.jpg"))[:1]
    with Workshop.create(tmp_path / "w.sqlite", ["Ana", "Ben", "Cy"]) as workshop:
        workshop.start_bluff(["Ana", "Ben", "Cy"], judge="Ana", photos=photos).end()
    assert load(tmp_path / "w.sqlite").scores.won.tolist() == [False] * 3
