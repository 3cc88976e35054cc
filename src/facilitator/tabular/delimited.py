"""CSV and TSV in whatever encoding, delimiter and line ends they were saved with."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

from facilitator.tabular.grid import (
    HEADER_SEARCH_ROWS,
    LAST_EXCEL_ROW,
    MAX_COLUMNS,
    MAX_ROWS,
    Grid,
    clean_cell,
    too_many_rows,
)
from facilitator.tabular.text import decode_text

__all__ = ["decode_text", "read_delimited"]

_DELIMITERS = "\t;,|"
_SAMPLE_CHARACTERS = 100_000
_SEP_LINE = re.compile(r'"?sep=([\t;,|])"?[\t;,| ]*\n', re.I)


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
