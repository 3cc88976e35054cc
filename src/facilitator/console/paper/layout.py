"""What the paper screens share."""

from collections.abc import Callable

from facilitator.console.context import Console
from facilitator.console.toolkit import parts, ui
from facilitator.language import _
from facilitator.tabular import ENDINGS, MAX_BYTES


def back_button(console: Console) -> ui.Node:
    return ui.button(_("Back"), console.nav.back, key="escape")


def last_step(console: Console, label: str, action: ui.Action, tone: str, ready: bool) -> ui.Node:
    """Back, beside the button that the screen leads up to."""
    button = ui.button(label, action, f"{tone} fc-big fc-grow", disabled=not ready, move=True)
    return ui.row(back_button(console), button)


def upload_button(label: str, read: Callable[[str, bytes], None], css: str) -> ui.Node:
    return parts.upload(label, read, css, accept=",".join(ENDINGS), limit=MAX_BYTES)
