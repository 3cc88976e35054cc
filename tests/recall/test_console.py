import pytest

from facilitator import load
from facilitator.analysis import findings
from facilitator.decks import sentence_model
from facilitator.games.recall import commands, matching, reveal
from facilitator.home import Home
from facilitator.workshop import people
from tests.analysis import rooms
from tests.console.driver import Driver
from tests.recall.conftest import NAMES
from tests.room.stage import until
from tests.support import make_deck

CLOSE = "Close, and show the photo"


@pytest.fixture
def trainer(tmp_path):
    make_deck(tmp_path / "photos" / "things", 1)
    trainer = Driver(Home(tmp_path))
    trainer.fill("Names", "\n".join(NAMES))
    trainer.tap("Continue")
    trainer.pick("Write It Down")
    trainer.tap("Start Write It Down", "Show the photo", "Hide the photo now")
    yield trainer
    trainer.app.close()


def texts(trainer):
    return [line.text for game in trainer.state.games.values() for line in game.lines]


def test_the_laptop_goes_round_and_shows_nobody_anothers_lines(trainer):
    trainer.pick("Will")
    trainer.fill("What do you remember?", "a teapot\n\na drum")
    assert CLOSE not in trainer.buttons
    trainer.tap("Done, pass it on")
    trainer.pick("Will")
    assert "2 lines are saved" in trainer.text and "teapot" not in trainer.text
    trainer.fill("What do you remember?", "a kite")
    trainer.pick("李明")
    assert texts(trainer) == ["a teapot", "a drum", "a kite"]


def test_a_half_typed_list_outlasts_a_reload_and_a_refusal(trainer):
    trainer.pick("Will")
    trainer.fill("What do you remember?", "a teapot\n" + "x" * 121)
    assert "not saved yet" in trainer.refused("Done, pass it on")
    trainer.app.close()
    again = Driver(trainer.console.home, trainer.clock)
    assert "120 characters at most" in again.refused("Done, pass it on")
    again.app.close()


def test_closing_asks_only_while_there_is_time_and_can_be_undone(trainer):
    trainer.tap(CLOSE, "Write on")
    trainer.wait(121)
    trainer.tap(CLOSE)
    assert trainer.state.sitting.revealed
    trainer.tap("Undo closing")
    assert not trainer.state.sitting.ever_revealed
    commands.write(trainer.console.ledger, 1, 1, ["a boot"])
    assert texts(trainer) == ["a boot"]


def test_slips_go_from_name_to_name_and_light_the_photo(trainer):
    trainer.tap(CLOSE, "Yes, close it")
    people.arrive(trainer.console.ledger, "Priya Raman")
    trainer.tap("Type in the slips")
    for slip in ("teapot\nclock", "", "blue teapot"):
        trainer.fill("What they remembered", slip)
        trainer.tap("Save, and type the next slip")
    trainer.pick("Priya")
    trainer.fill("What they remembered", "a fiddle")
    trainer.pick("Priya")
    trainer.pick("Change")
    trainer.pick("The violin is blue.")
    trainer.tap("Show the reveal")
    assert "The teapot is blue 2 of 3 people" in trainer.text
    lines = load(trainer.console.ledger.path).recollections
    assert list(lines.player) == [NAMES[0], NAMES[0], NAMES[2], "Priya Raman"]
    assert list(lines.detail) == ["teapot", "clock", "teapot", "violin"] and lines.slip.all()


def test_sorting_adds_nothing_to_the_key_that_nobody_checked(trainer):
    for player in (1, 2):
        commands.write(trainer.console.ledger, 1, player, ["a giraffe", "a teapot"])
    trainer.tap(CLOSE, "Yes, close it", "Sort 2 unmatched lines")
    assert "A giraffe Not checked 2 of 2 people" in trainer.text
    trainer.tap("Save, and show what was missed")
    assert "What the room noticed" in trainer.text
    assert "giraffe" not in (trainer.console.home.photos / "things/details.csv").read_text("utf-8")


def test_a_dismissed_insult_stays_off_the_wall_and_a_new_detail_is_nobodys(trainer):
    for player in (1, 2):
        commands.write(trainer.console.ledger, 1, player, ["Will is an idiot", "a teapot"])
    commands.write(trainer.console.ledger, 1, 3, ["a window"])
    trainer.tap(CLOSE, "Yes, close it", "Sort 3 unmatched lines", "Not in the photo")
    trainer.fire("spot", 0.5, 0.9)
    trainer.fill("What is it?", "Curved knives")
    trainer.tap("Save, and show what was missed", "Next", "Next")
    slides, at = reveal.current(trainer.state, trainer.state.sitting)
    assert (slides[at]["name"], slides[at]["rows"]) == ("never", [])
    table = findings.noticed(load(trainer.console.ledger.path)).table.set_index("statement")
    assert table.k["Curved knives"] == 0 and table.k.sum() == 2


def test_a_row_of_things_becomes_a_line_each(trainer):
    trainer.pick("Will")
    trainer.fill("What do you remember?", "teapot, drum; 1,000 kites\nthe clock, blue")
    trainer.tap("Done, pass it on")
    assert texts(trainer) == ["teapot", "drum", "1,000 kites", "the clock, blue"]


def test_a_latecomer_writes_at_once(trainer):
    late = people.arrive(trainer.console.ledger, "Priya Raman")
    (game,) = (game for game in trainer.state.current_games if late in game.seats)
    commands.write(trainer.console.ledger, game.number, late, ["a lamp"])
    until(lambda: game.lines[0].tag.detail == "lamp")  # matched while they write


def test_a_rehearsal_reaches_the_debrief(tmp_path):
    make_deck(tmp_path / "photos" / "things", 1)
    trainer = Driver(Home(tmp_path))
    trainer.tap("Rehearse")
    trainer.pick("Write It Down")
    trainer.tap("Start Write It Down", "Show the photo", "Hide the photo now", "Simulate the rest")
    trainer.tap("Show the photo again", "Next", "Next", "Next", "Next")
    assert "Simulated play" in trainer.text and "One table together" in trainer.text
    trainer.tap("Debrief", "Simulate answers")
    assert f"{len(trainer.state.present)} answers so far" in trainer.text
    trainer.app.close()


def test_a_slow_model_does_not_hold_up_the_reveal(ledger, monkeypatch):
    rooms.write_down(ledger, {1: ["a cat"]}, close=False)
    monkeypatch.setattr(matching, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(sentence_model, "load", lambda: until(lambda: ledger.closed) and None)
    matching.Matcher.of(ledger).catch_up(ledger)
    assert ledger.state.games[1].lines[0].tag.detail == "cat"
