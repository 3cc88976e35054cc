"""Names as they really come, measured as Chromium draws them."""

import math
from itertools import product

import pytest

from facilitator.analysis import debrief
from facilitator.games.bluff import commands as bluff
from facilitator.games.party import commands as party
from facilitator.home import Home
from facilitator.workshop import people, sittings
from facilitator.workshop.access import Request, Seat
from tests.browser.drawn import Window, screen_of
from tests.browser.kit import LAPTOP, WALL, button
from tests.browser.room_pages import PHONE, SMALL_PHONE, press
from tests.console.driver import Driver
from tests.room.stage import photo, seat_tables, start_bluff, start_party

pytestmark = pytest.mark.layout

OLD_WALL = {"width": 1024, "height": 768}
FROM_THE_BACK = 0.025  # of the wall's height
AT_ARMS_LENGTH = 13  # pixels

CALLED = {
    "Sarah Johnson": "Sarah Johnson",
    "María del Carmen Rodríguez": "María del Carmen",
    "María del Pilar Rodríguez": "María del Pilar",
    "Oluwadamilola Adeyemi-Okonkwo": "Oluwadamilola",
    "David Miller": "David M.",
    "Dr Venkatanarasimha Rajuvaripet": "Venkatanarasimha",
    "Sarah Jones": "Sarah Jones",
    "Nguyễn Thị Minh Khai": "Nguyễn Thị Minh Khai",
    "David van der Berg": "David B.",
    "山田 太郎": "山田 太郎",
}
GIVEN = (
    "Christopher Alexandra Mohammed Priya Tom Wolfgang Aisha Jean-Baptiste Ingrid Will Margaret "
    "Kwame Yuki Olga Francesca Noor Bartholomew Emma Diego Hannah Siobhán Omar Zoë"
)
FAMILY = "Williams Patel Fernández O’Connor Schneider Smith Kowalczyk Haddad Thompson Andersson"
NAMES = [*CALLED, *(f"{g} {f}" for f, g in product(FAMILY.split(), GIVEN.split()))]


@pytest.fixture(scope="module")
def window(browser):
    shared = Window(browser)
    yield shared
    shared.context.close()
    assert shared.faults == []


@pytest.fixture
def room(tmp_path):
    ledgers = []

    def make(tables, size, mode="judge"):
        path = tmp_path / "data" / f"{len(ledgers)}.sqlite"
        ledgers.append(people.create_workshop(path, NAMES[: tables * size], "Team day"))
        ledgers[-1].db.execute("PRAGMA synchronous = OFF")
        seat_tables(ledgers[-1], size, mode)
        return ledgers[-1]

    yield make
    for ledger in ledgers:
        ledger.close()


def check(window, ledger, players, least, pages=1):
    """These players' names are all drawn, and no name is cut, overlapped, split or too small."""
    state = ledger.state
    found = window.measure([state.short_name(player) for player in state.players], pages)
    faults = [each for each in found if each["fault"] or each["size"] < least - 0.01]
    assert not faults, f"{faults} at {window.page.viewport_size}"
    assert {state.short_name(player) for player in players} <= {each["name"] for each in found}
    shortened = [p.name for p in state.players.values() if p.name != state.short_name(p.id)]
    assert not [each for each in found if any(name in each["text"] for name in shortened)]


def check_walls(window, ledger, players):
    """Up to four tables share a page, and beyond that three or more do, or two tables of ten."""
    html, tables = screen_of(ledger, "projector"), ledger.state.tables
    most_pages = (
        1 if len(tables) <= 4 else math.ceil(len(tables) / (3 if len(tables[0]) < 10 else 2))
    )
    for viewport in sorted((WALL, OLD_WALL), key=window.page.viewport_size.__ne__):
        window.open("projector", viewport)
        window.show(html)
        pages = window.page.evaluate("document.querySelector('[data-dots]')?.dataset.dots.length")
        assert (pages or 1) <= most_pages
        check(window, ledger, players, FROM_THE_BACK * viewport["height"], pages or 1)


def test_the_names_that_are_measured_are_the_short_ones(room):
    state = room(1, 10).state
    assert {p.name: state.short_name(p.id) for p in state.players.values()} == CALLED


