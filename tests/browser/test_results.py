import re

import pytest
from playwright.sync_api import expect

from facilitator import simulate
from facilitator.analysis import debrief
from facilitator.games.bluff import simulation
from facilitator.views.render import data_uri, styles
from facilitator.views.slides import slide_html
from facilitator.workshop import notes, sittings
from tests.analysis import rooms
from tests.browser.kit import button, redraw, tap

pytestmark = pytest.mark.browser

OVERFLOWING = """() => [...document.querySelectorAll('.slide')].filter(slide => {
    const room = slide.querySelector('.slide-body').getBoundingClientRect();
    return [...slide.querySelectorAll('.slide-words > *, .slide-photo > *')].some(part => {
        const box = part.getBoundingClientRect();
        return box.top < room.top - 1 || box.bottom > room.bottom + 1 || box.right > room.right + 1;
    });
}).map(slide => slide.querySelector('h2').textContent)"""


def test_from_the_debrief_to_the_saved_report(kit):
    with rooms.create(kit.home.data / "monday.sqlite", rooms.AWKWARD) as ledger:
        rooms.play_everything(ledger)
    page = kit.resume()
    tap(page, "Debrief")
    expect(page.locator(".slide h2")).to_have_text("How did that feel?")
    with redraw(page):
        page.get_by_label("Three minutes").check()
    for _ in range(2):
        with redraw(page):
            page.keyboard.press("ArrowRight")
    page.get_by_label("Note", exact=True).fill("Zebulon will ask <b>why</b>")
    page.keyboard.press("Enter")
    expect(page.locator(".slide-items")).to_have_text("[a player] will ask <b>why</b>")
    page.reload()
    expect(page.locator(".slide-items")).to_be_visible()

    tap(page, "Close", "Charts", "Photo details")
    expect(page.locator(".fc-finding-text")).to_contain_text("no table mentioned: 0 of 4")
    with redraw(page):
        page.locator(".fc-questions button").nth(1).click()
    chart = page.get_by_alt_text(re.compile("^Chart: .* market.jpg"))
    assert chart.bounding_box()["height"] > 300

    tap(page, "Report")
    page.get_by_label("Client").fill("Harbour & Sons")
    expect(page.frame_locator("iframe").locator(".client")).to_contain_text("Harbour & Sons")
    tap(page, "Web page")
    with page.expect_download() as download:
        button(page, "Save the report").click()
    saved = download.value.path().read_text("utf-8")
    assert "Harbour &amp; Sons" in saved
    assert "Zebulon" not in saved


@pytest.mark.layout
def test_the_longest_words_fit_on_their_slides(browser, tmp_path):
    long = ("A long statement that goes on and on. " * 14)[:500]
    key = tuple(detail._replace(statement=long) for detail in rooms.KEY)
    names = [f"{name} {'W' * 50}" for name in simulate.NAMES[:8]]
    with rooms.create(tmp_path / "w", names) as ledger:
        rooms.play_everything(ledger, tables=2, habits=simulation.Habits(unchecked=0.4))
        for game in rooms.start(ledger, rooms.photo("long.jpg", key), tables=2):
            rooms.say(ledger, game, "cat", bluff=True, text=long)
        sittings.end_all(ledger, ledger.state.sitting.id)
        for note in (long, *["Six notes of a hundred letters. " * 3] * 7, *["Short"] * 12):
            notes.add_note(ledger, "takeaway", note)
        slides = debrief.slides(ledger, names=True)
    for words in ("W" * 60, "Щедрая Мышь " * 5, "李明" * 30, "MOMENTUM WORKSHOP " * 3, "🌸" * 40):
        for count in (1, 3, 8):
            slides.append({"title": words, "items": [words] * count, "ask": long[:120]})
            slides.append({"title": words, "quote": words * count, "card": 1})
            slides.append({"title": words * count})
    photo = data_uri(rooms.photo().jpeg)
    box = '<div style="width:100vw;height:100vh">{}</div>'
    boxes = "".join(box.format(slide_html(slide, photo)) for slide in slides)
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(f"<style>{styles('theme.css', 'slides.css')}</style>{boxes}")
        assert page.locator(".slide").count() == len(slides)
        for fonts in ("", "--sans: Verdana, 'DejaVu Sans'; --serif: 'DejaVu Serif', Georgia"):
            page.evaluate("fonts => document.body.style.cssText = fonts", fonts)
            for width, height in ((1920, 1080), (1366, 700), (1024, 768)):
                page.set_viewport_size({"width": width, "height": height})
                assert page.evaluate(OVERFLOWING) == [], (fonts, width)
