"""One page of the console."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from facilitator.console.context import Console
from facilitator.console.toolkit.ui import Node
from facilitator.views.render import environment
from facilitator.workshop.ledger import Ledger
from facilitator.workshop.state import State

_templates = environment(Path(__file__).parent)


def render(template: str, /, **values: Any) -> Markup:
    """A template, by its path under console/ or its name among the shared ones."""
    return Markup(_templates.get_template(template).render(values).strip())


class View:
    """A screen or a part of one. It keeps only what the trainer is typing or choosing."""

    def __init__(self, console: Console) -> None:
        self.console = console

    @property
    def ledger(self) -> Ledger:
        return self.console.ledger

    @property
    def state(self) -> State:
        return self.console.ledger.state

    def setter(self, attribute: str) -> Callable[[Any], None]:
        return partial(setattr, self, attribute)

    def assign(self, attribute: str, value: object) -> Callable[[], None]:
        return partial(setattr, self, attribute, value)


class Screen(View):
    @property
    def bare(self) -> bool:
        """Whether the screen takes the whole page, without the bar."""
        return False

    def draw(self) -> Node:
        """Called after every tap and every change to the workshop, so it has to be quick."""
        raise NotImplementedError

    def tick(self) -> bool:
        """Called about once a second. True draws the screen again."""
        return False

    def close(self) -> None:
        """Called when the trainer leaves the screen."""
