"""Players' names, as people paste them or keep them in a spreadsheet.

Names come back in the order given, duplicates too. No e-mail address is kept.
"""

import re
import unicodedata

from facilitator.errors import InputError
from facilitator.tabular import Column, Grid, decode_text, heading_key, read_grids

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
_SURE_HEADINGS = {"name", "names", "fullname", "firstname", "participant", "participants"}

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
_AFTER_ADDRESS = re.compile(r"(@[\w.-]++>?) ++(?=[^,;@]{1,80}@)")
_SUFFIX = re.compile(r"\s*(jr|sr|ii+|ph\.?d|mba)\.?\s*(?:$|<)", re.I)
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
        names = _by_header([_split(line, delimiter) for line in lines], narrowest=2)
        if names is not None and len(lines) > 1:
            return names
    rows = [line.split("\t") for line in lines]
    if len(rows) > 1 and any(sum(map(_is_wordy, row)) > 1 for row in rows):
        return _without_header(rows)
    return _from_lines(lines)


def read_names(data: bytes, filename: str) -> list[str]:
    """Names from a text, CSV, TSV or xlsx file."""
    grids = [grid for grid in read_grids(data, filename, _COLUMNS) if grid.rows]
    headed = [_by_header([row for _, row in grid.rows], 1 if grid.sheet else 2) for grid in grids]
    names = next(filter(None, headed), [])
    if not names and None in headed:
        names = _from_grid(grids[headed.index(None)], data, filename)
    if not names:
        raise InputError(f"{filename} has no names in it.")
    return names


def _from_grid(grid: Grid, data: bytes, filename: str) -> list[str]:
    rows = [cells for _, cells in grid.rows]
    if grid.sheet:
        return _without_header(rows) if len(rows) > 1 else _from_lines(rows[0])
    text = decode_text(data, filename)
    # A spreadsheet saves rows of one width. A person types a space after each comma.
    even = len(rows) > 1 and {len(row) for row in rows} == {max(len(rows[0]), 2)}
    typed = text.count(grid.delimiter + " ") >= len(rows)
    return _without_header(rows) if even and not typed else parse_names(text)


def _by_header(rows: list[list[str]], narrowest: int) -> list[str] | None:
    """The names below a header such as "Name" or "First name, Last name", if there is one."""
    index = _header_index(rows, narrowest)
    if index is None:
        return None
    keys = [heading_key(cell) for cell in rows[index]]
    full, first, last, email = (_position(keys, column) for column in _COLUMNS)
    if first is not None and last is not None:
        wanted = [first, last]
    elif full is not None and keys[full] == heading_key(_FULL.name):
        wanted = [full]
    else:  # beside "Vorname" or "Surname", a plain "Name" is the other half
        wanted = [at for at in (first, full, last) if at is not None]
    spare = [] if email is None else [email]
    body = (cells for cells in rows[index + 1 :] if cells != rows[index])
    return [name for cells in body if (name := _at(cells, wanted) or _at(cells, spare))]


def _header_index(rows: list[list[str]], narrowest: int = 1) -> int | None:
    """The row with most headings; of equals the lowest, since a title may say "Participants"."""
    candidates = []
    for index, row in enumerate(rows[:20]):
        keys = {heading_key(cell) for cell in row} - {""}
        # Further down a lone foreign heading may be somebody's name, and would cut the list short.
        if len(row) >= narrowest and (index == 0 or len(keys) > 1 or keys <= _SURE_HEADINGS):
            repeat = row in rows[:index]
            candidates.append((len(keys & _HEADINGS), not repeat, len(keys), index))
    best = max(candidates, default=(0,))
    return best[-1] if best[0] else None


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
    if (header := _header_index([[line] for line in lines])) is not None:
        lines = [line for line in lines[header:] if line != lines[header]]
    lines = [line for line in lines if not line.endswith((":", "："))]  # "Coming on Monday:"
    if len(lines) > 1 and all(re.match(rf"{n}\s", line) for n, line in enumerate(lines, start=1)):
        lines = [line.split(maxsplit=1)[1] for line in lines]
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
    groups = _split(_AFTER_ADDRESS.sub(r"\1;", line), _SEMICOLONS + "\t")
    filled = [group for group in groups if group.strip()]
    if len(filled) > 1 and all(map(_is_one_invitee, filled)):
        entries = filled  # as Outlook lists them: Ruiz, Ana <...>; Okafor, Ben <...>
    else:
        entries = [entry for group in filled for entry in _comma_separated(group)]
    # In "Ana Ruiz, ana@example.org" the address is not a second person.
    if len(entries) == 2 and "@" not in entries[0] and _ADDRESS.fullmatch(entries[1].strip()):
        return entries[:1]
    return entries


def _is_one_invitee(text: str) -> bool:
    commas = len(_split(text, _COMMAS)) - 1
    addresses = len(_ADDRESS.findall(text))
    return commas <= 1 and addresses <= 1 and commas + addresses > 0


def _comma_separated(text: str) -> list[str]:
    parts: list[str] = []
    for part in _split(text, _COMMAS):
        parts.append(f"{parts.pop()},{part}" if parts and _SUFFIX.match(part) else part)
    if len(parts) == 2 and "@" not in parts[0] and "<" in parts[1] and _is_surname_first(text):
        return [text]
    if len(parts) > 1:
        parts[-1] = re.sub(r"(?<=[^\W_]{2})(?<![JS]r)\.$", "", parts[-1])  # a sentence's full stop
        parts[-1:] = re.split(r"(?:^|\s)(?:and|&)\s", parts[-1], maxsplit=1)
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
    halves = _split(name, ",")
    if len(halves) == 2 and not _SUFFIX.match(halves[1]):
        name = " ".join(reversed(halves))
    name = unicodedata.normalize("NFC", " ".join(name.split()))
    legible = any(char.isalnum() or unicodedata.category(char) == "So" for char in name)
    return name if legible else ""


def _unquote(text: str) -> str:
    text = text.strip()
    while len(text) > 1 and text[0] in _QUOTES + "'" and text[-1] in _QUOTES + "'":
        text = text[1:-1].strip()
    return text
