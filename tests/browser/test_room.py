"""Phones and the projector against a real room server, with the test as the console."""

import random
import re
import time

import pytest
from playwright.sync_api import expect

from facilitator import load, simulate
from facilitator.games.bluff import memory_check, simulation
from facilitator.games.bluff import starting as bluff_starting
from facilitator.games.party import commands as party_moves
from facilitator.workshop import access, people, sittings
from facilitator.workshop.access import Seat
from tests.browser.kit import LAPTOP, WALL, button
from tests.browser.room_pages import SMALL_PHONE, Pages, check_page, press, sees, shows_photos
from tests.room.stage import Room, photo, seat_tables, start_bluff, start_party, until

pytestmark = pytest.mark.browser


@pytest.fixture
def pages(browser):
    opened = Pages(browser)
    yield opened
    opened.close()
    assert opened.faults == []


@pytest.fixture
def room(tmp_path):
    with Room(tmp_path / "day.sqlite") as running:
        yield running.open()


@pytest.mark.layout
def test_one_phone_judges_a_table_and_is_handed_on(room, pages):
    ledger = room.ledger
    people.set_mode(ledger, 1, "judge")
    phone = pages.phone(room.join_url, "Table 1")
    sitting = start_bluff(ledger)
    sees(phone, "Hand this phone to Ana")
    check_page(phone)
    sittings.run_clock(ledger, sitting)
    shows_photos(phone)
    sittings.end_study(ledger, sitting)
    sees(phone, "For the judge’s eyes only")
    shows_photos(phone, 0)
    press(phone, "Show me the photo")
    shows_photos(phone)
    fetched = []
    phone.on("request", lambda request: "/photo/" in request.url and fetched.append(request))

    def touch(x, y):
        box = phone.locator(".taggable").bounding_box()
        phone.locator(".taggable").click(position={"x": box["width"] * x, "y": box["height"] * y})

    touch(0.25, 0.5)  # where two details overlap
    check_page(phone)
    press(phone, "Or: The secret lemon is blue", "True")
    touch(0.5, 0.9)
    press(phone, "“Challenge!”", "Di")
    check_page(phone)
    press(phone, "Caught: it was a bluff")
    phone.get_by_text("The key, and what was said").click()
    phone.get_by_label("What was said").fill("a yellow lemon")
    check_page(phone)
    press(phone, "Tag: The secret lemon is blue")
    sees(phone, "Already used")
    press(phone, "Strike out", "Not checked", "Tag that turn")
    touch(0.1, 0.5)
    press(phone, "Save the tag", "Last turn was a bluff", "False: the bluff worked")
    press(phone, "Pass", re.compile("^Undo .*turn"), "Finish this lap", "A mistake nobody caught")
    sees(phone, "Di wins")
    check_page(phone)
    assert len(fetched) <= 1, "the photo is not fetched again for every move"

    turns = load(ledger.path).turns.astype(object).fillna("-")
    assert list(zip(turns.outcome, turns.truth, turns.detail, turns.text, strict=True)) == [
        ("accepted", True, "secret-id-lemon", "-"),
        ("caught", False, "tapped spot", "-"),
        ("void", "-", "-", "a yellow lemon"),
        ("bluffed", False, "secret-id-teapot", "-"),
        ("accepted", False, "-", "-"),
    ]
    sittings.end_study(ledger, start_bluff(ledger, judge=1, photos=lambda _: [photo(2), photo(3)]))
    sees(phone, "Hand this phone to Ben")
    shows_photos(phone, 0)
    press(phone, "Show me the photo")
    shows_photos(phone, 2)


