"""Keeping the laptop and its screen awake while a game runs."""

import contextlib
import threading

from facilitator.workshop import sittings
from facilitator.workshop.state import State

ABANDONED_SECONDS = 2 * 3600  # without a move: a game left unfinished must not drain the battery


class Awake:
    """Where the system has no way to stay awake, this does nothing and says nothing."""

    def __init__(self) -> None:
        self._release: threading.Event | None = None

    def follow(self, state: State | None, now: float) -> None:
        """Call it every few seconds, with None if no workshop is open."""
        if not (state and sittings.under_way(state) and now - state.updated < ABANDONED_SECONDS):
            self.close()
        elif self._release is None:
            self._release = threading.Event()
            # Asking can take seconds, and Windows ties the request to the thread that made it.
            threading.Thread(target=_hold, args=[self._release], daemon=True).start()

    def close(self) -> None:
        if self._release is not None:
            self._release.set()
            self._release = None


def _hold(release: threading.Event) -> None:
    with contextlib.suppress(Exception):
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            release.wait()
