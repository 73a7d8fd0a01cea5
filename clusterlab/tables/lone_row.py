"""A single line of numbers, such as `0, 1, 5, 6.2`: one point alone has nothing to cluster."""

from dataclasses import replace

from clusterlab.tables.grid import Grid
from clusterlab.tables.limits import MAX_COLUMNS
from clusterlab.tables.model import Dialogue, Question

_LIST = Question(
    "list",
    "Is this line a list of points, or the coordinates of one point?",
    {"points": "A list of points", "one": "One point"},
)


def stand_up(grid: Grid, dialogue: Dialogue) -> Grid:
    """The line as a column, or any other grid as it is."""
    width = grid.codes.shape[1]
    is_list = len(grid) == 1 and 2 < width <= MAX_COLUMNS and grid.is_number.all()
    if not is_list or dialogue.decide(_LIST, "points") == "one":
        return grid
    dialogue.notes.append(f"The line was read as {width} points with one coordinate each.")
    return replace(grid, codes=grid.codes.T, lines=grid.lines.repeat(width))
