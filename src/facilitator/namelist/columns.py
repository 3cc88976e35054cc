"""Names in a table: finding its header, its column of names, and each person once."""

import re
from itertools import pairwise, takewhile
from typing import NamedTuple

from facilitator.namelist.entries import ADDRESS, BRACKETS, entry, is_wordy, once_each, unquote
from facilitator.namelist.headings import fold, heading, is_group, is_of_a_log
from facilitator.namelist.lines import read_lines, typed_above
from facilitator.namelist.model import Choices, Entry, Offer, Reading
from facilitator.namelist.strangers import is_nobody, is_resource, is_title, looks_like_a_name
from facilitator.tabular import mark

Rows = list[list[str]]

_SAMPLE_ROWS = 200
_NO_SURNAME = ("Mr", "Mrs", "Ms", "Dr", "Herr", "Frau", "Mme", "yes", "no", "Yes", "No", "IT", "HR")
_DAY = re.compile(r"\d+[-./]\d+[-./]\d+")
_CLOCK = re.compile(r"\d:\d\d")


class _Section(NamedTuple):
    header: list[str]  # empty if there is none
    body: Rows
    start: int = 0


def has_header(rows: Rows) -> bool:
    return any(_is_header(row, first=at == 0) for at, row in enumerate(rows[:_SAMPLE_ROWS]))


def read_rows(rows: Rows, choices: Choices, typed: bool = False) -> Reading:
    """The people in a table. In a `typed` one, a row of one cell is a name added to it."""
    sections = _sections(rows)
    known = bool(sections)
    if sections:
        # A call's report has a summary, a list of people, and a log of the same people.
        section = max(sections, key=_distinct_people)
    else:
        section = _unknown_section(rows, choices.headed)
    header, body = section.header, section.body
    table = [row for row in body if len(row) > 1 or not typed][:_SAMPLE_ROWS]
    guess = _guess(header, table)
    columns = guess if choices.columns is None else choices.columns
    apart = _side_by_side(header, guess) if choices.apart is None else choices.apart
    spare = _spare_columns(header, table, guess) if columns == guess else []
    log = _is_log(header, table)

    above = [row[0] for row in rows[: section.start] if len(row) == 1 and len(sections) == 1]
    found = [each for each in typed_above(above) if not heading(each.name).of_names]
    if not typed:  # over a saved table stands its title
        found = [each._replace(doubtful=True) for each in found if not each.doubtful]
    if apart and len(columns) > 1:
        cells = (_cell(row, at) for at in columns for row in body)
        found += [entry(line) for cell in cells for line in cell.splitlines()]
    else:
        renamed = log and any("(" in _cell(header, at) for at in columns)
        for row in body:
            if typed and len(row) == 1:
                found += read_lines(row).entries
            elif columns:
                found.append(_person(row, columns, spare, renamed))
    people = once_each(found, log)
    offers = [
        Offer(at, _cell(header, at), list(dict.fromkeys(filled))[:2], at in guess)
        for at in range(max(map(len, table), default=0))
        if (filled := _filled(table, at))
    ]
    return Reading(
        people,
        repeats=sum(bool(each.name) for each in found) - len(people),
        known_heading=known,
        offers=offers if len(offers) > 1 else [],
        columns=columns,
        apart=apart,
        headed=None if known else bool(header),
    )


# The header


def _is_header(row: list[str], first: bool) -> bool:
    said = [heading(cell) for cell in row if cell]
    if len(said) < 2 or any("@" in cell for cell in row):
        return False
    if all(each.kind == "person" for each in said if each.of_names):
        # "Student" heads a column, but after somebody's name it is their role.
        before = takewhile(lambda cell: not heading(cell).of_names, filter(None, row))
        if any(not first or (looks_like_a_name(c) and not heading(c).kind) for c in before):
            return False
    known = sum(bool(each.kind) for each in said)
    sure = any(each.of_names and each.sure for each in said)
    if any(_CLOCK.search(cell) or cell.isdigit() for cell in row) and known < 2:
        # "Participants, 20" is a summary, and "Name, 1, 2, 3" a register.
        return sure and (len(said) > 2 or first) and all(each.kind != "person" for each in said)
    if sure:
        return first or known > 1 or any(each.of_names and each.sure for each in said[:2])
    return any(each.of_names for each in said) and (known > 2 or (known > 1 and first))


