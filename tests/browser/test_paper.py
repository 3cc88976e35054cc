"""The paper side in Chromium: the pack as it prints, and its two screens."""

import re

import pytest
from playwright.sync_api import expect

from facilitator import load
from facilitator.documents.pack import write_pack
from facilitator.workshop import people
from tests.browser.kit import button, redraw, tap
from tests.documents.paper import GAME, HEADER, NAMES, Desk, other_table, write_key
from tests.support import pdf_text

pytestmark = pytest.mark.browser


def test_each_page_of_the_pack_takes_one_sheet_of_a4_or_letter(browser, tmp_path):
    desk = Desk(tmp_path)
    write_key(desk.deck, [f"large-thing-{number}" for number in range(40)])
    names = ["W" * 60, "李明", "محمد", *NAMES[3:], "Ivy", "Jo"]
    with desk.room(names=names) as ledger:
        people.seat(ledger, [list(range(1, 11))])
    page = browser.new_page()
    for workshop in (None, desk.file):
        write_pack(workshop, tmp_path / "pack.html", desk.deck)
        page.goto((tmp_path / "pack.html").as_uri())
        widths = page.evaluate("[...document.images].map(image => image.naturalWidth)")
        assert len(widths) == 6 and all(widths)
        for paper in ("A4", "Letter"):
            sheets = re.findall(rb"/Type /Page\b", page.pdf(format=paper))
            assert len(sheets) == page.locator(".page").count()
    page.close()


def test_a_trainer_prints_copies_ticks_uploads_and_exports(kit):
    desk = Desk(kit.home.root)
    desk.file = kit.home.data / "day.sqlite"
    with desk.room() as ledger:
        desk.start_bluff(ledger)
    page = kit.resume()
    tap(page, "Paper and files")
    with page.expect_download() as pack:
        tap(page, "Make the paper pack")
    assert "Key to card 2: market" in pdf_text(pack.value.path())

    tap(page, re.compile("Table 1"), "2", "True", "Ticked")
    with redraw(page):
        page.keyboard.press("f")
    tap(page, "Save the game")
    expect(page.get_by_text("✓ Entered")).to_be_visible()

    def upload(rows):
        content = f"{HEADER}\n{other_table(rows)}".replace(",", ";").encode("utf-16")
        file = {"name": "table two.csv", "mimeType": "text/csv", "buffer": content}
        page.locator("input[type=file]").set_input_files(file)

    upload(GAME.replace("Ben,no,yes", "Ben,,yes"))
    expect(page.get_by_text("Row 3, column true: a challenge needs a ruling")).to_be_visible()
    upload(GAME)
    expect(page.get_by_text("Fills in game 2")).to_be_visible()
    button(page, "Import").click()
    expect(page.get_by_text("Filled in game 2")).to_be_visible()

    with page.expect_download() as workbook:
        tap(page, "Export to Excel")
    assert workbook.value.suggested_filename == "workshop.xlsx"
    scores = load(desk.file).scores.query("role == 'player'")
    assert scores.score.tolist() == [1, 2, 0, 7, 0, 3]
