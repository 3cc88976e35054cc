"""Write It Down, the debrief's answers and the cards, on a console, a wall and phones."""

import pytest
from playwright.sync_api import expect

from facilitator import Deck, load
from facilitator.console import library
from facilitator.games.recall import commands, starting
from facilitator.workshop import planning, sittings
from tests.browser.kit import button, redraw, tap
from tests.browser.room_pages import PHONE, SMALL_PHONE, Pages, check_page, press, sees
from tests.decks.pictures import write_scenes
from tests.room.stage import Room, photo, until
from tests.support import pdf_pages

pytestmark = pytest.mark.browser

NAMES = ["Sarah Johnson", "Will White", "李明", "María del Carmen Fernández de la Vega"]


def write(phone, *lines):
    for line in lines:
        phone.get_by_label("One thing at a time.").fill(line)
        phone.keyboard.press("Enter")
    expect(phone.locator(".lines li").first).to_contain_text(lines[-1])


def open_room(kit, prepare=lambda console: None):
    with library.create(kit.home, "Safety day", NAMES) as ledger:
        planning.set_option(ledger, "kind", "recall")
        planning.set_option(ledger, "photo", "bakers-table.jpg")
    console, pages = kit.resume(), Pages(kit.browser)
    pages.contexts, pages.faults = kit.contexts, kit.faults
    prepare(console)
    tap(console, "Projector and phones", "Turn phones on")
    address = console.locator(".fc-room-address").inner_text().strip()
    wall = pages.projector(console.locator("a[target=projector]").get_attribute("href"))
    phones = pages.phone(address, NAMES[0], PHONE), pages.phone(address, NAMES[1], SMALL_PHONE)
    tap(console, "Game", "Start Write It Down", "Show the photo", "Hide the photo now")
    return console, wall, *phones


def test_write_reveal_answer_and_take_home(kit):
    console, wall, sarah, will = open_room(kit)
    write(sarah, "red kitchen scales", "three lemons", "a cat", "bag of flour")
    sarah.get_by_label("One thing at a time.").fill("wooden sp")
    sarah.reload()
    expect(sarah.get_by_label("One thing at a time.")).to_have_value("wooden sp")
    will.context.set_offline(True)
    for line in ("there were lemons", "a cat <b>asleep</b>"):
        will.get_by_label("One thing at a time.").fill(line)
        will.keyboard.press("Enter")
    expect(will.locator(".outbox li")).to_have_count(2)
    will.context.set_offline(False)
    expect(will.locator(".lines bdi")).to_have_text(["a cat <b>asleep</b>", "there were lemons"])
    write(will, "chalkboard, fresh at 7")
    will.get_by_label("One thing at a time.").fill("x" * 121)
    will.keyboard.press("Enter")
    expect(will.locator("#problem")).to_contain_text("120 characters at most")
    expect(will.get_by_label("One thing at a time.")).to_have_value("x" * 121)
    check_page(will)

    tap(console, "李明")
    console.get_by_label("What do you remember?").fill("lemons\na jar of honey")
    tap(console, "Done, pass it on")
    sees(wall, "9 lines so far, from 3 of 4 people")
    tap(console, "Close, and show the photo", "Yes, close it")
    expect(wall.locator(".reveal-rows li").first).to_contain_text("3 of 3 people")

    cat = sarah.locator(".checked", has_text="a cat")
    cat.get_by_role("button", name="Not in the photo").click()
    expect(cat.get_by_role("button", name="Not in the photo")).to_have_attribute(
        "aria-pressed", "true"
    )
    sarah.locator(".checked", has_text="bag of flour").get_by_role("button", name="Change").click()
    check_page(sarah)
    press(sarah, "The paper bag stands at the back on the left.")
    sees(sarah, "Taken for: The paper bag stands")
    check_page(sarah)

    tap(console, "Slips and lines")
    console.get_by_label("What they remembered").fill("copper pot\nrolling pin")
    tap(console, "Save, and type the next slip", "Sarah has written")
    tap(console, "Show the reveal", "Next")
    sees(wall, "What nobody wrote down")
    tap(console, "Next")
    expect(wall.locator("#screen")).not_to_contain_text("cat")
    with redraw(console):
        console.locator(".fc-candidates button").click()
    expect(wall.locator(".reveal-rows li")).to_contain_text("2 of 4 people")
    tap(console, "Next")
    tap(console, "Next")

    tap(console, "Debrief")
    for phone, word in ((sarah, "Surprised!"), (will, "suprised")):
        phone.get_by_label("One word").fill(word)
        phone.keyboard.press("Enter")
        sees(phone, f"Sent: {word}")
    sees(wall, "2 answers so far")
    expect(wall.locator("#screen")).not_to_contain_text("rised")
    check_page(will)
    tap(console, "Read the answers")
    tap(console, "Show all 2 new answers")
    console.get_by_label("Note").fill(
        "humbled, 驚いた, fun, fun, Fun, rushed, curious, مندهش, annoyed"
    )
    tap(console, "Add")
    expect(wall.locator(".slide-cloud li", has_text="rised")).to_have_text("surprised2")

    tap(console, "Ask the room", "A choice")
    console.get_by_label("The question").fill("Where would you look first next time?")
    console.get_by_label("The options").fill("The middle\nThe edges\nThe words")
    tap(console, "Ask it")
    press(sarah, "The middle")
    press(sarah, "The edges")
    sees(sarah, "Sent: The edges")
    tap(console, "Show 1 new answer")
    expect(wall.locator(".slide-bar b")).to_have_text(
        ["0 of 1 (0%)", "1 of 1 (100%)", "0 of 1 (0%)"]
    )

    while not console.get_by_text("What is one thing you will do?").count():
        tap(console, "Next")
    sees(sarah, "This answer is saved with your name")
    sarah.get_by_role("textbox", name="One sentence").fill(
        "Walk the yard twice; then ask Will, 李明"
    )
    tap(console, "Next")
    sees(sarah, "How useful was this workshop")
    press(sarah, "Send")
    press(sarah, "4")
    tap(console, "Back", "Show 1 new answer")
    for text in (
        "Ask a colleague what they saw before I tell them",
        "Check the exits",
        "Take a photo of the site on arrival, and again on leaving",
    ):
        console.get_by_label("Note").fill(text)
        tap(console, "Add")
    tap(console, "Next", "Show 1 new answer")

    sarah.get_by_role("link", name="Your card to take home").click()
    expect(sarah.locator(".commitment")).to_contain_text("Walk the yard twice")
    expect(sarah.locator(".counts b").first).to_have_text("3")
    assert sarah.evaluate("getComputedStyle(document.querySelector('.counts')).display") == "flex"
    check_page(sarah)
    with sarah.expect_download() as saved:
        sarah.get_by_role("link", name="Remind me on").click()
    assert "SUMMARY:Walk the yard twice\\; then ask Will\\, 李明" in saved.value.path().read_text(
        "utf-8"
    )

    tap(console, "On to the report")
    with console.expect_download() as cards:
        tap(console, "Print the cards to take home")
    assert len(pdf_pages(cards.value.path())) == 4
    notes = load(kit.home.data).notes
    assert notes.dropna(subset="player")[["kind", "player"]].to_numpy().tolist() == [
        ["commitment", "Sarah Johnson"]
    ]


