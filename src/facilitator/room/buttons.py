"""A role's choices as a phone's buttons. One sends a move; another only opens a step.

A judge's screen has some thirty at every move, and as template macros they took most of its time.
"""

import json
from functools import lru_cache

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape

from facilitator.workshop.roles.choices import MAIN, Choice, Step

_to_json = json.JSONEncoder(sort_keys=True).encode
_text = lru_cache(maxsize=4096, typed=True)(escape)  # labels and styles recur at every move


def button(choice: Choice, style: str | None = None, picture: str = "") -> Markup:
    if choice.move:
        action = f"data-move='{htmlsafe_json_dumps(choice.move, _to_json)}'"
    else:
        action = f'data-open="{_text(choice.opens)}"'
    if choice.chosen is not None:
        action += f' aria-pressed="{str(choice.chosen).lower()}"'
    if choice.tagged:
        action += " data-tagged"
    look = _text(choice.tone if style is None else style)
    note = f" <small>{_text(choice.note)}</small>" if choice.note else ""
    label = f"{picture and escape(picture)}<bdi>{_text(choice.label)}</bdi>{note}"
    return Markup(f'<button type="button" class="{look}" {action}>{label}</button>\n')


def row(step: Step | None, groups: str = MAIN, style: str = "choices") -> Markup:
    """The step's choices in these groups, which are separated by spaces."""
    wanted, choices = groups.split(), step.choices if step else ()
    offered = "".join([button(each) for each in choices if each.enabled and each.group in wanted])
    return Markup(offered and f'<div class="{_text(style)}">{offered}</div>\n')


def panel(name: str, step: Step, content: str = "") -> Markup:
    """A step other than the main one, hidden until a choice opens it."""
    return Markup(
        f'<div id="{_text(name)}" data-panel="{_text(name)}" hidden>'
        f"<h2>{_text(step.title)}</h2>\n{escape(content)}"
        f"{row(step)}{row(step, 'back', 'minor')}</div>\n"
    )
