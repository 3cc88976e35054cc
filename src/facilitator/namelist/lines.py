"""Names in running text: one a line, between commas, in a list, or as an e-mail's recipients."""

import re

from facilitator.namelist.entries import (
    ADDRESS,
    BRACKETED_ADDRESS,
    BRACKETS,
    LIST_MARK,
    SUFFIX,
    entry,
    is_wordy,
    once_each,
    split,
    without_controls,
)
from facilitator.namelist.headings import fold, heading
from facilitator.namelist.model import Commas, Entry, Reading
from facilitator.namelist.strangers import is_title, looks_like_a_name

_INLINE_NUMBER = re.compile(r"(?<=\s)\d{1,3}[.)]\s")
_LABEL = re.compile(
    r"^(?:to|cc|bcc|from|an|von|à|cci|de|para|aan|till|til|do|dw|kopie|names|erforderlich"
    r"|(?:required|optional)(?: attendees)?|attendees|participante?s|teilnehmer|deelnemers)\s*:",
    re.I,
)
_NO_NAMES = re.compile(r"^(?:subject|sent|date|when|where|location|betreff|objet|asunto)\s*:", re.I)
_AFTER_ADDRESS = re.compile(r"(@[\w.-]++>?) ++(?=[^,;@]{1,80}@)")
_SEMICOLONS = ";；؛"
_COMMAS = ",，、،"
# Further down, another lone heading may be somebody's name.
_NEVER_A_NAME = {
    "name",
    "names",
    "participant",
    "participants",
    "teilnehmer",
    "nombre",
    "nom",
    "namn",
    "navn",
    "vorname",
    "姓名",
}


def read_lines(lines: list[str], commas: Commas | None = None) -> Reading:
    """The people on these lines. `commas` says how to take a lone comma, as in "Ana, Ben"."""
    lines = [_LABEL.sub("", without_controls(line)).strip() for line in lines]
    # "Coming on Monday:" only introduces them.
    lines = [x for x in lines if x and not x.endswith((":", "：")) and not _NO_NAMES.match(x)]
    headers = {at for at, line in enumerate(lines) if _is_header(line, at)}
    above = lines[: min(headers, default=0)]
    lines = [line for at, line in enumerate(lines) if at >= len(above) and at not in headers]
    if len(lines) > 1 and all(re.match(rf"{n}\s", line) for n, line in enumerate(lines, start=1)):
        lines = [line.split(maxsplit=1)[1] for line in lines]
    found = typed_above(above)
    if len(lines) > 1 and is_title(lines[0]) and "@" not in lines[0] and not headers:
        found.append(entry(lines.pop(0).replace(",", ""))._replace(doubtful=True))

    grouped = [_groups(line) for line in lines]
    register = _guess_for_lines([groups[0] for groups in grouped if len(groups) == 1])
    reading = Reading(known_heading=bool(headers))
    for groups in grouped:
        guess = register if len(groups) == 1 else _guess_for_recipients(groups)
        for group in groups:
            if _halves(group) and "@" not in group and len(lines) + len(groups) > 2:
                reading.commas = reading.commas or commas or guess
                reading.comma_example = reading.comma_example or group.strip()
            found += _people(group, commas or guess)
    reading.entries = once_each(found)
    reading.repeats = sum(bool(each.name) for each in found) - len(reading.entries)
    return reading


def typed_above(lines: list[str]) -> list[Entry]:
    """What stands over a header: more names, or the list's title."""
    found = []
    for line in lines:
        people = [each for group in _groups(line) for each in _people(group, "people")]
        title = not all(looks_like_a_name(each.name) for each in people)
        found += [entry(line.replace(",", ""))._replace(doubtful=True)] if title else people
    return found


def _is_header(line: str, index: int) -> bool:
    said = heading(line)
    if not (said.of_names and said.sure):
        return index == 0 and fold(line) in ("email", "e mail", "email address")
    plain = fold(line) in _NEVER_A_NAME or (said.kind != "person" and " " in line)
    return index == 0 or plain


def _groups(line: str) -> list[str]:
    """The pieces between semicolons and tabs, without numbers that stand beside names."""
    if LIST_MARK.match(line):
        line = _INLINE_NUMBER.sub(";", LIST_MARK.sub("", line))
    pieces = split(_AFTER_ADDRESS.sub(r"\1;", line), _SEMICOLONS + "\t")
    groups = [piece for piece in pieces if piece.strip()]
    if len(groups) == 2 and "@" not in groups[0] and ADDRESS.fullmatch(groups[1].strip()):
        return [f"{groups[0]} <{groups[1]}>"]
    return _without_numbers(groups)


def _without_numbers(pieces: list[str]) -> list[str]:
    named = [each for each in pieces if not re.fullmatch(r"[\d\s.,:/%+-]*", each)]
    return named or pieces


def _halves(group: str) -> list[list[str]]:
    """The words on each side of a lone comma, or nothing if there is not just one."""
    parts = split(BRACKETS.sub("", BRACKETED_ADDRESS.sub("", group)), ",")
    if len(parts) != 2 or not all(map(is_wordy, parts)) or SUFFIX.match(parts[1]):
        return []
    return [] if len(ADDRESS.findall(group)) > 1 else [part.split() for part in parts]


def _may_be_surname_first(group: str) -> bool:
    return min(map(len, _halves(group)), default=0) == 1


def _is_whole_name(group: str) -> bool:
    return len(split(group, _COMMAS)) == 1 and ("@" in group or len(group.split()) > 1)


def _is_register(groups: list[str]) -> bool:
    """Each is one person: "Ruiz, Ana", or a whole name with no comma."""
    pairs = [group for group in groups if _halves(group)]
    likely = sum(_may_be_surname_first(group) or "@" in group for group in pairs)
    return likely * 2 >= len(pairs) > 0 and all(_halves(g) or _is_whole_name(g) for g in groups)


def _guess_for_lines(lines: list[str]) -> Commas:
    pairs = [halves for line in lines if (halves := _halves(line))]
    if len(lines) < 3 or len(pairs) < 2 or not _is_register(lines):
        return "people"
    repeated = len({tuple(second) for _, second in pairs}) * 2 <= len(pairs)
    return "remark" if repeated and all(len(first) > 1 for first, _ in pairs) else "surname first"


def _guess_for_recipients(groups: list[str]) -> Commas:
    return "surname first" if _is_register(groups) else "people"


def _people(group: str, commas: Commas) -> list[Entry]:
    if _halves(group):
        before, *after = split(group, ",")
        if commas == "surname first" or (
            _may_be_surname_first(group) and "@" not in before and "<" in after[0]
        ):
            return [entry(group)]
        if commas != "people":
            return [entry(before if commas == "remark" else " ".join([before, *after]))]
    parts: list[str] = []
    for part in split(group, _COMMAS):
        parts.append(f"{parts.pop()},{part}" if parts and SUFFIX.match(part) else part)
    # In "Ana Ruiz, ana@example.org" the address is not a second person.
    if len(parts) == 2 and "@" not in parts[0] and ADDRESS.fullmatch(parts[1].strip()):
        return [entry(f"{parts[0]} <{parts[1]}>")]
    if len(named := _without_numbers(parts)) == 1:
        parts = named
    if len(parts) > 1:
        parts[-1] = re.sub(r"(?<=[^\W_]{2})(?<![JS]r)\.$", "", parts[-1])  # a sentence's full stop
        parts[-1:] = re.split(r"(?:^|\s)(?:and|&|und|et|och|og)\s", parts[-1], maxsplit=1)
    return [entry(part) for part in parts]