def test_a_photo_with_no_key_is_lit_after_a_tap_for_each_thing(kit, tmp_path):
    def drop_in(console):
        console.locator("input[type=file]").set_input_files(write_scenes(tmp_path, "yard.jpg"))
        expect(console.get_by_text("and plays next.")).to_be_visible()

    console, wall, sarah, will = open_room(kit, drop_in)
    write(sarah, "a forklift", "fire door", "a dog", "no idea")
    write(will, "yellow forklift", "the fire door", "dog")
    tap(console, "Close, and show the photo", "Yes, close it")
    sarah.locator(".checked", has_text="fire door").get_by_role("button", name="Show where").click()
    expect(sarah.locator("#screen")).not_to_have_attribute("aria-busy", "true")
    sarah.locator(".pointable").click(position={"x": 300, "y": 60})
    sees(sarah, "You have shown where it is.")

    tap(console, "Name what they wrote")
    expect(console.get_by_label("What is it?")).to_have_value("A forklift")
    with redraw(console):
        console.locator(".fc-frame").click(position={"x": 100, "y": 200})
    expect(console.get_by_label("What is it?")).to_have_value("Dog")
    tap(console, "Not in the photo")
    button(console, "Save, and show what was missed").click()
    expect(wall.locator(".reveal-rows span")).to_have_text(["A forklift", "Fire door"])
    tap(console, "Next", "Next")
    console.locator(".fc-candidates button").click()
    expect(wall.locator(".reveal-rows span")).to_have_text(["“Dog”"])
    key = Deck(kit.home.photos / "My photos").details
    assert sorted(key.statement) == ["A forklift", "Fire door"]


def test_lines_outlast_a_restart_and_a_close_that_was_undone(browser, tmp_path):
    pages = Pages(browser)
    with Room(tmp_path / "room.sqlite") as room:
        phone = pages.phone(room.open().join_url, "Ana")
        sitting = starting.start(room.ledger, {1: room.state.present}, [photo()])
        sittings.end_study(room.ledger, sitting.id)
        field = phone.get_by_label("One thing at a time.")

        def add_offline(*lines):
            field.wait_for()
            phone.context.set_offline(True)
            for line in lines:
                field.fill(line)
                field.press("Enter")

        add_offline("one", "two", "three")
        room.supervisor.set_phones(False)
        until(lambda: not room.supervisor.status().address)
        phone.context.set_offline(False)
        sees(phone, "Phones are off")
        phone.wait_for_timeout(1500)  # for each line to be turned away
        room.open()
        expect(phone.locator(".lines bdi")).to_have_text(["three", "two", "one"])

        add_offline("four", "five")
        commands.close(room.ledger, sitting.id)
        phone.context.set_offline(False)
        expect(phone.locator("#problem")).to_contain_text("The photo is back")
        sees(phone, "Check your lines")
        commands.reopen(room.ledger, sitting.id)
        for line in ("four", "five"):
            expect(field).to_have_value(line)
            field.press("Enter")
        expect(phone.locator(".lines li")).to_have_count(5)
        pages.close()
    assert pages.faults == []
