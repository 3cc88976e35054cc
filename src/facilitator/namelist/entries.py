"""One person's name, out of the cell or the piece of a line that holds it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from facilitator.files import name_key
from facilitator.namelist.model import Entry
from facilitator.namelist.strangers import is_nobody, is_resource

ADDRESS = re.compile(r"(?<![\w.+%'-])(?:mailto:)?([\w.+%'-]++)@[\w-]++(?:\.[\w-]++)*+")
BRACKETED_ADDRESS = re.compile(r"[<(\[][^<>()\[\]@]*+@[^<>()\[\]]*+[>)\]]")
BRACKETS = re.compile(r"\s?(?:\([^()]*+\)|\[[^\[\]]*+\])")
LIST_MARK = re.compile(
    r"^(?:[-–—*+>]\s|[•·◦▪●○‣☐\uf0b7]|\(?#?\d{1,3}(?:[.)、．）:](?!\d)|\s[-–]\s))\s*"
)
SUFFIX = re.compile(r"\s*(jr|sr|ii+|ph\.?d|mba)\.?\s*(?:$|<)", re.I)

_INVISIBLE = re.compile(
    "[\x00-\x08\x0a-\x1f\x7f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff"
    "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]"
)
# What a video call adds to a name.
_TAG = re.compile(
    r"\s?[(\[](?:guest|external|ext|unverified|host|co-?host|organi[sz]er|presenter|me|you|gast"
    r"|gäst|gæst|gjest|vieras|extern[eoa]?|esterno|invitée?|invitad[oa]|ospite|convidad[oa]|gość"
    r"|nicht überprüft|non vérifié|no comprobado|(?:she|he|they|sie|er|elle|il)(?: ?/ ?\w+)+)[)\]]",
    re.I,
)
_DASH = re.compile(r"\s[-–—|/]\s")
_DEPARTMENT = re.compile(
    r"\b(?:sales|marketing|finance|accounts|accounting|legal|operations|ops|engineering|product"
    r"|design|support|services?|purchasing|procurement|logistics|research|resources|training"
    r"|communications|management|admin|quality|office|department|dept|vertrieb|einkauf|personal"
    r"|ventas|ventes|(?-i:HR|IT|QA|PR|R&D|L&D|RH|RRHH))\b",
    re.I,
)
_QUOTES = "\"“”„«»'"


def is_wordy(cell: str) -> bool:
    return any(char.isalpha() for char in ADDRESS.sub("", cell))


def without_controls(text: str) -> str:
    return _INVISIBLE.sub("", text.replace("\n", " ")).strip()


def split(line: str, marks: str) -> list[str]:
    """Split at these marks, but not inside quotation marks or brackets."""
    enclosed = r'"[^"]{0,200}+"|“[^”]{0,200}+”|\([^()]{0,200}+\)|<[^<>]{0,200}+>'
    return re.findall(rf"((?:{enclosed}|[^{marks}])*+)[{marks}]", line + marks[0])


def unquote(text: str) -> str:
    text = text.strip()
    while len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES:
        text = text[1:-1].strip()
    return text


def entry(written: str) -> Entry:
    """The name in "Ruiz, Ana (Sales) <ana@example.org>" and the like. It is empty if none is."""
    text = LIST_MARK.sub("", without_controls(written))
    name = unquote(_TAG.sub("", ADDRESS.sub("", BRACKETED_ADDRESS.sub("", text))))
    if address := ADDRESS.search(text):
        name = unquote(name.strip(" -–:<>"))
        if not name:  # only an address: ana.ruiz@example.org is Ana Ruiz
            words = re.split(r"[._]+", address[1].partition("+")[0].strip("'"))
            name = " ".join(word.title() if word.islower() else word for word in words)
    nobody = is_nobody(name) or is_resource(text)
    if address or len(split(name, ",")) == 2:  # from a directory, which adds the department
        name = BRACKETS.sub("", name).strip() or name
    halves = split(name, ",")
    if len(halves) == 2 and not SUFFIX.match(halves[1]):
        name = " ".join(reversed(halves))
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    legible = any(char.isalnum() or unicodedata.category(char) == "So" for char in name)
    return Entry(name if legible else "", address[0].lower() if address else "", nobody)


def once_each(entries: Iterable[Entry], log: bool = False) -> list[Entry]:
    """Without those who are listed again with the same address. Namesakes stay.

    In a `log` of comings and goings, people also come back with no address, or with the same
    address and more or less of their name.
    """
    entries = [each for each in entries if each.name]
    addressed = {name_key(each.name) for each in entries if each.address}
    seen: set[tuple[str, str]] = set()
    first_words: dict[str, set[str]] = {}
    people = []
    for each in entries:
        key = name_key(each.name), each.address
        again = key in seen and (log or bool(each.address))
        if log and not each.address:
            again = again or key[0] in addressed
        elif log and not each.doubtful:
            words = set(key[0].split())
            earlier = first_words.setdefault(each.address, words)
            again = again or words < earlier or earlier < words
        if not again:
            people.append(each)
        seen.add(key)
    return _without_departments(people)


def _without_departments(people: list[Entry]) -> list[Entry]:
    """Takes "Mark Hill - Sales" for Mark Hill, unless the department tells two people apart."""

    def bare(each: Entry) -> str:
        parts = _DASH.split(each.name)
        rest = [part for part in parts if not _DEPARTMENT.search(part)]
        if each.doubtful or not rest or not is_wordy(rest[0]):
            return each.name
        # Beside an address, whatever follows a whole name was added by a directory or a call.
        return rest[0] if len(rest) == 1 or (each.address and " " in rest[0]) else each.name

    names = [bare(each) for each in people]
    uses = Counter(map(name_key, names))
    return [
        each._replace(name=name) if uses[name_key(name)] == 1 else each
        for each, name in zip(people, names, strict=True)
    ]
