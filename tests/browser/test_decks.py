import pytest
from playwright.sync_api import expect

from facilitator.decks.folder import list_photos, read_photo
from facilitator.decks.wikimedia import API_VARIABLE
from tests.browser.kit import redraw, tap
from tests.decks.mock_commons import MockCommons
from tests.decks.pictures import write_scenes

pytestmark = pytest.mark.browser


@pytest.fixture
def camera_files(tmp_path):
    """Forty photos, padded to 12 MB: more than one message to the kernel can carry."""
    paths = write_scenes(tmp_path / "camera", *(f"{number}.jpg" for number in range(40)))
    for path in paths:
        with path.open("r+b") as file:
            file.truncate(12 * 2**20)
    yield paths
    for path in paths:
        path.unlink()


def drag(page, start, end):
    frame = page.locator(".fc-frame")
    frame.wait_for()
    box = frame.bounding_box()

    def move(x, y):
        page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"], steps=3)

    move(*start)
    page.mouse.down()
    move(*end)
    with redraw(page):
        page.mouse.up()


def test_upload_write_a_key_and_fetch_from_commons(kit, camera_files):
    deck = kit.home.photos / "My photos"
    with MockCommons(files=4) as commons:
        kit.env[API_VARIABLE] = commons.api
        page = kit.open()
        tap(page, "Photos")

        page.locator(".fc-adders input[type=file]").set_input_files(camera_files)
        expect(page.locator(".fc-adders progress")).to_be_visible()
        expect(page.get_by_text("Added 40 photos.")).to_be_visible(timeout=240_000)
        assert [read_photo(path).id for path in list_photos(deck)] == [
            read_photo(path).id for path in camera_files
        ]

        expect(page.locator(".fc-tile img")).to_have_count(40)
        page.locator(".fc-tile").first.click()
        drag(page, (0.6, 0.7), (0.2, 0.3))
        page.keyboard.type("Twelve <b>discs</b>\n")
        for number in range(1, 4):  # as fast as a machine can, with no waiting for the kernel
            box = page.locator(".fc-frame").bounding_box()
            page.mouse.click(box["x"] + box["width"] * number / 4, box["y"] + box["height"] * 0.8)
            page.keyboard.type(f"Pallet {'ABC'[number - 1]}\n")
        expect(page.locator(".fc-detail-list")).to_contain_text("Pallet C")
        expect(page.locator(".fc-detail-list")).to_contain_text("Twelve <b>discs</b>")
        detail, *pallets = read_photo(deck / "0.jpg").details
        assert detail.category == "count"
        assert detail.region == pytest.approx((0.2, 0.3, 0.4, 0.4), abs=0.01)
        middles = {p.statement: p.region.x + p.region.width / 2 for p in pallets}
        wanted = {"Pallet A": 0.25, "Pallet B": 0.5, "Pallet C": 0.75}
        assert middles == pytest.approx(wanted, abs=0.01)

        tap(page, "Back to the deck", "Find photos online", "Markets")
        expect(page.locator(".fc-finder .fc-tile img")).to_have_count(4)
        tap(page, "Scene 2")
        expect(page.locator(".fc-viewer")).to_contain_text("Simulated author 2")
        tap(page, "Add the ticked photos")
        expect(page.get_by_text("Added 1 photo.")).to_be_visible()
        assert read_photo(deck / "Scene 2.jpg").credit.licence == "CC0"
