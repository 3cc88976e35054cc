"""Half-typed text. It outlasts its screen, and is written down within a second for a reload."""

import contextlib
import json
from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar, cast

from facilitator.errors import KitError
from facilitator.files import write_atomically
from facilitator.home import Home
from facilitator.workshop.ledger import Ledger

T = TypeVar("T")
Stored = dict[str, Any]


class Drafts:
    """Values by key. Only what this window changed is written, so a second one loses nothing."""

    def __init__(self, read: Callable[[], Stored], write: Callable[[Stored], None]) -> None:
        self._read, self._write = read, write
        self._unwritten: Stored = {}  # None for one that was dropped

    @classmethod
    def in_workshop(cls, ledger: Ledger) -> "Drafts":
        """On the desk, where erasing a name reaches them and a saved copy leaves them out."""
        return cls(partial(ledger.desk, "drafts", {}), partial(ledger.set_desk, "drafts"))

    @classmethod
    def at_home(cls, home: Home) -> "Drafts":
        """For the screens that need no workshop."""
        file = home.private / "drafts.json"

        def read() -> Stored:
            with contextlib.suppress(OSError, ValueError, TypeError):
                return dict(json.loads(file.read_bytes()))
            return {}

        return cls(read, lambda stored: write_atomically(file, json.dumps(stored).encode()))

    def get(self, key: str) -> Any:
        return self._unwritten[key] if key in self._unwritten else self._read().get(key)

    def set(self, key: str, value: object) -> None:
        if value != self.get(key):
            self._unwritten[key] = value

    def flush(self) -> None:
        if self._unwritten:
            with contextlib.suppress(KitError, OSError):  # they stay in memory for the next try
                merged = self._read() | self._unwritten
                self._write({key: value for key, value in merged.items() if value is not None})
                self._unwritten = {}


class Draft(Generic[T]):
    """One field: what was typed into it, or else what is `saved`. Values must suit JSON.

    What was typed `about` something else, such as an earlier turn, is dropped.
    """

    def __init__(self, drafts: Drafts, key: str, saved: T, about: int = 0) -> None:
        self._drafts, self._key, self._saved, self._about = drafts, key, saved, about
        if (typed := drafts.get(key)) and typed[0] != about:
            self.clear()

    @property
    def value(self) -> T:
        typed = self._drafts.get(self._key)
        return cast(T, typed[1]) if typed else self._saved

    @property
    def is_typed(self) -> bool:
        return self._drafts.get(self._key) is not None

    def set(self, value: T) -> None:
        self._drafts.set(self._key, None if value == self._saved else [self._about, value])

    def clear(self) -> None:
        """Once it is saved, or given up."""
        self._drafts.set(self._key, None)
