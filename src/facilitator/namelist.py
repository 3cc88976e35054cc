"""Players' names, as people paste them or keep them in a spreadsheet.

Names come back in the order given, duplicates too. No e-mail address is kept.
"""

import re
import unicodedata

from facilitator.errors import InputError
from facilitator.tabular import Column, heading_key, read_grids

MAX_PASTE_CHARACTERS = 200_000

_FULL = Column(
    "full name",
    (
        *("name", "names", "display name", "participant name", "attendee name", "player name"),
        *("participant", "participants", "attendee", "attendees", "player", "players"),
        *("student", "students", "user name", "nombre", "nom", "nome", "naam", "姓名", "氏名"),
        *("الاسم", "имя"),
    ),
)
_FIRST = Column("first name", ("given name", "forename", "first", "vorname", "prénom", "voornaam"))
_LAST = Column(
    "last name",
    ("surname", "family name", "last", "nachname", "apellido", "apellidos", "achternaam"),
)
_EMAIL = Column("email", ("email address", "mail"))
_COLUMNS = (_FULL, _FIRST, _LAST, _EMAIL)
_HEADINGS = {heading_key(text) for each in _COLUMNS for text in (each.name, *each.aliases)}

_ADDRESS = re.compile(r"(?<![\w.+%'-])(?:mailto:)?([\w.+%'-]++)@[\w-]++(?:\.[\w-]++)*+")
_BRACKETED_ADDRESS = re.compile(r"[<(\[][^<>()\[\]@]*+@[^<>()\[\]]*+[>)\]]")
_LIST_MARK = re.compile(
    r"^(?:[-–—*+>]\s|[•·◦▪●○‣☐\uf0b7]|\(?#?\d{1,3}(?:[.)、．）:](?!\d)|\s[-–]\s))\s*"
)
_INLINE_NUMBER = re.compile(r"(?<=\s)\d{1,3}[.)]\s")
_LABEL = re.compile(r"^(?:to|cc|bcc|from|required|optional|names|attendees|participants)\s*:", re.I)
_INVISIBLE = re.compile(
    "[\x00-\x1f\x7f\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)
_SEMICOLONS = ";；؛"
_COMMAS = ",，、،"
_QUOTES = '"“”„«»'


def parse_names(text: str) -> list[str]:
    """Names from lines, commas, semicolons, lists, an invitation or spreadsheet columns."""
    if len(text) > MAX_PASTE_CHARACTERS:
        raise InputError("That is too much text for a list of names. Paste only the names.")
    lines = [line for line in text.splitlines() if line.strip()]
    # Rows of a CSV file are told from a run of names by their header.
    for delimiter in "\t;,":
        rows = [_split(line, delimiter) for line in lines]
        if any(len(row) > 1 for row in rows) and (names := _by_header(rows)) is not None:
            return names
    rows = [line.split("\t") for line in lines]
    if len(rows) > 1 and any(sum(map(_is_wordy, row)) > 1 for row in rows):
        return _without_header(rows)
    return _from_lines(lines)


def read_names(data: bytes, filename: str) -> list[str]:
    """Names from a text, CSV, TSV or xlsx file."""
    grids = [grid for grid in read_grids(data, filename, _COLUMNS) if grid.rows]
    sheets = [[cells for _, cells in grid.rows] for grid in grids]
    names = next((found for rows in sheets if (found := _by_header(rows))), None)
    if names is None and sheets:
        rows = sheets[0]
        if len(rows) > 1 and (
            grids[0].sheet or len({len(row) for row in rows}) == 1 < len(rows[0])
        ):
            names = _without_header(rows)
        else:
            names = _from_lines(["\t".join(row) for row in rows])
    if not names:
        raise InputError(f"{filename} has no names in it.")
    return names


def _by_header(rows: list[list[str]]) -> list[str] | None:
    """The names below a header such as "Name" or "First name, Last name", if there is one."""
    for index, row in enumerate(rows[:-1][:20]):
        keys = [heading_key(cell) for cell in row]
        full, first, last, email = (_position(keys, column) for column in _COLUMNS)
        if first is not None and last is not None:
            wanted = [first, last]
        elif full is not None and (first is not None or last is not None):
            # Beside "Vorname" or "Surname", a plain "Name" is the other half.
            halves = [full, last] if first is None else [first, full]
            whole = keys[full] == heading_key(_FULL.name)
            wanted = [full] if whole else [at for at in halves if at is not None]
        else:
            wanted = [at for at in (full, first, last) if at is not None]
        if wanted:
            body = [cells for cells in rows[index + 1 :] if cells != row]
            spare = [] if email is None else [email]
            return [name for cells in body if (name := _at(cells, wanted) or _at(cells, spare))]
    return None


def _position(keys: list[str], column: Column) -> int | None:
    wanted = map(heading_key, (column.name, *column.aliases))
    return next((keys.index(key) for key in wanted if key in keys), None)


def _at(cells: list[str], positions: list[int]) -> str:
    return _name(" ".join(_unquote(cells[at]) for at in positions if at < len(cells)))


def _without_header(rows: list[list[str]]) -> list[str]:
    """One person a row: the first column of words, with the next if they look like two halves."""
    people = [[cell.strip() for cell in row if _is_wordy(cell)] for row in rows]
    pairs = [cells for cells in people if len(cells) > 1]
    one_word = sum(" " not in cells[0] for cells in pairs)
    # A second column that keeps repeating itself is a team or a department, not a surname.
    varied = len({cells[1] for cells in pairs}) * 2 >= len(pairs)
    width = 2 if one_word * 2 >= len(pairs) and varied else 1
    names = (
        _name(" ".join(cells[:width]) if cells else next(filter(str.strip, reversed(row)), ""))
        for cells, row in zip(people, rows, strict=True)
    )
    return [name for name in names if name]


def _is_wordy(cell: str) -> bool:
    return any(char.isalpha() for char in _ADDRESS.sub("", cell))


def _from_lines(lines: list[str]) -> list[str]:
    lines = [_LABEL.sub("", _INVISIBLE.sub(_blank, line).strip()).strip() for line in lines]
    if len(lines) > 1 and (heading_key(lines[0]) in _HEADINGS or lines[0].endswith((":", "："))):
        lines = lines[1:]
    # Three lines or more with one comma each are a register: "Ruiz, Ana".
    register = len(lines) > 2 and all(_is_surname_first(line) for line in lines)
    entries = [entry for line in lines for entry in ([line] if register else _entries(line))]
    return [name for name in map(_name, entries) if name]


def _blank(match: re.Match[str]) -> str:
    return match[0] if match[0] == "\t" else ""


def _is_surname_first(line: str) -> bool:
    parts = line.split(",")
    if len(parts) != 2 or any(mark in line for mark in _SEMICOLONS + "\t"):
        return False
    words = [_LIST_MARK.sub("", _BRACKETED_ADDRESS.sub("", part)).split() for part in parts]
    return all(map(_is_wordy, parts)) and min(map(len, words)) == 1


def _entries(line: str) -> list[str]:
    """The people on one line."""
    if _LIST_MARK.match(line):
        line = _INLINE_NUMBER.sub(";", _LIST_MARK.sub("", line))
    line = re.sub(r"^\d{1,3}\t", "", line)
    groups = _split(line, _SEMICOLONS + "\t")
    filled = [group for group in groups if group.strip()]
    if (
        len(filled) > 1
        and all(len(_split(group, _COMMAS)) <= 2 for group in filled)
        and (all("@" in group or "," in group for group in filled))
        and all(group.count("@") <= 1 or "<" in group for group in filled)
    ):
        entries = filled  # as Outlook lists them: Ruiz, Ana <...>; Okafor, Ben <...>
    else:
        entries = [entry for group in filled for entry in _comma_separated(group)]
    # In "Ana Ruiz, ana@example.org" the address is not a second person.
    if len(entries) == 2 and "@" not in entries[0] and _ADDRESS.fullmatch(entries[1].strip()):
        return entries[:1]
    return entries


def _comma_separated(text: str) -> list[str]:
    parts = _split(text, _COMMAS)
    if len(parts) == 2 and "@" not in parts[0] and "<" in parts[1] and _is_surname_first(text):
        return [text]
    if len(parts) > 1:
        parts[-1:] = re.split(r"(?:^|\s)(?:and|&)\s", parts[-1].removesuffix("."), maxsplit=1)
    return parts


def _split(line: str, marks: str) -> list[str]:
    """Split at these marks, but not inside quotation marks or brackets."""
    enclosed = r'"[^"]{0,200}+"|“[^”]{0,200}+”|\([^()]{0,200}+\)|<[^<>]{0,200}+>'
    return re.findall(rf"((?:{enclosed}|[^{marks}])*+)[{marks}]", line + marks[0])


def _name(entry: str) -> str:
    text = _INVISIBLE.sub(_blank, entry.replace("\n", " ")).strip()
    text = _LIST_MARK.sub("", text)
    name = _unquote(_ADDRESS.sub("", _BRACKETED_ADDRESS.sub("", text)))
    if address := _ADDRESS.search(text):
        name = _unquote(name.strip(" -–:<>"))
        if not name:  # only an address: ana.ruiz@example.org is Ana Ruiz
            words = re.split(r"[._]+", address[1].partition("+")[0].strip("'"))
            name = " ".join(word.title() if word.islower() else word for word in words)
    surname, comma, given = name.partition(",")
    if comma and "," not in given and not re.fullmatch(r"(?i)\s*(jr|sr|ii+|ph\.?d|md)\.?", given):
        name = f"{given} {surname}"
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    return (
        name
        if any(unicodedata.category(char)[0] in "LN" or ord(char) > 0x2600 for char in name)
        else ""
    )


def _unquote(text: str) -> str:
    text = text.strip()
    while len(text) > 1 and text[0] in _QUOTES + "'" and text[-1] in _QUOTES + "'":
        text = text[1:-1].strip()
    return text
