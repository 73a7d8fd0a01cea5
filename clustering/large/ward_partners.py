"""Each cluster's partner: the cluster that it could join at the least cost.

Clusters of sizes a and b, with centroids d apart, cost d² / (1/a + 1/b). Ward's height is the
root of twice that. A cluster's `lightness` is 1 / size.
"""

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree
from scipy.spatial.distance import cdist

from clustering.arrays import Bools, Floats, Ints
from clustering.large.neighbours import batches, kd_tree, nearest, tree_pays
from clustering.rounding import EPSILON

UNKNOWN = -1

_FIRST_NEIGHBOURS = 6
_WORTH_A_TREE = 100_000  # fewer costs than this are quicker to compute than to avoid
_CELLS = 1 << 18  # costs held at one time
_ROWS = 32
_ONE_THREAD = 1 << 18  # multiplications that OpenBLAS does without threads


@dataclass(eq=False)
class Clusters:
    """The clusters still to be merged."""

    centroids: Floats
    sizes: Floats
    names: Ints  # one point of each
    partners: Ints  # UNKNOWN until found, and again once either of the two has merged
    costs: Floats  # of joining the partner; a lower bound while that is unknown

    def __len__(self) -> int:
        return len(self.sizes)

    def only(self, kept: Bools) -> "Clusters":
        rows = np.flatnonzero(kept)
        places = np.full(len(self) + 1, UNKNOWN)  # the extra place keeps UNKNOWN unknown
        places[rows] = np.arange(len(rows))
        return Clusters(
            self.centroids.take(rows, axis=0),
            self.sizes[rows],
            self.names[rows],
            places[self.partners[rows]],
            self.costs[rows],
        )


def find_partners(clusters: Clusters, rows: Ints) -> None:
    """Fill in the partners and costs of these rows."""
    if tree_pays(clusters.centroids) and len(rows) > 64:
        rows = _among_neighbours(clusters, rows)
    if len(rows):
        _among_all(clusters, rows)


