"""The key editor's two widgets that must answer in the browser, without waiting for the kernel."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

import traitlets
from anywidget import AnyWidget

from facilitator.console.toolkit.ui import Node
from facilitator.language import _


def _script(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


class Typed(NamedTuple):
    """What stands in the form."""

    statement: str = ""
    category: str = ""
    twin: str = ""
    critical: bool = False


class DetailForm(AnyWidget):
    """Enter sends the fields and empties them at once, so the next detail can be typed already."""

    _esm = _script("detail_form.js")
    typed: Any = traitlets.List().tag(sync=True)
    filling = traitlets.Int().tag(sync=True)  # `typed` goes into the fields only when this changes
    proposed = traitlets.Unicode().tag(sync=True)
    categories: Any = traitlets.List().tag(sync=True)
    words: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        words = {
            "statement": _("What is there?"),
            "example": _("Loose cable"),
            "category": _("Category (your own word)"),
            "twin": _("False twin (optional)"),
            "critical": _("Critical"),
            "save": _("Save"),
        }
        super().__init__(words=words, **traits)


class Copier(AnyWidget):
    """A browser lets a page write to the clipboard only in direct answer to a click."""

    _esm = _script("copier.js")
    text = traitlets.Unicode().tag(sync=True)
    words: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        words = {
            "label": _("The prompt"),
            "copy": _("Copy the prompt"),
            "copied": _("Copied."),
            "refused": _("The browser did not copy it. It is selected: copy it yourself."),
        }
        super().__init__(words=words, **traits)


def detail_form(
    typed: Typed,
    filling: int,
    proposed: str,
    categories: Iterable[str],
    on_change: Callable[[Typed], object],
    on_enter: Callable[[Typed], object],
) -> Node:
    traits = {"typed": list(typed), "filling": filling}
    traits |= {"proposed": proposed, "categories": list(categories)}
    handlers = {
        "typed": lambda *fields: on_change(Typed(*fields)),
        "entered": lambda *fields: on_enter(Typed(*fields)),
    }
    return Node(DetailForm, "", "fc-detail-fields", traits, handlers)


def prompt_to_copy(text: str) -> Node:
    return Node(Copier, "", "fc-copier fc-field", {"text": text})
