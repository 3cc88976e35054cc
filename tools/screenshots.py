"""Takes the screenshots in docs/images, of simulated players.

python -m tools.screenshots
"""

import random
import re
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from facilitator import simulate
from facilitator.console import shelf
from facilitator.decks.folder import read_photo
from facilitator.home import STARTER, bundled
from facilitator.workshop import planning, sittings
from tests.browser.kit import Kit, launch_chromium, redraw, tap

IMAGES = Path(__file__).parents[1] / "docs" / "images"


def save(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.wait_for_timeout(2000)  # for the pawns to land
    page.screenshot(path=IMAGES / f"{name}.jpg", quality=85)


def seat_a_room(kit: Kit) -> None:
    rng, photo = random.Random(4), read_photo(bundled(STARTER) / "bakers-table.jpg")
    with shelf.create(kit.home, "Example", simulate.NAMES, simulated=True) as ledger:
        planning.start(ledger, planning.Options(), [photo], None)
        sittings.end_study(ledger, max(ledger.state.sittings))
        simulate.play_game(ledger, 2, rng)
        for game, turns in ((1, 9), (3, 16), (4, 12)):
            for _ in range(turns):
                simulate.play_turn(ledger, game, rng)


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


if __name__ == "__main__":
    main()
