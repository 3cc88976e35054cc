"""The shared templates. Everything passed to them is escaped, so users' text stays text."""

import base64
import re
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from facilitator.phrases import listed, plural
from facilitator.views import words

HERE = Path(__file__).parent
STATIC = HERE / "static"


def data_uri(content: bytes, media_type: str = "image/jpeg") -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode('ascii')}"


def environment(*folders: Path) -> Environment:
    """Templates from these folders, which can also include the shared ones."""
    env = Environment(
        loader=FileSystemLoader([*folders, HERE / "templates"], encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    env.globals.update(words=words, plural=plural, listed=listed, data_uri=data_uri)
    return env


_shared = environment()


def render(template: str, /, **values: Any) -> Markup:
    return Markup(_shared.get_template(template).render(values))


@cache
def styles(*names: str) -> Markup:
    """Shared style sheets, for a page that carries its own."""
    sheets = "\n".join((STATIC / name).read_text(encoding="utf-8") for name in names)
    return Markup(re.sub(r"/\*.*?\*/", "", sheets, flags=re.DOTALL))
