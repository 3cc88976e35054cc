"""A first-time trainer's way to the wall, and the look arriving there."""

import pytest
from playwright.sync_api import expect

from tests.browser.kit import tap
from tests.documents.test_formats import logo

pytestmark = pytest.mark.browser


def test_five_presses_and_a_paste_put_a_photo_on_the_wall(kit):
    console = kit.open()
    console.get_by_label("Names", exact=True).fill("Sarah Johnson\nWill White\n李明\nJosé Núñez")
    expect(console.get_by_text("4 players")).to_be_visible()
    tap(console, "Continue", "Start Bluff and Challenge", "Use a projector")
    with console.context.expect_page() as opened:
        console.get_by_role("link", name="Open the projector window").click()
    wall = opened.value
    tap(console, "Show the photo")
    expect(wall.locator("#study img").first).to_be_visible()

    tap(console, "Hide the photo now", "Prepare")
    file = {"name": "logo.png", "mimeType": "image/png", "buffer": logo()}
    console.locator(".fc-client_logo input[type=file]").set_input_files(file)
    console.get_by_label("Accent colour").fill("#c8102e")
    tap(console, "Use it")
    expect(wall.locator(".stage h1")).to_have_css("color", "rgb(200, 16, 46)")
    expect(wall.locator(".fc-logos i").first).to_be_visible()
