"""Erasing a name, and hiding one from the report, as the trainer does it."""

import pytest

from facilitator.console.results.preview import Preview
from facilitator.home import Home
from facilitator.workshop import notes
from tests.analysis import rooms
from tests.console.driver import Driver


@pytest.fixture
def home(tmp_path):
    return Home(tmp_path)


def with_notes(home, *texts):
    with rooms.create(home.data / "w.sqlite", ["Ana Ruiz", "Ana Lopez", "Will White"]) as ledger:
        for text in texts:
            notes.add_note(ledger, "takeaway", text)
    trainer = Driver(home)
    trainer.pick("3 players")
    return trainer


def test_each_place_is_shown_before_erasing(home):
    trainer = with_notes(home, "Ana won", "Ana lost", "Ruiz <b>left</b>")
    trainer.tap("Workshop")
    trainer.fill("Person", 1)
    trainer.tap("Erase this name")
    assert "Ruiz <b>left</b>" in trainer.text
    trainer.pick("Ana won")
    notes.add_note(trainer.console.ledger, "takeaway", "Late news of Ruiz")
    trainer.tap("Yes, erase for good")
    assert trainer.state.name(1) == "Ana Ruiz"  # the list had changed, so it is shown again
    trainer.tap("Yes, erase for good")
    assert [note.text for note in trainer.state.notes.values()] == [
        "Former player 1 won",
        "Ana lost",
        "Former player 1 <b>left</b>",
        "Late news of Former player 1",
    ]


def test_one_tap_hides_a_doubtful_word(home):
    trainer = with_notes(home, "I agree with will")
    trainer.tap("Report")
    (shown,) = trainer.widgets(Preview)
    assert "still shown: 1" in trainer.text
    trainer.fire("word", shown.page.split('data-word="')[1].split('"')[0])
    assert "still shown: 0" in trainer.text
    trainer.tap("Web page", "Save the report")
    (saved,) = home.output.iterdir()
    assert "I agree with [a player]" in saved.read_text("utf-8")
