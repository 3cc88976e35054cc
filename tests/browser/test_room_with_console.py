"""The real command: a console, a projector and five phones."""

import re

import psutil
import pytest
from playwright.sync_api import expect

from facilitator import load
from facilitator.workshop import serving
from facilitator.workshop.ledger import Ledger
from tests.browser.kit import WALL, redraw, tap
from tests.browser.room_pages import Pages, check_page, press, sees, shows_photos
from tests.room.stage import until

pytestmark = pytest.mark.browser

NAMES = ["Ana", "Ben", "李", "محمد", "<b>Eli</b>"]


def open_room(console):
    console.get_by_label("Names", exact=True).fill("\n".join(NAMES))
    tap(console, "Continue", "Projector and phones")
    with console.expect_popup() as opened:
        console.get_by_role("link", name="Open the projector window").click()
    opened.value.set_viewport_size(WALL)
    sees(opened.value, "Welcome")
    return opened.value


def server(kit):
    (path,) = kit.home.data.glob("*.sqlite")
    with Ledger(path) as ledger:
        return serving.server_process(serving.status(ledger).pid, path)


def test_both_games_with_a_phone_each(kit):
    console, pages = kit.open(), Pages(kit.browser)
    pages.contexts, pages.faults = kit.contexts, kit.faults  # the kit closes and checks them
    wall = open_room(console)
    tap(console, "Turn phones on", "A phone each")
    url = console.locator(".fc-room-address").inner_text().strip()
    sees(wall, url.split("/")[-2])
    ana, ben, li, mohamed, eli = phones = [pages.phone(url, name) for name in NAMES]
    expect(console.get_by_text("5 connected")).to_be_visible()

    tap(console, "Game", "Start Bluff and Challenge")
    sees(wall, "Ana is the judge")
    tap(console, "Show the photo")
    for page in (wall, ben):
        shows_photos(page)
        check_page(page)
    tap(console, "Hide the photo now")
    press(ana, "Show me the photo")
    check_page(ben)
    press(ben, re.compile("^Bluff"))
    check_page(li)
    press(li, "Challenge!")
    sees(wall, "李 challenges!")
    assert [page.locator("img").count() for page in (wall, *phones)] == [0, 1, 0, 0, 0, 0]
    press(ana, "It was false")
    sees(eli, "Caught: it was a bluff")
    tap(console, "True")  # the trainer acts for the table
    for speaker in [mohamed, eli, ben, li] * 3:
        press(speaker, re.compile("^Bluff" if speaker is li else "^Honest"))
        press(ana, "False" if speaker is li else "True")
    sees(wall, "李 wins")

    tap(console, "Memory check first")
    for page in phones[1:]:
        press(page, "Yes")
    sees(wall, "4 of 4 have answered")
    check_page(wall)
    check_page(ben)
    tap(console, "Next", "End the check", "Show the photo again")
    shows_photos(wall)
    sees(wall, "4 of 4 said yes")
    check_page(wall)

    tap(console, "Choose another game", re.compile("^Picture Party"), "More settings")
    with redraw(console):
        console.get_by_label(re.compile("Spaces")).fill("2")
        console.keyboard.press("Tab")
    tap(console, "Start Picture Party", "Draw the first card")
    for drawer, voters in ((ana, phones), (ben, phones[:2])):
        if drawer is ben:
            press(ben, "Next round")
        press(drawer, "Side 1")
        for page in voters:
            press(page, "محمد")
        sees(wall, f"{len(voters)} of 5 have voted")
        for page in (wall, drawer):
            check_page(page)
        if voters is phones:
            press(drawer, "Reveal the votes")
        else:
            press(drawer, "Reveal without waiting", "Reveal now")
        sees(wall, "محمد from Ana, Ben")
    for page in (wall, eli):
        sees(page, "Ana and Ben share the win")
        check_page(page)

    log = load(kit.home.data)
    assert list(log.turns.declared_before[:3]) == [True, False, True]
    assert (len(log.turns), log.votes.moved.sum(), log.memory_checks.said_yes[0]) == (14, 7, 4)
    tap(console, "Debrief")
    expect(wall.locator(".slide h2")).to_have_text(console.locator(".slide h2").inner_text())
    check_page(wall)


@pytest.mark.parametrize("front", ["voila", "lab"])
def test_the_server_outlives_kernels_is_revived_and_ends_with_the_kit(kit, front):
    console = kit.open() if front == "voila" else kit.open_lab()
    wall, first = open_room(console), server(kit)
    first.kill()
    second = until(lambda: (found := server(kit)) and found.pid != first.pid and found)
    tap(console, "Game", "Start Bluff and Challenge")
    sees(wall, "Ana is the judge")
    if front == "voila":
        console.reload()
        tap(console, "Show the photo")
        shows_photos(wall)
    kit.kill_kernels()
    wall.reload()
    expect(wall.locator("#rules, #study")).to_be_visible()
    assert server(kit) == second
    kit.process.terminate()
    until(lambda: not second.is_running() or second.status() == psutil.STATUS_ZOMBIE)
