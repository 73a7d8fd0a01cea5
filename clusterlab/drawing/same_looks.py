"""Gives a cluster the same look on every page, whichever algorithm found it.

The points are ranked once, and a cluster takes the lowest rank among its members. The first ranks
go to points far apart, so a few well-separated clusters get the first few looks.
"""

import numpy as np

from clustering import Tree, standardize
from clustering.arrays import Ints
from clusterlab.runs.caching import remembered
from clusterlab.state.space import Space

_SPREAD_OUT = 24  # ranks; the other points follow in the order of the table


@remembered()
def point_looks(space: Space) -> Ints:
    """The look of each point while it is a cluster on its own. Units do not change it."""
    if len(space) < 2:
        return np.arange(len(space))
    points, leaders = standardize(space.raw), [0]
    nearest = np.full(len(points), np.inf)
    while len(leaders) < min(_SPREAD_OUT, len(points)):
        gaps = points - points[leaders[-1]]
        # Rounded, so that a tie goes to the lowest number in any units.
        nearest = np.minimum(nearest, np.einsum("ij,ij->i", gaps, gaps).round(9))
        nearest[leaders[-1]] = -1
        leaders.append(int(nearest.argmax()))
    return np.argsort(np.concatenate([leaders, np.delete(np.arange(len(points)), leaders)]))


def cluster_looks(space: Space, labels: Ints) -> Ints:
    """The looks of clusters 1, 2, ... Label 0 is no cluster, and an empty one gets a spare look."""
    looks = len(space) + np.arange(labels.max(initial=0) + 1)
    np.minimum.at(looks, labels, point_looks(space))
    return looks[1:]


def tree_looks(space: Space, tree: Tree) -> Ints:
    """The look of every node. At each split, one half keeps it."""
    looks = point_looks(space).tolist()
    for left, right in tree.children.tolist():
        looks.append(min(looks[left], looks[right]))
    return np.array(looks)
