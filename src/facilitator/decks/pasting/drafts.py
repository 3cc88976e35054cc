"""Pasted text as a draft of one photo's key, for the trainer to check before it is saved."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from facilitator.decks.cells import BoxError, category_of, critical_of, region_of
from facilitator.decks.keys import stem_key
from facilitator.decks.model import MAX_CATEGORY, MAX_STATEMENT, Detail, Entry
from facilitator.decks.pasting.fields import Record
from facilitator.decks.pasting.from_json import json_records
from facilitator.decks.pasting.from_lists import count_bullets, list_records
from facilitator.decks.pasting.from_tables import table_records
from facilitator.decks.pasting.prompt import prompt
from facilitator.decks.proposals import propose_category
from facilitator.errors import InputError
from facilitator.files import name_key
from facilitator.language import _
from facilitator.tabular import Mark, mark

MAX_CHARACTERS = 100_000
MAX_DETAILS = 200

_BARE_HEADER = re.compile(r"(?im)^statement\s+category\s+critical")
_APOLOGY = re.compile(r"(?i)\s*(i['’]m sorry|sorry|i can(no|['’])t|es tut mir leid|lo siento)")
_CONTROLS = re.compile(r"\x1b\[[\d;]*m|[\0-\x08\x0e-\x1f\x7f\ud800-\udfff]")


class Pasted(NamedTuple):
    entries: list[Entry]  # with no ids yet, ready for `editing.save_entries`
    warnings: list[str]  # what was left out or could not be read


def read_list(text: str, known: Sequence[Detail] = ()) -> Pasted:
    """The trainer's own list, one detail a line, or cells copied from a spreadsheet.

    A missing category is proposed, from those of the deck's `known` details if it has its own.
    Raises InputError if there is no detail.
    """
    return _read(_tidy(text), known, from_model=False)


def read_answer(text: str, known: Sequence[Detail] = ()) -> Pasted:
    """An assistant's answer: a table, a list, CSV or JSON, with talk round it. As `read_list`,
    but every entry is model-labelled.
    """
    text = _tidy(text)
    asked = [part[:40] for part in prompt().split("\n\n")]
    text = "\n".join(line for line in text.split("\n") if not line.startswith(tuple(asked)))
    return _read(re.sub(r"(?s)<think>.*?</think>", "", text), known, from_model=True)


def _tidy(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise InputError(_("That is too much text. Paste the details of one photo."))
    text = re.sub("[\ufeff\u200b\0\ud800-\udfff]", "", text).replace("\xa0", " ")
    lines = (line if line.strip() else "" for line in text.splitlines())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines))


def _read(text: str, known: Sequence[Detail], *, from_model: bool) -> Pasted:
    records, warnings = _records(text, known, from_model)
    if len({stem_key(record["photo"]) for record in records if record.get("photo")}) > 1:
        raise InputError(_("These details are about several photos. Paste those of one photo."))
    if len(records) > MAX_DETAILS:
        raise InputError(_("A photo's key may be given {most} details at once.", most=MAX_DETAILS))
    entries: dict[object, Entry] = {}
    for record in records:
        if entry := _entry(record, [*known, *(each.detail for each in entries.values())], warnings):
            detail = entry.detail
            entries.setdefault((name_key(detail.statement), detail.region), entry)
    if not entries:
        problem = _("There are no details in this text. Paste a table, or a list with one a line.")
        raise InputError(warnings[0] if warnings else problem)
    drafts = []
    for detail, critical, _unmarked in entries.values():
        category = detail.category or propose_category(detail.statement, known)
        drafts.append(Entry(detail._replace(category=category), critical, from_model))
    return Pasted(drafts, warnings)


def _records(text: str, known: Sequence[Detail], talkative: bool) -> tuple[list[Record], list[str]]:
    # A few lines with bars or brackets in them do not turn a list into a table.
    listed = count_bullets(text) if talkative else len(re.findall(r"(?m)^.*\S", text)) - 2
    is_json = bool(re.search(r'(?m)^\s*[\[{]\s*["{]', text))
    records, broken = json_records(text)
    if records and (is_json or (talkative and len(records) > listed)):
        cut = _("A part of the answer is cut off or broken, so some details may be missing.")
        return records, [cut] * broken
    if broken and is_json:
        raise InputError(_("The answer is cut off or broken. Copy all of it, or ask for a table."))
    records, ragged = table_records(text)
    if 2 * (len(records) + len(ragged)) > max(listed, 0):
        return records, [
            _("“{line}” has more cells than there are headings, so it is left out.", line=line[:80])
            for line in ragged
        ]
    records = list_records(text, (detail.category for detail in known), talkative=talkative)
    if _BARE_HEADER.search(text):
        raise InputError(_("The table lost its columns. Copy it with the assistant's Copy button."))
    is_prose = talkative and not listed and (len(records) == 1 or _APOLOGY.match(text))
    return [] if is_prose else records, []


def _entry(record: Record, known: Sequence[Detail], warnings: list[str]) -> Entry | None:
    statement, twin, category, critical = (
        " ".join(_CONTROLS.sub("", record.get(name, "")).split())
        for name in ("statement", "twin", "category", "critical")
    )
    if mark(statement.strip(".…:-")) is Mark.BLANK:
        if rest := [text for text in (category, twin) if text.strip(".…:-")]:
            line = " | ".join(rest)[:80]
            warnings.append(_("“{line}” has no statement, so it is left out.", line=line))
        return None

    def warn(problem: str) -> None:
        warnings.append(_("“{statement}”: {problem}", statement=statement[:60], problem=problem))

    if len(statement) > MAX_STATEMENT:
        warn(_("It is over {most} characters, so the row is left out.", most=MAX_STATEMENT))
        return None
    if len(twin) > MAX_STATEMENT or twin.casefold() == statement.casefold():
        warn(_("Its false twin is too long or says the same, so it has none."))
        twin = ""
    if len(category) > MAX_CATEGORY:
        warn(_("Its category is too long, so another is proposed."))
        category = ""
    is_critical = _critical(critical)
    if is_critical is None:
        warn(_("“{text}” is not yes or no, so it counts as no.", text=critical[:40]))
    try:
        region = region_of(record)
    except BoxError as error:
        region = None
        warn(str(error))
    category = category_of(category, (detail.category for detail in known))
    twin = "" if mark(twin) is Mark.BLANK else twin
    return Entry(Detail("", category, statement, twin, region), bool(is_critical))


def _critical(written: str) -> bool | None:
    """Assistants decorate and explain: "⚠️ Yes (a trip hazard)", "❌ No". Alone, a cross is no."""
    if mark(written) is Mark.CROSS:
        return False
    readings = (written, *re.findall(r"^\W*(\w{2,})", written))
    return next((each for each in map(critical_of, readings) if each is not None), None)
