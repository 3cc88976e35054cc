"""Fields that save themselves once the trainer stops typing."""

from collections.abc import Callable
from functools import partial
from typing import Any

from facilitator.console.context import Console
from facilitator.console.drafts import Draft
from facilitator.console.toolkit import ui

PAUSE_SECONDS = 1.0


class TypedFields:
    """Call `tick` and `close` from the screen's. What is refused stays in its field."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._fields: dict[str, tuple[Draft[str], Callable[[str], object]]] = {}
        self._typed_at: float | None = 0  # at once, for what a reload left unsaved

    def entry(
        self, label: str, key: str, saved: str, save: Callable[[str], object], **looks: Any
    ) -> ui.Node:
        draft = Draft(self._console.drafts, key, saved)
        self._fields[key] = draft, save
        return ui.entry(label, draft.value, partial(self._type, draft), **looks)

    def tick(self) -> bool:
        if self._typed_at is None or self._console.clock() - self._typed_at < PAUSE_SECONDS:
            return False
        return self.save()

    def save(self) -> bool:
        """A space just typed stays on screen, though it is not saved."""
        self._typed_at = None
        typed = [(draft, save) for draft, save in self._fields.values() if draft.is_typed]
        for draft, save in typed:
            save(draft.value)
        return bool(typed)

    def close(self) -> None:
        self.save()
        while self._fields:
            self._fields.popitem()[1][0].clear()

    def _type(self, draft: Draft[str], text: str) -> None:
        draft.set(text)
        self._typed_at = self._console.clock()
