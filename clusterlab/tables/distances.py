"""Making a table of distances square, however it was written down."""

from dataclasses import replace

import numpy as np

from clusterlab.tables.grid import EMPTY, ZERO, Grid, Ints
from clusterlab.tables.limits import check_size
from clusterlab.tables.model import Dialogue, Question
from clusterlab.tables.numerals import Floats

_TRIANGLE = Question(
    "triangle",
    "Is this one half of a table of distances?",
    {"yes": "Yes, fill in the other half", "no": "No, some cells are missing"},
)


def is_distances(values: Floats) -> bool:
    """Whether the values are square and symmetric, with only zeros or gaps on the diagonal."""
    size = len(values)
    if size < 3 or values.shape != (size, size) or np.nan_to_num(values.diagonal()).any():
        return False
    return bool(((values == values.T) & (values >= 0) | np.eye(size, dtype=bool)).all())


def unfold_triangle(grid: Grid, dialogue: Dialogue) -> Grid:
    """The full square if the grid is one triangle of distances, or else the grid as it is."""
    rows = np.flatnonzero(grid.is_number.any(axis=1))
    counts = grid.is_number[rows].sum(axis=1)
    lower = counts[0] == 1
    if len(rows) < 2 or not np.array_equal(
        counts if lower else counts[::-1], np.arange(len(rows)) + 1
    ):
        return grid
    cells = grid.codes[grid.is_number]
    values = grid.values(cells)
    ends = np.cumsum(counts)
    has_diagonal = not values[ends - 1 if lower else ends - counts].any()
    size = len(rows) + (not has_diagonal)
    names = _names(grid, rows, size, lower)
    # Without zeros or names to go by, it must be large enough not to be chance, and unheaded.
    headed = rows[0] > 0 and grid.is_text[rows[0] - 1].sum() > 1
    plausible = has_diagonal or len(names) or (size > 3 and not headed)
    if size < 3 or (values < 0).any() or not plausible or dialogue.decide(_TRIANGLE, "yes") == "no":
        return grid
    check_size(size, size)
    square = np.full((size, size), ZERO)
    gap = size - len(rows)
    i, j = np.tril_indices(size, -gap) if lower else np.triu_indices(size, gap)
    square[i, j] = square[j, i] = cells
    dialogue.notes.append("This is half of a table of distances; the other half was filled in.")
    if len(names):
        square = np.vstack([[EMPTY, *names], np.column_stack([names, square])])
    return replace(grid, codes=square, lines=grid.lines[rows[0]] + np.arange(len(square)) - gap)


def _names(grid: Grid, rows: Ints, size: int, lower: bool) -> Ints:
    """The codes of all the names, from the side and the top together; empty if some lack one."""
    above = grid.take(slice(max(0, rows[0] - 2), rows[0]))
    worded = [above.codes[row, above.is_text[row]] for row in reversed(range(len(above)))]
    top = max(worded, key=len, default=rows[:0])
    if not grid.is_text[rows, 0].all():
        return top if len(top) == size else rows[:0]
    side: Ints = grid.codes[rows, 0]
    if len(side) == size:
        return side
    # With no diagonal, the first or the last name has no numbers beside it.
    neighbour = rows[0] - 1 if lower else rows[-1] + 1
    if (
        0 <= neighbour < len(grid)
        and grid.is_text[neighbour, 0]
        and grid.is_text[neighbour].sum() == 1
    ):
        extra = grid.codes[neighbour, :1]
    elif np.isin(side, top).any():
        extra = top[~np.isin(top, side)][-1:]
    else:
        return rows[:0]
    names = np.concatenate([extra, side] if lower else [side, extra])
    return names if len(names) == size else rows[:0]
