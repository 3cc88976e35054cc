"""The console: one open workshop, one screen, and the loop from a tap to the next drawing."""

import contextlib
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import ipywidgets

from facilitator.console import bookmark, frame, places
from facilitator.console.frame import Banner, Work
from facilitator.console.screen import Screen
from facilitator.console.toolkit import ui
from facilitator.console.toolkit.mount import Mount, Slot
from facilitator.console.toolkit.parts import Shell
from facilitator.decks.parallel import Progress
from facilitator.errors import KitError, RuleError
from facilitator.files import failure_message
from facilitator.home import Home
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.moves import StaleMove
from facilitator.workshop.storage import Replaced

if TYPE_CHECKING:
    from facilitator.console.room import RoomKeeper

T = TypeVar("T")

POLL_SECONDS = 0.04


class Console:
    """Everything that touches the screen or the ledger runs through `act`, one at a time."""

    def __init__(self, home: Home, clock: Callable[[], float] = time.time) -> None:
        self.home, self.clock = home, clock
        self.banner: Banner | None = None
        self.work: Work | None = None
        self.place = "start"
        self.game_in_view: int | None = None
        self.choosing_after: int | None = None  # the sitting after which a game is being chosen
        self.room: RoomKeeper | None = None
        self.image = lru_cache(maxsize=16)(self._image)
        self._ledger: Ledger | None = None
        self._screens: list[Screen] = []
        self._lock = threading.RLock()
        self._closed = threading.Event()
        self._moment: object = None
        self._bookmark = bookmark.read(home)
        mount = Mount(self.act)
        self.shell = mount.make(Shell)
        self.shell.on_msg(self._on_message)
        self._guarded(self._resume)
        if not self._screens:
            self.go("start")
        self.page = Slot(mount, self._describe())
        children = self.shell, self.page.widget
        self.widget = mount.make(ipywidgets.Box, children=children, _dom_classes=["fc-app"])

    # For screens

    @property
    def has_workshop(self) -> bool:
        return self._ledger is not None

    @property
    def ledger(self) -> Ledger:
        if self._ledger is None:
            raise RuleError("Start or open a workshop first.")
        return self._ledger

    @property
    def screen(self) -> Screen:
        return self._screens[-1]

    def use(self, ledger: Ledger | None, place: str = "game") -> None:
        """Work in this workshop from now on, or in none."""
        self._leave_screens()
        if self.room is not None:
            self.room.close()
        if self._ledger is not None:
            self._ledger.close()
        self._ledger, self.room = ledger, None
        self.game_in_view = self.choosing_after = None
        self.image.cache_clear()
        if ledger is not None:
            from facilitator.console.room import RoomKeeper

            ledger.clock = self.clock
            self.room = RoomKeeper(ledger)
        self.go(place if ledger else "start")

    def go(self, place: str) -> None:
        """Show one of `places.PLACES`."""
        screen = places.screen_for(place, self)
        self._leave_screens()
        self._screens, self.place = [screen], place

    def open(self, screen: Screen) -> None:
        """Show a screen on top of this one, until `back`."""
        self._screens.append(screen)

    def back(self) -> None:
        if len(self._screens) > 1:
            self._screens.pop().close()
        else:
            self.go("game" if self.has_workshop else "start")

    def notify(self, words: str) -> None:
        self.banner = Banner(words, is_error=False)

    def download(self, path: Path) -> None:
        """Hand a file that was just saved to the browser as well."""
        self.shell.send({"event": "download", "name": path.name}, [path.read_bytes()])

    def in_background(
        self, label: str, work: Callable[[Progress], T], done: Callable[[T], object]
    ) -> None:
        """Show progress in place of the screen while `work` runs on another thread."""
        job = self.work = Work(label)

        def progress(count: int, total: int) -> None:
            job.count, job.total = count, total

        def run() -> None:
            results: list[T] = []
            self._guarded(lambda: results.append(work(progress)))
            with self._lock:
                self.work = None
                if results:
                    self._guarded(lambda: done(results[0]))
                self._draw()

        threading.Thread(target=run, daemon=True).start()

    # The loop

    def act(self, action: ui.Action) -> None:
        with self._lock:
            self.banner = None
            self._guarded(action)
            self._draw()

    def watch(self) -> None:
        """Follow the file and the clock, and tell the browser that the kernel is alive."""
        for loop in (self._poll_for_ever, self._beat_for_ever):
            threading.Thread(target=loop, daemon=True).start()

    def poll(self, tick: bool = False) -> None:
        """Draw again if another window, a phone or the clock has changed anything."""
        with self._lock:
            before, changed = self.banner, []
            self._guarded(lambda: changed.append(self._has_changed(tick)))
            if any(changed) or self.banner != before:
                self._draw()

    def close(self) -> None:
        """Stop this console. A running room server stays, for the next one to find."""
        self._closed.set()
        with self._lock:
            self.page.close()
            self.widget.close()
            if self._ledger is not None:
                self._ledger.close()

    def _has_changed(self, tick: bool) -> bool:
        changed = self._ledger is not None and self._ledger.sync()
        if tick and self.room is not None:
            self.room.tick()
        return (tick and self.screen.tick()) or changed or self._now() != self._moment

    def _now(self) -> tuple[object, ...]:
        """All that the screen depends on which changes without a tap here or a write elsewhere."""
        work = self.work and (self.work.count, self.work.total)
        sitting = self._ledger.state.sitting if self._ledger else None
        if sitting is None:
            return None, False, work
        now, limit = self.clock(), sitting.play_deadline
        return (sitting.id, sitting.stage(now)), limit is not None and now >= limit, work

    def _draw(self) -> None:
        if self._closed.is_set():
            return
        before = self._moment
        self.page.update(self._describe())
        self.shell.send({"event": "drawn"})
        if frame.time_is_up(before, self._moment):
            self.shell.send({"event": "chime"})

    def _describe(self) -> ui.Node:
        self._moment, bodies = self._now(), []
        if self.work is None and self._screens:
            with self._ledger.lock if self._ledger else contextlib.nullcontext():
                self._guarded(lambda: bodies.append(self.screen.draw()))
        path = str(self._ledger.path) if self._ledger else ""
        mark = bookmark.Bookmark(path, self.place, self.game_in_view)
        if mark != self._bookmark:
            bookmark.write(self.home, mark)
            self._bookmark = mark
        return frame.page(self, bodies[0] if bodies else None)

    def _guarded(self, action: ui.Action) -> None:
        """ipywidgets would swallow the error, and the trainer would play on unawares."""
        try:
            action()
        except StaleMove as error:
            self.notify(str(error))
        except Replaced as error:
            self._guarded(lambda: self.use(Ledger(self.ledger.path)))
            self.banner = Banner(str(error))
        except KitError as error:
            self.banner = Banner(str(error))
        except OSError as error:
            self.banner = Banner(failure_message(error))
        except Exception as error:
            log = self.home.private / "errors.log"
            with contextlib.suppress(OSError):
                log.parent.mkdir(exist_ok=True)
                with log.open("a", encoding="utf-8") as file:
                    traceback.print_exc(file=file)
            self.banner = Banner(
                f"That did not work, through a fault in Facilitator ({error!r}). "
                f"Everything shown before is saved. The details are in {log}."
            )

    def _resume(self) -> None:
        mark = self._bookmark
        if mark.workshop and Path(mark.workshop).is_file():
            self.use(Ledger(Path(mark.workshop)))
            self.game_in_view = mark.game
        if mark.place in (places.WITH_WORKSHOP if self.has_workshop else places.WITHOUT_WORKSHOP):
            self.go(mark.place)

    def _leave_screens(self) -> None:
        for screen in reversed(self._screens):
            self._guarded(screen.close)

    def _image(self, card: int) -> bytes:
        return self.ledger.image(card) or b""

    def _on_message(self, _: object, message: dict[str, Any], buffers: Sequence[bytes]) -> None:
        if message.get("event") == "typed":  # see shell.js
            self.shell.send(message)
            return
        with self._lock:
            slot = next((s for s in self.page.walk() if s.number == message["slot"]), None)
            if slot is not None:
                slot.fire("tap", message["value"])

    def _poll_for_ever(self) -> None:
        last_tick = 0.0
        while not self._closed.wait(POLL_SECONDS):
            tick = time.monotonic() - last_tick >= 1
            last_tick = time.monotonic() if tick else last_tick
            with self._lock:
                if not self._closed.is_set():
                    self.poll(tick)

    def _beat_for_ever(self) -> None:
        # On a thread of its own, so that a long job is not mistaken for a dead kernel.
        while not self._closed.wait(1):
            idle = self._lock.acquire(blocking=False)
            if idle:
                self._lock.release()
            self.shell.send({"event": "beat", "busy": not idle})
