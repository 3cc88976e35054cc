import time

import pytest

from facilitator import Workshop
from facilitator.console.decks import staging
from facilitator.decks.folder import list_photos, read_photo
from facilitator.decks.wikimedia import API_VARIABLE
from facilitator.documents import numbering
from facilitator.documents.importing.photos import Finder
from facilitator.home import Home
from facilitator.workshop import planning
from facilitator.workshop.ledger import Ledger
from tests.console.driver import Driver
from tests.decks.containers import pptx, zipped
from tests.decks.mock_commons import MockCommons
from tests.decks.pictures import encoded, scene, write_scenes


@pytest.fixture
def deck(tmp_path):
    write_scenes(tmp_path / "photos" / "Mine", "a.jpg", "b.jpg")
    return tmp_path / "photos" / "Mine"


@pytest.fixture
def trainer(tmp_path):
    driver = Driver(Home(tmp_path))
    driver.tap("Photos")
    yield driver
    driver.app.close()


@pytest.fixture
def commons(monkeypatch):
    with MockCommons() as server:
        monkeypatch.setenv(API_VARIABLE, server.api)
        yield server


def names(deck):
    return [path.name for path in list_photos(deck)]


def let_pictures_load(trainer):
    for _ in range(2000):
        trainer.wait(0)
        if "Loading" not in trainer.text:
            return
        time.sleep(0.01)
    raise AssertionError(trainer.text)


def test_a_first_upload_makes_a_deck_and_names_what_failed(trainer, tmp_path):
    assert "Photos of people make the best games" in trainer.text
    trainer.fire("file", "credits.csv", b"photo,author\nsame.png,Ben")
    trainer.fire("file", "same.png", encoded(scene(1), "PNG"))
    trainer.fire("file", "same.png", encoded(scene(2), "PNG"))
    trainer.fire("file", "._same.png", b"junk")
    trainer.fire("file", "cut.jpg", encoded(scene(3))[:4000])
    trainer.fire("done")
    deck = tmp_path / "photos" / "My photos"
    assert [read_photo(path).credit.author for path in list_photos(deck)] == ["Ben", ""]
    assert "Added 2 photos. 1 could not be added. cut.jpg is damaged" in trainer.text
    assert trainer.text.count("only 2 photos") == 1


def test_leaving_in_mid_upload_keeps_what_has_arrived(deck, trainer):
    trainer.fire("file", "c.jpg", encoded(scene(5)))
    trainer.tap("Start")
    assert names(deck) == ["a.jpg", "b.jpg", "c.jpg"]
    assert "The upload stopped" in trainer.text


def test_a_new_deck_from_a_folder(deck, trainer, tmp_path):
    assert "a name" in trainer.refused("Create the deck")
    trainer.fill("Name of a new deck", "李 & Co")
    trainer.tap("Create the deck", "Add a folder")
    trainer.fill("Path of a folder on this computer", "nowhere")
    assert "There is no folder" in trainer.refused("Add its photos")
    trainer.fill("Path of a folder on this computer", f'"{deck}"')
    trainer.tap("Add its photos")
    assert names(tmp_path / "photos" / "李 & Co") == ["a.jpg", "b.jpg"]


def test_changes_made_outside_show_up(deck, trainer):
    (deck / "details.csv").write_bytes(b"photo,critical,statement\na,maybe,Calm")
    (deck / "cut.jpg").write_bytes(encoded(scene(3))[:4000])
    let_pictures_load(trainer)
    assert "details.csv, row 2, column critical" in trainer.text
    assert "Cannot be opened cut.jpg" in trainer.text
    trainer.pick("cut.jpg")
    trainer.tap("Remove this photo")
    assert names(deck) == ["a.jpg", "b.jpg"]
    trainer.tap("Put it back")
    assert "cut.jpg" in names(deck)


def test_ticks_outlast_pages_and_a_broken_download(deck, commons, trainer):
    trainer.tap("Find photos online")
    assert commons.requests == []
    trainer.fill("Search words", "nothing")
    trainer.tap("Search")
    assert "No photos found" in trainer.text

    commons.broken = {25}
    trainer.tap("Markets")
    for title in ("Scene 1", "Scene 2", "Scene 2"):
        trainer.pick(title)
    trainer.tap("Next")
    trainer.pick("Scene 25")
    assert "Next" not in trainer.buttons
    assert "Scene 25: The download broke off" in trainer.refused("Add the ticked photos")
    commons.broken = set()
    trainer.tap("Add the ticked photos")
    assert names(deck) == ["a.jpg", "b.jpg", "Scene 1.jpg", "Scene 25.jpg"]
    assert read_photo(deck / "Scene 25.jpg").credit[:2] == ("Simulated author 25", "CC0")


