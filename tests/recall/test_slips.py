"""Slips as a sheet, and the export that imports again."""

import pytest

from facilitator import load
from facilitator.analysis import findings
from facilitator.documents.export import export
from facilitator.documents.importing import Sheet, SheetError, import_sheet
from facilitator.documents.pack import Pack
from facilitator.games.recall import commands, reveal
from facilitator.workshop import sheets
from facilitator.workshop.records import room_games
from tests.analysis import rooms
from tests.recall.conftest import NAMES

TABLES = [[1, 2, 3], [4, 5, 6]]
SLIPS = 'Name,Line\nSarah Johnson,a cat\n,blue door\n李明,"three cups\n\n=a cat"\nWill White,cat\n'


def lines(path, *columns):
    frame = load(path).recollections[list(columns)]
    return [tuple(row) for row in frame.astype(object).fillna("-").to_numpy()]


def test_a_pile_of_slips_fills_each_writers_table(ledger):
    sitting = rooms.write_down(ledger, {}, tables=TABLES)
    assert "Filled in games 1 and 2" in Sheet(SLIPS.encode()).enter(ledger).summary
    assert lines(ledger.path, "table", "player", "order", "detail") == [
        (1, "Sarah Johnson", 1, "cat"),
        (1, "Sarah Johnson", 2, "door"),
        (1, "Will White", 1, "cat"),
        (2, "李明", 1, "cups"),
        (2, "李明", 2, "cat"),
    ]
    assert reveal.current(ledger.state, sitting)[0][0]["rows"][0]["count"] == "3 of 3 people"
    assert "Nothing was added" in Sheet(SLIPS.encode()).enter(ledger).summary
    sheets.remove(ledger, [1, 2])
    assert lines(ledger.path, "text") == []


def test_slips_are_counted_beside_the_phones_lines(ledger):
    sitting = rooms.write_down(ledger, {2: ["a cat"], 3: ["the sign"]}, tables=TABLES)
    result = Sheet(SLIPS.encode()).enter(ledger)
    assert ["Will White has written about this photo already" in w for w in result.warnings] == [
        True
    ]
    table = findings.noticed(load(ledger.path)).table
    assert table[["detail", "k", "n"]].to_numpy().tolist()[0] == ["cat", 3, 4]
    assert reveal.current(ledger.state, sitting)[0][0]["rows"][0]["count"] == "3 of 4 people"
    assert room_games(ledger.state.games.values()) == {"recall": 1}


def test_a_corrected_sheet_keeps_the_marks(ledger):
    rooms.write_down(ledger, {}, tables=TABLES)
    Sheet(SLIPS.encode()).enter(ledger)
    commands.judge(ledger, 1, ledger.state.games[1].lines[0].id, "wrong", "trainer")
    Sheet(SLIPS.replace("blue door", "a sign").encode()).enter(ledger, replace=True)
    assert lines(ledger.path, "detail", "truth")[:2] == [("cat", False), ("sign", "-")]


@pytest.mark.parametrize(
    ("rows", "problem"),
    [
        (f"Will White,{'x' * 121}", "Row 2, column line: A line can have 120 characters"),
        ("Will White,a\n" + ",b\n" * 30, "Row 32, column line: One person can write 30 lines"),
        (",a cat", "Row 2, column player: it is empty"),
    ],
)
def test_limits_are_refused_by_row(ledger, rows, problem):
    with pytest.raises(SheetError, match=problem):
        Sheet(f"player,line\n{rows}".encode()).enter(ledger)


@pytest.mark.parametrize("file", ["recollections.csv", "workshop.xlsx"])
def test_an_export_imports_again(ledger, tmp_path, file):
    rooms.write_down(ledger, {1: ["=a cat", "a kite", "?"], 4: ["pink door"]}, tables=TABLES)
    first, second = ledger.state.current_games
    commands.judge(ledger, 1, first.lines[1].id, "absent", "player")
    commands.judge(ledger, 2, second.lines[0].id, "wrong", "player")
    export(ledger.path, tmp_path / "out")
    import_sheet(tmp_path / "out" / file, tmp_path / "new.sqlite")
    columns = "table", "player", "order", "text", "detail", "matched_by", "truth"
    assert lines(tmp_path / "new.sqlite", *columns) == lines(ledger.path, *columns)
    assert "Nothing was added" in Sheet(tmp_path / "out" / file).enter(ledger).summary


def test_the_pack_has_a_slip_for_everyone(ledger):
    page = Pack(ledger, parts=["recall"]).as_file().decode()
    assert page.count('class="slip"') == 8 and all(name in page for name in NAMES)


def test_slips_without_names_are_not_taken_for_a_score_sheet(ledger):
    with pytest.raises(ValueError, match="there is no “player” column"):
        Sheet(b"line,true\na cat,yes\n").enter(ledger)
