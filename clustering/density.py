"""DBSCAN: clusters are the places where points lie densely.

1. A point's neighbours are the points within `eps` of it, itself included.
2. A point with at least `min_points` neighbours is a core point.
3. Core points that are neighbours share a cluster.
4. Any other point that neighbours a core point is a border point, and joins that cluster.
5. The rest are noise.

No step lists every pair of neighbours, so memory follows the points, however large `eps` is.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from clustering.arrays import (
    SMALLEST,
    Bools,
    Floats,
    Ints,
    as_count,
    as_points,
    as_positive,
    frozen,
)
from clustering.large.neighbours import batches, kd_tree, nearest
from clustering.rounding import distance_tolerance

_LISTED = 7  # neighbours of each point, which are enough to join most of a cluster
_BLOCK = 1 << 18  # neighbours held at one time


@dataclass(frozen=True, eq=False)
class DbscanResult:
    labels: Ints  # from 1, in the order of the clusters' lowest-numbered core points; 0 is noise
    core: Bools
    contested: Ints  # the border points that neighbour more than one cluster

    @property
    def border(self) -> Bools:
        return ~self.core & (self.labels > 0)


def dbscan(points: ArrayLike, eps: float, min_points: int) -> DbscanResult:
    """Cluster `points` (m, d). A border point between clusters joins the lowest-numbered."""
    table = as_points(points, "points")
    reach = reach_of(table, as_positive(eps, "eps"))
    needed = min(as_count(min_points, "min_points"), len(table) + 1)
    tree = kd_tree(table)

    core, listed = _core_points(tree, table, reach, needed)
    labels = _core_clusters(table, reach, core, listed)
    contested = _join_borders(tree, table, reach, needed, labels)
    return DbscanResult(frozen(labels), frozen(core), frozen(contested))


def reach_of(points: Floats, eps: float) -> float:
    """Distances below this are within `eps`, those that only rounding puts past it included."""
    return max(float(np.nextafter(eps + distance_tolerance(points), np.inf)), SMALLEST)


def _core_points(tree: KDTree, points: Floats, reach: float, needed: int) -> tuple[Bools, Ints]:
    """Rules 1 and 2. Also a few of each point's neighbours, padded with the number of points."""
    count, asked = len(points), max(needed, _LISTED)
    core, listed = np.empty(count, dtype=bool), np.empty((count, _LISTED), dtype=np.intp)
    # In the tree's own order, one search finds the memory that the last one used still at hand.
    for rows in batches(tree.indices, _BLOCK // asked):
        found = nearest(tree, points[rows], asked, reach)[1]
        core[rows], listed[rows] = found[:, needed - 1] < count, found[:, :_LISTED]
    return core, listed


def _core_clusters(points: Floats, reach: float, core: Bools, listed: Ints) -> Ints:
    """Rule 3. Every point that is not a core point gets 0."""
    count = len(points)
    starts, places = np.nonzero(core[:, None] & np.append(core, False)[listed])
    groups = _joined(count, starts, listed[starts, places])
    # Two neighbours are missing from each other's lists only if both lists are full.
    crowded = np.flatnonzero(core & (listed[:, -1] < count))
    while (bridges := _bridges(points[crowded], groups[crowded], reach)).size:
        groups = _joined(count, *groups[crowded[bridges]])[groups]

    _, firsts, own = np.unique(groups[core], return_index=True, return_inverse=True)
    labels = np.zeros(count, dtype=np.intp)
    labels[core] = np.argsort(np.argsort(firsts))[own] + 1
    return labels


def _joined(count: int, starts: Ints, ends: Ints) -> Ints:
    links = coo_array((np.ones(len(starts)), (starts, ends)), shape=(count, count))
    return np.asarray(connected_components(links, directed=False)[1], dtype=np.intp)


def _bridges(points: Floats, groups: Ints, reach: float) -> Ints:
    """Some pairs (2, n) of neighbours in different groups. It is empty only if there are none.

    Two groups' numbers differ in some binary digit, so one search for each digit covers them all.
    """
    numbers = np.unique(groups, return_inverse=True)[1]
    pairs = [np.empty((2, 0), dtype=np.intp)]
    for digit in range(int(numbers.max(initial=0)).bit_length()):
        side = (numbers >> digit) & 1
        fewer, more = sorted((np.flatnonzero(side == 0), np.flatnonzero(side)), key=len)
        found = nearest(kd_tree(points[more]), points[fewer], 1, reach)[1][:, 0]
        near = found < len(more)
        pairs.append(np.array([fewer[near], more[found[near]]]))
    return np.concatenate(pairs, axis=1)


def _join_borders(tree: KDTree, points: Floats, reach: float, needed: int, labels: Ints) -> Ints:
    """Rules 4 and 5, in place. Returns the border points that could join another cluster."""
    of_cores, contested = np.append(labels, 0), np.zeros(len(points), dtype=bool)
    others = np.flatnonzero((labels == 0) & labels.any())
    for rows in batches(others, _BLOCK // needed):
        offers = of_cores[nearest(tree, points[rows], needed, reach)[1]]
        highest = offers.max(axis=1)
        labels[rows] = np.where(offers > 0, offers, highest[:, None]).min(axis=1)
        contested[rows] = labels[rows] < highest
    return np.flatnonzero(contested)
