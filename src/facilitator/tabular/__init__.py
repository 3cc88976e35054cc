"""The one reader of CSV files, workbooks and tables in documents, and the one writer of CSV.

    columns = [Column("speaker", required=True), Column("true", aliases=("truth",))]
    for row in read_table(path, columns).rows:
        print(row.number, row["speaker"], yes_no(row["true"]))

Every cell is text, so a player called NA or 007 keeps that name.
"""

from facilitator.tabular.delimited import decode_text
from facilitator.tabular.formats import ENDINGS
from facilitator.tabular.grid import MAX_BYTES, MAX_ROWS, Grid
from facilitator.tabular.table import (
    Column,
    MissingColumnsError,
    Row,
    Table,
    fill_down,
    heading_key,
    read_grids,
    read_table,
    read_tables,
)
from facilitator.tabular.values import Mark, fraction, mark, number, yes_no
from facilitator.tabular.writing import csv_bytes

__all__ = [
    "ENDINGS",
    "MAX_BYTES",
    "MAX_ROWS",
    "Column",
    "Grid",
    "Mark",
    "MissingColumnsError",
    "Row",
    "Table",
    "csv_bytes",
    "decode_text",
    "fill_down",
    "fraction",
    "heading_key",
    "mark",
    "number",
    "read_grids",
    "read_table",
    "read_tables",
    "yes_no",
]
