"""Play first, name afterwards."""

import pytest

from facilitator import Deck, load
from facilitator.decks import editing
from facilitator.decks.model import Detail, Entry, Region
from facilitator.games.bluff import commands, review
from facilitator.home import Home
from facilitator.workshop.records import Tag
from tests.console.driver import Driver
from tests.decks.pictures import write_scenes

NAMES = [f"{a} {b}" for a in ("Sarah", "Will", "José", "Wei") for b in ("Johnson", "White")]
SAID = {  # by table: truth, words, spot
    1: [(True, None, (0.2, 0.2)), (True, "a forklift", (0.8, 0.7)), (False, "a giraffe", None)],
    2: [(True, None, (0.22, 0.21)), (True, "the forklift", None), (True, None, (0.5, 0.9))],
}


@pytest.fixture
def photo(tmp_path):
    return write_scenes(tmp_path / "photos" / "client", "warehouse.jpg")[0]


@pytest.fixture
def trainer(tmp_path, photo):
    trainer = Driver(Home(tmp_path))
    trainer.fill("Names", "\n".join(NAMES))
    trainer.tap("Continue", "Start Bluff and Challenge", "Show the photo", "Hide the photo now")
    for table, statements in SAID.items():
        for truth, text, spot in statements:
            tag = Tag(None, None, *spot) if spot else Tag()
            commands.rule(trainer.console.ledger, table, truth=truth, text=text, tag=tag)
    trainer.tap("Details")
    assert "Nothing to sort yet" in trainer.text, "the photo is still a secret"
    trainer.tap("Game", "End all tables", "Yes, end all tables", "Show the photo again")
    return trainer


def name(trainer, words):
    trainer.fill("What is it?", words)
    trainer.tap("Next")


def said_about(trainer):
    details = load(trainer.console.home.data).details
    said = details[["recalled", "misreported", "bluffed", "unclear"]].sum(axis=1)
    return said.groupby(details.statement).sum().to_dict()


def test_a_name_holds_for_every_table_and_becomes_the_photos_key(trainer, photo):
    trainer.tap("What did they notice?")
    assert "Top left Needs a name At 2 of 2 tables" in trainer.text
    assert "giraffe Not in the photo" in trainer.text
    name(trainer, "Fire exit sign")
    name(trainer, "Pallet")
    trainer.fire("spot", 0.5, 0.4)
    trainer.fill("Category", "hazard")
    trainer.fill("Critical", True)
    name(trainer, "=Oil on the floor")
    trainer.fire("spot", 0.1, 0.9)  # a slip: it gets no name
    trainer.tap("Save, and show what was missed")
    assert "=Oil on the floor" in trainer.text and trainer.console.nav.place == "debrief"
    assert said_about(trainer) == {
        "Fire exit sign": 2,
        "A forklift": 2,
        "Pallet": 1,
        "=Oil on the floor": 0,
    }
    turns = load(trainer.console.home.data).turns
    assert (set(turns.matched_by), turns.detail[2]) == ({"trainer"}, "something else")
    key = Deck(photo.parent).details.set_index("statement")
    assert set(key.index) == set(said_about(trainer))
    assert (key.category["=Oil on the floor"], key.critical.sum()) == ("hazard", 1)

    trainer.console.loop.act(lambda: trainer.console.nav.go("report"))
    assert "Sort them now" not in trainer.buttons and "has changed" not in trainer.text
    trainer.tap("Game", "Next game")
    assert len(trainer.state.details(trainer.state.current_games[0].cards[0])) == 4


def test_merging_splitting_and_undo(trainer):
    trainer.tap("Details")
    name(trainer, "Sign")
    name(trainer, "sign")  # the same name is the same thing
    assert "Sign At 2 of 2 tables" in trainer.text and "Bottom middle" not in trainer.text
    trainer.pick("A forklift")
    trainer.pick("the forklift” ✕")
    assert "The forklift At 1 of 2 tables" in trainer.text
    trainer.tap("Merge with…")
    trainer.pick("Sign")
    trainer.tap("Undo", "Save, and show what was missed")
    assert said_about(trainer) == {"Sign": 3, "A forklift": 1, "The forklift": 1}


