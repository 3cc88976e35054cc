"""What counts as a name or a statement, and when two names are the same."""

import re
import unicodedata
from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from facilitator.decks.model import MAX_STATEMENT
from facilitator.errors import InputError, RuleError
from facilitator.files import explain, name_key
from facilitator.language import _

MAX_PLAYERS = 300
MAX_NAME = 60

# What pasting brings along unseen. The joiners stay: Persian and emoji need them.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
# Letters and symbols by their category, and yet drawn as nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"


def clean_name(name: object) -> str:
    if not isinstance(name, str):
        raise RuleError(_("A name must be text, not {value}.", value=repr(name)))
    visible = _INVISIBLE.sub("", _printable(name))
    cleaned = " ".join(unicodedata.normalize("NFC", visible).split())
    if not cleaned:
        raise RuleError(_("A name cannot be empty."))
    if not any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANKS for c in cleaned):
        raise RuleError(_("A name cannot be empty, or made only of characters that do not show."))
    if len(cleaned) > MAX_NAME:
        raise RuleError(
            _(
                "The name “{name}…” is longer than {limit} characters.",
                name=cleaned[:20],
                limit=MAX_NAME,
            )
        )
    return cleaned


def clean_text(text: object, limit: int = MAX_STATEMENT) -> str:
    if not isinstance(text, str):
        raise RuleError(_("What is said or noted must be text, not {value}.", value=repr(text)))
    if len(text) > limit:
        raise RuleError(
            _(
                "A text here can have {limit} characters at most; this has {count}.",
                limit=limit,
                count=len(text),
            )
        )
    return _printable(text).strip()


def numbered(names: Iterable[str], taken: Iterable[str] = ()) -> list[str]:
    """The names, with a second Anna offered as "Anna (2)"."""
    used = {name_key(name) for name in taken}
    result = []
    for name in map(clean_name, names):
        candidate, count = name, 1
        while name_key(candidate) in used:
            count += 1
            suffix = f" ({count})"
            candidate = name[: MAX_NAME - len(suffix)] + suffix
        used.add(name_key(candidate))
        result.append(candidate)
    return result


def read_names(path: str | PathLike[str]) -> list[str]:
    """The names that the console would offer for this file, with a second Anna as "Anna (2)".

    It may be text, CSV, xlsx, xls, ods or a Word document. Raises ValueError if it has no names.
    """
    from facilitator import namelist, tabular  # only now, to keep `import facilitator` light

    file = Path(path).expanduser()
    try:
        with file.open("rb") as source:
            data = source.read(tabular.MAX_BYTES + 1)
    except OSError as error:
        raise InputError(
            _("Could not read {path}: {reason}.", path=file, reason=explain(error))
        ) from error
    return numbered(namelist.read_names(data, file.name))


def _printable(text: str) -> str:
    # Control characters and lone surrogates cannot be stored in a workbook or as UTF-8.
    return "".join(c for c in text if c in "\n\t" or unicodedata.category(c) not in ("Cc", "Cs"))
