"""Sorting the data's columns into numbers and text."""

import numpy as np
import pandas as pd

from clusterlab.tables.decimals import read_numbers
from clusterlab.tables.distances import is_distances
from clusterlab.tables.grid import MISSING, Grid
from clusterlab.tables.headings import complete
from clusterlab.tables.identifiers import is_identifier
from clusterlab.tables.limits import check_size
from clusterlab.tables.model import Dialogue, Table
from clusterlab.tables.wording import quote, some

NO_NUMBERS = "No column holds numbers, so there is nothing to cluster. Put units in the headings."


def build_table(
    headings: list[str], body: Grid, separator: str | None, dialogue: Dialogue
) -> Table:
    """The table that the data rows make under their headings."""
    kept = np.flatnonzero((body.kinds > MISSING).any(axis=0)).tolist()
    check_size(len(body), len(kept))
    if empty := [quote(name) for i, name in enumerate(headings) if name and i not in kept]:
        dialogue.notes.append(f"Left out because the column is empty: {some(empty)}.")
    is_numeric = _numeric_columns(body, kept)
    order = complete([headings[column] for column in kept], is_numeric)
    columns = dict(zip(order, kept, strict=True))
    numeric = {name: columns[name] for name, flag in zip(order, is_numeric, strict=True) if flag}
    if not numeric:
        raise ValueError(NO_NUMBERS)
    numbers = pd.DataFrame(read_numbers(body, numeric, separator, dialogue))
    text = {name: _text(body, column) for name, column in columns.items() if name not in numeric}
    _note_strays(body, columns, numeric, dialogue)
    _note_percents(body, numeric, dialogue)
    identifiers = []
    if is_distances(numbers.to_numpy()):
        numbers = numbers.fillna(0.0)
    else:
        identifiers = _identifiers(numbers, numeric, headings)
    frame = pd.DataFrame(text, index=numbers.index)
    return Table(numbers, frame, dialogue.notes, order, identifiers, dialogue.choices)


def _numeric_columns(body: Grid, kept: list[int]) -> list[bool]:
    numeric = (body.is_number.sum(axis=0) > body.is_text.sum(axis=0))[kept].tolist()
    # Numbers beside a square of distances are its rows' names.
    if len(kept) == len(body) + 1 and is_distances(body.values(body.codes[:, kept[1:]])):
        numeric[0] = False
    return list(numeric)


def _text(body: Grid, column: int) -> "pd.Series[str]":
    """A text column. Only unmistakable marks are missing: None or NA may be someone's name."""
    words = body.words(body.codes[:, column])
    return words.mask(words.isin(["N/A", "n/a", "#N/A", "NaN", "NULL"]), "")


def _identifiers(numbers: pd.DataFrame, numeric: dict[str, int], headings: list[str]) -> list[str]:
    found: list[str] = []
    for position, (name, column) in enumerate(numeric.items()):
        others = len(numeric) - len(found) - 1
        # A blank among real headings is how pandas and R mark their row numbers.
        heading = headings[column] or ("index" if any(headings) else "")
        if is_identifier(heading, numbers[name].to_numpy(), position, others):
            found.append(name)
    return found


def _note_strays(
    body: Grid, columns: dict[str, int], numeric: dict[str, int], dialogue: Dialogue
) -> None:
    """Name the words among numbers, and the columns whose numbers were outvoted by words."""
    for name, column in columns.items():
        rows = np.flatnonzero(body.is_text[:, column])
        words = body.words(body.codes[rows[:3], column])
        cells = [f"{quote(w)} on line {body.lines[r]}" for w, r in zip(words, rows, strict=False)]
        if cells and name in numeric:
            listed = some(cells, len(rows))
            dialogue.notes.append(f"Not a number, so missing from {quote(name)}: {listed}.")
        elif cells and 4 * body.is_number[:, column].sum() >= len(rows):
            dialogue.notes.append(f"{quote(name)} was read as text, because of {cells[0]}.")


def _note_percents(body: Grid, numeric: dict[str, int], dialogue: Dialogue) -> None:
    percent = body.vocabulary.words.str.endswith("%").to_numpy()
    names = [quote(name) for name, i in numeric.items() if percent[body.codes[:, i]].any()]
    if names:
        dialogue.notes.append(f"Percent signs were taken off (45% is 45) in {some(names)}.")
