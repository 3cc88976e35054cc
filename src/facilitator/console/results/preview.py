"""The report's page in a frame that keeps its place, and tells which word was tapped."""

from collections.abc import Callable
from pathlib import Path

import traitlets
from anywidget import AnyWidget

from facilitator.console.toolkit.ui import Node
from facilitator.language import _


class Preview(AnyWidget):
    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    page = traitlets.Unicode().tag(sync=True)
    label = traitlets.Unicode().tag(sync=True)
    next_label = traitlets.Unicode().tag(sync=True)


def preview(page: str, on_word: Callable[[str], object]) -> Node:
    """`on_word` gets the `data-word` of a button on the page."""
    traits = {"page": page, "label": _("The report"), "next_label": _("Next doubtful word")}
    return Node(Preview, "", "fc-report-preview fc-grow", traits, {"word": on_word})