def test_a_reload_and_a_double_tap_in_every_phase_give_the_same_seat_and_one_event(room, pages):
    ledger = room.ledger

    def twice(page, label, name):
        page.reload()
        expect(button(page, label)).to_be_visible()
        before = room.state.seq
        button(page, label).dblclick(delay=100)
        expect(page.locator("#screen")).not_to_have_attribute("aria-busy", "true")
        page.reload()
        expect(page.locator(".bar")).to_contain_text(name)
        return room.state.seq - before

    ana, ben, cy = phones = [pages.open(room.join_url, SMALL_PHONE) for _ in range(3)]
    for page, name in zip(phones, ("Ana", "Ben", "Cy"), strict=True):
        twice(page, name, name)
    assert len(access.read(ledger).seats) == 3
    sitting = start_bluff(ledger)
    sittings.end_study(ledger, sitting)
    press(ana, "Show me the photo")
    assert twice(ben, re.compile("^Honest"), "Ben") == 1
    assert twice(cy, "Challenge!", "Cy") == 1
    assert twice(ana, "It was true", "Ana") == 1
    assert twice(ana, "True", "Ana") == 1
    assert twice(ana, re.compile("^Undo"), "Ana") == 1
    sittings.end_all(ledger, sitting)
    memory_check.start(ledger, sitting)
    assert twice(ben, "Yes", "Ben") == 1
    start_party(ledger)
    assert twice(ana, "Side 2", "Ana") == 1
    assert twice(ben, "Cy", "Ben") == 1
    expect(button(ben, re.compile("^Cy"))).to_have_attribute("aria-pressed", "true")
    for voter in (1, 3, 4, 5):
        party_moves.vote(ledger, 2, 1, voter, 3)
    assert twice(ana, "Reveal the votes", "Ana") == 1
    assert twice(ben, "Next round", "Ben") == 1


def test_a_phone_comes_back_from_lost_wifi_a_sleep_and_a_dead_server(room, pages):
    ledger, rng = room.ledger, random.Random(1)
    phone, wall = (
        pages.phone(room.join_url, "Eli"),
        pages.projector(room.supervisor.projector_url()),
    )
    sittings.end_study(ledger, start_bluff(ledger, target=50))
    sees(phone, "Ben’s turn")

    phone.context.set_offline(True)
    expect(phone.locator("#offline")).to_contain_text("Offline")
    simulation.play_turn(ledger, 1, rng)
    phone.context.set_offline(False)
    sees(phone, "Cy’s turn")
    expect(phone.locator("#offline")).to_be_empty()

    tools = phone.context.new_cdp_session(phone)
    tools.send("Page.setWebLifecycleState", {"state": "frozen"})
    simulation.play_turn(ledger, 1, rng)
    tools.send("Page.setWebLifecycleState", {"state": "active"})
    sees(phone, "Di’s turn")

    room.kill_server()
    expect(phone.locator("#offline")).to_contain_text("Offline")
    expect(wall.locator("#offline")).to_contain_text("Facilitator has stopped")
    button(phone, "Challenge!").click()  # kept, and sent once the server is back
    room.revive_server()
    sees(wall, "Eli challenges!")
    sees(phone, "You challenged!")

    access.free(ledger, Seat("player", 5))
    sees(phone, "Who are you?")
    room.supervisor.set_phones(False)
    sees(phone, "Phones are off")


def test_a_move_whose_answer_is_lost_is_made_once(room, pages):
    judge = pages.phone(room.join_url, "Ana")
    sittings.end_study(room.ledger, start_bluff(room.ledger))

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    press(judge, "Show me the photo")
    judge.route("**/move", lose_the_answer, times=1)
    press(judge, "True")
    assert room.state.game(1).moves == 1
    expect(judge.locator("#problem")).to_be_empty()


def test_the_photo_goes_at_the_deadline_with_no_server_and_a_wrong_clock(room, pages):
    phone, wall = (
        pages.phone(room.join_url, "Ben"),
        pages.projector(room.supervisor.projector_url()),
    )
    phone.add_init_script("const now = Date.now; Date.now = () => now() - 3_600_000;")
    phone.reload()
    sitting = start_bluff(room.ledger, study_seconds=8)
    sittings.show_photo(room.ledger, sitting)
    for page in (phone, wall):
        shows_photos(page)
        expect(page.get_by_role("timer")).to_have_text("0:08")
    sittings.run_clock(room.ledger, sitting)
    for page in (phone, wall):
        expect(page.locator("[data-ends-study]")).to_have_text(re.compile(r"0:0\d"))
    room.kill_server()
    for page in (phone, wall):
        sees(page, "Time is up")
        assert page.locator("img").count() == 0
    assert time.time() > room.state.sitting.deadline - 0.1


