"""Cells that were merged: one value that stands for several rows or columns."""

from bisect import bisect_right
from collections.abc import Iterable

from facilitator.tabular.grid import MAX_COLUMNS, Cells, Grid, Merge


def merged_grid(sheet: str, rows: Cells, merges: Iterable[Merge] = ()) -> Grid:
    """A grid in which a cell merged downwards is repeated in each row that has anything else.

    A cell merged sideways stays in its first column, as it is often a title. `Grid.spans` has it.
    """
    numbers = sorted(rows)
    spans: dict[int, dict[int, int]] = {}
    repeats: dict[int, set[int]] = {}
    for top, left, bottom, right in merges:
        if left >= min(len(rows.get(top, ())), MAX_COLUMNS) or not (text := rows[top][left]):
            continue
        covered = range(left + 1, min(right + 1, MAX_COLUMNS))
        for number in numbers[bisect_right(numbers, top - 1) : bisect_right(numbers, bottom)]:
            cells = rows[number]
            cells += [""] * (covered.stop - len(cells))
            # LibreOffice keeps what a merge hides, but nobody sees it.
            cells[left : covered.stop] = [text, *[""] * len(covered)]
            if number > top:
                repeats.setdefault(number, set()).add(left)
            if covered:
                spans.setdefault(number, {}).update(dict.fromkeys(covered, left))
    return Grid(sheet, [(number, rows[number]) for number in numbers], spans=spans, repeats=repeats)
