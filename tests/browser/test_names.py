import pytest
from playwright.sync_api import expect

from facilitator.workshop import notes
from tests.analysis import rooms
from tests.browser.kit import button, redraw, tap

pytestmark = pytest.mark.browser

NOTES = [
    "Ana Lopez said that Ana Ruiz bluffs well",
    "Ana noticed the white plate first",
    "I will ask Will before I challenge Ruiz",
    "I agree with will",
    "Ana Berg from head office should play this, says #teampriya",
]


def test_a_word_is_hidden_in_the_preview_and_a_name_erased(kit):
    names = ["Ana Ruiz", "Ana Lopez", "Will White", "Priya Raman"]
    with rooms.create(kit.home.data / "monday.sqlite", names) as ledger:
        for note in NOTES:
            notes.add_note(ledger, "takeaway", note)
        rooms.say(ledger, rooms.start(ledger)[0], "cat", truth=True)
        rooms.sittings.end_all(ledger, ledger.state.sitting.id)
    page = kit.resume()
    tap(page, "Report")
    preview = page.frame_locator("iframe")
    word = preview.get_by_role("button", name="will", exact=True)
    button(page, "Next doubtful word").click()
    expect(word).to_be_focused()
    place = word.bounding_box()["y"]
    with redraw(page):
        word.click()
    expect(word).to_have_attribute("aria-pressed", "true")
    assert word.bounding_box()["y"] == pytest.approx(place, abs=2)

    tap(page, "Workshop")
    with redraw(page):
        page.get_by_label("Person").select_option(label="Ana Ruiz")
    tap(page, "Erase this name")
    doubtful = page.get_by_role("checkbox", name="Ana noticed")
    expect(doubtful).not_to_be_checked()
    with redraw(page):
        doubtful.click()
    tap(page, "Yes, erase for good", "Report")
    expect(preview.locator(".notes").last).to_contain_text("[a player] noticed the white plate")
    expect(word).to_have_attribute("aria-pressed", "true")
