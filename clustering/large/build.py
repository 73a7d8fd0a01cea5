"""The steps that ward and single share: tidy the points, join copies, and assemble `Z`."""

import numpy as np

from clustering.arrays import Floats, Ints, column_ranges
from clustering.large.joins import Joins
from clustering.large.single import single_joins
from clustering.large.ward import ward_joins


def tree_without_matrix(points: Floats, method: str) -> Floats:
    """Return `Z` for ward or single, in memory that grows only as the points do."""
    rows, copies, joins = _join_copies(points)
    if len(rows) > 1:
        table, unit = _well_scaled(points[rows])
        found = ward_joins(table, copies) if method == "ward" else single_joins(table)
        found.heights[:] *= unit
        joins = Joins.of([joins, found.among(rows)])
    return joins.as_tree(len(points))


def _join_copies(points: Floats) -> tuple[Ints, Ints, Joins]:
    """One row for each different point, its number of copies, and their joins at height 0."""
    order = np.argsort(points[:, 0])
    is_new = np.append(True, np.diff(points[order, 0]) != 0)
    if not is_new.all():
        order = np.lexsort(points.T)
        is_new[1:] = np.diff(points[order], axis=0).any(axis=1)
    firsts, repeats = np.flatnonzero(is_new), np.flatnonzero(~is_new)
    joins = Joins(order[repeats - 1], order[repeats], np.zeros(len(repeats)))
    return order[firsts], np.diff(firsts, append=len(points)), joins


def _well_scaled(points: Floats) -> tuple[Floats, float]:
    """Remove offsets and constant columns, and change the unit. Nothing is rounded."""
    low, high = column_ranges(points)
    # An offset would blur the search for neighbours. Within a factor of two, subtraction is exact.
    offset = np.where(high - low <= np.minimum(np.abs(low), np.abs(high)), low, 0)
    table = np.ascontiguousarray((points - offset)[:, low < high])
    # With the largest value near 2**480, weighted squares have just the room that they need,
    # and the squares of the smallest gaps are as far as can be from vanishing.
    unit = 2.0 ** max(int(np.frexp(np.abs(table).max())[1]) - 480, -1000)
    table /= unit
    return table, unit
