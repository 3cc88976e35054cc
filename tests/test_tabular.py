import contextlib
import datetime as dt
import io
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from facilitator.errors import InputError
from facilitator.tabular import (
    MAX_BYTES,
    MAX_ROWS,
    Column,
    MissingColumnsError,
    csv_bytes,
    fill_down,
    number,
    read_table,
    read_tables,
    yes_no,
)

COLUMNS = [Column("speaker", required=True), Column("statement", ("text",)), Column("true")]
EXPECTED = [
    ["Zoë", "Two  cats; one, asleep", "yes"],
    ["NA", "A sign:\n“OPEN”", ""],
    ["007", "", "x"],
]
CLEAN = 'speaker,statement,true\nZoë,"Two  cats; one, asleep",yes\nNA,"A sign:\n“OPEN”",\n007,,x\n'
fuzz = settings(derandomize=True, deadline=None, max_examples=200)


def workbook(sheets, adjust=None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if adjust:
        adjust(book)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return out.getvalue()


def cells(data, columns=COLUMNS):
    return [list(row.cells.values()) for row in read_table(data, columns, "sheet.csv").rows]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman"]
)
def test_encodings_and_line_ends(encoding, line_end):
    assert cells(CLEAN.replace("\n", line_end).encode(encoding)) == EXPECTED


@pytest.mark.parametrize("mark", ",;\t|")
@pytest.mark.parametrize(
    "above", ["", "sep=¦\n", "Scores, day 1, room 2; draft\n\n", "Speaker¦Ana\n¦¦\n"]
)
def test_delimiters_titles_and_untidy_columns(mark, above):
    text = above + (
        '¦ TRUE? ¦Notes¦Text (optional)¦ Speaker\xa0\n¦yes¦¦"Two  cats; one, asleep"¦ Zoë \n\n¦¦¦\n'
        '¦ TRUE? ¦Notes¦Text (optional)¦ Speaker\xa0\n¦¦late¦ "A sign:\n“OPEN”"¦NA\n¦x¦¦¦007¦¦'
    )
    assert cells(text.replace("¦", mark).encode()) == EXPECTED


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    table = read_table(b"Title\n\n" + CLEAN.encode(), COLUMNS)
    assert (table.header_row, [row.number for row in table.rows]) == (3, [4, 5, 6])


def test_a_stray_quotation_mark_swallows_nothing():
    data = (
        b'speaker,statement\nAna,"OPEN" is on the door\nBen,"A 12 inch pan\nCy,"a, b" \nDi,5" nail'
    )
    assert [row[1] for row in cells(data)] == [
        '"OPEN" is on the door',
        '"A 12 inch pan',
        "a, b",
        '5" nail',
    ]


def test_rows_appended_in_another_encoding():
    data = "speaker\n李\n".encode() + "Zoë\n".encode("cp1252")
    assert [row[0] for row in cells(data)] == ["李", "Zoë"]


def test_the_right_worksheet_is_found_and_cells_read_as_they_show():
    def adjust(book):
        book["Old"].sheet_state = "hidden"
        book["Scores"]["A4"].number_format = "000"

    header = ["Speaker", "Statement", "True"]
    scores = [["Day 1"], [], header, [7, dt.time(10, 15), True], ["None", "=1+1", 0.0]]
    sheets = {"Notes": [["Hello"]], "Old": [header, ["Ana"]], "Blank": [header], "Scores": scores}
    data = workbook(sheets, adjust)
    assert cells(data) == [["007", "10:15", "TRUE"], ["None", "=1+1", "0"]]
    assert [row.number for row in read_table(data, COLUMNS).rows] == [4, 5]
    assert [table.sheet for table in read_tables(data, COLUMNS)] == ["Blank", "Scores"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b" \n", "is empty"),
        (lambda: b"Ana,A cat,yes", "has no header row"),
        (lambda: b"Title\nspeker,true", "has no “speaker” column. Row 2 has: speker, true"),
        (lambda: b"speaker,text,true\nAna,A cat, black,yes", "row 2: there are more cells"),
        (lambda: b"speaker,Speaker\nAna,Ben", "two columns headed “speaker”.*row 2"),
        (lambda: "speaker\nолег".encode("cp1251"), "encoding that cannot be told"),
        (lambda: b"\xd0\xcf\x11\xe0....", "is damaged"),
        (lambda: b"%PDF-1.7", "is not a CSV"),
        (lambda: bytes(range(256)), "is not a CSV"),
        (lambda: workbook({"A": [["speaker"]]})[:-99], "is damaged"),
        (lambda: zipped({"content.xml": ""}), "not an Excel workbook"),
        (lambda: b"x" * (MAX_BYTES + 1), "over 20 MB"),
        (lambda: b"speaker\n" + b"Ana\n" * (MAX_ROWS + 1), "more than 200,000 rows"),
        (lambda: zipped({"xl/a.xml": bytes(201 * 2**20)}), "unpacks to more than 200 MB"),
        (
            lambda: zipped({"xl/worksheets/a.xml": "<row><c><v>1</v></c></row>" * (MAX_ROWS + 2)}),
            "more than 200,000 rows",
        ),
    ],
)
def test_a_refusal_names_the_file_and_the_cause(make, cause):
    with pytest.raises(InputError, match=rf"sheet\.csv.*{cause}"):
        cells(make())


