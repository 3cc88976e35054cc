"""Keeping a tree of widgets in step with a tree of nodes."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from typing import Any

import ipywidgets

from facilitator.console.toolkit.parts import Upload
from facilitator.console.toolkit.ui import Action, Node

EPOCHS_KEPT = 100
_PLAIN = (ipywidgets.HTML, ipywidgets.Button)  # whose traits are JSON, and only the kernel's to set

_numbers = count(1)


class Mount:
    """What all widgets of one console share. `act` runs a handler and then draws again."""

    def __init__(self, act: Callable[[Action], None]) -> None:
        self.act = act
        self.epoch = 0  # goes up when anything but the trainer changes the screen
        # Unless None, changes to plain widgets gather here, by model, to go in one message.
        self.batch: dict[str, dict[str, Any]] | None = None
        # Each Layout and Style is a widget too; CSS does their job, so one of each serves all.
        self.layout = ipywidgets.Layout()
        self._styles: dict[type, Any] = {}

    def make(self, kind: Any, **traits: Any) -> Any:
        if issubclass(kind, ipywidgets.DOMWidget) and hasattr(kind, "style"):
            if kind not in self._styles:
                self._styles[kind] = kind.style.klass()
            traits["style"] = self._styles[kind]
        return kind(layout=self.layout, **traits)


class Slot:
    """One live widget, with the node that it last showed."""

    def __init__(self, mount: Mount, node: Node) -> None:
        self.mount, self.node, self.number = mount, node, next(_numbers)
        self.children = [Slot(mount, child) for child in node.children]
        self._updating = self._closed = False
        self._handlers = deque([(mount.epoch, node.handlers)], EPOCHS_KEPT)
        self.widget = mount.make(node.widget, **self._traits())
        self.widget.on_msg(self._on_message)
        if node.widget is ipywidgets.Button:
            self.widget.on_click(lambda _: self.fire("click"))
        elif "change" in node.handlers:
            self.widget.observe(self._on_change, "value")

    def update(self, node: Node) -> None:
        self.node = node
        if self._handlers[-1][0] == self.mount.epoch:
            self._handlers.pop()
        self._handlers.append((self.mount.epoch, node.handlers))
        spare, self.children = self.children, []
        for child in node.children:
            same = (s for s in spare if (s.node.widget, s.node.name) == (child.widget, child.name))
            if slot := next(same, None):
                spare.remove(slot)
                slot.update(child)
            self.children.append(slot or Slot(self.mount, child))
        widget, batch = self.widget, self.mount.batch
        if new := {k: v for k, v in self._traits().items() if getattr(widget, k) != v}:
            batched = batch is not None and node.widget in _PLAIN
            self._updating = True
            try:
                with widget._lock_property(**new) if batched else widget.hold_sync():
                    for name, value in new.items():
                        setattr(widget, name, value)
            finally:
                self._updating = False
            if batched and batch is not None:
                batch[widget.model_id] = new
        for slot in spare:
            slot.close()

    def close(self) -> None:
        self._closed = True
        for child in self.children:
            child.close()
        self.widget.close()

    def walk(self) -> Iterator["Slot"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def tap(self, number: int, value: str | None, epoch: int | None) -> bool:
        """Press a button, or with a `value` one in a list, as it was drawn in that epoch.

        False if it is gone.
        """
        slot = next((slot for slot in self.walk() if slot.number == number), None)
        seen = [each for at, each in slot._handlers if epoch is None or at <= epoch] if slot else []
        if handler := seen and seen[-1].get("click" if value is None else "tap"):
            self.mount.act(handler if value is None else partial(handler, value))
        return bool(handler)

    def fire(self, event: str, *arguments: object) -> None:
        # The handler was made at the last drawing, so a move names the revision of that screen.
        handler = self.node.handlers.get(event)
        if handler and not self._closed:
            self.mount.act(partial(handler, *arguments))

    def _traits(self) -> dict[str, Any]:
        css = self.node.css.split()
        if self.node.handlers.get("tap") or self.node.handlers.get("click"):
            css.append(f"fc-taps-{self.number}")
        traits = {**self.node.traits, "_dom_classes": tuple(css)}
        if self.node.widget is ipywidgets.Box:
            traits["children"] = tuple(child.widget for child in self.children)
        return traits

    def _on_change(self, change: dict[str, Any]) -> None:
        if not self._updating:
            self.fire("change", change["new"])

    def _on_message(self, widget: Any, message: dict[str, Any], buffers: Sequence[bytes]) -> None:
        event = message.get("event", "")
        if isinstance(widget, Upload) and event == "piece":
            if message["first"]:
                widget.received.clear()
            widget.received += b"".join(buffers)
            if message["last"]:
                content, widget.received = bytes(widget.received), bytearray()
                self.fire("file", message["name"], content)
            widget.send({"event": "next"})
        elif event != "click":  # a Button passes its own clicks to on_click
            self.fire(event, *message.get("values", ()))
