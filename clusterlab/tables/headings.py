"""Giving every column a heading of its own."""

import numpy as np

from clusterlab.tables.grid import ABSENT, Grid
from clusterlab.tables.model import Dialogue


def line_up(header: Grid, body: Grid, separator: str | None, dialogue: Dialogue) -> list[str]:
    """The file's heading for each column, or "". Refuses rows whose cells may have shifted."""
    lengths = (body.kinds != ABSENT).sum(axis=1)
    usual = int(np.quantile(lengths, 0.5, method="higher"))
    if len(short := np.flatnonzero(lengths < usual)):
        dialogue.notes.append(f"Cells are missing from the end of {body.describe(short)}.")
    headings = body.words(header.codes[0]).tolist() if len(header) else [""] * body.codes.shape[1]
    width = int((header.kinds != ABSENT).sum()) or usual
    # R writes no heading over its row names. With commas, a cell such as 1,200 is likelier.
    one_more = usual == width + 1 and not len(short) and body.filled[:, width].mean() > 0.5
    if one_more and separator != "," and _names_rows(body):
        dialogue.notes.append("There is one heading too few, so the first column names the rows.")
        headings, width = ["", *headings[:-1]], usual
    if len(long := np.flatnonzero(body.filled[:, width:].any(axis=1))):
        raise ValueError(
            f"The table has {width} columns, but there are more cells on {body.describe(long)}. "
            "Give every column a heading, and put quotation marks around a cell that has a "
            "comma or a space in it."
        )
    return headings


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
