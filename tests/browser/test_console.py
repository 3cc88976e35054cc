import re
import time
import urllib.error
import urllib.request

import psutil
import pytest
from playwright.sync_api import expect

from facilitator import load
from facilitator.simulate import NAMES
from tests.browser.kit import WALL, button, redraw, tap

pytestmark = pytest.mark.browser


def enter_names(page, names):
    page.get_by_label("Names", exact=True).fill("\n".join(names))
    tap(page, "Continue")


def press(page, *keys):
    for key in keys:
        with redraw(page):
            page.keyboard.press(key)


def photos(page):
    return page.locator(".fc-frame img")


def speaker(page):
    return page.locator(".fc-speaker")


def test_a_whole_game_through_a_reload_a_second_tab_and_a_killed_kernel(kit):
    page = kit.open()
    enter_names(page, ["Ana", "<b>Ben</b> $5$", "李", "محمد"])
    tap(page, "Start Bluff and Challenge", "Show the photo")
    expect(photos(page)).to_be_visible()
    press(page, "Space")
    stopped_at = page.get_by_role("timer").inner_text()
    page.reload()
    expect(page.get_by_role("timer")).to_have_text(stopped_at)
    tap(page, "Go on", "Hide the photo now")
    expect(photos(page)).to_have_count(0)
    expect(speaker(page)).to_have_text("<b>Ben</b> $5$’s turn")

    with redraw(page):
        button(page, "True").dblclick(delay=120)
    press(page, "j", "y")
    with redraw(page):
        page.locator(".fc-frame").click()
    page.get_by_label("What was said").press_sequentially("but true")  # b, u, t are also keys
    page.keyboard.press("Enter")
    page.keyboard.press("3")
    expect(button(page, "It was true")).to_be_visible()
    press(page, "b", "c")
    expect(photos(page)).to_have_count(0)

    second = kit.open()
    tap(second, "Not checked")
    expect(speaker(page)).to_have_text("<b>Ben</b> $5$’s turn")
    kit.kill_kernels()
    expect(page.get_by_role("alert")).to_contain_text("stopped answering")
    button(page, "Reload").click()
    expect(speaker(page)).to_have_text("<b>Ben</b> $5$’s turn")
    for _ in range(3):
        press(page, "b", "f")
    press(page, "b", "f", "p", "p", "b", "f")
    expect(page.locator(".fc-winner")).to_have_text("<b>Ben</b> $5$ wins")
    tap(page, "Show the photo again")
    expect(photos(page)).to_be_visible()
    expect(page.locator(".fc-credit")).to_contain_text("computer-rendered")
    turns = load(kit.home.data).turns
    assert list(turns.outcome[:4]) == ["accepted", "caught", "accepted", "bluffed"]
    assert (turns.text[1], turns.challenger[1], len(turns)) == ("but true", "محمد", 10)
    assert turns.detail.notna().tolist()[:3] == [False, True, False]


def test_the_photo_leaves_at_the_deadline_even_without_a_kernel(kit):
    page = kit.open()
    enter_names(page, NAMES[:3])
    tap(page, "More settings")
    with redraw(page):
        page.get_by_label("Seconds to study").fill("8")
        page.keyboard.press("Tab")
    tap(page, "Start Bluff and Challenge", "Show the photo")
    expect(photos(page)).to_be_visible()
    kit.kill_kernels()
    expect(photos(page)).to_have_count(0)
    expect(page.get_by_role("timer")).to_have_text("0:00")


def test_the_console_needs_its_token_and_a_reload_leaks_no_kernel(kit):
    page = kit.open()
    server = psutil.Process(kit.process.pid)
    listening = [c.laddr.ip for c in server.net_connections() if c.status == psutil.CONN_LISTEN]
    assert listening == ["127.0.0.1"]
    try:
        with urllib.request.urlopen(kit.url.split("?")[0]) as reply:
            assert "/login" in reply.url
    except urllib.error.HTTPError as refusal:
        assert refusal.code in (401, 403)
    for _ in range(2):
        page.reload()
        button(page, "Rehearse").wait_for()
    for _ in range(200):
        if len(server.children()) == 1:
            break
        time.sleep(0.1)
    assert len(server.children()) == 1


def test_the_same_console_in_jupyterlab_keeps_its_keys(kit):
    page = kit.open_lab()
    enter_names(page, NAMES[:4])
    tap(page, "Start Bluff and Challenge", "Show the photo", "Hide the photo now", "True")
    for key in "xadd":  # JupyterLab's own keys for cutting, adding and deleting cells
        page.keyboard.press(key)
    press(page, "m")
    expect(speaker(page)).to_have_text("Dana’s turn")
    expect(page.locator(".jp-Cell")).to_have_count(4)
    assert list(load(kit.home.data).turns.truth) == [True, False]


def test_four_tables_play_at_their_own_pace(kit):
    page = kit.open(WALL)
    enter_names(page, NAMES)
    page.get_by_label("Equal turns").check()
    tap(page, "Start Bluff and Challenge", "Show the photo", "Hide the photo now")
    for table, turns in ((2, 10), (4, 8), (1, 10), (3, 10)):
        expect(button(page, "Show the photo again")).to_have_count(0)
        tap(page, "All tables", f"Open table {table}")
        expect(speaker(page)).to_be_visible()
        press(page, "b", "f", *"t" * (turns - 1))
        expect(page.locator(".fc-winner")).to_contain_text("wins")
    tap(page, "Show the photo again")
    expect(photos(page)).to_be_visible()
    log = load(kit.home.data)
    assert list(log.scores[log.scores.won].player) == ["Ben", "Hana", "Noor", "Tomás"]
    assert (log.turns.photo.nunique(), log.turns.judge.nunique()) == (1, 4)


SPILLING = """() => [...document.querySelectorAll('.fc-app .fc-button')].filter(button => {
    const box = button.getBoundingClientRect();
    const below = box.bottom > innerHeight + 1 && !button.closest('.fc-scroll');
    return box.width && (below || box.right > innerWidth + 1
        || button.scrollWidth > button.clientWidth + 1);
}).map(button => button.textContent)"""


@pytest.mark.layout
def test_every_button_is_whole_and_on_a_laptops_screen(kit):
    page = kit.open()
    assert page.evaluate(SPILLING) == []
    enter_names(page, [f"{name} Okonjo-White" for name in NAMES])
    for label in (
        *("People", "Photos", "Paper and files", "Workshop", "Game"),
        *("Start Bluff and Challenge", "Show the photo", "Hide the photo now", "Open table 1"),
    ):
        tap(page, label)
        assert page.evaluate(SPILLING) == [], label


def test_a_full_picture_party(kit):
    page = kit.open()
    enter_names(page, NAMES[:3])
    tap(page, re.compile("^Picture Party"), "Start Picture Party", "Draw the first card")
    tap(page, "Side 2", "Pass the laptop")
    for voter, choice in (("Ana", "▲ Ben"), ("Ben", "▲ Ben"), ("Chidi", "● Ana")):
        expect(page.locator(".fc-candidate")).to_have_count(0)
        tap(page, f"I am {voter}", choice)
    tap(page, "Raise cards", "Reveal the votes")
    expect(page.locator(".fc-votes")).to_contain_text("Ana and Ben move one space")
    for _ in range(7):
        tap(page, "Next round", "Side 1", "■ Chidi", "● Ana", "■ Chidi", "Reveal the votes")
    expect(page.locator(".fc-winner")).to_contain_text("Ana wins")
    log = load(kit.home.data)
    assert (list(log.scores.score), len(log.votes)) == ([8, 1, 7], 24)
