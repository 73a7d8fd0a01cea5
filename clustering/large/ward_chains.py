"""The many pairs that are ready along a chain, where only one pair is mutual at a time.

Say c's partner is b and its second choice is d, whose partner is c. Once b has merged with a, the
only cluster that can come between c and d is that union. If it does not, c and d merge as well,
and the same goes for the two after them.
"""

import numpy as np
from scipy.spatial import KDTree

from clustering.arrays import Floats, Ints
from clustering.large.neighbours import nearest
from clustering.large.ward_clusters import UNKNOWN, Clusters, cost_of

_CLEARLY = 1 + 1e-7  # a cost is clearly below another if this many times it still is
_NEIGHBOURS = 8
_FEW = 32  # among this many clusters, all are tried


def looks_like_chains(clusters: Clusters, pairs: int) -> bool:
    """Whether few pairs are mutual, although hardly any two clusters choose the same partner."""
    chosen = clusters.partners[clusters.partners != UNKNOWN]
    return bool(10 * pairs < len(chosen) < 1.15 * np.count_nonzero(np.bincount(chosen)))


def pairs_along_chains(clusters: Clusters) -> tuple[Ints, Ints]:
    """Pairs that will merge, none of them by a tie. No cluster is in two."""
    (partners, seconds), (cheapest, second, third) = _first_choices(clusters)
    each, sure = np.arange(len(clusters)), cheapest * _CLEARLY < second
    chosen = sure & sure[partners]
    mutual = chosen & (partners[partners] == each)
    ready = chosen & ~mutual & sure[seconds] & (partners[seconds] == each)
    ready &= second * _CLEARLY < np.minimum(third, _cost_of_partners_union(clusters, partners))

    # From the outer end of one pair to the inner end of the next.
    onward = np.where(ready[seconds] & (partners[seconds] == each), seconds, UNKNOWN).tolist()
    outer, inner = seconds.tolist(), []
    for end in np.flatnonzero(mutual).tolist():
        here = onward[end]
        while here != UNKNOWN:
            inner.append(here)
            here = onward[outer[here]]
    starts, followers = np.flatnonzero(mutual & (each < partners)), np.array(inner, dtype=np.intp)
    return np.append(starts, followers), np.append(partners[starts], seconds[followers])


def _first_choices(clusters: Clusters) -> tuple[Ints, Floats]:
    """Each cluster's two cheapest neighbours, and lower bounds on its three cheapest joins.

    A bound is the neighbour's own cost wherever the next bound is higher.
    """
    count, lightness = len(clusters), 1 / clusters.sizes
    k, each = count if count <= _FEW else _NEIGHBOURS, np.arange(count)[:, None]
    # A balanced tree, since splitting in the middle of growing gaps makes a deep one.
    distances, found = nearest(KDTree(clusters.centroids), clusters.centroids, k)
    costs = distances**2 / (lightness[found] + lightness[each])
    costs[found == each] = np.inf
    best = each, costs.argsort(axis=1)[:, :3]
    beyond = distances[:, -1:] ** 2 / (lightness.max() + lightness[each]) if k < count else np.inf
    return found[best].T[:2], np.minimum(costs[best], beyond).T


def _cost_of_partners_union(clusters: Clusters, partners: Ints) -> Floats:
    """For each cluster, the cost of joining its partner once that has merged with its own."""
    centroids, sizes, beyond = clusters.centroids, clusters.sizes, partners[partners]
    size = sizes[partners] + sizes[beyond]
    move = (centroids[beyond] - centroids[partners]) * (sizes[beyond] / size)[:, None]
    return cost_of(centroids[partners] - centroids + move, 1 / sizes + 1 / size)