def test_empty_rows_do_not_count_towards_the_limit():
    assert cells(b"speaker,true\nAna,\n" + b",\n" * (MAX_ROWS + 9)) == [["Ana", "", ""]]


def test_a_missing_file_differs_from_missing_columns(tmp_path):
    with pytest.raises(InputError, match=r"gone\.csv: there is no such file"):
        read_table(tmp_path / "gone.csv", COLUMNS)
    with pytest.raises(MissingColumnsError):
        read_table(b"voter,vote", COLUMNS)


def test_fill_down_starts_afresh_with_each_game():
    data = "game,judge,n\n1,Ana,a\n,,b\n1,,c\n2,,d\n,Ben,e\n3,〃,f".encode()
    rows = read_table(data, [Column("game"), Column("judge"), Column("n")]).rows
    filled = fill_down(rows, ["game", "judge"], restart_on=["game"])
    assert [row["game"] + row["judge"] for row in filled] == [*["1Ana"] * 3, "2", "2Ben", "3Ben"]


def test_yes_and_no():
    assert {yes_no(text) for text in ["Yes", "y", "TRUE", "1", "X", "✓", "✔\ufe0f", "WAHR"]} == {
        True
    }
    assert {yes_no(text) for text in ["no", "N", "False", "0", "0.0", "FAUX"]} == {False}
    assert {yes_no(text) for text in ["", " ", "-"]} == {None}
    for text in ["maybe", "2", "✗"]:
        with pytest.raises(InputError, match=f"“{text}” is not yes or no"):
            yes_no(text)


def test_numbers():
    texts = ["0.25", "0,25", ".25", "25 %", "2.5E-01", "", "−1"]
    assert [number(text) for text in texts] == [*[0.25] * 5, None, -1]
    for text in ["nan", "inf", "1,000.5", "two"]:
        with pytest.raises(InputError, match="is not a number"):
            number(text)


def test_written_text_is_never_a_formula_but_numbers_stay_numbers():
    data = csv_bytes(["a", "b", "c"], [["=1+1", "@محمد", "-1"], [-1, None, True]])
    assert data.decode() == "\ufeffa,b,c\r\n'=1+1,'@محمد,'-1\r\n-1,,TRUE\r\n"


@fuzz
@given(st.lists(st.text("ab'\"=+-@,;\t\n 李").map(str.strip), min_size=1))
def test_what_is_written_reads_back_the_same(texts):
    rows = [["Ana", text, ""] for text in texts]
    assert cells(csv_bytes(["speaker", "statement", "true"], rows)) == rows


@fuzz
@given(
    st.sampled_from([b"", b"speaker,true\n", b"\xff\xfe", b"PK\x03\x04", b"sep=;\nspeaker;"]),
    st.binary() | st.text('speaker",;\t\r\n\0\x1a\ufeff').map(str.encode),
)
def test_any_bytes_give_a_table_or_a_message(start, rest):
    with contextlib.suppress(InputError):
        assert all(any(row) for row in cells(start + rest))


@settings(fuzz, max_examples=60)
@given(st.integers(0, 900), st.text('<>/"rcv1-A', max_size=5))
def test_a_corrupted_worksheet_gives_a_table_or_a_message(place, patch):
    with zipfile.ZipFile(io.BytesIO(workbook({"A": [["speaker"], ["Ana"], [7]]}))) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    xml = parts["xl/worksheets/sheet1.xml"]
    parts["xl/worksheets/sheet1.xml"] = xml[:place] + patch.encode() + xml[place + 1 :]
    with contextlib.suppress(InputError):
        assert len(cells(zipped(parts))) <= 2
