"""From a file's bytes to a table."""

import re
from collections.abc import Mapping
from dataclasses import replace

from clusterlab.tables.columns.building import NO_NUMBERS, build_table
from clusterlab.tables.columns.worded import count_worded
from clusterlab.tables.distances.mending import read_distances
from clusterlab.tables.distances.pairs import read_pairs
from clusterlab.tables.grid import Grid
from clusterlab.tables.limits import MAX_BYTES, MAX_COLUMNS
from clusterlab.tables.model import Dialogue, Question, Table
from clusterlab.tables.rows.fates import find_fates
from clusterlab.tables.text.reading import read_text
from clusterlab.tables.workbooks.reading import (
    WORKBOOK_SIGNATURES,
    is_small_workbook,
    read_workbook,
)

_NOT_TABLES = {
    "a PDF": (b"%PDF",),
    "an image": (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"),
    "a compressed archive": (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"PK\x05\x06"),
    "an SPSS file": (b"$FL2", b"$FL3"),
    "a Stata file": (b"<stata_dta>",),
    "a MATLAB file": (b"MATLAB 5.0 MAT", b"MATLAB 7.3 MAT"),
    "an R file": (b"RDX2\n", b"RDX3\n"),
    "a NumPy file": (b"\x93NUMPY",),
    "a Parquet file": (b"PAR1\x15",),
    "an HDF5 file": (b"\x89HDF",),
    "an SQLite database": (b"SQLite format 3",),
}
_QUICK_BYTES = 200_000
_QUICK_ROWS = 3_000
_LIST = Question(
    "list",
    "Is this line a list of points, or the coordinates of one point?",
    {"points": "A list of points", "one": "One point"},
)
_AXES = re.compile(r"(?i)(?:\S* )?x y(?: z)?")
_TURNED = Question(
    "points",
    "Are the points in the columns or in the rows?",
    {"columns": "Each column is a point", "rows": "Each row is a point"},
)


def read_table(content: bytes, answers: Mapping[str, str] | None = None) -> Table:
    """Read a table, or raise a `ValueError` that names the cause.

    The error is `Ambiguous` when an answer would settle it. `answers` maps the key of that
    question, or of one in `Table.choices`, to one of its options. It also maps keys such as
    "row 3" and "column 2" to the part that they should have in `Table.marks`.
    """
    _check_file(content)
    dialogue = Dialogue(answers or {})
    if content.startswith(WORKBOOK_SIGNATURES):
        grid, separator = read_workbook(content, dialogue), None
    else:
        grid, separator = read_text(content, dialogue)
    grid = grid.without_blanks()
    if not len(grid):
        raise ValueError("The file is empty.")
    grid = _turn(_stand_up(grid, dialogue), dialogue)
    counted = grid if dialogue.format_1 else count_worded(grid)
    if not counted.numeric.any():
        raise ValueError(NO_NUMBERS)
    distances = read_pairs(grid, separator, dialogue) or read_distances(grid, separator, dialogue)
    return distances or build_table(grid, find_fates(counted, dialogue), separator, dialogue)


def is_quick(content: bytes) -> bool:
    """Whether reading it is a small job. A small file may still stand for millions of cells."""
    if len(content) > _QUICK_BYTES:
        return False
    if content.startswith(WORKBOOK_SIGNATURES):
        return is_small_workbook(content)
    # One wide row makes every row as wide, so it is the number of rows that counts.
    return max(map(content.count, b"\n\r([{")) <= _QUICK_ROWS


def _stand_up(grid: Grid, dialogue: Dialogue) -> Grid:
    """A single line of numbers as a column, since one point alone has nothing to cluster."""
    width = grid.codes.shape[1]
    is_list = len(grid) == 1 and 2 < width <= MAX_COLUMNS and grid.is_number.all()
    if not is_list or dialogue.decide(_LIST, "points") == "one":
        return grid
    dialogue.notes.append(f"The line was read as {width} points with one coordinate each.")
    return replace(grid, codes=grid.codes.T, lines=grid.lines.repeat(width))


def _turn(grid: Grid, dialogue: Dialogue) -> Grid:
    """A row of x over a row of y, as textbooks print them, with each point in a row instead."""
    # It takes four points, since three may also be items called x, y and z.
    if dialogue.format_1 or len(grid) > 4 or grid.labels or grid.codes.shape[1] < 5:
        return grid
    labels = " ".join(grid.words(grid.codes[:, 0]).str.replace(" ", ""))
    if not _AXES.fullmatch(labels) or dialogue.decide(_TURNED, "columns") == "rows":
        return grid
    dialogue.notes.append("Each column was read as a point, so the table is shown turned.")
    return Grid(grid.vocabulary, grid.codes.T, grid.lines[:1].repeat(grid.codes.shape[1]))


def _check_file(content: bytes) -> None:
    if len(content) > MAX_BYTES:
        raise ValueError(f"The file is larger than {MAX_BYTES // 2**20} MB. Keep a part of it.")
    for kind, signatures in _NOT_TABLES.items():
        if content.startswith(signatures):
            raise ValueError(
                f"This is {kind}, which cannot be read here. Save the table as CSV or xlsx."
            )
