"""Details in a list: one a line, with or without bullets, headings and notes in brackets."""

import re
from collections.abc import Iterable

from facilitator.decks.cells import CRITICAL_WORDS, category_of, critical_of
from facilitator.decks.model import CATEGORIES
from facilitator.decks.pasting.fields import Record, column_named, is_talk, unmarked
from facilitator.decks.pasting.from_tables import unheaded

_BULLET = re.compile(
    r"\s*(?:[-*+–—]\s|[•◦▪●○·‣☐\uf0b7\uf0a7]|o\t|\(?\d{1,3}[.)](?!\d)|\d{1,3}\t|[a-z]\)\s)"
    r"\s*(?:\[[ xX]\]\s*)?"
)
_DASH = re.compile(r" [-–—] ")
_LABEL = re.compile(r"(?:^|[(\[,;.|–—-] ?)((?:false |falsche )?[^\W\d]+): ", re.I)
_NOTE = re.compile(r"\s*(?:[(\[]([^()\[\]]*)[)\]]| [-–—] ([^-–—]*))\.?$")
_AFTERWORDS = ("note", "notes", "tips", "hinweis", "hinweise", "nota", "notas", "remarques")
_COMMON_CATEGORIES = ("hazard", "PPE", "signage", "safety", "equipment")


def list_records(text: str, categories: Iterable[str], *, talkative: bool) -> list[Record]:
    """In a `talkative` text, what stands round the list is left out."""
    known = {each.casefold() for each in (*CATEGORIES, *_COMMON_CATEGORIES, *categories)}
    lines = [line for line in text.split("\n") if re.search(r"\w", line) and "```" not in line]
    lines = [line for line in lines if not _is_header(line)]
    items = [unmarked(line[bullet.end() :]) for line in lines if (bullet := _BULLET.match(line))]
    rows = [_DASH.split(item) for item in items]
    in_columns = len(rows) > 1 and min(map(len, rows)) > 2 and not any(map(_labelled, items))
    if in_columns and (records := unheaded(rows)) and "critical" in records[0]:
        return records
    headings = {line: name for line in lines if (name := _heading(line)) is not None}
    records, category, in_item = [], "", False
    for line in lines:
        bullet = _BULLET.match(line)
        words = unmarked(line[bullet.end() :] if bullet else line)
        parts = _labelled(words)
        if line in headings:
            name = headings[line]
            if talkative and records and name.casefold() in _AFTERWORDS:
                break
            is_category = len(headings) > 1 or category_of(name, known).casefold() in known
            category = name if is_category and len(name.split()) <= 3 else ""
            category, in_item = "" if column_named(name) else category, False
        elif parts and "statement" not in parts and records:
            records[-1] |= parts
        elif talkative and items and not bullet and not parts:
            if in_item and line[0].isspace():  # a long item, wrapped
                records[-1]["statement"] += f" {words}"
        elif bullet or not (talkative and is_talk(words)):
            records.append({"category": category} | (parts or _noted(words, known)))
            in_item = True
    return records


def count_bullets(text: str) -> int:
    return sum(bool(_BULLET.match(line)) for line in text.split("\n"))


def _is_header(line: str) -> bool:
    """All that is left of a table with no rows, or with one column."""
    names = [column_named(cell) for cell in re.split(r"[|,;\t]", line) if cell.strip()]
    return names[:1] == ["statement"] and all(names) and "statement" in line.casefold()


def _heading(line: str) -> str | None:
    """The name in "## Hazards", "**Hazards**" or "Hazards:"."""
    bullet = _BULLET.match(line)
    words = unmarked(line[bullet.end() :] if bullet else line)
    bold = not bullet and re.fullmatch(r"\*\*[^*]+\*\*", line.strip())
    if (bold and not _BULLET.match(words)) or words.endswith(":") or re.match(r"#+ ", words):
        return re.sub(r"^[\W\d]+|[\s:]+$", "", words)
    return None


def _labelled(words: str) -> Record:
    """The parts of "Oil spill (Category: hazard, Critical: yes)". Empty if none is named."""
    labels = [
        (found, name)
        for found in _LABEL.finditer(words)
        if (name := column_named(found[1])) in ("category", "critical", "twin")
        or found[1].casefold() in ("statement", "aussage", "afirmación")
    ]
    if not labels:
        return {}
    parts = {"statement": words[: labels[0][0].start(1)].rstrip(" ([,;|–—-")}
    ends = [found.start(1) for found, _ in labels[1:]] + [len(words)]
    for (found, name), end in zip(labels, ends, strict=True):
        ending = " ()[],;|–—-" + ("." if name in ("category", "critical") else "")
        parts[name or ""] = words[found.end() : end].strip(ending)
    if parts.get("critical") and critical_of(parts["critical"].split()[0].strip(",;")) is None:
        # "Critical: the exit is blocked" is a detail, and not the answer to a question.
        return {} if parts["statement"] else {"statement": parts["critical"], "critical": "yes"}
    return {name: text for name, text in parts.items() if text}


def _noted(words: str, known: set[str]) -> Record:
    """Takes "(hazard, critical)" or "Hazard:" off a line. Other brackets are a part of it."""

    def is_category(word: str) -> bool:
        return category_of(word).casefold() in known

    record = {}
    start = re.match(r"\[([^\]]+)\] |([^:]+): ", words)
    if start and is_category(start[1] or start[2]):
        record["category"], words = start[1] or start[2], words[start.end() :]
    while (note := _NOTE.search(words)) and note.start():
        notes = [each.strip(" .") for each in re.split("[,;/]", note[1] or note[2] or "")]
        marks = [each for each in notes if _is_mark(each)]
        others = [each for each in notes if each not in marks]
        if others[1:] or (
            others and not (is_category(others[0]) or (marks and " " not in others[0]))
        ):
            break
        record |= dict(zip(["critical"], marks, strict=False))
        record |= dict(zip(["category"], others, strict=False))
        words = words[: note.start()]
    return record | {"statement": words}


def _is_mark(note: str) -> bool:
    return critical_of(note) is not None and any(word in note.casefold() for word in CRITICAL_WORDS)
