"""The very tree that SciPy would build, ties included, but sooner."""

import numpy as np
from scipy.spatial.distance import cdist

from clustering.arrays import Floats
from clustering.large.build import well_scaled
from clustering.large.joins import Joins
from clustering.large.ward import ward_joins
from clustering.large.ward_clusters import CLEARLY, LeftToSciPy
from clustering.rounding import EPSILON

# A gap between centroids must be this share of their coordinates, or rounding could hide a tie.
_SHARP = 8 * EPSILON / (CLEARLY - 1)


def tree_as_scipys(points: Floats, method: str) -> Floats | None:
    """Return `Z` for ward or single, or None if only SciPy can tell what it would be."""
    return _only_ward_tree(points) if method == "ward" else _scan(points).as_tree(len(points))


def _only_ward_tree(points: Floats) -> Floats | None:
    """Ward's tree, if no tie allows another.

    SciPy breaks ties by the order of its walk and the rounding of its table. Nothing quicker can
    follow those.
    """
    count = len(points)
    # Numbers so coarse that they repeat nearly always tie, and that is seen at little cost.
    if all(np.count_nonzero(np.diff(np.sort(column)) == 0) > count / 100 for column in points.T):
        return None
    table, unit = well_scaled(points)
    try:
        joins = ward_joins(table, np.ones(count, dtype=np.intp), untied=True)
    except LeftToSciPy:
        return None
    Z = joins.as_tree(count)
    heights, places = Z[:, 2], table[joins.first[joins.heights.argsort()]]
    # Two lone points have no centroid to round.
    blurred = (Z[:, 1] > count) & (heights < _SHARP * np.abs(places).max(axis=1))
    if blurred.any() or joins.any_equal():
        return None
    heights *= unit
    return Z


def _scan(points: Floats) -> Joins:
    """Prim's scan in SciPy's order: from the first point, taking the first of any that tie."""
    outside, names = points[1:].copy(), np.arange(1, len(points))
    distances = np.full(len(outside), np.inf)  # from each point outside to the cluster
    order, heights, newest = [0], [], points[:1]
    while len(outside):
        # Points that are taken move to infinity, and are cleared away only now and then.
        for _ in range(min(len(outside), 128)):
            np.minimum(distances, cdist(newest, outside)[0], out=distances)
            place = distances.argmin()
            order.append(taken := names.item(place))
            heights.append(distances.item(place))
            newest = points[taken : taken + 1]
            outside[place, 0] = distances[place] = np.inf
        left = np.flatnonzero(outside[:, 0] < np.inf)
        outside, names, distances = outside.take(left, axis=0), names[left], distances[left]
    return Joins(np.array(order[:-1]), np.array(order[1:]), np.array(heights))
