"""Stop the kit at any moment, start it again, and the room carries on."""

import re
import signal
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.kit import button, tap
from tests.browser.room_pages import Pages, press, sees, shows_photos
from tests.room.stage import until

pytestmark = pytest.mark.browser


@pytest.fixture(autouse=True)
def signals_as_in_a_terminal():
    """A test run in the background ignores these, and the kit would inherit that."""
    numbers = [getattr(signal, name) for name in ("SIGINT", "SIGHUP") if hasattr(signal, name)]
    before = {number: signal.signal(number, signal.default_int_handler) for number in numbers}
    yield
    for number, handler in before.items():
        signal.signal(number, handler)


def open_projector(console):
    with console.expect_popup() as opened:
        console.get_by_role("link", name="Open the projector window").click()
    return opened.value


def open_room(console):
    console.get_by_label("Names", exact=True).fill("Ana\nBen\n李明\nWill White")
    tap(console, "Continue", "Projector and phones")
    wall = open_projector(console)
    sees(wall, "Welcome")
    return wall


def note_opened_tabs(kit, tmp_path):
    """Stand in for the trainer's browser. Returns the addresses that the kit has opened."""
    file = tmp_path / "opened.txt"
    file.touch()
    script = "import sys; print(sys.argv[2], file=open(sys.argv[1], 'a'))"
    kit.env["BROWSER"] = f'"{sys.executable}" -c "{script}" "{file}" %s'
    return lambda: file.read_text("utf-8").split()


def test_the_room_carries_on_after_ctrl_c_a_closed_terminal_and_a_kill(kit):
    console, pages = kit.open(), Pages(kit.browser)
    pages.contexts, pages.faults = kit.contexts, kit.faults
    wall = open_room(console)
    tap(console, "Turn phones on", "A phone each")
    url = console.locator(".fc-room-address").inner_text().strip()
    ana, ben = pages.phone(url, "Ana"), pages.phone(url, "Ben")

    def restart(signal_name):
        kit.cut_off(signal_name)
        for notice in (console.get_by_role("alert"), wall.locator("#offline")):
            expect(notice).to_contain_text("Facilitator has stopped")
        expect(ben.locator("#offline")).to_contain_text("laptop is not answering")
        expect(console.locator(".fc-frame img")).to_be_hidden()  # a stopped clock would keep it up
        kit.start()
        expect(button(console, "Turn phones back on")).to_be_visible()
        expect(wall.locator("#offline")).to_be_empty()
        sees(ben, "Phones are off")

    tap(console, "Game", "Start Bluff and Challenge", "Show it with the clock stopped")
    restart("SIGINT")
    shows_photos(wall)
    tap(console, "Turn phones back on")
    shows_photos(ben)
    expect(console.locator(".fc-after-restart")).to_have_count(0)

    tap(console, "Hide the photo now")
    press(ben, re.compile("^Bluff"))
    tap(console, "People")
    restart("SIGHUP")
    expect(console.locator(".fc-places .is-here")).to_have_text("People")
    restart("SIGKILL")  # before the press, which is still on offer afterwards
    tap(console, "Turn phones back on")
    press(ana, "Show me the photo", "False")
    sees(wall, "bluff")

    kit.cut_off("SIGKILL")
    expect(wall.locator("#offline")).to_contain_text("Facilitator has stopped")
    wall.close()  # as when the laptop itself has restarted
    kit.start()
    sees(open_projector(console), "bluff")

    stranger = kit.page()
    stranger.goto(kit.url.split("?")[0])
    assert "/login" in stranger.url
    assert stranger.request.get(kit.url.split("?")[0] + "facilitator/return?launch=0").status == 403


def test_one_tab_comes_back_and_another_day_begins_at_the_start(kit, tmp_path):
    opened = note_opened_tabs(kit, tmp_path)
    old = kit.open()
    tap(old, "Rehearse")
    assert until(opened) == [kit.url]

    kit.cut_off("SIGKILL")
    expect(old.get_by_role("alert")).to_contain_text("Facilitator has stopped")
    kit.start()
    until(lambda: old.wait_for_timeout(50) or "back in its tab" in kit.log.read_text("utf-8"))
    tap(old, "People")
    assert len(opened()) == 1

    kit.cut_off("SIGINT")
    kit.wait_a_day()
    old.context.set_offline(True)  # as a tab that the browser has put to sleep
    kit.start()
    until(lambda: kit.url in opened())
    expect(button(kit.open(), "Rehearse")).to_be_visible()
    old.context.set_offline(False)
    expect(old.get_by_role("alert")).to_contain_text("in another tab")


def test_jupyterlab_runs_the_console_again(kit):
    console = kit.open_lab()
    wall = open_room(console)
    tap(console, "Game", "Start Bluff and Challenge", "Show it with the clock stopped")
    kit.cut_off("SIGINT")
    for notice in (console.locator(".fc-lost"), wall.locator("#offline")):
        expect(notice).to_contain_text("Facilitator has stopped")
    console.get_by_text("Server Connection Error").wait_for()  # JupyterLab's own, in front
    kit.start("lab")
    expect(console.locator(".fc-lost")).to_be_hidden()
    shows_photos(wall)
    tap(console, "Hide the photo now")
    sees(wall, "Ben starts")
