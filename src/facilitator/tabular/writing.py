"""CSV that Excel opens rightly in any script, and never runs as a formula."""

import csv
import io
import math
from collections.abc import Iterable, Sequence

from facilitator.tabular.grid import FORMULA_START


def csv_bytes(
    header: Sequence[str], rows: Iterable[Iterable[object]], delimiter: str = ","
) -> bytes:
    """UTF-8 with a byte order mark. None and NaN become empty cells.

    Text such as `=1+1` gets an apostrophe in front, which the reader takes off again. Pass
    numbers as numbers, so that -1 stays one.
    """
    out = io.StringIO()
    writer = csv.writer(out, delimiter=delimiter)
    writer.writerow(map(_cell, header))
    writer.writerows(map(_cell, row) for row in rows)
    return out.getvalue().encode("utf-8-sig", "replace")


def _cell(value: object) -> str:
    if isinstance(value, str):
        return "'" + value if FORMULA_START.match(value) else value
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    return str(value).upper() if isinstance(value, bool) else str(value)
