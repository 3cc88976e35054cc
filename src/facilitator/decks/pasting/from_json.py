"""Details in JSON, wherever it stands in an answer, even if it is cut off or a little broken."""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress

from facilitator.decks.model import Region
from facilitator.decks.pasting.fields import Record, column_named, named

_START = re.compile(r'\[\s*["{]|\{\s*"')
_FLAT_OBJECT = re.compile(r"\{[^{}]*\}")
_DEEPEST = 6
_WRAPPERS = {"statements", "items", "data", "rows", "results", "key", "table", "list"}


def json_records(text: str) -> tuple[list[Record], bool]:
    """The details, and whether some of the JSON could not be read."""
    curly = re.sub(r"(?<=[{\[,:])(\s*)[“„]|[”“](?=\s*[:,}\]])", r'\1"', text)
    literal = _FLAT_OBJECT.sub(_as_json, text)
    readings = [_scan(each) for each in (text, curly, literal)]
    return max(readings, key=lambda reading: (len(reading[0]), not reading[1]))


def _scan(text: str) -> tuple[list[Record], bool]:
    """Where a value is broken, the whole ones inside it are still found."""
    text = re.sub(r",(?=\s*[\]}])", "", re.sub(r"(?m)(^|(?<=[,{\[]))[ \t]*// .*$", "", text))
    decoder = json.JSONDecoder(strict=False)
    records: list[Record] = []
    at, broken = 0, False
    while start := _START.search(text, at):
        try:
            value, at = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError):
            at, broken = start.start() + 1, True
            continue
        before = text[text.rfind("\n", 0, start.start()) + 1 : start.start()].strip("` ")
        # A list of words in the middle of a sentence belongs to that sentence.
        if "{" in start[0] or before in ("", "json") or before.endswith(":"):
            records += _records(value, "", 0)
    return records, broken


def _as_json(match: re.Match[str]) -> str:
    """An object as Python writes it, with single quotation marks and True."""
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        if re.match(r"\{\s*'", match[0]) or re.search(r": (True|False|None)\b", match[0]):
            return json.dumps(ast.literal_eval(match[0]))
    return match[0]


def _records(value: object, category: str, depth: int) -> Iterator[Record]:
    if depth > _DEEPEST:
        return
    if isinstance(value, str):
        yield {"statement": value, "category": category}
    elif isinstance(value, list):
        for item in value:
            yield from _records(item, category, depth + 1)
    elif isinstance(value, dict):
        record = named(_flat(value))
        lists = {key: inner for key, inner in value.items() if _holds_details(inner)}
        has_list = any(column_named(key) == "statement" or key in _WRAPPERS for key in lists)
        if "statement" in record and not has_list:
            yield {"category": category} | record
            return
        if not lists and record.keys() & {"category", "twin"}:
            yield record  # it lacks its statement, which the trainer is told
        for key, inner in lists.items():
            generic = column_named(key) or key.casefold() in _WRAPPERS or "." in key
            yield from _records(
                inner, record.get("category", category) if generic else key, depth + 1
            )


def _holds_details(value: object) -> bool:
    return isinstance(value, dict) or (
        isinstance(value, list) and any(isinstance(item, dict | str) for item in value)
    )


def _flat(value: dict[str, object]) -> dict[str, str]:
    parts = dict(value)
    for name in ("box", "bbox", "region", "bounding_box"):
        if isinstance(box := value.get(name), dict):  # a bare list could be corners or sides
            parts |= {key: side for key, side in box.items() if column_named(key) in Region._fields}
    return {key: str(part) for key, part in parts.items() if isinstance(part, str | int | float)}
