"""The names under which people and assistants write a detail's parts, and their markup."""

import html
import re

from facilitator.decks.words import plain
from facilitator.tabular import Column, heading_key

Record = dict[str, str]  # a detail's parts as they were written, by column name


def _column(name: str, aliases: str, required: bool = False) -> Column:
    return Column(name, tuple(aliases.split(", ")), required)


COLUMNS = (
    _column(
        "statement",
        "true statement, aussage, afirmación, enunciado, affirmation, description, beschreibung, "
        "descripción, observation, fact, detail, details, detalle, text, label, name, item, "
        "objekt, gegenstand, objeto, elemento",
        required=True,
    ),
    _column("category", "kategorie, categoría, catégorie, type, typ, tipo, kind"),
    _column("critical", "is critical, safety critical, kritisch, crítico, crítica, critique"),
    _column(
        "twin",
        "false twin, false statement, false version, zwilling, falsche aussage, falsche version, "
        "gemelo, versión falsa, afirmación falsa, jumeau",
    ),
    _column("x", "left"),
    _column("y", "top"),
    _column("width", "w"),
    _column("height", "h"),
    _column("photo", "file name, image, picture"),
)
_NAMES = {
    heading_key(plain(alias)): column.name
    for column in COLUMNS
    for alias in (column.name, *column.aliases)
}
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2}|`)(?=\S)(.{1,600}?)(?<=\S)\1(?![\w*])")
_TALK = re.compile(
    r"(sure|certainly|of course|okay|absolutely|here(['’]s| is| are)|below (is|are)|let me know"
    r"|i hope|hope th|would you|if you|feel free|please|note:|sorry|i['’]m|i (can|do not|don)"
    r"|gerne?|natürlich|hier (ist|sind)|sag |ich hoffe|möchte|claro|por supuesto|aquí (tienes|est)"
    r"|espero|avísame|si quieres|voici|bien sûr)\b",
    re.I,
)


def is_talk(line: str) -> bool:
    """Whether an assistant's line speaks to the reader, and not of the photo."""
    return bool(_TALK.match(line)) or line.endswith(("?", "!"))


def column_named(heading: str) -> str | None:
    return _NAMES.get(heading_key(plain(heading)))


def named(parts: dict[str, str]) -> Record:
    """By column name. Where two headings could serve, such as name and description, the better."""
    written = {heading_key(plain(heading)): text for heading, text in parts.items()}
    return {_NAMES[key]: written[key] for key in reversed(_NAMES) if key in written}


def unmarked(text: str) -> str:
    """Without Markdown's bold, italics, escapes and line breaks."""
    text = _EMPHASIS.sub(r"\2", re.sub(r"<br ?/?>", " ", text))
    text = re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), text)
    return " ".join(re.sub(r"\\([|*_#.\[\]-])", r"\1", text).split())