@pytest.mark.parametrize("tables", [1, 2, 3, 4, 7, 13, 40])
def test_the_wall_in_bluff(window, room, tables):
    ledger = room(tables, 6)
    state = ledger.state
    check_walls(window, ledger, state.players)
    sitting = start_bluff(ledger, judge=1)
    check_walls(window, ledger, [seats[1] for seats in state.tables])
    sittings.end_study(ledger, sitting)
    for game in state.games.values():
        bluff.rule(ledger, game.number, truth=False, bluff=True, challenger=game.seats[5])
    check_walls(window, ledger, [p for game in state.games.values() for p in game.scores])
    sittings.end_all(ledger, sitting)
    sittings.reveal(ledger, sitting)
    check_walls(window, ledger, [p for game in state.games.values() for p in game.winners])


def all_vote(ledger, game):
    """Each for another player, but for the last two: the longest list of votes there can be."""
    votes = dict(zip(game.seats, [*game.seats[1:], game.seats[-1]], strict=True))
    party.reveal(ledger, game.number, votes=votes)


@pytest.mark.parametrize(
    ("tables", "size"), [(1, 6), (1, 10), (2, 10), (3, 6), (4, 6), (5, 6), (6, 10), (40, 6)]
)
def test_the_wall_in_party(window, room, tables, size):
    ledger = room(tables, size)
    state = ledger.state
    start_party(ledger)
    for game in state.games.values():
        all_vote(ledger, game)
    check_walls(window, ledger, state.players)
    if tables == 1:
        party.next_round(ledger, 1, 2)
        party.choose_side(ledger, 1, 2, state.games[1].rules.card[0])
        check_walls(window, ledger, state.players)


def test_the_slides_that_name_winners(window, room):
    ledger = room(7, 6)
    sitting = start_bluff(ledger)
    sittings.end_study(ledger, sitting)
    for game in [*ledger.state.games] * 5:  # all five share the win
        bluff.rule(ledger, game, truth=True)
    sittings.end_all(ledger, sitting)
    slides = [s for s in debrief.slides(ledger, names=True) if s["id"].startswith("winners")]
    games = iter(ledger.state.games.values())
    for slide in slides:
        ledger.set_desk("slide", slide)
        check_walls(window, ledger, [p for _ in slide["items"] for p in next(games).winners])
    assert next(games, None) is None


@pytest.fixture
def trainer(window, tmp_path):
    window.open("console", LAPTOP)
    driver = Driver(Home(tmp_path))
    yield driver
    driver.app.close()


def check_console(window, trainer, players):
    trainer.console.loop.act(lambda: None)
    window.show_console(trainer)
    check(window, trainer.console.ledger, players, AT_ARMS_LENGTH)


@pytest.mark.parametrize("tables", [1, 4, 40])
def test_the_console_in_bluff(window, room, trainer, tables):
    ledger = room(tables, 6)
    trainer.console.use(ledger)
    sitting = start_bluff(ledger, judge=4)
    sittings.end_study(ledger, sitting)
    bluff.rule(ledger, 1, truth=False, bluff=True, challenger=2)
    bluff.rule(ledger, 1, truth=True)
    if tables > 1:
        check_console(window, trainer, [p for g in ledger.state.games.values() for p in g.scores])
        trainer.console.look_at(1)
    check_console(window, trainer, range(1, 7))
    assert "María del Pilar" in trainer.buttons
    assert f"Undo {'Sarah' if tables == 1 else 'Sarah Johnson'}’s turn" in trainer.buttons
    trainer.tap("Judge mode: see the photo", "Only the judge can see this screen")
    check_console(window, trainer, range(1, 7))
    sittings.end_all(ledger, sitting)
    check_console(window, trainer, ledger.state.games[1].scores)


@pytest.mark.parametrize(("tables", "size"), [(1, 6), (1, 10), (40, 6)])
def test_the_console_in_party(window, room, trainer, tables, size):
    ledger = room(tables, size)
    trainer.console.use(ledger)
    start_party(ledger)
    game = ledger.state.games[1]
    party.choose_side(ledger, 1, 1, game.rules.card[0])
    if tables > 1:
        check_console(window, trainer, ledger.state.players)
        trainer.console.look_at(1)
    check_console(window, trainer, game.seats)
    assert {"▲ María del Carmen", "■ María del Pilar"} <= set(trainer.buttons)
    all_vote(ledger, game)
    check_console(window, trainer, game.seats)


