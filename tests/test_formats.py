"""Workbooks and documents other than a plain xlsx file."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from facilitator.errors import InputError
from facilitator.tabular import Column, read_grids, read_table
from tests import office
from tests.test_tabular import zipped


def rows(data, name="file"):
    return [[cells for _, cells in grid.rows] for grid in read_grids(data, name)]


@pytest.mark.parametrize("save", office.FORMATS)
def test_text_and_row_numbers_are_kept(save):
    (grid,) = read_grids(save([["", ""], ["007", "Łucja & 李"], ["", ""], ["NA", "<b>"]]))
    assert grid.rows == [(2, ["007", "Łucja & 李"]), (4, ["NA", "<b>"])]


@pytest.mark.parametrize("save", office.FORMATS)
def test_a_tall_row_counts_once(save):
    cells = [["name", "note"], ["Will White", "late"], ["", "left early"], ["Ana Ruiz", ""]]
    table = read_table(save(cells, [(1, 0, 2, 0)]), [Column("name")])
    assert [row["name"] for row in table.rows] == ["Will White", "Ana Ruiz"]


@pytest.mark.parametrize("stored", ["_x000D_\n", "_x000d_\n", "_x000D_", "_x005F_x000D_\n"])
def test_excels_line_break_never_shows(stored):
    assert rows(office.xlsx([[f"A cart{stored}A dog{stored}"]])) == [[["A cart\nA dog"]]]


def test_excels_line_break_does_not_show_in_csv_either():
    assert rows(b'"Ana Ruiz_x000D_\n",1') == [[["Ana Ruiz", "1"]]]


def test_ods_values_repeats_comments_and_hidden_tabs():
    def cell(attributes, text, extra=""):
        return f"<table:table-cell {attributes}>{extra}<text:p>{text}</text:p></table:table-cell>"

    comment = "<office:annotation><text:p>Check this</text:p></office:annotation>"
    row = (
        cell('office:value-type="float" office:value="7"', "007", comment)
        + cell('office:value-type="float" office:value="0.25"', "0")
        + cell('office:value-type="date" office:date-value="2026-09-12"', "12.09.26")
        + cell('office:value-type="boolean" office:boolean-value="false"', "EPÄTOSI")
        + cell('table:number-columns-repeated="2"', "a<text:s/><text:span>b</text:span>")
        + '<table:table-cell table:number-columns-repeated="16000"/>'
    )
    body = (
        f'<table:table-row table:number-rows-repeated="2">{row}</table:table-row>'
        '<table:table-row table:number-rows-repeated="1048000">'
        "<table:table-cell/></table:table-row>"
    )
    data = office.opendocument(
        f'<table:table table:style-name="h">{body}</table:table><table:table>{body}</table:table>',
        styles='<style:style style:name="h"><style:table-properties table:display="false"/>'
        "</style:style>",
    )
    assert rows(data) == [[["007", "0.25", "2026-09-12", "FALSE", "a b", "a b"]] * 2]


def test_word_marks_and_tracked_changes():
    cells = [
        '<w:r><w:sym w:font="Wingdings" w:char="F0FC"/></w:r>',
        '<w:r><w:rPr><w:rFonts w:ascii="Wingdings 2"/></w:rPr><w:t>O</w:t></w:r>',
        '<w:r><w:checkBox><w:default w:val="0"/><w:checked/></w:checkBox></w:r>',
        "<w:del><w:r><w:delText>yes</w:delText></w:r></w:del><w:ins><w:r><w:t>no</w:t></w:r></w:ins>",
        "<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:r><w:t>Choose</w:t></w:r></w:sdt>",
    ]
    row = "".join(f"<w:tc><w:p>{cell}</w:p></w:tc>" for cell in cells)
    assert rows(office.word(f"<w:tbl><w:tr>{row}</w:tr></w:tbl>")) == [[["✓", "✗", "☒", "no", ""]]]


def test_a_document_without_a_table_gives_its_lines():
    body = "<w:p><w:r><w:t>Ana Ruiz</w:t><w:tab/><w:t>1</w:t><w:br/><w:t>Di</w:t></w:r></w:p>"
    assert rows(office.word(body)) == [[["Ana Ruiz", "1"], ["Di"]]]


@pytest.mark.parametrize(
    ("name", "data", "advice"),
    [
        ("a.numbers", zipped({"Index/Document.iwa": ""}), "Apple Numbers.*Export To > Excel"),
        ("a.xlsx", zipped({"a.numbers/Index.zip": ""}), "Apple Numbers"),
        ("a.pages", zipped({"Index/Document.iwa": ""}), "Apple Pages.*Export To > Word"),
        ("a.doc", office.compound("WordDocument", b""), "save it as .docx"),
        ("a.xlsx", office.compound("EncryptedPackage", b""), "has a password"),
        ("a.ods", zipped({"META-INF/manifest.xml": "<encryption-data/>"}), "has a password"),
        ("a.xls", b"<html><frameset></frameset></html>", "no table.*save it as .xlsx"),
    ],
    ids=range(7),
)
def test_what_cannot_be_read_is_named_with_what_to_do(name, data, advice):
    with pytest.raises(InputError, match=f"{name} .*{advice}"):
        read_grids(data, name)


def test_a_numbers_package_is_named(tmp_path):
    (tmp_path / "a.numbers").mkdir()
    with pytest.raises(InputError, match="Apple Numbers"):
        read_grids(tmp_path / "a.numbers")


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.sampled_from(office.FORMATS), st.integers(4, 2000))
def test_a_file_cut_short_gives_no_other_text(save, length):
    with contextlib.suppress(InputError):
        found = rows(save([["Ana"], ["Ben"]])[:length])
        assert save is office.html or found in ([[]], [[["Ana"]]], [[["Ana"], ["Ben"]]])
