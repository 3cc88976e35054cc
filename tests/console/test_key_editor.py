"""A key in two minutes, and a photo that plays at once."""

import pytest

from facilitator import Deck
from facilitator.console.decks.widgets import Copier, DetailForm
from facilitator.decks import editing
from facilitator.decks.folder import read_photo
from facilitator.decks.model import Credit, Detail, Region
from facilitator.errors import StorageError
from facilitator.home import Home
from tests.console.driver import Driver
from tests.decks.pictures import encoded, scene, write_scenes

ANSWER = """Sure! Here is the key:

| statement | category | critical |
|---|---|---|
| A cable lies across the aisle | hazard | yes |
| A unicorn waits by the door | animal | no |

Let me know if you want more."""


@pytest.fixture
def deck(tmp_path):
    write_scenes(tmp_path / "photos" / "Mine", "a.jpg", "b.jpg")
    return tmp_path / "photos" / "Mine"


@pytest.fixture
def trainer(tmp_path, deck):
    driver = Driver(Home(tmp_path))
    driver.tap("Photos")
    driver.pick("a.jpg")
    yield driver
    driver.app.close()


def enter(trainer, statement, category="", critical=False):
    trainer.fire("entered", statement, category, "", critical)


def key(deck):
    return Deck(deck).details.set_index("statement")


def test_tap_type_enter_proposes_the_box_and_the_category(deck, trainer):
    trainer.fire("spot", 0.3, 0.6)
    enter(trainer, "Two <dogs>")
    enter(trainer, "")  # one Enter too many
    enter(trainer, "=No helmet", "PPE", critical=True)
    dogs, helmet = read_photo(deck / "a.jpg").details
    x, y, width, height = dogs.region
    assert (x + width / 2, y + height / 2) == pytest.approx((0.3, 0.6), abs=0.01)
    assert (dogs.category, helmet.category, helmet.region) == ("count", "PPE", None)
    assert key(deck).critical.to_dict() == {"Two <dogs>": False, "=No helmet": True}
    assert trainer.widgets(DetailForm)[0].categories[0] == "PPE"


def test_changing_deleting_and_moving_on(deck, trainer):
    trainer.fire("box", 0.1, 0.1, 0.5, 0.5)
    enter(trainer, "Two dogs")
    trainer.pick("Two dogs")
    trainer.tap("Delete")
    assert read_photo(deck / "a.jpg").details == ()
    trainer.tap("Undo the deletion")
    trainer.pick("Two dogs")
    trainer.fire("typed", "Two dogs", "Count", "Three dogs", False)
    trainer.tap("Next", "Edit the credit")  # moving on saves
    trainer.fill("Author", "Will White")
    trainer.tap("Start")
    dogs = Detail("two-dogs", "count", "Two dogs", "Three dogs", Region(0.1, 0.1, 0.5, 0.5))
    assert read_photo(deck / "a.jpg").details == (dogs,)
    assert read_photo(deck / "b.jpg").credit == Credit("Will White")


def test_details_wait_while_the_file_cannot_be_written(deck, trainer, monkeypatch):
    def locked(*arguments):
        raise StorageError("details.csv is open in another program.")

    with monkeypatch.context() as patch:
        patch.setattr(editing, "save_entries", locked)
        for words in ("Loose cable", "Oil spill"):
            with pytest.raises(AssertionError, match="open in another program"):
                enter(trainer, words)
    assert "2 details are not saved yet" in trainer.text
    trainer.tap("Try again")
    assert list(key(deck).index) == ["Loose cable", "Oil spill"]


def test_a_pasted_list_is_placed_in_turn(deck, trainer):
    trainer.tap("Paste a list")
    trainer.fill(
        "One detail a line", "Hazards:\n1. Loose cable\n2. Oil spill (critical)\n3. Ladder"
    )
    trainer.tap("Add them")
    trainer.fire("spot", 0.2, 0.2)
    trainer.tap("Skip")
    assert "3 of 3 Ladder" in trainer.text
    trainer.fire("box", 0.6, 0.1, 0.2, 0.8)
    details = key(deck)
    assert details.width.notna().to_dict() == {
        "Loose cable": True,
        "Oil spill": False,
        "Ladder": True,
    }
    assert (details.category.nunique(), details.critical["Oil spill"]) == (1, True)
    assert "Place 1 without a box" in trainer.buttons


def test_an_assistants_answer_is_a_draft_that_stays_model_labelled(deck, trainer):
    trainer.tap("Ask an assistant")
    trainer.fill("What matters most (optional)", "trip hazards")
    assert "trip hazards" in trainer.widgets(Copier)[0].text
    trainer.fill("Paste its answer", ANSWER)
    trainer.tap("Read the answer")
    assert read_photo(deck / "a.jpg").details == ()
    trainer.pick("unicorn")
    trainer.tap("Add 1 detail")
    trainer.fire("spot", 0.5, 0.5)
    photo = read_photo(deck / "a.jpg")
    (cable,) = photo.details
    assert (cable.category, photo.critical, photo.model_labelled) == ("hazard", *[{cable.id}] * 2)


def test_a_drafted_detail_that_the_key_has_in_other_words_is_pointed_out(trainer):
    trainer.tap("Paste a list")
    trainer.fill("One detail a line", "Bike hanging overhead")
    trainer.tap("Add them", "Skip", "Ask an assistant")
    trainer.fill(
        "Paste its answer", "- A bicycle hangs overhead in the window.\n- A man has a cap."
    )
    trainer.tap("Read the answer")
    assert trainer.text.count("may repeat “Bike hanging overhead”") == 1


def test_a_dropped_photo_plays_next_even_if_the_deck_has_it_already(tmp_path, deck):
    trainer = Driver(Home(tmp_path))
    trainer.fill("Names", "Sarah Johnson, Will White, José Núñez, 李明")
    trainer.tap("Continue")
    for name in ("Lager Süd.png", "copy.png"):
        trainer.fire("file", name, encoded(scene(9), "PNG"))
        trainer.fire("done")
        assert "Lager Süd.jpg is in “Mine”, and plays next." in trainer.text
        assert "work best with 10" not in trainer.text
    trainer.tap("Start Bluff and Challenge")
    (card,) = trainer.state.games[1].cards
    assert trainer.state.cards[card].name == "Lager Süd.jpg"
