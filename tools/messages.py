"""Collect every message of the kit into locale/facilitator.pot: `python tools/messages.py`."""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

ROOT = Path(__file__).resolve().parents[1]
SOURCE = ROOT / "src" / "facilitator"
TEMPLATE = ROOT / "locale" / "facilitator.pot"
FORMS = {"_": 1, "N_": 1, "ngettext": 2}  # each function, and how many wordings it takes


def python_calls(source: str | bytes) -> Iterator[tuple[str, list[str], ast.Call]]:
    """Each call whose message is written out: the function's name, the wordings, and the call."""
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and (name := getattr(call.func, "id", "")) in FORMS:
            forms = call.args[: FORMS[name]]
            if all(isinstance(form, ast.Constant) for form in forms):
                yield name, [ast.literal_eval(form) for form in forms], call


def from_python(file: IO[bytes], *rest: object, **named: object) -> Iterator[tuple[object, ...]]:
    """Babel's own reader overlooks a message inside an f-string before Python 3.12."""
    for name, forms, call in python_calls(file.read()):
        yield call.lineno, name, forms, []


def extract() -> Catalog:
    methods = [("**.py", from_python), ("**.html", "jinja2")]
    catalog = Catalog()
    for found in extract_from_dir(SOURCE, methods, {"**.html": {"silent": "false"}}):
        catalog.add(found[2])
    return catalog


if __name__ == "__main__":
    catalog = extract()
    # Sorted, and without places or dates, so that it changes only when a message does.
    with TEMPLATE.open("wb") as file:
        write_po(file, catalog, width=0, omit_header=True, sort_output=True)
