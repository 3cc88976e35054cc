"""Excel workbooks: the export, and the two sheets to fill in. Text in them is never a formula."""

import io
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from facilitator import palette
from facilitator.documents.rows_xml import Styles, needs_guard, storable, with_rows
from facilitator.rules import party

FILES = {"bluff": "score-sheet.xlsx", "party": "vote-sheet.xlsx"}
BLANK_ROWS = 500
_WIDEST = 50


class Heading(NamedTuple):
    name: str
    width: int
    advice: str
    choices: Sequence[str] = ()
    person: bool = False


_GAME = Heading("game", 8, "The game’s number, on its first row only. Each game needs its own.")
_TABLE = Heading("table", 8, "Optional: the table’s number, on the game’s first row.")
HEADINGS = {
    "bluff": (
        _GAME,
        _TABLE,
        Heading("photo", 16, "The number or the name on the card. For two photos: 3 + 7."),
        Heading("judge", 16, "The judge’s name, on the game’s first row.", person=True),
        Heading("speaker", 16, "Who spoke. One row for each turn, in order.", person=True),
        Heading(
            "detail",
            9,
            "Optional: its number on the key; W whole picture; E something else. "
            "With two photos, 3#12 is detail 12 on card 3.",
        ),
        Heading("true", 8, "Yes or no. Leave it empty if the judge did not check.", ("yes", "no")),
        Heading("bluff", 8, "Yes if it was meant as a bluff; no if honest.", ("yes", "no")),
        Heading("challenger", 16, "Who challenged, if anyone did.", person=True),
        Heading("outcome", 11, "Only for a pass, or void if struck out.", ("pass", "void")),
        Heading("statement", 44, "Optional: what was said."),
        Heading("target", 9, "Optional: the points that win, if not 7."),
        Heading("turns_each", 13, "Optional: the turns for each speaker, if they were equal."),
    ),
    "party": (
        _GAME,
        _TABLE,
        Heading("round", 8, "The round’s number, on its first row."),
        Heading("photo", 16, "The number or the name on the card, on the round’s first row."),
        Heading("voter", 18, "One row for each player in each round.", person=True),
        Heading("vote", 18, "Whom they voted for. Leave it empty if they abstained.", person=True),
        Heading("track", 8, "Optional: the spaces to FINISH, if not 8."),
        Heading("ties", 11, "Optional: who moves in a tie, if not the voters.", party.TIES),
    ),
}


def data_workbook(
    frames: Mapping[str, tuple[list[str], list[list[Any]]]], about: Sequence[Sequence[str]]
) -> bytes:
    from openpyxl import Workbook
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    for name, (header, rows) in frames.items():
        sheet = book.create_sheet(name)
        for place, heading in enumerate(header):
            longest = max((len(str(row[place] or "")) for row in rows[:200]), default=0)
            # Ids are for programs: there, but narrow.
            width = 0 if heading in ("workshop", "photo_id", "photo_ids") else longest + 2
            column = sheet.column_dimensions[get_column_letter(place + 1)]
            column.width = min(max(width, len(heading) + 5), _WIDEST)
        sheet.freeze_panes = "A2"
        sheet.auto_filter.ref = f"A1:{get_column_letter(len(header))}{len(rows) + 1}"
        sheet.append([_heading(sheet, heading) for heading in header])
    _add_notes(book, "about", about)
    time, guarded = _new_cell(book["about"], None), _cell(book["about"], "=")
    time.number_format = "yyyy-mm-dd hh:mm:ss"
    styles = Styles(time.style_id, guarded.style_id)
    return with_rows(_saved(book), [rows for _, rows in frames.values()], styles)


def blank_workbook(kind: str, names: Sequence[str] = ()) -> bytes:
    """A score sheet ("bluff") or vote sheet ("party") to type into, offering these names."""
    from openpyxl import Workbook
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Score sheet" if kind == "bluff" else "Vote sheet")
    headings = HEADINGS[kind]
    for place, heading in enumerate(headings, 1):
        letter = get_column_letter(place)
        sheet.column_dimensions[letter].width = heading.width
        sheet.column_dimensions[letter].number_format = "@"  # or Excel makes 7 of 007
        hint = DataValidation(
            promptTitle=heading.name, prompt=heading.advice, showInputMessage=True, allow_blank=True
        )
        if heading.choices:
            hint.type, hint.formula1 = "list", f'"{",".join(heading.choices)}"'
        elif heading.person and names:
            hint.type, hint.formula1 = "list", f"Names!$A$1:$A${len(names)}"
        hint.add(f"{letter}2:{letter}{BLANK_ROWS}")
        sheet.data_validations.append(hint)
    sheet.freeze_panes = "A2"
    sheet.append([_heading(sheet, heading.name) for heading in headings])
    _add_notes(
        book,
        "How to fill it in",
        [
            ["Points", "Leave them out: the kit works them out by the rules."],
            *([f"The {heading.name} column", heading.advice] for heading in headings),
            ["Then", "Save this file, and upload it under “Paper and files” in the console."],
        ],
    )
    if names:
        listing = book.create_sheet("Names")
        listing.sheet_state = "hidden"
        for name in names:
            listing.append([_cell(listing, name)])
    return _saved(book)


def _add_notes(book: Any, title: str, notes: Sequence[Sequence[str]]) -> None:
    from openpyxl.styles import Font

    sheet = book.create_sheet(title)
    sheet.sheet_view.showGridLines = False
    sheet.column_dimensions["A"].width, sheet.column_dimensions["B"].width = 24, 90
    for topic, text in notes:
        label = _text_cell(sheet, topic)
        label.font = Font(name="Calibri", size=11, bold=True)
        sheet.append([label, _cell(sheet, text)])


def _heading(sheet: Any, text: str) -> Any:
    from openpyxl.styles import Font, PatternFill

    cell = _text_cell(sheet, text)
    cell.font = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
    cell.fill = PatternFill("solid", fgColor=palette.PRIMARY.lstrip("#"))
    return cell


def _cell(sheet: Any, text: str) -> Any:
    cell = _text_cell(sheet, storable(text))
    if needs_guard(cell.value):
        cell.quotePrefix = True  # it stays text when someone edits the cell, too
    return cell


def _text_cell(sheet: Any, text: str) -> Any:
    cell = _new_cell(sheet, text)
    cell.data_type = "s"
    return cell


def _new_cell(sheet: Any, value: Any) -> Any:
    from openpyxl.cell import WriteOnlyCell

    return WriteOnlyCell(sheet, value)


def _saved(book: Any) -> bytes:
    book.properties.creator = "Facilitator"
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
