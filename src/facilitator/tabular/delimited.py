"""CSV and TSV in whatever encoding, delimiter and line ends they were saved with."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

from facilitator.errors import InputError
from facilitator.tabular.grid import (
    HEADER_SEARCH_ROWS,
    LAST_EXCEL_ROW,
    MAX_COLUMNS,
    MAX_ROWS,
    Grid,
    clean_cell,
    too_many_rows,
)

_DELIMITERS = "\t;,|"
_SAMPLE_CHARACTERS = 100_000
_BOMS = (  # UTF-32 first, because its mark begins like that of UTF-16
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SEP_LINE = re.compile(r'"?sep=([\t;,|])"?[\t;,| ]*\n', re.I)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_SAVE_AS = "Save it from your spreadsheet as .xlsx or “CSV UTF-8”."


def read_delimited(data: bytes, name: str, count_headings: Callable[[list[str]], int]) -> Grid:
    """`count_headings` says how many expected headings a row has, which settles the delimiter."""
    text = decode_text(data, name)
    sample = text[:_SAMPLE_CHARACTERS]
    if declared := _SEP_LINE.match(text):
        delimiter, text = declared[1], text[declared.end() :]
    else:
        delimiter = max(_DELIMITERS, key=lambda each: _fit(sample, each, count_headings))
    if text.count("\n") > MAX_ROWS:
        _check_length(text, delimiter, name)
    return Grid("", list(_filled_rows(text, delimiter)), delimiter)


def decode_text(data: bytes, name: str) -> str:
    """A text file's content, with every line ending in a plain line feed."""
    text = _decode(data, name).lstrip("\ufeff").rstrip("\x00\x1a")
    _refuse_binary(text, name)
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _refuse_binary(text: str, name: str) -> None:
    sample = text[:_SAMPLE_CHARACTERS]
    if len(_CONTROL.findall(sample)) * 50 > len(sample) or text.startswith(("%PDF", "{\\rtf")):
        raise InputError(f"{name} is not a CSV, TSV or xlsx file. {_SAVE_AS}")


def _decode(data: bytes, name: str) -> str:
    encoding = next((encoding for bom, encoding in _BOMS if data.startswith(bom)), None)
    head = data[:2000]
    if encoding is None and head.rstrip(b"\0").count(0) * 8 > len(head):
        encoding = "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise InputError(f"{name} is not a CSV, TSV or xlsx file. {_SAVE_AS}") from None
    return _decode_legacy(data.removeprefix(codecs.BOM_UTF8), name)


def _decode_legacy(data: bytes, name: str) -> str:
    """Windows-1252 or Mac Roman, keeping any stretches that are UTF-8 (appended rows, say)."""
    text = data.decode("utf-8", "surrogateescape")
    _refuse_binary(text, name)
    strays = re.findall("[\udc80-\udcff]+", text[:_SAMPLE_CHARACTERS])
    # Western accents come singly. Whole words of such bytes are Cyrillic, Arabic or Chinese in a
    # code page that cannot be told for sure, and a wrong guess would garble every name.
    in_words = sum(len(run) for run in strays if len(set(run)) >= 4)
    if in_words * 2 > sum(map(len, strays)):
        raise InputError(f"{name} is in a text encoding that cannot be told for sure. {_SAVE_AS}")
    encoding = max(("cp1252", "mac_roman"), key=lambda each: _plausibility(data, each))
    letters = bytes(range(0x80, 0x100)).decode(encoding, "replace")
    return text.translate(dict(enumerate(letters, start=0xDC80)))


def _plausibility(data: bytes, encoding: str) -> int:
    """Inside a word, the right encoding gives small letters or an apostrophe."""
    inner = b"".join(re.findall(rb"(?<=[a-z])[\x80-\xff]", data[:_SAMPLE_CHARACTERS]))
    return sum(char.islower() or char in "’”…–—\xa0" for char in inner.decode(encoding, "replace"))


def _fit(
    sample: str, delimiter: str, count_headings: Callable[[list[str]], int]
) -> tuple[int, int]:
    """How well a delimiter suits: by the headings it uncovers, then by rows of equal width."""
    rows = [cells for _, cells in islice(_filled_rows(sample, delimiter), HEADER_SEARCH_ROWS)]
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    return max(map(count_headings, rows), default=0), max(widths.values(), default=0)


def _check_length(text: str, delimiter: str, name: str) -> None:
    """Count rows without keeping them, so that a huge file is refused at once."""
    if text.count("\n") > LAST_EXCEL_ROW:
        raise too_many_rows(name)
    text = re.sub(rf"\n[\s{delimiter}]*\n", "\n", text)
    if next(islice(_records(text, delimiter), MAX_ROWS + 1, None), None) is not None:
        raise too_many_rows(name)


def _filled_rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    for number, record in enumerate(_records(text, delimiter), start=1):
        if any(record):
            cells = [clean_cell(cell) if cell else cell for cell in record[:MAX_COLUMNS]]
            if any(cells):
                yield number, cells


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    source = io.StringIO(text)
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        start = source.tell()
        try:
            yield next(reader)
        except StopIteration:
            return
        except csv.Error:
            # A stray quotation mark must not swallow the rows below it.
            # Strict reading starts again on the line where it failed, unless that was the first.
            stop = max(start + 1, text.rfind("\n", start, source.tell() - 1))
            source.seek(start)
            while source.tell() < stop:
                yield _split_loosely(source.readline().rstrip("\n"), delimiter)


def _split_loosely(line: str, delimiter: str) -> list[str]:
    """Split one line, taking quotation marks as text unless they enclose a whole cell."""
    mark = re.escape(delimiter)
    cells = re.findall(rf'(?: *+"((?:[^"]|"")*+)" *|([^{mark}]*)){mark}', line + delimiter)
    return [quoted.replace('""', '"') or bare for quoted, bare in cells]
