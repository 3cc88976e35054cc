"""Half-typed text outlasts another screen and a reload, and notes can be reworded."""

import shutil

import ipywidgets
import pytest

from facilitator.console.decks.widgets import DetailForm
from facilitator.games.bluff import review
from facilitator.home import Home
from facilitator.workshop import notes, sittings
from facilitator.workshop.ledger import Ledger
from tests.analysis import rooms
from tests.console.driver import Driver
from tests.support import place_called


class Trainer(Driver):
    def typed(self, label):
        fields = self.widgets((ipywidgets.Text, ipywidgets.Textarea))
        return next(field.value for field in fields if field.description == label)

    def reload(self):
        """As under Voilà, where the old kernel is killed and closes nothing."""
        self.app.poll(tick=True)
        self.dead.append(self.app)
        Driver.__init__(self, self.console.home, self.clock)

    def follow(self, steps):
        for step in steps:
            self.tap(step) if step in self.buttons or place_called(step) else self.pick(step)


@pytest.fixture
def newcomer(tmp_path, monkeypatch, keyed_photos):
    shutil.copytree(keyed_photos[0].parent, tmp_path / "photos" / "Holiday")
    driver = Trainer(Home(tmp_path))
    driver.dead = []
    yield driver
    for app in (driver.app, *driver.dead):
        app.close()


@pytest.fixture
def trainer(newcomer, tmp_path):
    """One game is over, and the next is under way."""
    ledger = rooms.create(tmp_path / "data" / "monday.sqlite")
    newcomer.console.loop.act(lambda: newcomer.console.use(ledger))
    rooms.say(ledger, rooms.start(ledger)[0], "cups", truth=True)
    sittings.end_all(ledger, ledger.state.sitting.id)
    sittings.reveal(ledger, ledger.state.sitting.id)
    notes.add_note(ledger, "takeaway", "Dout is cheap")
    notes.add_note(ledger, "takeaway", "Ask twice")
    return newcomer


def next_game(trainer):
    rooms.start(trainer.console.ledger, rooms.photo("other.jpg"))
    trainer.tap("Game")


def outlasts(trainer, steps, label, elsewhere):
    trainer.follow(steps)
    trainer.fill(label, "Half a wor")
    trainer.follow([elsewhere, *steps])
    assert trainer.typed(label) == "Half a wor"
    trainer.fill(label, "Half a word mor")
    trainer.reload()
    trainer.follow([elsewhere, *steps])
    assert trainer.typed(label) == "Half a word mor"


@pytest.mark.parametrize(
    ("steps", "label"),
    [
        (["Start"], "Names"),
        (["Start"], "Workshop name (optional)"),
        (["Photos"], "Name of a new deck"),
        (["Photos", "Add a folder"], "Path of a folder on this computer"),
    ],
)
def test_before_there_is_a_workshop(newcomer, steps, label):
    outlasts(newcomer, steps, label, "Paper and files")


@pytest.mark.parametrize(
    ("steps", "label"),
    [
        (["People"], "Names"),
        (["People", "Ben"], "Name"),
        (["Workshop"], "Name"),
        (["Review"], "What was said"),
        (["Report"], "Client"),
        (["Report"], "Summary"),
    ],
)
def test_in_a_workshop(trainer, steps, label):
    outlasts(trainer, steps, label, "Game")


def test_what_was_said_stays_with_its_turn(trainer):
    next_game(trainer)
    outlasts(trainer, ["Game"], "What was said", "People")
    trainer.tap("Finish this lap", "True")
    assert trainer.state.games[2].turns[0].text == "Half a word mor"
    assert trainer.typed("What was said") == ""


def test_a_detail_that_cannot_be_saved_yet_waits_in_the_key_editor(newcomer):
    newcomer.follow(["Photos", "photo-1"])
    newcomer.fire("box", 0.5, 0.5, 0.2, 0.2)
    newcomer.fire("typed", "", "", "The sky is green", False)
    newcomer.refused("Start")
    newcomer.reload()
    newcomer.follow(["Photos", "photo-2"])
    assert newcomer.widgets(DetailForm)[0].typed == ["", "", "", False]
    newcomer.tap("Previous")
    assert newcomer.widgets(DetailForm)[0].typed == ["", "", "The sky is green", False]
    newcomer.fire("entered", "The sky is grey", "", "The sky is green", False)
    saved = newcomer.console.nav.screens[-1].writing.entries[-1].detail
    assert saved[2:] == ("The sky is grey", "The sky is green", (0.5, 0.5, 0.2, 0.2))


def test_a_files_names_stay_whole_and_leave_the_disk_once_used(newcomer):
    newcomer.fire("file", "list.csv", b"Name\nAna Ruiz\nBen Okafor\nCy Young and Sons\n")
    before = newcomer.console.nav.screens[-1].box.names()
    newcomer.reload()
    newcomer.tap("Continue")
    assert [player.name for player in newcomer.state.players.values()] == before
    assert (newcomer.console.home.private / "drafts.json").read_text("utf-8") == "{}"


def test_a_half_typed_note_comes_back_after_a_reload(trainer):
    trainer.tap("Debrief")
    trainer.fill("Note", "Write it d")
    trainer.reload()
    assert trainer.typed("Note") == "Write it d"
    assert len(trainer.state.notes) == 2


def test_erasing_a_name_reaches_half_typed_text(trainer):
    trainer.tap("People")
    trainer.fill("Names", "Zbigniew Kowalski")
    trainer.tap("Add to the room", "Review")
    trainer.fill("What was said", "The hat of Zbigniew Kowalski")
    trainer.tap("Workshop")
    trainer.fill("Person", trainer.state.find("Zbigniew Kowalski"))
    trainer.tap("Erase this name", "Yes, erase for good", "Review")
    trainer.wait(1)
    assert trainer.typed("What was said").startswith("The hat of Former player")
    assert b"Zbigniew" not in trainer.console.ledger.path.read_bytes()


@pytest.mark.parametrize("steps", [["Report"], ["Debrief", "Next", "Read the answers"]])
def test_a_note_is_reworded_in_its_place(trainer, steps):
    trainer.tap(*steps)
    trainer.pick("Edit")
    trainer.fill("Wording", " ")
    assert "cannot be empty" in trainer.refused("Save the wording")
    trainer.fill("Wording", "Doubt is")
    trainer.reload()
    trainer.fill("Wording", trainer.typed("Wording") + " cheap")
    trainer.tap("Save the wording")
    trainer.pick("Edit")
    trainer.fill("Wording", "A slip")
    trainer.tap("Cancel")
    with Ledger(trainer.console.ledger.path) as again:
        assert [note.text for note in again.state.notes.values()] == ["Doubt is cheap", "Ask twice"]


@pytest.mark.parametrize("way_out", ["I have checked them", "Use the suggested summary"])
def test_the_warning_about_a_stale_summary_outlasts_edits(trainer, way_out):
    def write(summary):
        trainer.fill("Summary", summary)
        trainer.wait(2)
        return "results have changed" in trainer.text

    trainer.tap("Report")
    assert not write("1 of 1 were true.")
    review.set_truth(trainer.console.ledger, 1, trainer.state.games[1].turns[0].id, False)
    assert write("1 of 1 were true!")
    assert write("All were true.")
    trainer.reload()
    assert write("0 of 1 were true.")
    trainer.tap(way_out)
    assert "results have changed" not in trainer.text
    assert not write("0 of 1 were true, alas.")