def test_photos_are_veiled_during_a_game(deck, trainer, tmp_path):
    players = ["Ana", "Ben", "Cy"]
    with Workshop.create(tmp_path / "day.sqlite", players=players) as workshop:
        workshop.start_bluff(players, judge="Ana", photos=[deck / "a.jpg"])
    trainer.console.loop.act(lambda: trainer.console.use(Ledger(tmp_path / "day.sqlite"), "photos"))
    assert "a.jpg" not in trainer.text
    trainer.tap("Show the photos")
    assert "a.jpg" in trainer.text
    trainer.tap("Play with this deck")
    assert trainer.console.ledger.desk("deck") == str(deck)


def test_slides_and_a_zip_are_uploaded_like_photos(deck, trainer, monkeypatch):
    monkeypatch.setattr(staging, "MAX_UPLOAD_BYTES", 200_000)
    trainer.fire("file", "Offsite.pptx", pptx([[(encoded(scene(7)), 20, 0)]]))
    trainer.fire("file", "more.zip", zipped({"Trip/c.jpg": encoded(scene(8))}))
    trainer.fire("file", "huge.zip", bytes(200_001))
    trainer.fire("done")
    assert names(deck) == ["a.jpg", "b.jpg", "c.jpg", "Offsite 1.jpg"]
    assert "too large to upload" in trainer.text


def test_a_removed_photo_comes_back_another_day_with_its_key_and_credit(deck, trainer):
    (deck / "details.csv").write_bytes(b"photo,category,statement\na,count,Two dogs")
    (deck / "credits.csv").write_bytes(b"photo,author\na,Will White")
    before = read_photo(deck / "a.jpg")
    trainer.pick("a.jpg")
    trainer.tap("Remove this photo", "Start", "Photos", "Removed photos and decks")
    assert "a.jpg 1 detail" in trainer.text
    trainer.pick("a.jpg")
    assert read_photo(deck / "a.jpg") == before


def printed_from(path, deck):
    Workshop.create(path, players=["Ana Ruiz", "Ana Lopez", "Will White"]).close()
    with Ledger(path) as ledger:
        planning.choose_deck(ledger, deck)
        numbering.remember(ledger, numbering.with_photos({}, [read_photo(deck / "b.jpg")], deck))
    return path


def card_one(ledger, home):
    return Finder(ledger.state, ledger, home.photos, None).find("1")[0]


def test_workshops_follow_a_renamed_deck(deck, trainer, tmp_path):
    (tmp_path / "data").mkdir(exist_ok=True)
    today, earlier = (printed_from(tmp_path / "data" / f"{n}.sqlite", deck) for n in (1, 2))
    used = earlier.stat().st_mtime_ns
    trainer.console.loop.act(lambda: trainer.console.use(Ledger(today), "photos"))
    trainer.tap("Rename")
    (tmp_path / "photos" / "Taken").mkdir()
    trainer.fill("The deck’s name", "taken")
    assert "already a deck" in trainer.refused("Save the name")
    for name in ("MINE", "Shop v1.2"):
        trainer.fill("The deck’s name", name)
        trainer.tap("Save the name", "Rename")
    renamed = deck.with_name("Shop v1.2")
    assert names(renamed) == ["a.jpg", "b.jpg"]
    assert earlier.stat().st_mtime_ns == used
    for path in (today, earlier):
        with Ledger(path) as ledger:
            assert planning.chosen_deck(ledger) == renamed
            assert [card.deck for card in numbering.recall(ledger).values()] == [str(renamed)]


def test_a_deleted_deck_still_serves_its_printed_cards_and_can_be_put_back(deck, trainer, tmp_path):
    (deck / "details.csv").write_bytes(b"photo,category,statement\nb,count,Two dogs")
    before, console = read_photo(deck / "b.jpg"), trainer.console
    console.loop.act(
        lambda: console.use(Ledger(printed_from(tmp_path / "day.sqlite", deck)), "photos")
    )
    trainer.tap("Delete the deck")
    assert not deck.exists()
    assert planning.chosen_deck(console.ledger) is None
    assert card_one(console.ledger, console.home) == before
    trainer.tap("Put it back")
    assert planning.chosen_deck(console.ledger) == deck

    trainer.tap("Delete the deck", "Game", "Photos")
    write_scenes(deck, "b.jpg", first_seed=9)
    trainer.tap("Removed photos and decks")
    trainer.pick("Mine")
    assert read_photo(deck.with_name("Mine-2") / "b.jpg") == before
    assert card_one(console.ledger, console.home) == before
