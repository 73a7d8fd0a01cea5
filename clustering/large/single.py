"""The single tree, from the shortest set of joins that connects all the points."""

from contextlib import suppress

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import cdist

from clustering.arrays import Floats
from clustering.large.joins import Joins
from clustering.large.neighbours import kd_tree
from clustering.large.single_exits import Exits, ScanIsQuicker


def single_joins(points: Floats) -> Joins:
    """Joins that include a minimum spanning tree of the points, which all differ."""
    count, columns = points.shape
    if columns == 1:
        order = np.argsort(points[:, 0])
        return Joins(order[:-1], order[1:], np.diff(points[order, 0]))
    if count >= 200 << columns:
        # Searches are quicker when neighbours in space are neighbours in memory.
        order = kd_tree(points).indices
        with suppress(ScanIsQuicker):
            return _grow_all_clusters(points[order]).among(order)
    return _grow_one_cluster(points)


def _grow_all_clusters(points: Floats) -> Joins:
    """In each round, clusters join their nearest other cluster (Borůvka)."""
    exits = Exits(points)
    count, labels = len(points), np.arange(len(points))
    joins = []
    while count > 1:
        joins.append(found := exits.shortest(labels, count))
        ends = labels[found.first], labels[found.second]
        graph = coo_array((np.ones(len(found.first)), ends), shape=(count, count))
        count, merged = connected_components(graph, directed=False)
        labels = merged.astype(np.intp)[labels]
    return Joins.of(joins)


def _grow_one_cluster(points: Floats) -> Joins:
    """One cluster takes in its nearest point, again and again (Prim).

    A point is joined to the one taken just before it, which need not be its nearest. The tree
    is the same: all that was taken since its nearest came in at no greater height.
    """
    outside, names = points.copy(), np.arange(len(points))
    squares = np.full(len(points), np.inf)  # from each point outside to the cluster
    taken = len(points) - 1
    # The points outside stay at the front; those taken gather at the back, the latest first.
    for left in range(len(points) - 1, 0, -1):
        newest = outside[taken : taken + 1].copy()
        outside[taken] = outside[left]
        names[taken], names[left] = names[left], names[taken]
        squares[taken], squares[left] = squares[left], squares[taken]
        waiting = squares[:left]
        np.minimum(waiting, cdist(newest, outside[:left], "sqeuclidean")[0], out=waiting)
        taken = int(waiting.argmin())
    return Joins(names[:0:-1], names[-2::-1], np.sqrt(squares[-2::-1]))