def _sections(rows: Rows) -> list[_Section]:
    """Each header with the rows below it. A header that is repeated goes on with its section."""
    starts: list[int] = []
    for at, row in enumerate(rows):
        # Below a header, a row needs two headings to be another: Nimi and Naam are names too.
        plain = not starts or row == rows[starts[-1]] or sum(bool(heading(c).kind) for c in row) > 1
        if plain and _is_header(row, first=not starts):
            starts.append(at)
    sections: dict[tuple[str, ...], _Section] = {}
    for start, end in pairwise([*starts, len(rows)]):
        body = rows[start + 1 : end]
        if end < len(rows):
            body = _without_caption(body)
        section = _Section(rows[start], [], start)
        sections.setdefault(tuple(rows[start]), section).body.extend(body)
    return list(sections.values())


def _without_caption(body: Rows) -> Rows:
    """Without a last row that is the title of the next section."""
    cells = [cell for cell in body[-1] if cell] if body else []
    return body[:-1] if len(cells) == 1 and not looks_like_a_name(cells[0]) else body


def _distinct_people(section: _Section) -> int:
    columns = _guess(section.header, section.body[:_SAMPLE_ROWS])
    names = {_person(row, columns, [], False).name for row in section.body}
    return sum(is_wordy(name) for name in names)


def _unknown_section(rows: Rows, headed: bool | None) -> _Section:
    """With no heading of names, a header shows as words over addresses, numbers or times."""
    widths = [sum(map(bool, row)) for row in rows[:_SAMPLE_ROWS]]
    start = next(at for at, width in enumerate(widths) if width * 2 > max(widths))
    header, body = rows[start], rows[start + 1 :]
    end = next((at for at, row in enumerate(body) if row[0] == header[0] != ""), None)
    if headed is None:
        sample = body[:end][:_SAMPLE_ROWS]
        headed = not any(map(_is_data, header)) and (
            sum(heading(cell).kind == "other" or is_group(cell) for cell in header) > 1
            or any(
                cell and len(below := _filled(sample, at)) > 1 and all(map(_is_data, below))
                for at, cell in enumerate(header)
            )
        )
    if not headed:
        titled = start and all(is_title(" ".join(row)) for row in rows[:start])
        return _Section([], rows[start:] if titled else rows)
    return _Section(header, body if end is None else _without_caption(body[:end]), start)


def _is_data(cell: str) -> bool:
    return "@" in cell or (sum(map(str.isdigit, cell)) * 3 >= len(cell) > 0)


def _is_log(header: list[str], table: Rows) -> bool:
    """A call's report: by its headings or, in another language, by the times in every row."""
    telling = (_filled(table, at) for at, cell in enumerate(header) if is_of_a_log(cell))
    if any(not all(map(_DAY.fullmatch, cells)) for cells in telling):  # not a staff list's "Joined"
        return True
    # Name, action, time. A form has its time first.
    timed = bool(table) and all(any(map(_CLOCK.search, row)) for row in table)
    return timed and len(header) == 3 and bool(_CLOCK.search(table[0][-1]))


# The columns


def _guess(header: list[str], table: Rows) -> tuple[int, ...]:
    """The columns that make up a name, in the order to say them."""
    worded = [at for at in range(len(header)) if any(map(is_wordy, _filled(table, at)))]

    def best(*kinds: str) -> int | None:
        fitting = [at for at in worded if heading(header[at]).kind in kinds]
        return max(fitting, key=lambda at: _merit(header[at], table, at), default=None)

    full, first, last, name = map(best, ("full", "first", "last", "name"))
    if first is not None and last is not None:
        between = [at for at in worded if fold(header[at]) in ("tussenvoegsel", "voorvoegsel")]
        second = [at for at in worded if fold(header[at]) == "segundo apellido" and at != last]
        return (first, *between, last, *second)
    if full is None and name is not None and (first is not None or last is not None):
        # Beside "Vorname" or "Apellidos", a plain "Name" is the other half, unless it has both.
        half = last if first is None else first
        assert half is not None
        if not all(_cell(row, half) in _cell(row, name) for row in table):
            return (name, half) if first is None else (half, name)
    for at in (best("full", "name"), best("person"), first, last):
        if at is not None:
            return (at,)
    if any(heading(cell).of_names and heading(cell).sure for cell in header) and not any(
        "@" in cell for row in table for cell in row
    ):
        return ()  # the names' own column is empty
    groups = tuple(at for at in worded if is_group(header[at]))
    return groups if len(groups) > 1 else _guess_by_content(header, table)


