"""The very single-linkage tree that SciPy would build, ties included, but sooner."""

import numpy as np
from scipy.spatial.distance import cdist

from clustering.arrays import Floats
from clustering.large.joins import Joins


def single_as_scipys(points: Floats) -> Floats:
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
    return Joins(np.array(order[:-1]), np.array(order[1:]), np.array(heights)).as_tree(len(points))