@pytest.mark.parametrize("viewport", [SMALL_PHONE, PHONE], ids=["small", "usual"])
def test_the_phones(window, room, viewport):
    window.open("phone", viewport)
    ledger, seat = room(1, 10, "phones"), Seat("player", 2)
    window.show(screen_of(ledger, "guest"))
    assert button(window.page, "María del Pilar Rodríguez").is_visible()
    start_party(ledger)
    game = ledger.state.games[1]
    party.choose_side(ledger, 1, 1, game.rules.card[0])
    window.show(screen_of(ledger, seat, [seat]))
    check(window, ledger, game.seats, 12)
    all_vote(ledger, game)
    window.show(screen_of(ledger, seat, [seat]))
    check(window, ledger, game.seats, 12)

    ledger = room(1, 6, "phones")
    sittings.end_study(ledger, start_bluff(ledger, judge=4))
    bluff.rule(ledger, 1, truth=False, bluff=True, challenger=2)
    window.show(screen_of(ledger, seat, [seat]))
    check(window, ledger, ledger.state.players, 12)


SETTLED = "![...document.querySelectorAll('button')].some(button => button.style.pointerEvents)"
OUT_OF_REACH = """selector => [...document.querySelectorAll(selector)].filter(element => {
    if (!element.checkVisibility()) return false;
    const box = element.getBoundingClientRect(), x = box.left + box.width / 2;
    const hit = y => element.contains(document.elementFromPoint(x, y));
    return !hit(box.top + 2) || !hit(box.bottom - 2);
}).map(element => element.textContent.trim() || element.id)"""


@pytest.mark.parametrize("viewport", [SMALL_PHONE, PHONE], ids=["small", "usual"])
def test_a_judge_with_two_photos_reaches_every_ruling_and_no_banner_covers_the_heading(
    window, room, viewport
):
    ledger, seat, page = room(1, 6), Seat("table", 1), window.page
    sittings.end_study(ledger, start_bluff(ledger, judge=4, photos=lambda _: [photo(1), photo(2)]))
    bluff.rule(ledger, 1, truth=True)
    bluff.rule(ledger, 1, truth=True)
    window.open("phone", viewport)
    window.show(screen_of(ledger, seat, [seat]))
    press(page, "Show me the photo")
    page.wait_for_function(SETTLED)
    page.wait_for_function("[...document.images].every(image => image.naturalWidth)")
    assert page.locator("#rulings button:visible").count() == 7
    assert page.evaluate(OUT_OF_REACH, "h1, .taggable, #rulings button") == []

    page.locator(".taggable").first.click(position={"x": 50, "y": 70})
    page.evaluate("""() => {
        offline.textContent = document.body.dataset.offline;
        problem.textContent = document.body.dataset.unanswered;
    }""")
    assert page.evaluate(OUT_OF_REACH, "#notices p, .bar, h1, #rulings button") == []
    page.evaluate("offline.textContent = problem.textContent = ''")

    press(page, "“Challenge!”")
    assert page.evaluate(OUT_OF_REACH, "h1, #who button") == []
    check(window, ledger, [1, 2, 3, 4, 6], 12)
    press(page, "Cancel")

    window.show(screen_of(ledger, seat, [seat], [Request(47, seat)]))
    page.wait_for_function(SETTLED)
    assert button(page, "Allow").is_visible()
    assert page.evaluate(OUT_OF_REACH, ".request button, h1, #rulings button") == []


def test_what_the_judge_half_typed_outlasts_a_reload_but_not_the_turn(window, room):
    ledger, seat, page = room(1, 6), Seat("table", 1), window.page
    sittings.end_study(ledger, start_bluff(ledger))
    said = page.locator("[data-text]")
    for typed in ("", "A red ca"):
        window.open("phone", PHONE)
        window.show(screen_of(ledger, seat, [seat]))
        assert said.input_value() == typed
        if not typed:
            press(page, "Show me the photo")
            page.get_by_text("The key, and what was said").click()
            said.fill("A red ca")
    bluff.rule(ledger, 1, truth=True)
    window.show(screen_of(ledger, seat, [seat]))
    assert said.input_value() == ""
