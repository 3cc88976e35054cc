"""From an action to the next drawing: one at a time, with any failure turned into a banner."""

import contextlib
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

from facilitator.console.toolkit.ui import Action
from facilitator.decks.parallel import Progress
from facilitator.errors import KitError
from facilitator.files import failure_message
from facilitator.language import _, carried
from facilitator.workshop.moves import StaleMove
from facilitator.workshop.storage import Replaced

T = TypeVar("T")


class Banner(NamedTuple):
    words: str
    is_error: bool = True


@dataclass
class Work:
    """A long job, and how far it has got."""

    label: str
    count: int = 0
    total: int = 0


class Loop:
    """Everything that touches the screen or the ledger runs through here, under `lock`."""

    def __init__(self, error_log: Path, draw: Action, reopen: Action) -> None:
        self.lock = threading.RLock()
        self.banner: Banner | None = None
        self.work: Work | None = None
        self._error_log, self._draw, self._reopen = error_log, draw, reopen

    def act(self, action: Action) -> None:
        with self.lock:
            self.banner = None
            self.guarded(action)
            self._draw()

    def notify(self, words: str) -> None:
        self.banner = Banner(words, is_error=False)

    def in_background(
        self, label: str, work: Callable[[Progress], T], done: Callable[[T], object]
    ) -> None:
        """Show progress in place of the screen while `work` runs on another thread."""
        job = self.work = Work(label)

        def progress(count: int, total: int) -> None:
            job.count, job.total = count, total

        def run() -> None:
            results: list[T] = []
            self.guarded(lambda: results.append(work(progress)))
            with self.lock:
                self.work = None
                if results:
                    self.guarded(lambda: done(results[0]))
                self._draw()

        threading.Thread(target=carried(run), daemon=True).start()

    def guarded(self, action: Action) -> None:
        """ipywidgets would swallow the error, and the trainer would play on unawares."""
        try:
            action()
        except StaleMove as error:
            self.notify(str(error))
        except Replaced as error:
            self.guarded(self._reopen)
            self.banner = Banner(str(error))
        except KitError as error:
            self.banner = Banner(str(error))
        except OSError as error:
            self.banner = Banner(failure_message(error))
        except Exception as error:
            with contextlib.suppress(OSError):
                self._error_log.parent.mkdir(exist_ok=True)
                with self._error_log.open("a", encoding="utf-8") as file:
                    traceback.print_exc(file=file)
            self.banner = Banner(
                _(
                    "That did not work, through a fault in Facilitator ({error}). "
                    "Everything shown before is saved. The details are in {log}.",
                    error=repr(error),
                    log=self._error_log,
                )
            )
