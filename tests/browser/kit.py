"""Running the kit as a trainer does, for browser tests, benchmarks and screenshots."""

import contextlib
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from facilitator.home import Home
from facilitator.views.render import styles
from facilitator.workshop import serving
from tests.room.stage import until
from tests.support import phase_with

LAPTOP = {"width": 1366, "height": 768}
WALL = {"width": 1920, "height": 1080}


def find_chromium():
    usual = [
        os.environ.get("FACILITATOR_BROWSER", ""),
        *("chromium", "chromium-browser", "google-chrome", "chrome", "msedge"),
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
        r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
    ]
    return next(filter(None, map(shutil.which, usual)), None)


def launch_chromium(playwright):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    return playwright.chromium.launch(executable_path=find_chromium(), args=quiet)


def fonts_in_use(browser):
    """The families with which Chromium really draws the kit's type, in several scripts."""
    lines = (
        f'<p style="font-family: var(--{kind})">Ana 李 प्रिया</p>' for kind in ("sans", "serif")
    )
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(f"<style>{styles('theme.css')}</style>{''.join(lines)}")
        send = context.new_cdp_session(page).send
        send("DOM.enable")
        send("CSS.enable")
        root = send("DOM.getDocument")["root"]["nodeId"]
        nodes = send("DOM.querySelectorAll", {"nodeId": root, "selector": "p"})["nodeIds"]
        drawn = [send("CSS.getPlatformFontsForNode", {"nodeId": node}) for node in nodes]
    return {font["familyName"] for each in drawn for font in each["fonts"]}


def button(page, label):
    return page.get_by_role("button", name=label, exact=isinstance(label, str))


def tap(page, *labels):
    """Click each button, and wait until the console has drawn its answer."""
    for label in labels:
        target = button(page, label).first
        if (phase := phase_with(label)) and not target.is_visible():
            target.or_(button(page, phase)).first.wait_for()
            if not target.is_visible():
                tap(page, phase)
        target.wait_for()
        with redraw(page):
            target.click()


@contextlib.contextmanager
def redraw(page):
    drawn = page.locator(".fc-app").get_attribute("data-drawn")
    yield
    page.wait_for_function(
        "before => (document.querySelector('.fc-app').dataset.drawn ?? null) !== before", arg=drawn
    )
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


class Kit:
    def __init__(self, browser, root):
        self.browser = browser
        self.home = Home(Path(root))
        self.home.data.mkdir(parents=True, exist_ok=True)
        self.env = {"FACILITATOR_PHONE_HOST": "127.0.0.1", "WAKEPY_FAKE_SUCCESS": "1"}
        self.process = self.url = None
        self.contexts, self.faults = [], []

    def start(self, *arguments):
        options = ["--home", str(self.home.root), "--port", "0"]
        options += [] if "BROWSER" in self.env else ["--no-browser"]
        log = self.log = self.home.root.parent / "server.log"
        with log.open("wb") as output:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "facilitator", *arguments, *options],
                stdout=output,
                stderr=output,
                stdin=subprocess.DEVNULL,
                env=os.environ | self.env,
                start_new_session=True,  # as in a terminal of its own
            )
        while not (found := re.search(r"(http://\S+token=\w+)\s", log.read_text("utf-8"))):
            assert self.process.poll() is None, log.read_text("utf-8")
            time.sleep(0.02)
        self.url = found[1]

    def page(self, viewport=LAPTOP, **options):
        """A window of its own, which may ask nothing of any other machine."""
        context = self.browser.new_context(viewport=viewport, **options)
        context.set_default_timeout(60_000)
        context.on("request", self._check_request)
        context.on("weberror", self._check_error)
        self.contexts.append(context)
        return context.new_page()

    def open(self, viewport=LAPTOP):
        """The console under Voilà."""
        if self.process is None:
            self.start()
        page = self.page(viewport)
        page.goto(self.url)
        page.locator(".fc-app[data-drawn] .fc-page").wait_for()
        return page

    def open_lab(self):
        """The console in JupyterLab."""
        self.start("lab")
        page = self.page(WALL)
        page.goto(self.url)
        page.get_by_text(re.compile(r"ipykernel\) \| Idle")).wait_for()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
        return page

    def resume(self, viewport=LAPTOP):
        """The console, in the workshop that was last saved in `home.data`."""
        page = self.open(viewport)
        with redraw(page):
            page.locator(".fc-earlier").first.click()
        return page

    def kill_kernels(self):
        children = psutil.Process(self.process.pid).children(recursive=True)
        kernels = [child for child in children if "ipykernel_launcher" in _command_line(child)]
        assert kernels
        for kernel in kernels:
            kernel.kill()

    def cut_off(self, signal_name):
        """Signal the kit as a terminal does, and wait until it and its kernels have ended."""
        family = psutil.Process(self.process.pid).children(recursive=True)
        if os.name == "nt":
            self.process.kill()
        else:
            os.killpg(self.process.pid, getattr(signal, signal_name))
        self.process.wait(30)
        until(lambda: not any(map(serving.lives, family)))

    def wait_a_day(self):
        def serves_here(process):  # a room server writes to its file as it ends
            return any(str(self.home.data) in part for part in _command_line(process))

        until(lambda: not any(map(serves_here, psutil.process_iter())))
        then = time.time() - 25 * 3600
        for file in (*self.home.private.glob("*.json"), *self.home.data.glob("*.sqlite")):
            os.utime(file, (then, then))

    def stop(self):
        for context in self.contexts:
            context.close()
        self.contexts = []
        if self.process is not None and self.process.poll() is None:
            family = psutil.Process(self.process.pid).children(recursive=True)
            self.process.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.process.wait(10)
            for process in (self.process, *family):
                with contextlib.suppress(psutil.Error):
                    process.kill()
        self.process = None

    def __enter__(self):
        return self

    def __exit__(self, *exc_info):
        self.stop()
        log = self.home.private / "errors.log"
        if log.exists():
            self.faults.append(log.read_text("utf-8"))

    def _check_request(self, request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname != "127.0.0.1":
            self.faults.append(f"A request left the machine: {request.url}")

    def _check_error(self, event):
        if "blob:" in (event.error.stack or ""):  # the console's own scripts, not Jupyter's
            self.faults.append(event.error.stack)


def _command_line(process):
    with contextlib.suppress(psutil.Error):
        return process.cmdline()
    return []
