"""A list of pairs, such as `A,B,5`, laid out as the square that it stands for."""

import re
from itertools import combinations

import numpy as np
import pandas as pd

from clusterlab.tables.distances.mending import read_distances
from clusterlab.tables.grid import EMPTY, Grid
from clusterlab.tables.limits import MAX_COLUMNS
from clusterlab.tables.model import Dialogue, Question, Table
from clusterlab.tables.wording import quote

_HEADING = re.compile(r"(?i)dist|dissim")
_NO_DISTANCE = re.compile(r"(?i)\bsim|corr|score|goals")
_PAIRS = Question(
    "pairs",
    "Does each row give the distance between two items?",
    {"yes": "Yes, cluster the items", "no": "No, cluster the rows"},
)


def read_pairs(grid: Grid, separator: str | None, dialogue: Dialogue) -> Table | None:
    """The table of distances, if the grid has a row for every pair of its items."""
    if dialogue.format_1 or grid.codes.shape[1] != 3 or not 3 <= len(grid) <= MAX_COLUMNS**2 + 1:
        return None
    has_number = grid.is_number[:, 2] | grid.vocabulary.is_measure[grid.codes[:, 2]]
    start = int(not has_number[0])
    heading = grid.words(grid.codes[0])[2] * start
    if _NO_DISTANCE.search(heading):
        return None
    # Numbered items look like coordinates, so they need a heading that says otherwise.
    headed = _HEADING.search(heading)
    ends = (grid.filled if headed else grid.is_text)[start:, :2]
    if not (ends.all() and has_number[start:].all()):
        return None
    codes = grid.codes[start:]
    places, names = pd.factorize(grid.words(codes[:, :2].ravel()))
    pairs = {(one, other) for one, other in places.reshape(-1, 2).tolist()}
    size = len(names)
    # Two unrelated columns of words have no item in common.
    shared = np.intersect1d(places[::2], places[1::2]).size
    if not 3 <= size <= MAX_COLUMNS or len(pairs) < len(codes) or 2 * shared < size - 2:
        return None
    for one, other in combinations(range(size), 2):
        if not {(one, other), (other, one)} & pairs:
            dialogue.notes.append(
                "This looks like a list of distances, but it lacks the pair "
                f"{quote(names[one])} and {quote(names[other])}. So its rows are clustered, "
                "and not its items."
            )
            return None
    if dialogue.decide(_PAIRS, "yes") == "no":
        return None
    square = np.full((size + 1, size + 1), EMPTY)
    square[0, places + 1] = square[places + 1, 0] = codes[:, :2].ravel()
    # The mirror images go in first, so that a pair that is given both ways keeps both numbers.
    square[places[1::2] + 1, places[::2] + 1] = codes[:, 2]
    square[places[::2] + 1, places[1::2] + 1] = codes[:, 2]
    laid_out = Grid(grid.vocabulary, square, np.arange(size + 1) + 1)
    if table := read_distances(laid_out, separator, dialogue):
        under = f" under {grid.describe([0])}" * start
        table.notes.insert(0, f"The {len(codes):,} pairs{under} were laid out as a square.")
    return table
