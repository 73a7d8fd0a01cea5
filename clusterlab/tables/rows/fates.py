"""Giving every row its part: headings, data, or left out for a reason."""

import numpy as np

from clusterlab.tables.grid import Grid, Ints
from clusterlab.tables.marks import FATES, ROW_PARTS, Fate
from clusterlab.tables.model import Dialogue
from clusterlab.tables.rows.footer import fates_below
from clusterlab.tables.rows.header import find_header


def find_fates(grid: Grid, dialogue: Dialogue) -> Ints:
    """What the file suggests for each row, unless the user has said otherwise."""
    header, start = find_header(grid, dialogue)
    fates = np.full(len(grid), Fate.ABOVE)
    fates[header] = Fate.HEADINGS
    below = grid.take(slice(start, None))
    fates[start:] = fates_below(grid.take(np.array(header, int)), below, dialogue)

    chosen = dialogue.parts("row", len(grid), ROW_PARTS)
    named = [row for row, part in chosen.items() if part == "headings"]
    if named and not any(abs(row - other) <= 1 for row in named for other in header):
        # Headings somewhere else: the table starts there.
        fates[header] = Fate.DATA
        fates[: min(named)] = Fate.ABOVE
        between = fates[max(named) :]
        between[between == Fate.ABOVE] = Fate.DATA
    for row, part in chosen.items():
        fates[row] = FATES[part]
    return fates
