"""Keeping a tree of widgets in step with a tree of nodes."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count
from typing import Any

import ipywidgets

from facilitator.console.toolkit.parts import Upload
from facilitator.console.toolkit.ui import Action, Node

_numbers = count(1)


class Mount:
    """What all widgets of one console share. `act` runs a handler and then draws again."""

    def __init__(self, act: Callable[[Action], None]) -> None:
        self.act = act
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
        self.widget = mount.make(node.widget, **self._traits())
        self.widget.on_msg(self._on_message)
        if node.widget is ipywidgets.Button:
            self.widget.on_click(lambda _: self.fire("click"))
        elif "change" in node.handlers:
            self.widget.observe(self._on_change, "value")

    def update(self, node: Node) -> None:
        self.node = node
        spare, self.children = self.children, []
        for child in node.children:
            same = (s for s in spare if (s.node.widget, s.node.name) == (child.widget, child.name))
            if slot := next(same, None):
                spare.remove(slot)
                slot.update(child)
            self.children.append(slot or Slot(self.mount, child))
        traits = self._traits()
        if any(getattr(self.widget, name) != value for name, value in traits.items()):
            self._updating = True
            try:
                with self.widget.hold_sync():
                    for name, value in traits.items():
                        if getattr(self.widget, name) != value:
                            setattr(self.widget, name, value)
            finally:
                self._updating = False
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

    def tap(self, number: int, value: str) -> None:
        """Pass a tap on a `data-tap` button to the slot of that number, if it is still there."""
        if slot := next((slot for slot in self.walk() if slot.number == number), None):
            slot.fire("tap", value)

    def fire(self, event: str, *arguments: object) -> None:
        # The handler was made at the last drawing, so a move names the revision of that screen.
        handler = self.node.handlers.get(event)
        if handler and not self._closed:
            self.mount.act(partial(handler, *arguments))

    def _traits(self) -> dict[str, Any]:
        css = self.node.css.split()
        if self.node.handlers.get("tap"):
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
