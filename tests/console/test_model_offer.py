import threading
from functools import partial

import pytest

from facilitator.decks import sentence_model
from facilitator.decks.sentence_model import ModelError
from facilitator.home import Home
from tests.console.driver import Driver
from tests.decks.test_sentence_model import CONTENT, WEIGHTS, folder, hub, is_whole  # noqa: F401
from tests.room.stage import until

GET, READY = "Get the model (480 MB)", "Matching by meaning is on."


@pytest.fixture
def place(folder):  # noqa: F811
    return folder


@pytest.fixture
def server(hub, monkeypatch):  # noqa: F811
    monkeypatch.setattr(sentence_model, "fetch", partial(sentence_model.fetch, hub=hub.url))
    return hub


@pytest.fixture
def trainer(tmp_path, server):
    driver = Driver(Home(tmp_path / "home"))
    yield driver
    driver.app.close()


def shows(trainer, words):
    def look():
        with trainer.console.loop.lock:
            return words in trainer.text

    until(look)


def test_a_download_that_breaks_off_carries_on(trainer, server, place):
    server.cut_at = 1_200_000
    trainer.tap("Photos")
    assert server.asked == []
    trainer.tap(GET)
    shows(trainer, "The download broke off")
    server.cut_at = None
    trainer.tap("Carry on from 1 MB")
    shows(trainer, READY)
    assert server.asked[-1] == (WEIGHTS, 1_200_000)
    assert is_whole(place)


def test_the_console_is_free_during_a_download_which_can_be_paused(trainer, monkeypatch):
    go_on = threading.Event()

    def slow(progress):
        progress(120, 480)
        go_on.wait(30)
        progress(121, 480)

    monkeypatch.setattr(sentence_model, "fetch", slow)
    trainer.tap("Photos", GET)
    shows(trainer, "120 of 480 MB")
    trainer.tap("Start", "Photos", "Pause")
    go_on.set()
    shows(trainer, "Optional")
    assert "Carry on from 121 MB" in trainer.buttons


def test_from_a_folder_and_mending_damage(trainer, place, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    trainer.tap("Photos", "From a folder")
    trainer.fill("Path of a folder that holds the model", f'"{stick}"')
    trainer.tap("Take it from there")
    shows(trainer, "does not hold the sentence model")
    for name, content in CONTENT.items():
        (stick / name).write_bytes(content)
    trainer.tap("Take it from there")
    shows(trainer, READY)

    (place / WEIGHTS).write_bytes(CONTENT[WEIGHTS][::-1])
    with pytest.raises(ModelError):
        sentence_model.load()
    trainer.tap("Photos")
    assert "is damaged" in trainer.text
    trainer.tap("Mend the model (up to 480 MB)")
    shows(trainer, READY)
    assert is_whole(place)