def _merit(cell: str, table: Rows, at: int) -> tuple[bool, bool, bool]:
    said, cells = heading(cell), _filled(table, at)
    names = {each for each in cells if not is_nobody(each)}
    varied = len(names) > 1 or len(names) == len(table)
    return varied, said.sure and len(cells) * 2 >= len(table), said.kind == "full"


def _guess_by_content(header: list[str], table: Rows) -> tuple[int, ...]:
    """The first column of varied names, with the next if the two look like halves."""
    width = max(map(len, table), default=0)
    cells = {at: _filled(table, at) for at in range(width)}
    share = {
        at: len({c for c in cells[at] if looks_like_a_name(c) and not is_nobody(c)}) / len(table)
        for at in cells
        if heading(_cell(header, at)).kind != "other"
        and not (header and all(map(mark, cells[at])))  # a column of yes and no
    }
    top = max(share.values(), default=0)
    likely = [at for at in share if share[at] * 2 >= top > 0]
    if not likely:
        for among, test in ((share, is_wordy), (cells, ADDRESS.search), (cells, bool)):
            if found := [at for at in among if any(map(test, cells[at]))]:
                return (found[0],)
        return ()

    def whole(at: int) -> bool:
        return sum(" " in cell for cell in cells[at]) * 2 > len(cells[at])

    def mere_letters(at: int) -> bool:
        return all(cell.isascii() and (len(cell) == 1 or cell in _NO_SURNAME) for cell in cells[at])

    likely = [at for at in likely if not mere_letters(at)] or likely
    at = likely[0]
    if whole(at):
        return (at,)
    if len(likely) > 1 and whole(likely[1]) and share[likely[1]] > share[at]:
        return (likely[1],)
    # A second column that keeps repeating itself is a team or a department, not a surname.
    halves = len(likely) > 1 and len(set(cells[likely[1]])) * 2 >= len(cells[likely[1]])
    return (at, likely[1]) if halves else (at,)


def _side_by_side(header: list[str], columns: tuple[int, ...]) -> bool:
    return len(columns) > 1 and all(is_group(_cell(header, at)) for at in columns)


def _spare_columns(header: list[str], table: Rows, guess: tuple[int, ...]) -> list[int]:
    """Where to look when a row has no name in the usual place: another name, then an address."""
    others = [at for at in range(max(map(len, table), default=0)) if at not in guess]
    said = {at: heading(_cell(header, at)) for at in others}
    named = [at for at in others if said[at].kind in ("full", "name") and said[at].sure]
    if not header:
        named = [at for at in others if any(map(looks_like_a_name, _filled(table, at)))][:1]
    return named + [at for at in others if any(map(ADDRESS.fullmatch, _filled(table, at)))][:1]


# A row


def _person(row: list[str], columns: tuple[int, ...], spare: list[int], renamed: bool) -> Entry:
    cells = [unquote(_cell(row, at)) for at in columns]
    cells = [cell for cell in cells if not cell.isdigit()] if any(map(is_wordy, cells)) else cells
    text = " ".join(cell for cell in cells if cell != "N/A")
    if renamed and (first_used := BRACKETS.search(text)):  # Zoom: "new name (original name)"
        text = BRACKETS.sub("", text)
        text = first_used[0].strip(" ()[]") if fold(text.lower()) in ("iphone", "ipad") else text
    if spare and text.isdigit():  # the row has slipped sideways
        text = next((_cell(row, at) for at in spare if is_wordy(_cell(row, at))), text)
    candidates = map(entry, [text, *(_cell(row, at) for at in spare)])
    person = next((each for each in candidates if each.name), Entry(""))
    address = next((cell.lower() for cell in row if "@" in cell and " " not in cell), "")
    doubtful = person.doubtful or any(map(is_resource, row))
    return Entry(person.name, person.address or address, doubtful)


def _cell(row: list[str], at: int) -> str:
    return row[at] if at < len(row) else ""


def _filled(table: Rows, at: int) -> list[str]:
    return [row[at] for row in table if at < len(row) and row[at]]
