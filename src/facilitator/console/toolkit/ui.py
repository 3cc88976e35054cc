"""Descriptions of stock ipywidgets. `css` is a list of class names from static/*.css."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import ipywidgets
from markupsafe import Markup, escape

from facilitator.language import _

T = TypeVar("T")
Action = Callable[[], object]


@dataclass
class Node:
    widget: type
    name: str  # a widget is kept from one drawing to the next only if its kind and name match
    css: str = ""
    traits: dict[str, Any] = field(default_factory=dict)
    handlers: Mapping[str, Callable[..., object] | None] = field(default_factory=dict)
    children: Sequence["Node"] = ()


Child = Node | None


def column(*children: Child, css: str = "") -> Node:
    return _box(children, css, "fc-column")


def row(*children: Child, css: str = "") -> Node:
    return _box(children, css, "fc-row")


def card(*children: Child, css: str = "") -> Node:
    return _box(children, css, "fc-column fc-card")


def html(
    markup: Markup,
    css: str = "",
    on_tap: Callable[[str], object] | None = None,
) -> Node:
    """Ready-made HTML. `on_tap` gets the value of a `<button data-tap="...">` inside it.

    That is how long lists are drawn: 300 buttons as widgets would take seconds.
    """
    value = str(escape(markup))  # leaves Markup as it is, and makes a stray str harmless
    shown = css if value else f"{css} is-empty"
    return Node(ipywidgets.HTML, _first(css), shown, {"value": value}, {"tap": on_tap})


def text(words: str, css: str = "") -> Node:
    return html(escape(words), css)


def title(words: str, css: str = "") -> Node:
    return html(Markup("<h1>{}</h1>").format(words), f"{css} fc-title")


def heading(words: str, css: str = "") -> Node:
    return html(Markup("<h2>{}</h2>").format(words), f"{css} fc-heading")


def bullets(lines: Iterable[str], css: str = "") -> Node:
    items = Markup().join(Markup("<li>{}</li>").format(line) for line in lines)
    return html(Markup("<ul>{}</ul>").format(items) if items else Markup(), f"{css} fc-bullets")


def steps(lines: Iterable[str]) -> Node:
    """A numbered list in large type, to read aloud."""
    items = Markup().join(Markup("<li>{}</li>").format(line) for line in lines)
    return html(Markup('<ol class="fc-rules">{}</ol>').format(items), "fc-grow fc-scroll")


def link(label: str, url: str, css: str, window: str) -> Node:
    """Looks like a button and opens another window, which a pop-up blocker allows."""
    anchor = Markup('<a class="fc-button {}" href="{}" target="{}">{}</a>')
    return html(anchor.format(css, url, window, label), "fc-link")


def spacer() -> Node:
    return html(Markup(), "fc-spacer")


def button(
    label: str,
    on_click: Action | None,
    css: str = "",
    *,
    key: str = "",
    disabled: bool = False,
    move: bool = False,
    name: str = "",
) -> Node:
    """`key` is a letter, a digit, "enter", "space", "escape", "left" or "right".

    A `move` changes the game: the second half of a double tap on it is dropped. With a `name`
    it stays the same widget when its label changes.
    """
    marks = f"{f'fc-key fc-key-{key}' if key else ''} {'fc-move' if move else ''}"
    traits = {"description": label, "disabled": disabled}
    return Node(
        ipywidgets.Button, name or label, f"fc-button {css} {marks}", traits, {"click": on_click}
    )


def full_screen_button(css: str = "fc-quiet") -> Node:
    # Handled in the browser, which allows full screen only in direct answer to a click.
    return button(_("Full screen"), None, f"{css} fc-full-screen", key="f")


def choices(options: Mapping[T, str], chosen: T | None, on_choose: Callable[[T], object]) -> Node:
    """A few options side by side, of which one is on."""

    def option(value: T, label: str) -> Node:
        return button(label, lambda: on_choose(value), "is-on" if value == chosen else "")

    return row(*(option(*item) for item in options.items()), css="fc-choices")


# The screen keeps the value of each field, and stores the new one in `on_change`.
# Labels are the kit's own words: ipywidgets reads them as HTML.


def entry(
    label: str,
    value: str,
    on_change: Callable[[str], object],
    css: str = "",
    *,
    placeholder: str = "",
    on_enter: Action | None = None,
    lines: int = 1,
    focus: object = None,
) -> Node:
    """Each time that `focus` takes a new value, the cursor goes into the field."""
    css += "" if focus is None else f" fc-focus-{hash(focus) % 10**9}"
    traits: dict[str, Any] = {"description": label, "value": value, "placeholder": placeholder}
    if lines > 1:
        traits["rows"] = lines
    kind = ipywidgets.Textarea if lines > 1 else ipywidgets.Text
    return Node(kind, label, f"fc-field {css}", traits, {"change": on_change, "submit": on_enter})


def number(label: str, value: int, on_change: Callable[[int], object]) -> Node:
    traits = {"description": label, "value": value, "continuous_update": True}
    return Node(ipywidgets.IntText, label, "fc-field fc-number", traits, {"change": on_change})


def select(
    label: str, options: Mapping[T, str], chosen: T, on_change: Callable[[T], object], css: str = ""
) -> Node:
    pairs = tuple((words, value) for value, words in options.items())
    index = list(options).index(chosen) if chosen in options else None
    traits = {"description": label, "options": pairs, "index": index}
    return Node(ipywidgets.Dropdown, label, f"fc-field {css}", traits, {"change": on_change})


def tick(label: str, value: bool, on_change: Callable[[bool], object]) -> Node:
    traits = {"description": label, "value": value, "indent": False}
    return Node(ipywidgets.Checkbox, label, "fc-tick", traits, {"change": on_change})


def _box(children: Iterable[Child], css: str, kind: str) -> Node:
    present = [child for child in children if child is not None]
    return Node(ipywidgets.Box, _first(f"{css} {kind}"), f"{kind} {css}", children=present)


def _first(css: str) -> str:
    return next(iter(css.split()), "")