def test_joining_and_voting_by_keyboard_with_announcements(room, pages):
    name = "<i>محمد</i> 李"
    phone = pages.open(room.join_url, SMALL_PHONE)
    sees(phone, "Who are you?")
    check_page(phone)
    phone.get_by_label("Type your name").focus()
    phone.keyboard.type(name[:4])
    room.phone(player=2)  # someone else joining must not disturb the typing
    sees(phone, "joined")
    phone.keyboard.type(name[4:] + "\n")
    expect(phone.get_by_role("status")).to_contain_text("You are in")
    expect(phone.locator(".bar b")).to_have_text(name)

    start_party(room.ledger)
    party_moves.choose_side(room.ledger, 1, 1, room.state.game(1).rules.card[0])
    expect(phone.get_by_role("status")).to_contain_text("Whom does it fit best?")
    expect(phone.locator("h1")).to_be_focused()
    expect(phone.locator("#screen")).not_to_have_attribute("aria-busy", "true")
    for key in ("Tab", "Tab", "Space"):
        phone.keyboard.press(key)
    expect(phone.get_by_role("status")).to_contain_text("Your vote is in")
    expect(button(phone, re.compile("^Ben"))).to_be_focused()
    assert room.state.game(1).votes == {6: 2}


def test_a_tables_phone_goes_round_and_keeps_no_trace_of_a_vote(room, pages):
    people.set_mode(room.ledger, 1, "judge")
    phone = pages.phone(room.join_url, "Table 1")
    start_party(room.ledger)
    press(phone, "Side 1", "Ana")
    check_page(phone)
    press(phone, "Di")
    for_di = phone.locator("#screen").inner_html()
    press(phone, "Ana ✓ has voted", "Cy")
    # The event that Undo names, and the brief guard against a double tap.
    last_event = re.compile(r'taken_back \d+| style="(pointer-events: none;)?"')
    assert last_event.sub("", phone.locator("#screen").inner_html()) == last_event.sub("", for_di)
    press(phone, "Reveal without waiting", "Reveal now")
    sees(phone, "Cy from Ana")


def test_a_trainer_judges_two_tables_from_one_phone(room, pages):
    phone = pages.phone(room.join_url, "Ana")
    tables = [bluff_starting.TableSetup(n, [1, 2 * n, 2 * n + 1], 1, [photo(n)]) for n in (1, 2)]
    sittings.end_study(room.ledger, bluff_starting.start(room.ledger, tables).id)
    press(phone, "Show me the photo", "Table 2", "True")
    sees(phone, "Eli’s turn")
    check_page(phone)
    assert [game.moves for game in room.state.games.values()] == [0, 1]


@pytest.mark.layout
@pytest.mark.parametrize(("tables", "viewport"), [(1, LAPTOP), (4, WALL), (10, LAPTOP)])
def test_the_wall_has_room_for_every_table_in_large_type(tmp_path, pages, tables, viewport):
    names = [f"{name} {n}" for n in range(3) for name in simulate.NAMES][: tables * 6]
    with Room(tmp_path / "day.sqlite", names, size=6) as room:
        room.supervisor.start()
        wall = pages.projector(until(room.supervisor.projector_url), viewport)

        def legible(words, count):
            sees(wall, words)
            shown = wall.locator(".tile li bdi")
            expect(shown).to_have_count(count)
            for size, bottom, tile_bottom in shown.evaluate_all(
                """names => names.map(name => [
                    parseFloat(getComputedStyle(name).fontSize) / innerHeight,
                    name.getBoundingClientRect().bottom,
                    name.closest(".tile").getBoundingClientRect().bottom])"""
            ):
                assert size >= 0.025
                assert bottom <= tile_bottom <= viewport["height"]
            check_page(wall)

        legible("Table 1", tables * 6)
        sitting = start_bluff(room.ledger)
        sittings.end_study(room.ledger, sitting)
        legible("Ben 0 starts", tables * 5)
        if tables > 1:
            start_party(room.ledger)
            party_moves.reveal(room.ledger, tables + 1, votes={1: 2, 3: 2})
            legible("Most votes: Ben 0", tables * 6)


def test_with_many_tables_the_walls_pages_take_turns(room, pages):
    people.add_players(room.ledger, [f"Guest {n}" for n in range(37)])
    seat_tables(room.ledger, 3, "judge")
    wall = pages.projector(room.supervisor.projector_url())
    for number in (14, 1):
        expect(wall.get_by_role("heading", name=f"Table {number}", exact=True)).to_be_visible()
