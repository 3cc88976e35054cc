"""The console in Chromium, beside a bare ipywidgets button under the same Voilà.

python -m benchmarks.console
"""

import random
import statistics
import tempfile
import time
from pathlib import Path

import nbformat
from playwright.sync_api import sync_playwright

from facilitator.console import library
from facilitator.decks.folder import list_photos
from facilitator.games.bluff.starting import BluffOptions
from facilitator.home import STARTER, bundled
from facilitator.launch.common import CONSOLE_NOTEBOOK
from facilitator.workshop import planning, sittings
from facilitator.workshop.kinds import KINDS
from tests.browser.kit import Kit, button, launch_chromium, tap

TAPS, LAUNCHES = 150, 7

BARE = """
import ipywidgets
button, label = ipywidgets.Button(description="True"), ipywidgets.HTML("0")
button.on_click(lambda _: setattr(label, "value", str(int(label.value) + 1)))
ipywidgets.VBox([button, label.add_class("fc-table-scores")])
"""
# From the click until the frame that shows the new score has been painted.
TIME_A_TAP = """async (button) => {
  const scores = document.querySelector(".fc-table-scores"), before = scores.textContent;
  const changed = new Promise((resolve) => {
    const watch = new MutationObserver(() => {
      if (scores.textContent !== before) resolve(watch.disconnect());
    });
    watch.observe(scores, { subtree: true, childList: true, characterData: true });
  });
  const start = performance.now();
  button.click();
  await changed;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}"""


def bare_kit(browser, folder):
    """The same command on another notebook, so that the floor has the same server."""
    kit = Kit(browser, folder / "bare")
    kit.home.notebooks.mkdir(exist_ok=True)
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BARE)], metadata=kernel)
    nbformat.write(notebook, kit.home.notebooks / CONSOLE_NOTEBOOK)
    return kit


def launch(kit, first_button):
    started = time.perf_counter()
    kit.start()
    page = kit.page()
    page.goto(kit.url, wait_until="commit")
    button(page, first_button).wait_for()
    return page, time.perf_counter() - started


def time_taps(page):
    target, rng, times = button(page, "True"), random.Random(1), []
    for _ in range(TAPS):
        time.sleep(rng.uniform(0.15, 0.2))  # uneven, so as not to fall in step with the frames
        times.append(target.evaluate(TIME_A_TAP))
    return statistics.median(times), statistics.quantiles(times, n=20)[-1]


def taps_in_a_game(browser, folder, tables):
    with Kit(browser, folder / f"tables-{tables}") as kit:
        with library.create(kit.home, "", [f"Player {n}" for n in range(6 * tables)]) as ledger:
            photos, _ = planning.draw_photos(
                list_photos(bundled(STARTER)), 1, set(), random.Random(1)
            )
            planning.start(ledger, KINDS["bluff"], BluffOptions(target=1000), photos, None)
            sittings.end_study(ledger, ledger.state.sitting.id)
        page = kit.resume()
        if tables > 1:
            tap(page, "Open table 1")
        tap(page, "Judge mode: see the photo", "Only the judge can see this screen")
        return time_taps(page)


def main():
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        browser, folder = launch_chromium(playwright), Path(scratch)
        floors, launches = [], []
        for _ in range(LAUNCHES):
            with bare_kit(browser, folder) as kit:
                floors.append(launch(kit, "True")[1])
            with Kit(browser, folder / "home") as kit:
                launches.append(launch(kit, "Rehearse")[1])
        floor, ours = statistics.median(floors), statistics.median(launches)
        print(
            f"launch: bare {floor:.2f} s, console {ours:.2f} s: {ours / floor:.2f} times (goal 1.3)"
        )

        with bare_kit(browser, folder) as kit:
            floor, floor_p95 = time_taps(launch(kit, "True")[0])
        print(f"tap, bare button: median {floor:.1f} ms, p95 {floor_p95:.1f} ms")
        for tables in (1, 40):
            median, p95 = taps_in_a_game(browser, folder, tables)
            print(
                f"tap, judge mode, {tables} of {tables} tables playing: median {median:.1f} ms, "
                f"{median / floor:.2f} times (goal 2); p95 {p95:.1f} ms (goal 100)"
            )


if __name__ == "__main__":
    main()
