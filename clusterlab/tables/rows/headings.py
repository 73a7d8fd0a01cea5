"""Giving every column a heading of its own."""

from itertools import pairwise

import numpy as np

from clusterlab.tables.grid import ABSENT, Grid, Ints
from clusterlab.tables.marks import Fate
from clusterlab.tables.model import Dialogue


def line_up(grid: Grid, fates: Ints, separator: str | None, dialogue: Dialogue) -> Grid:
    """The grid with each heading over its column. Refuses rows whose cells may have shifted."""
    header, body = grid.take(fates == Fate.HEADINGS), grid.take(fates == Fate.DATA)
    lengths = (body.kinds != ABSENT).sum(axis=1)
    usual = int(np.quantile(lengths, 0.5, method="higher"))
    if len(short := np.flatnonzero(lengths < usual)):
        dialogue.notes.append(f"Cells are missing from the end of {body.describe(short)}.")
    width = int((header.kinds != ABSENT).sum(axis=1).max(initial=0)) or usual
    # R writes no heading over its row names. With commas, a cell such as 1,200 is likelier.
    one_more = usual == width + 1 and not len(short) and body.filled[:, width].mean() > 0.5
    if one_more and separator != "," and _names_rows(body):
        dialogue.notes.append("There is one heading too few, so the first column names the rows.")
        width = usual
        for row in np.flatnonzero(fates == Fate.HEADINGS):
            grid = grid.shifted(int(row))
    if len(long := np.flatnonzero(body.filled[:, width:].any(axis=1))):
        raise ValueError(
            f"The table has {width} columns, but there are more cells on {body.describe(long)}. "
            "Give every column a heading, and put quotation marks around a cell that has a "
            "comma or a space in it."
        )
    return grid


def join_headings(header: Grid) -> list[str]:
    """The file's heading for each column, or "". An upper row's label covers the gaps after it."""
    rows = [header.words(codes).tolist() for codes in header.codes]
    for above, under in pairwise(rows):
        for column in range(1, len(above)):
            if not above[column] and under[column] and (under[column - 1] or under is not rows[-1]):
                above[column] = above[column - 1]
    columns = ([row[column] for row in rows] for column in range(header.codes.shape[1]))
    return [" ".join(dict.fromkeys(filter(None, words))) for words in columns]


def complete(headings: list[str], numeric: list[bool]) -> list[str]:
    """Name the columns that have no heading, and number the headings that repeat."""
    axes = iter("xyz" if not any(headings) and sum(numeric) <= 3 else "")
    taken = set(headings)
    names: list[str] = []
    for position, (heading, is_numeric) in enumerate(zip(headings, numeric, strict=True), 1):
        stem = heading or (next(axes, "") if is_numeric else "") or f"column {position}"
        name, copy = stem, 1
        while name in names or (name != heading and name in taken):
            copy += 1
            name = f"{stem} ({copy})"
        names.append(name)
    return names


def _names_rows(body: Grid) -> bool:
    counts = (np.diff(body.values(body.codes[:, 0])) == 1).all()
    return bool(counts or not body.numeric[0])
