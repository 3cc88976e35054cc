"""From a photo with no key to the list of what nobody mentioned."""

import pytest
from playwright.sync_api import expect

from facilitator import Deck
from facilitator.console import library
from tests.browser.kit import button, redraw, tap
from tests.browser.room_pages import PHONE, Pages, check_page, press
from tests.decks.pictures import write_scenes

pytestmark = pytest.mark.browser

NAMES = ["Sarah Johnson", "Sarah Jones", "Will White", "李明"]


def touch(photo, x, y):
    box = photo.bounding_box()
    photo.dblclick(position={"x": x * box["width"], "y": y * box["height"]})


def name_it(console, words):
    expect(console.get_by_label("What is it?")).to_be_focused()
    console.keyboard.type(words)
    console.keyboard.press("Enter")
    expect(console.locator(".fc-groups")).to_contain_text(words)
    expect(console.get_by_label("What is it?")).to_have_count(0)


def test_drop_in_play_name_and_show(kit, tmp_path):
    library.create(kit.home, "Safety day", NAMES).close()
    console, pages = kit.resume(), Pages(kit.browser)
    pages.contexts, pages.faults = kit.contexts, kit.faults
    console.locator("input[type=file]").set_input_files(write_scenes(tmp_path, "yard.jpg"))
    expect(console.get_by_text("and plays next.")).to_be_visible()
    tap(console, "Projector and phones", "Turn phones on")
    phone = pages.phone(console.locator(".fc-room-address").inner_text().strip(), "Table 1", PHONE)
    wall = pages.projector(console.locator("a[target=projector]").get_attribute("href"))
    tap(console, "Game", "Start Bluff and Challenge", "Show the photo", "Hide the photo now")

    press(phone, "Show me the photo")
    check_page(phone)
    phone.get_by_label("What was said (optional)").fill("a forklift")
    press(phone, "True")
    expect(phone.get_by_label("What was said (optional)")).to_have_value("")
    touch(phone.locator(".taggable"), 0.2, 0.2)
    press(phone, "True")
    expect(console.locator(".fc-speaker")).to_contain_text("李明")

    tap(console, "End now", "Show the photo again", "What did they notice?")
    expect(console.locator(".fc-members button")).to_be_in_viewport(ratio=1)
    name_it(console, "Fire door")
    with redraw(console):
        touch(console.locator(".fc-frame"), 0.7, 0.8)
    name_it(console, "Oil spill")
    button(console, "Save, and show what was missed").click()
    expect(wall.locator(".detail-statement")).to_have_text(["Oil spill"])
    key = Deck(kit.home.photos / "My photos").details
    assert sorted(key.statement) == ["A forklift", "Fire door", "Oil spill"]