def test_half_done_work_outlasts_another_tab_a_tag_there_and_a_reload(trainer):
    trainer.tap("Details")
    name(trainer, "Fire exit sign")
    trainer.tap("Review")
    trainer.wait(1)
    again = Driver(trainer.console.home, trainer.clock)
    again.tap("Details")
    assert "Fire exit sign At 2 of 2 tables" in again.text


def test_a_merge_can_be_undone_after_a_reload(trainer):
    trainer.tap("Details", "Merge with…")
    trainer.pick("A forklift")
    trainer.wait(1)
    again = Driver(trainer.console.home, trainer.clock)
    again.wait(0)
    assert "A forklift" in again.text and "Top left" not in again.text
    again.tap("Undo")
    assert "Top left Needs a name" in again.text


def test_two_details_of_a_key_merge_into_one(trainer, photo):
    twice = [Detail("a", "hazard", "Forklift"), Detail("b", "hazard", "A truck is in the aisle")]
    editing.save_entries(photo, [Entry(detail, critical=True) for detail in twice])
    trainer.tap("Details", "Use it for those games")
    trainer.pick("Forklift")
    trainer.tap("Merge with…")
    trainer.pick("A truck is in the aisle")
    trainer.tap("Save, and show what was missed")
    assert said_about(trainer)["A truck is in the aisle"] == 2
    assert "Forklift" not in {*said_about(trainer), *Deck(photo.parent).details.statement}


def test_a_deleted_detail_that_someone_tagged_is_named_as_kept(trainer, photo):
    trainer.tap("Details", "Save, and show what was missed")
    key = Deck(photo.parent).details.set_index("statement")
    editing.delete_detail(photo, key.id["A forklift"])
    editing.save_entries(photo, [Entry(Detail("", "hazard", "Oil spill"))])
    trainer.console.loop.act(lambda: trainer.console.nav.go("review"))
    trainer.tap("Use it for those games")
    assert "“A forklift” stays, as someone tagged it." in trainer.text


def test_no_players_name_is_proposed_for_the_key(trainer, photo):
    game = trainer.state.games[1]
    review.set_text(trainer.console.ledger, 1, game.turns[0].id, "Will White’s favourite sign")
    trainer.tap("Details")
    assert "Top left Needs a name" in trainer.text
    trainer.tap("Save, and show what was missed")
    assert "Will" not in (photo.parent / "details.csv").read_text("utf-8")


def test_a_key_written_later_is_offered_and_its_guesses_are_reviewed(trainer, photo):
    trainer.tap("Report")
    assert "6 statements are not tied to a detail yet" in trainer.text
    sign = Detail("sign", "signage", "Exit sign", "", Region(0.1, 0.1, 0.2, 0.2))
    truck = Detail("truck", "hazard", "Forklift", "", Region(0.5, 0, 0.2, 0.2))
    editing.save_entries(photo, [Entry(sign), Entry(truck)])
    trainer.tap("Review", "Use it for those games")
    assert "Turn 2" in trainer.text and "Doubtful guess Forklift" in trainer.text
    trainer.tap("Accept all 3 sure guesses")
    by = load(trainer.console.home.data).turns.matched_by.fillna("-")
    assert list(by) == ["trainer", "words", "-", "trainer", "trainer", "-"]
    trainer.tap("The guess is right")
    assert "guess" not in trainer.text.lower()


def test_the_last_key_can_be_undone(trainer):
    trainer.tap("Details", "Save, and show what was missed")
    trainer.console.loop.act(lambda: trainer.console.nav.go("game"))
    trainer.tap("Details", "Undo the last key")
    assert "Take back the last key of warehouse.jpg" in trainer.text
    trainer.tap("Take it back")
    assert load(trainer.console.home.data).details.empty


def test_a_deck_that_is_gone_loses_nothing_of_the_workshop(trainer, photo):
    photo.unlink()
    trainer.tap("Details", "Save, and show what was missed")
    assert "in no deck here" in trainer.console.loop.banner.words
    assert said_about(trainer)["A forklift"] == 2
