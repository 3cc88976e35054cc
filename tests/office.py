"""The smallest files of each office format that hold some rows and merged cells.

A merge is (top, left, bottom, right), counted from 0. The cells that it covers must be empty.
"""

import struct
from html import escape

from tests.test_tabular import workbook, zipped

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
RELATIONS = "http://schemas.openxmlformats.org/package/2006/relationships"


def xlsx(rows, merges=()):
    def merge(book):
        for top, left, bottom, right in merges:
            book["A"].merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)

    return workbook({"A": [[cell or None for cell in row] for row in rows]}, merge)


def _filled(rows):
    return [(r, c, text) for r, row in enumerate(rows) for c, text in enumerate(row) if text]


def xls(rows, merges=()):
    def record(kind, body=b""):
        return struct.pack("<HH", kind, len(body)) + body

    def start(kind):
        return record(0x809, struct.pack("<4H2I", 0x600, kind, 0, 0, 0, 0))

    def book(offset):
        return start(5) + record(0x85, struct.pack("<IH", offset, 0) + b"\x01\x00A") + record(10)

    stream = book(len(book(0))) + start(0x10)
    for r, c, text in _filled(rows):
        letters = text.encode("utf-16-le")
        stream += record(0x204, struct.pack("<4HB", r, c, 0, len(letters) // 2, 1) + letters)
    for top, left, bottom, right in merges:
        stream += record(0xE5, struct.pack("<5H", 1, top, bottom, left, right))
    return compound("Workbook", stream + record(10))


def compound(name, stream):
    """An old Office container with one stream of up to 8 KB."""
    end, free = 0xFFFFFFFE, 0xFFFFFFFF

    def entry(title, kind, child, first, size):
        title = f"{title}\0".encode("utf-16-le")
        return struct.pack(
            "<64sHBB3I36xIQ", title, len(title), kind, 1, free, free, child, first, size
        )

    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        "<16x5H6x10I", 0x3E, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, end, 0, end, 0, 0
    )
    chain = struct.pack("<18I", 0xFFFFFFFD, end, *range(3, 18), end)
    entries = entry("Root Entry", 5, 1, end, 0) + entry(name, 2, free, 2, 8192)
    sectors = header.ljust(512, b"\xff"), chain.ljust(512, b"\xff"), entries.ljust(512, b"\0")
    return b"".join(sectors) + stream.ljust(8192, b"\0")


def xlsb(rows, merges=()):
    def varint(value):
        return bytes([value] if value < 128 else [value & 127 | 128, value >> 7])

    def record(kind, body=b""):
        return varint(kind) + varint(len(body)) + body

    def text(value):
        letters = value.encode("utf-16-le")
        return struct.pack("<I", len(letters) // 2) + letters

    sheet = record(129) + record(148, struct.pack("<4I", 0, len(rows), 0, 20)) + record(145)
    for r, c, value in _filled(rows):
        sheet += record(0, struct.pack("<I13x", r)) + record(
            6, struct.pack("<2I", c, 0) + text(value)
        )
    sheet += record(146)
    for top, left, bottom, right in merges:
        sheet += record(176, struct.pack("<4I", top, bottom, left, right))
    tab = record(156, struct.pack("<2I", 0, 1) + text("rId1") + text("A"))
    link = (
        '<Relationships xmlns="%s"><Relationship Id="rId1" Type="%s" Target="%s"/></Relationships>'
    )
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    return zipped(
        {
            "_rels/.rels": link % (RELATIONS, f"{kinds}/officeDocument", "xl/workbook.bin"),
            "xl/workbook.bin": record(131) + record(143) + tab + record(144) + record(132),
            "xl/_rels/workbook.bin.rels": link
            % (RELATIONS, f"{kinds}/worksheet", "worksheets/sheet1.bin"),
            "xl/worksheets/sheet1.bin": sheet + record(130),
        }
    )


def _markup(rows, merges, row_tag, cell):
    """`cell` gets the text, how far it is below and right of its merge's start, and the size."""
    out = ""
    for r, row in enumerate(rows):
        out += f"<{row_tag}>"
        for c, text in enumerate(row):
            around = [m for m in merges if m[0] <= r <= m[2] and m[1] <= c <= m[3]]
            top, left, bottom, right = around[0] if around else (r, c, r, c)
            out += cell(escape(text), r - top, c - left, bottom - top + 1, right - left + 1)
        out += f"</{row_tag}>"
    return out


def opendocument(body, kind="spreadsheet", styles=""):
    spaces = " ".join(
        f'xmlns:{part}="urn:oasis:names:tc:opendocument:xmlns:{part}:1.0"'
        for part in ("office", "style", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}>{styles}<office:body><office:{kind}>{body}"
        f"</office:{kind}></office:body></office:document-content>"
    )
    return zipped({"META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def ods(rows, merges=(), kind="spreadsheet"):
    def cell(text, below, beside, down, across):
        if below or beside:
            return "<table:covered-table-cell/>"
        size = f'table:number-rows-spanned="{down}" table:number-columns-spanned="{across}"'
        return f"<table:table-cell {size}><text:p>{text}</text:p></table:table-cell>"

    body = _markup(rows, merges, "table:table-row", cell)
    return opendocument(f'<table:table table:name="A">{body}</table:table>', kind)


def odt(rows, merges=()):
    return ods(rows, merges, "text")


def word(body):
    document = f'<w:document xmlns:w="{WORD}"><w:body>{body}</w:body></w:document>'
    return zipped({"word/document.xml": document})


def word_table(rows, merges=()):
    def cell(text, below, beside, down, across):
        joined = "<w:vMerge/>" if below else '<w:vMerge w:val="restart"/>' * (down > 1)
        size = f'<w:tcPr><w:gridSpan w:val="{across}"/>{joined}</w:tcPr>'
        return "" if beside else f"<w:tc>{size}<w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:tc>"

    return f"<w:tbl>{_markup(rows, merges, 'w:tr', cell)}</w:tbl>"


def docx(rows, merges=()):
    return word(word_table(rows, merges))


def html(rows, merges=()):
    def cell(text, below, beside, down, across):
        return "" if below or beside else f"<td rowspan={down} colspan={across}>\n {text}</td>"

    return f"<html><table>{_markup(rows, merges, 'tr', cell)}</table></html>".encode()


FORMATS = [xlsx, xls, xlsb, ods, odt, docx, html]
