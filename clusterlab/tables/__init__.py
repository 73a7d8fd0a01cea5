"""Reads tables as people really save them. See docs/tables.md."""

from clusterlab.tables.limits import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_BYTES
from clusterlab.tables.model import Ambiguous, Question, Table
from clusterlab.tables.reader import is_quick, read_table

__all__ = [
    "MAX_BYTES",
    "MAX_COLUMNS",
    "MAX_ROWS",
    "MAX_UNPACKED_BYTES",
    "Ambiguous",
    "Question",
    "Table",
    "is_quick",
    "read_table",
]
