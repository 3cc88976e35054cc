"""A whole workshop as the trainer's guide describes it, from the built wheel in an empty folder."""

import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from facilitator import load
from facilitator.simulate import NAMES
from tests.browser.kit import WALL, Kit, button, redraw, tap
from tests.browser.room_pages import PHONE, Pages, press, sees, shows_photos
from tests.support import make_deck, pdf_text

pytestmark = pytest.mark.browser

ROOT = Path(__file__).parents[2]


@pytest.fixture
def installed(browser, tmp_path):
    """The wheel's own files come first on the path; its dependencies are this environment's."""
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(tmp_path)]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    with Kit(browser, tmp_path / "home") as kit:
        kit.env["PYTHONPATH"] = str(tmp_path / "site")
        yield kit
    assert kit.faults == []
    assert list((tmp_path / "site" / "facilitator" / "console").glob("__pycache__/app.*"))


def fill(page, label, text):
    with redraw(page):
        page.get_by_label(label, exact=True).fill(text)
        page.keyboard.press("Tab")


def test_23_people_from_the_first_start_to_the_report(installed, tmp_path):
    kit = installed
    kit.env["PYTHONDONTWRITEBYTECODE"] = ""
    console, pages = kit.open(), Pages(kit.browser)
    pages.contexts, pages.faults = kit.contexts, kit.faults
    assert len(list(kit.home.notebooks.glob("*.ipynb"))) == 7
    assert len(list((kit.home.photos / "starter").glob("*.jpg"))) == 12

    # The day before: own photos, names, one table on paper.
    make_deck(tmp_path / "mine", 10)
    tap(console, "Add photos")
    console.locator(".fc-adders input[type=file]").set_input_files(
        list((tmp_path / "mine").iterdir())
    )
    expect(console.get_by_text("Added 10 photos.")).to_be_visible()
    tap(console, "Start")
    fill(console, "Names", "; ".join(f"{name} <p{n}@example.org>" for n, name in enumerate(NAMES)))
    tap(console, "Continue", "People", "Table 4 on paper", "Paper and files")
    with console.expect_download() as pack:
        tap(console, "Make the paper pack")
    assert "Tomás" in pdf_text(pack.value.path())

    # In the room: the projector, a phone for table 1 and for table 2; table 3 on the laptop.
    tap(console, "Projector and phones", "Turn phones on")
    wall_url = console.get_by_role("link", name="Open the projector window").get_attribute("href")
    wall = pages.projector(wall_url, WALL)
    join = console.locator(".fc-room-address").inner_text().strip()
    phones = [pages.phone(join, f"Table {table}", PHONE) for table in (1, 2)]
    tap(console, "Game")
    with redraw(console):
        console.get_by_label("Photos", exact=True).select_option(label="My photos")
    with redraw(console):
        console.get_by_label("Equal turns").check()
    tap(console, "Start Bluff and Challenge", "Show the photo")
    shows_photos(wall)
    tap(console, "Hide the photo now", "Open table 3")
    shows_photos(wall, 0)
    tap(console, "Judge mode: see the photo", "Only the judge can see this screen")
    tap(console, "The kite is blue.", "“Bluff!”", "False: the bluff worked")

    kit.kill_kernels()
    for phone in phones:  # the tables play on while the console is down
        press(phone, "Show me the photo", "A mistake nobody caught", *["True"] * 9)
        sees(phone, "share the win")
    button(console, "Reload").click()
    expect(console.locator(".fc-speaker")).to_have_text("Olu’s turn")
    tap(console, *["True"] * 9, "All tables", "Done", "Memory check first", *["12"] * 8)
    tap(console, "Show the photo again")
    shows_photos(wall)

    tap(console, "Table 4", "Copy the sheet’s ticks", "2", "True", "3", "False", "Save the game")
    tap(console, "Game", "Choose another game", re.compile("^Picture Party"), "More settings")
    fill(console, "Spaces to FINISH", "1")
    tap(console, "Start Picture Party", "Draw the first card", "Open table 3", "Side 1")
    tap(console, *["▲ Noor"] * 5, "● Malik", "Reveal the votes")
    sees(wall, "share the win")
    tap(console, "All tables", "End all tables", "Yes, end all tables", "Debrief")
    expect(wall.locator(".slide h2")).to_have_text("How did that feel?")

    # The next day.
    kit.stop()
    kit.wait_a_day()
    console = kit.resume()
    tap(console, "Report")
    console.get_by_label("Client").fill("Example Ltd")
    with console.expect_download() as download:
        button(console, "Save the report").click()
    report = pdf_text(download.value.path())
    assert "Example Ltd" in report
    assert [name for name in NAMES if re.search(rf"\b{name}\b", report)] == []

    log = load(kit.home.data)
    assert log.turns.groupby("table").size().to_dict() == {1: 10, 2: 10, 3: 10, 4: 2}
    assert log.turns.photo.str.startswith("photo-").all()
    assert (len(log.memory_checks), log.votes.moved.sum(), log.details.bluffed.sum()) == (8, 5, 1)
    assert b"example.org" not in next(kit.home.data.glob("*.sqlite")).read_bytes()
