"""A game that lies wholly in tests/ gets all that the shells offer."""

import os
import re
from pathlib import Path
from unittest import mock

import pytest
from playwright.sync_api import expect

from facilitator import Workshop, load
from facilitator.analysis import frames, in_play
from facilitator.games import registry
from facilitator.workshop.kinds import KINDS
from facilitator.workshop.ledger import Ledger
from tests.browser.kit import tap
from tests.browser.room_pages import Pages, press, sees, shows_photos

pytestmark = pytest.mark.browser

NAMES = ["Will White", "María del Pilar Rodríguez", "李明"]


@pytest.fixture
def registered():
    with mock.patch.dict(KINDS):
        registry.register("tests.toy_game")
        yield


def test_a_game_from_outside_plays_everywhere_and_keeps_its_photo_secret(kit, registered):
    folders = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH", "")]
    kit.env |= {registry.EXTRA: "tests.toy_game", "PYTHONPATH": os.pathsep.join(folders)}
    console, pages = kit.open(), Pages(kit.browser)
    pages.contexts, pages.faults = kit.contexts, kit.faults
    console.get_by_label("Names", exact=True).fill("\n".join(NAMES))
    tap(console, "Continue", "Projector and phones", "Turn phones on", "A phone each")
    url = console.locator(".fc-room-address").inner_text().strip()
    projector = pages.projector(console.locator("a[target=projector]").get_attribute("href"))
    phone = pages.phone(url, "Will White")
    tap(console, "Game", re.compile(r"^How Many\?"), "Start How Many?")
    sees(projector, "Name a number.")
    tap(console, "Show the photo")
    for page in (projector, phone):
        shows_photos(page)
    photo = phone.locator("img").evaluate("image => image.src")
    assert phone.request.get(photo).ok

    tap(console, "Hide the photo now")
    press(phone, "Say 2")
    sees(projector, "names a number")
    tap(console, "Say 3", "Undo the last number", "Say 1")
    assert not phone.request.get(photo).ok
    assert [page.locator("img").count() for page in (console, projector, phone)] == [0, 0, 0]
    (path,) = kit.home.data.glob("*.sqlite")
    with Ledger(path) as ledger:
        log = frames.log_of([ledger.state])
        assert (len(log.guesses), len(in_play.showable(log, ledger.state).guesses)) == (2, 0)

    kit.stop()
    console = kit.open()
    tap(console, "Say 1")
    expect(console.get_by_text("Will wins")).to_be_visible()
    tap(console, "Charts", "Report", "Paper and files", "Debrief")
    assert load(path).guesses[["player", "number"]].to_numpy().tolist() == [
        ["Will White", 2],
        ["María del Pilar Rodríguez", 1],
        ["李明", 1],
    ]
    with Workshop.open(path) as workshop:
        assert workshop.games[0].winners == ["Will White"]


def test_a_game_that_does_not_say_what_is_hidden_does_not_load(registered):
    kind = KINDS["toy"]
    own = {name: value for name, value in vars(type(kind)).items() if name != "hidden_cards"}
    careless = type("Careless", type(kind).__bases__, own)
    with pytest.raises(TypeError, match="hidden_cards"):
        careless()
