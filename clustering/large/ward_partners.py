"""Finding the partners of many clusters at once, exactly."""

import numpy as np
from scipy.spatial import KDTree
from scipy.spatial.distance import cdist

from clustering.arrays import Floats, Ints
from clustering.large.neighbours import batches, kd_tree, nearest, tree_pays
from clustering.large.squares import ROWS, Precision, SquaresFromBelow
from clustering.large.ward_clusters import Clusters, cost_of

_FIRST_NEIGHBOURS = 6
_WORTH_A_TREE = 100_000  # fewer costs than this are quicker to compute than to avoid
_CELLS = 1 << 18  # costs held at one time


def find_partners(clusters: Clusters, rows: Ints) -> None:
    """Fill in the partners and costs of these rows."""
    if tree_pays(clusters.centroids) and len(rows) > 64:
        rows = _among_neighbours(clusters, rows)
    for precision in (np.float32, np.float64):
        if len(rows) > 8 and len(rows) * clusters.centroids.size > 200_000:
            rows = _among_all(clusters, rows, precision)
    _measure_all(clusters, rows)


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


def _among_all(clusters: Clusters, rows: Ints, precision: Precision) -> Ints:
    """Bound every cost from below, then measure the few that may win.

    Returns the rows that are left if the bounds turn out too coarse for these centroids.
    """
    centroids, count = clusters.centroids, len(clusters)
    squares = SquaresFromBelow(centroids, precision)
    lightness = np.ones(squares.width)
    lightness[:count] = 1 / clusters.sizes
    rough = lightness.astype(squares.left.dtype)

    # Rows of one size share their weights.
    rows, done = rows[np.argsort(lightness[rows], kind="stable")], 0
    for batch in batches(rows, min(ROWS, 8 * _CELLS // count)):
        each, alike = np.arange(len(batch)), lightness[batch[0]] == lightness[batch[-1]]
        bounds = squares.of(batch)
        bounds /= rough[batch[: 1 if alike else None], None] + rough
        bounds[each, batch] = np.inf
        partners = bounds.argmin(axis=1)
        costs = _costs(centroids, lightness, batch, partners)
        bounds[each, partners] = np.inf
        to_beat = costs / squares.unit / squares.unit
        doubtful = np.flatnonzero(bounds.min(axis=1) <= to_beat)
        if len(doubtful):
            close = np.flatnonzero(bounds[doubtful] <= to_beat[doubtful, None])
            if len(close) > bounds.size // 32:
                break
            owners, others = doubtful[close // squares.width], close % squares.width
            # The first guess goes first, so that it is measured as its rivals are.
            owners, others = np.append(doubtful, owners), np.append(partners[doubtful], others)
            exact = _costs(centroids, lightness, batch[owners], others)
            np.minimum.at(costs, owners, exact)
            wins = exact == costs[owners]
            partners[owners[wins]] = others[wins]
        clusters.partners[batch], clusters.costs[batch] = partners, costs
        done += len(batch)
    return rows[done:]


def _measure_all(clusters: Clusters, rows: Ints) -> None:
    lightness = 1 / clusters.sizes
    for batch in batches(rows, _CELLS // len(clusters)):
        costs = cdist(clusters.centroids.take(batch, axis=0), clusters.centroids, "sqeuclidean")
        costs /= lightness[batch][:, None] + lightness
        each = np.arange(len(batch))
        costs[each, batch] = np.inf
        clusters.partners[batch] = partners = costs.argmin(axis=1)
        clusters.costs[batch] = costs[each, partners]


def _costs(centroids: Floats, lightness: Floats, first: Ints, second: Ints) -> Floats:
    gaps = centroids.take(first, axis=0) - centroids.take(second, axis=0)
    return cost_of(gaps, lightness[first] + lightness[second])
