import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from facilitator.errors import InputError
from facilitator.namelist import parse_names, read_names
from tests.test_tabular import workbook

THREE = ["Ana Ruiz", "Ben Okafor", "Cy Wu"]
FORMS = [
    "Ana Ruiz\nBen Okafor\nCy Wu",
    "\ufeff Ana\xa0 Ruiz \r\n\r\nBen Okafor\u200b\rCy Wu\n",
    "Ana Ruiz, Ben Okafor, Cy Wu,",
    "Ana Ruiz,\nBen Okafor,\nCy Wu",
    "Ana Ruiz, Ben Okafor and Cy Wu.",
    "Ana Ruiz, Ben Okafor, and Cy Wu",
    "Ana Ruiz; Ben Okafor;Cy Wu",
    "Ana Ruiz, Ben Okafor\nCy Wu",
    "Ana Ruiz\tBen Okafor\tCy Wu",
    "1. Ana Ruiz\n2) Ben Okafor\n(3) Cy Wu",
    "1 Ana Ruiz\n2 Ben Okafor\n3 Cy Wu",
    "1.\tAna Ruiz\n2.\tBen Okafor\n3.\tCy Wu",
    "1\tAna Ruiz\n2\tBen Okafor\n3\tCy Wu",
    "1. Ana Ruiz 2. Ben Okafor 3. Cy Wu",
    "Coming on Monday:\n- Ana Ruiz\n• Ben Okafor\n* Cy Wu",
    "Name\nAna Ruiz\nBen Okafor\nCy Wu",
    "Monday's course\n\nName\nAna Ruiz\nBen Okafor\nCy Wu",
    "Ruiz, Ana\nOkafor, Ben\nWu, Cy",
    "Ruiz, Ana; Okafor, Ben; Wu, Cy",
    "To: Ana Ruiz <ana@example.org>, Ben Okafor <b@example.org>\nCc: Cy Wu <cy@example.org>",
    '"Ruiz, Ana" <ana@example.org>; "Okafor, Ben" <b@example.org>; \'Cy Wu\' <cy@example.org>',
    '"Ruiz, Ana" <ana@example.org>, "Okafor, Ben" <b@example.org>, Cy Wu <cy@example.org>',
    "Ruiz, Ana <ana@example.org>; Okafor, Ben <b@example.org>; Cy Wu",
    "Ana Ruiz (ana@example.org)\nBen Okafor - b@example.org\nCy Wu, cy@example.org",
    "ana.ruiz@example.org, ben_okafor+x@example.org; <cy.wu@example.org>",
    "ana.ruiz@example.org ben.okafor@example.org cy.wu@example.org",
    "Ana Ruiz <a@example.org> Ben Okafor <b@example.org> Cy Wu <c@example.org>",
    "Ana\tRuiz\nBen\tOkafor\nCy\tWu",
    "Ana Ruiz\tSales\ta@example.org\nBen Okafor\tIT\t\nCy Wu\tHR\tc@example.org",
    "Surname\tFirst name\tTeam\nRuiz\tAna\tA\nOkafor\tBen\tB\nWu\tCy\tA",
    "Nr;Name;Vorname\n1;Ruiz;Ana\n2;Okafor;Ben\n3;Wu;Cy",
    'E-mail,Name\na@example.org,"Ruiz, Ana"\nben.okafor@example.org,\nc@example.org,Cy Wu',
]
fuzz = settings(derandomize=True, deadline=None, max_examples=300)


@pytest.mark.parametrize("text", FORMS)
def test_every_form_gives_the_same_people_pasted_or_saved(text):
    assert parse_names(text) == THREE
    assert read_names(text.encode(), "names.txt") == THREE


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("", []),
        ("Anna\nAnna\nanna", ["Anna", "Anna", "anna"]),
        ("Ana, Ben", ["Ana", "Ben"]),
        ("Ana, Ben; Cy, Di, Ed", ["Ana", "Ben", "Cy", "Di", "Ed"]),
        ("Ana, Ben\nCy, Di", ["Ana", "Ben", "Cy", "Di"]),
        ("李明，王芳、张伟；陈", ["李明", "王芳", "张伟", "陈"]),
        ("محمد، فاطمة؛ علي", ["محمد", "فاطمة", "علي"]),
        ("NA\nNone\n007\n=1+1\n<b>Bo</b>\n🦊", ["NA", "None", "007", "=1+1", "<b>Bo</b>", "🦊"]),
        ("Zoe\u0308 O'Neil-Ray\n---\nJ. R.", ["Zoë O'Neil-Ray", "J. R."]),
        ("Anna (Sales, UK), Anna (2)", ["Anna (Sales, UK)", "Anna (2)"]),
        ("Ana Ruiz, PhD, Bo King, Jr., Cy", ["Ana Ruiz, PhD", "Bo King, Jr.", "Cy"]),
        ("Ana\tSales\nBen\tSales\nCy\tSales", ["Ana", "Ben", "Cy"]),
        ("Ana\nNaam\nCy", ["Ana", "Naam", "Cy"]),
        ("Ana\tRuiz\n007\t\nCy\tWu", ["Ana Ruiz", "007", "Cy Wu"]),
    ],
)
def test_names_stay_as_they_are(text, names):
    assert parse_names(text) == names


@pytest.mark.parametrize(
    "sheets",
    [
        {"A": [[name] for name in THREE]},
        {"A": [THREE]},
        {"A": [[None, 1, "Ruiz, Ana"], [None, 2, "Ben Okafor"], [None, 3, "Cy Wu"]]},
        {"Notes": [["Hello"]], "B": [["Course"], ["First", "Last"], *map(str.split, THREE)]},
    ],
)
def test_workbooks(sheets):
    assert read_names(workbook(sheets), "names.xlsx") == THREE


def test_refusals():
    for data in (b",,\n", b"Name\n", b"Name,Team\n,Sales"):
        with pytest.raises(InputError, match=r"names\.csv has no names"):
            read_names(data, "names.csv")
    with pytest.raises(InputError, match="too much text"):
        parse_names("Ana " * 60_000)


@fuzz
@given(st.lists(st.sampled_from([*'"<>(),;\t\n ', "Ana", "1.", "Name", " a@example.org "])))
def test_no_address_is_ever_kept(pieces):
    assert not any("@example" in name for name in parse_names("".join(pieces)))


@fuzz
@given(st.text())
def test_any_text_gives_tidy_names(text):
    assert all(name and name == " ".join(name.split()) for name in parse_names(text))


@fuzz
@given(st.binary() | st.text('Name,;"\t\n@<>').map(str.encode))
def test_any_file_gives_names_or_a_message(data):
    with contextlib.suppress(InputError):
        assert all(read_names(data, "names.csv"))
