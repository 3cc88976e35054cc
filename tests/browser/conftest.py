import os

import pytest

from tests.browser.kit import Kit, find_chromium, fonts_in_use, launch_chromium


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "takes_one_sheet" in item.name:  # the printed pages
            item.add_marker("layout")


@pytest.fixture(scope="session")
def browser(pytestconfig):
    from playwright.sync_api import expect, sync_playwright

    if find_chromium() is None:
        if os.environ.get("CI"):
            pytest.fail("CI must run the browser tests, but has no Chromium.")
        pytest.skip("No Chromium, Chrome or Edge found. Install one, or set FACILITATOR_BROWSER.")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        if pytestconfig.getoption("--plain-fonts"):
            used = fonts_in_use(chromium)
            assert {"DejaVu Sans", "DejaVu Serif"} <= used, used
            assert all(font.startswith(("DejaVu", "Liberation")) for font in used), used
        yield chromium
        chromium.close()


@pytest.fixture
def kit(browser, tmp_path):
    """The real `facilitator` command in an empty home. Prepare `kit.home`, then `kit.open()`."""
    with Kit(browser, tmp_path / "home") as running:
        yield running
    assert running.faults == []
