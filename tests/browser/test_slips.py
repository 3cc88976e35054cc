"""A room's ordinary slips: double and late taps, undo, reloads and restarts."""

import html
import random
import re
import time

import pytest
from playwright.sync_api import expect

from facilitator.console import library
from facilitator.room.hub import Hub
from facilitator.workshop import access, people, planning, sittings
from facilitator.workshop.access import CONSOLE, Seat
from facilitator.workshop.roles.part import RolesPart
from facilitator.workshop.roles.roles import Roles
from tests.browser.kit import button, redraw, tap
from tests.browser.room_pages import PHONE, Pages, press, sees
from tests.room.stage import start_bluff, start_party

pytestmark = pytest.mark.browser

NAMES = ["Sarah Johnson", "Sarah Jones", "Will White", "李明"]
ON_SCREEN = """() => ({
    moves: [...document.querySelectorAll("[data-move]")].map(each => each.dataset.move),
    scores: [...document.querySelectorAll(".fc-score")].map(each => each.textContent),
    heading: document.querySelector("#screen h1")?.textContent.replace(/\\s+/g, " ").trim(),
})"""


class Day:
    """The real kit, with a console, the projector, and a phone for all but the last player."""

    def __init__(self, kit, ledger):
        self.kit, self.ledger, self.console = kit, ledger, kit.resume()
        self.pages = pages = Pages(kit.browser)
        pages.contexts, pages.faults = kit.contexts, kit.faults
        tap(self.console, "Projector and phones", "Turn phones on")
        self.url = self.console.locator(".fc-room-address").inner_text().strip()
        projector = self.console.locator("a[target=projector]").get_attribute("href")
        self.phones = [pages.phone(self.url, name, PHONE) for name in NAMES[:3]]
        seats = (Seat("player", number) for number in (1, 2, 3))
        self.screens = {
            "projector": pages.projector(projector),
            **dict(zip(seats, self.phones, strict=True)),
        }
        tap(self.console, "Game")

    @property
    def game(self):
        self.ledger.sync()
        return self.ledger.state.current_games[0]

    def slip(self, rng):
        """Someone presses something that is on offer, often not what they meant to."""
        phone = rng.choice(self.phones)
        offered = phone.locator("[data-move]:visible, [data-open]:visible, [data-uncover]:visible")
        on_phone = offered.count() and rng.random() < 0.5
        if not on_phone:
            table = self.console.locator(".fc-bluff-table, .fc-party-table, .fc-ending, .fc-study")
            offered = table.locator("button.fc-button:visible:enabled")
            offered = offered.filter(
                has_not_text=re.compile("Full screen|Pause|Judge mode|End now")
            )
        target = offered.nth(rng.randrange(offered.count()))
        click = target.dblclick if rng.random() < 0.2 else target.click
        if on_phone:
            click()
            expect(phone.locator("#screen")).not_to_have_attribute("aria-busy", "true")
        else:
            with redraw(self.console):
                click()
        if rng.random() < 0.1:
            phone.reload()

    def restart(self):
        self.kit.cut_off("SIGKILL")
        self.kit.start()
        tap(self.console, "Turn phones back on")

    def check(self):
        """Every screen comes to show what a fresh reading of the log gives, with a way on."""
        for viewer, page in self.screens.items():
            deadline = time.monotonic() + 30
            while True:
                self.ledger.sync()
                hub = Hub(self.ledger)
                hub.close()
                shown, logged = page.evaluate(ON_SCREEN), as_on_screen(hub.screens.html(viewer))
                if shown == logged:
                    break
                assert shown == logged or time.monotonic() < deadline, (viewer, shown, logged)
        game, console = self.game, self.console
        if game.phase(self.ledger.clock()) == "study":
            expect(button(console, "Hide the photo now")).to_be_enabled()
            return
        roles = Roles(self.ledger.state, (), self.ledger.clock())
        main = RolesPart.of(game.kind).choices(roles, CONSOLE, game)["main"]
        expect(console.locator(".fc-undo button")).to_have_text(
            [c.label for c in main.group("undo")]
        )
        if game.kind == "bluff":
            scores = [str(score).replace("-", "−") for score in game.scores.values()]
            expect(console.locator(".fc-score")).to_have_text(scores)
        way_on = ".fc-step, .fc-sides, .fc-ballots, .fc-talk, .fc-next"
        expect(console.locator(way_on).locator("button:visible:enabled").first).to_be_visible()
        expect(console.locator(".fc-banner.is-error")).to_have_count(0)