def _among_neighbours(clusters: Clusters, rows: Ints) -> Ints:
    """Try the nearest centroids. Returns the rows that this does not settle.

    A cluster beyond those tried can be cheaper only by being light. So the search goes on, and
    farther out, among the lightest quarter of the clusters, then the lightest quarter of those.
    """
    lightness = 1 / clusters.sizes
    clusters.costs[rows] = np.inf
    ruled_out = np.full(len(clusters), -np.inf)  # for each row, rivals up to this lightness
    rivals, unsettled = np.arange(len(clusters)), []
    while len(rivals) and len(rows) * len(clusters) > _WORTH_A_TREE:
        tree = kd_tree(clusters.centroids.take(rivals, axis=0))
        place = len(rivals) * 3 // 4
        light = np.partition(lightness[rivals], place)[place]
        asking, k = rows[ruled_out[rows] < light], _FIRST_NEIGHBOURS
        while len(asking) * len(clusters) > _WORTH_A_TREE and k * 32 < len(clusters):
            for batch in batches(asking, _CELLS // k):
                bound = _try_nearest(clusters, batch, lightness, rivals, tree, k)
                ruled_out[batch] = np.maximum(ruled_out[batch], bound)
            asking, k = asking[ruled_out[asking] < light], 3 * k
        unsettled.append(asking)
        ruled_out[asking] = np.inf
        rows = rows[ruled_out[rows] < lightness.max()]
        rivals = rivals[lightness[rivals] > light]
    return np.concatenate([*unsettled, rows])


def _try_nearest(
    clusters: Clusters, rows: Ints, lightness: Floats, rivals: Ints, tree: KDTree, k: int
) -> Floats:
    """Offer each row its k nearest rivals. Returns how light another must be to beat the best."""
    distances, found = nearest(tree, clusters.centroids.take(rows, axis=0), min(k, len(rivals)))
    found, squares = rivals[found], distances**2
    costs = squares / (lightness[found] + lightness[rows, None])
    costs[found == rows[:, None]] = np.inf
    best = np.arange(len(rows)), costs.argmin(axis=1)
    better = costs[best] < clusters.costs[rows]
    clusters.partners[rows[better]] = found[best][better]
    clusters.costs[rows[better]] = costs[best][better]
    cost = clusters.costs[rows]
    beatable = (cost > 0) & (k < len(rivals))
    with np.errstate(over="ignore"):
        needed = np.divide(squares[:, -1], cost, out=np.full(len(rows), np.inf), where=beatable)
    return np.asarray(needed - lightness[rows])


class _SquaresFromBelow:
    """Squared distances as |x|² + |y|² - 2xy, less all that rounding could have added."""

    def __init__(self, centroids: Floats) -> None:
        count, columns = centroids.shape
        centred = centroids - centroids.mean(axis=0)
        lengths = np.einsum("ij,ij->i", centred, centred) * (1 - 4 * (columns + 8) * EPSILON)
        self.left = np.column_stack([centred, lengths, np.ones(count)])
        # BLAS gives a larger product to threads, which take many times longer on a busy machine.
        tile = 8 * max(min(_ONE_THREAD // (_ROWS * (columns + 2)), 512) // 8, 1)
        self.width = -(-count // tile) * tile
        right = np.zeros((self.width, columns + 2))
        right[:count, :-2], right[:count, -2], right[:count, -1] = -2 * centred, 1, lengths
        right[count:, -1] = 1e250  # the last tile is filled up with clusters that nobody wants
        self.tiles = right.reshape(-1, tile, columns + 2).transpose(0, 2, 1).copy()

    def of(self, rows: Ints) -> Floats:
        """(len(rows), width)"""
        squares = np.empty((len(rows), len(self.tiles), self.tiles.shape[2]))
        np.matmul(self.left[rows], self.tiles, out=squares.transpose(1, 0, 2))
        return squares.reshape(len(rows), self.width)


def _among_all(clusters: Clusters, rows: Ints) -> None:
    """Bound every cost from below with a matrix product, then measure the few that may win."""
    centroids, count = clusters.centroids, len(clusters)
    squares = _SquaresFromBelow(centroids)
    lightness = np.ones(squares.width)
    lightness[:count] = 1 / clusters.sizes

    # Rows of one size share their weights.
    rows = rows[np.argsort(lightness[rows], kind="stable")]
    for batch in batches(rows, min(_ROWS, 8 * _CELLS // count)):
        each = np.arange(len(batch))
        alike = lightness[batch[0]] == lightness[batch[-1]]
        weights = lightness[batch[: 1 if alike else None], None] + lightness
        bounds = squares.of(batch)
        bounds /= weights
        bounds[each, batch] = np.inf
        partners = bounds.argmin(axis=1)
        costs = _costs(centroids, lightness, batch, partners)
        bounds[each, partners] = np.inf
        doubtful = np.flatnonzero(bounds.min(axis=1) < costs)
        close = np.flatnonzero(bounds[doubtful] < costs[doubtful, None])
        if len(close) > bounds.size // 16:
            exact = cdist(centroids[batch], centroids, "sqeuclidean") / weights[:, :count]
            exact[each, batch] = np.inf
            partners, costs = exact.argmin(axis=1), exact.min(axis=1)
        elif len(close):
            owners, others = np.divmod(close, squares.width)
            owners = doubtful[owners]
            exact = _costs(centroids, lightness, batch[owners], others)
            np.minimum.at(costs, owners, exact)
            wins = exact == costs[owners]
            partners[owners[wins]] = others[wins]
        clusters.partners[batch], clusters.costs[batch] = partners, costs


def _costs(centroids: Floats, lightness: Floats, first: Ints, second: Ints) -> Floats:
    gaps = centroids.take(first, axis=0) - centroids.take(second, axis=0)
    return np.asarray(np.einsum("ij,ij->i", gaps, gaps) / (lightness[first] + lightness[second]))
