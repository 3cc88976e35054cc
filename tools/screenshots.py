"""Takes the screenshots in docs/images, of simulated players.

python -m tools.screenshots
"""

import random
import re
import tempfile
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from facilitator import simulate
from facilitator.console import library
from facilitator.decks.folder import read_photo
from facilitator.decks.model import Photo
from facilitator.games.bluff import commands, simulation, starting
from facilitator.games.recall import reveal
from facilitator.games.recall import starting as recall
from facilitator.home import STARTER, bundled
from facilitator.views.render import data_uri, styles
from facilitator.views.slides import slide_html
from facilitator.workshop import sittings
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.records import Tag
from tests.browser.kit import Kit, launch_chromium, redraw, tap

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def save(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.wait_for_timeout(2000)  # for the pawns to land
    page.screenshot(path=IMAGES / f"{name}.jpg", quality=85)


def start(ledger: Ledger, photo: Photo) -> None:
    tables = enumerate(ledger.state.tables, 1)
    setups = [starting.TableSetup(number, seats, seats[0], [photo]) for number, seats in tables]
    sittings.end_study(ledger, starting.start(ledger, setups).id)


def play_without_a_key(kit: Kit) -> None:
    """The judges tap the larger things in a starter photo, and type about one in three."""
    rng, photo = random.Random(1), read_photo(bundled(STARTER) / "picnic.jpg")
    things = [each for each in photo.details if each.region and each.category == "object"]
    with Ledger(next(kit.home.data.glob("*.sqlite"))) as ledger:
        sittings.end_all(ledger, max(ledger.state.sittings))
        start(ledger, replace(photo, details=()))
        for game in ledger.state.current_games:
            for thing in rng.sample(things, 4):
                x, y, width, height = thing.region
                text = thing.statement if rng.random() < 0.35 else None
                tag = Tag(None, None, x + width / 2, y + height / 2)
                commands.rule(ledger, game.number, truth=True, text=text, tag=tag)
        sittings.end_all(ledger, max(ledger.state.sittings))
        sittings.reveal(ledger, max(ledger.state.sittings))


def seat_a_room(kit: Kit) -> None:
    rng, photo = random.Random(4), read_photo(bundled(STARTER) / "bakers-table.jpg")
    with library.create(kit.home, "Example", simulate.NAMES, simulated=True) as ledger:
        start(ledger, photo)
        simulate.play_game(ledger, 2, rng)
        for game, turns in ((1, 9), (3, 16), (4, 12)):
            for _ in range(turns):
                simulation.play_turn(ledger, game, rng)


def save_the_reveal(kit: Kit) -> None:
    with Ledger(next(kit.home.data.glob("*.sqlite"))) as ledger:
        photo = read_photo(bundled(STARTER) / "workbench.jpg")
        sitting = recall.start(ledger, dict(enumerate(ledger.state.tables, 1)), [photo])
        for game in sitting.games:
            simulate.play_game(ledger, game, random.Random(game))
        slide = reveal.current(ledger.state, sitting)[0][0]
    wall = kit.page()
    wall.set_content(
        f"<style>{styles('theme.css', 'slides.css')} body {{ margin: 0; height: 100vh }}</style>"
        f"{slide_html(slide, data_uri(photo.jpeg))}"
    )
    wall.wait_for_timeout(1000)
    save(wall, "reveal")


def main() -> None:
    with (
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
        Kit(launch_chromium(playwright), Path(folder) / "home") as kit,
    ):
        seat_a_room(kit)
        page = kit.resume()
        save(page, "tables")
        tap(page, "Open table 1", "Judge mode: see the photo", "Only the judge can see this screen")
        frame = page.locator(".fc-frame")
        frame.wait_for()
        box = frame.bounding_box()
        frame.click(position={"x": 0.2 * box["width"], "y": 0.77 * box["height"]})
        save(page, "judge")
        tap(page, "All tables", "Simulate the rest", "Show the photo again", "Debrief")
        while not page.locator(".slide-photo").count():
            with redraw(page):
                page.keyboard.press("ArrowRight")
        save(page, "debrief")
        tap(page, "Close", "Choose another game", re.compile("^Picture Party"))
        tap(page, "Start Picture Party", "Draw the first card", "Open table 1")
        for _ in range(3):
            tap(page, "Side 1", "Simulate the votes", "Reveal the votes", "Next round")
        tap(page, "Side 1", "Simulate the votes", "Reveal the votes")
        save(page, "party")
        play_without_a_key(kit)
        tap(page, "What did they notice?")
        page.locator(".fc-group").first.wait_for()
        tap(page, "Not now")  # the deck has a key for this photo
        save(page, "details")
        save_the_reveal(kit)


if __name__ == "__main__":
    main()