def as_on_screen(page):
    heading = re.sub(r"<[^>]*>", "", re.search(r"<h1[^>]*>(.*?)</h1>", page, re.S)[1])
    return {
        "moves": re.findall(r"data-move='([^']*)'", page),
        "scores": re.findall(r'class="fc-score">([^<]*)', page),
        "heading": " ".join(html.unescape(heading).split()),
    }


@pytest.fixture
def day(kit):
    with library.create(kit.home, "Slips", NAMES) as ledger:
        people.set_mode(ledger, 1, "phones")
        planning.set_option(ledger, "target", 4)
        planning.set_option(ledger, "track", 2)
        yield Day(kit, ledger)


def test_both_games_with_random_slips_undos_reloads_and_restarts(day):
    rng, console = random.Random(12), day.console
    starts = (
        ("Start Bluff and Challenge", "Show the photo", "Hide the photo now"),
        (re.compile("^Picture Party"), "Start Picture Party", "Draw the first card"),
    )
    for start, mishap in zip(starts, (day.restart, console.reload), strict=True):
        tap(console, *start)
        console.locator(".fc-bluff-table, .fc-party-table").wait_for()
        day.check()
        for step in range(22):
            mishap() if step == 11 else day.slip(rng)
            day.check()
        sittings.end_all(day.ledger, day.game.sitting.id)
        tap(console, "Choose another game")
    kinds = {kind for (kind,) in day.ledger.db.execute("SELECT kind FROM events")}
    assert kinds >= {"turn", "vote", "taken_back"}, "the seed no longer tries enough"


def hold(page, target):
    target.hover()
    page.mouse.down()


def test_a_tap_means_what_was_on_the_screen_when_the_finger_went_down(day):
    ledger, console, (judge, ben, will) = day.ledger, day.console, day.phones
    sittings.end_study(ledger, start_bluff(ledger))
    press(judge, "Show me the photo")

    hold(console, button(console, "True"))
    press(judge, "True")
    expect(console.locator(".fc-speaker")).to_contain_text("Will")
    console.mouse.up()
    expect(console.get_by_role("status")).to_contain_text("moved on")
    hold(ben, button(ben, "Challenge!"))
    press(judge, "True")
    sees(ben, "李明’s turn")
    ben.mouse.up()
    expect(ben.locator("#problem")).not_to_be_empty()
    assert (day.game.moves, day.game.challenger) == (2, None)

    stranger = day.pages.open(day.url, PHONE)
    press(stranger, re.compile("^Sarah Johnson"))
    sees(stranger, "Waiting for a yes")
    code = stranger.locator(".badge").inner_text()
    expect(console.locator(".fc-request")).to_contain_text(f"Phone {code} asks to judge as Sarah")
    assert (will.locator(".request").count(), stranger.locator("img").count()) == (0, 0)
    press(judge, "Refuse")
    sees(stranger, "Who are you?")
    assert len(access.read(ledger).seats) == 3

    access.free(ledger, Seat("player", 3))
    expect(will.locator("#problem")).to_contain_text("seat was freed")
    press(will, re.compile("^Will White"))

    tap(console, "End now", "Memory check first")
    console.get_by_label("People answering").fill("5")
    tap(console, "2")
    press(ben, "Yes")
    expect(console.get_by_label("People without a phone")).to_have_value("4")
    tap(console, "End the check")
    console.keyboard.press("Enter")
    tap(console, "Undo ending the check", "End the check")
    assert not day.game.sitting.revealed

    start_party(ledger)
    tap(console, "Side 1", "Pass the laptop")
    box = button(console, re.compile("^I am")).bounding_box()
    for clicks in (1, 2):
        console.mouse.move(box["x"] + 20, box["y"] + box["height"] - 10)
        console.mouse.down(click_count=clicks)
        console.mouse.up(click_count=clicks)
        expect(console.locator(".fc-candidate").first).to_be_visible()
        console.wait_for_timeout(280)
    assert day.game.votes == {}
