"""Scores that say how well a tree or a clustering fits."""

from collections.abc import Callable, Iterator
from functools import partial, reduce

import numpy as np
from numpy.typing import ArrayLike
from scipy.cluster import hierarchy
from scipy.optimize import linear_sum_assignment
from scipy.sparse import csr_array
from scipy.sparse.csgraph import min_weight_full_bipartite_matching

from clustering.arrays import Floats, Ints, as_distances, as_points_or_distances
from clustering.distances import Ruler, read_metric
from clustering.rounding import equal
from clustering.tree import Tree, to_scipy

_BLOCK = 1 << 17  # distances held at one time
_LARGEST_TABLE = 1 << 20  # cells; a larger table of totals or counts is never held whole

_Between = Callable[[Ints, Ints], Floats]


def cophenet(Z: ArrayLike | Tree, y: ArrayLike) -> float:
    """The correlation between the distances `y` and the heights at which the pairs first join."""
    tree = Tree.read(Z)
    distances, points = as_distances(y, "y")
    if points != tree.points:
        raise ValueError(f"y holds the distances of {points} points, but Z joins {tree.points}")
    for name, values in (("distances in y", distances), ("heights in Z", tree.heights)):
        if equal(values.min(), values.max()):
            raise ValueError(f"the correlation is undefined, because the {name} are all equal")
    return _correlation(distances, hierarchy.cophenet(to_scipy(tree)))


def _correlation(x: Floats, y: Floats) -> float:
    """A block at a time, because `np.corrcoef` would copy both long lists twice."""
    x_mean, y_mean, sums = x.mean(), y.mean(), np.zeros(3)
    for start in range(0, len(x), _BLOCK):
        dx, dy = x[start : start + _BLOCK] - x_mean, y[start : start + _BLOCK] - y_mean
        sums += [np.einsum("i,i", *pair) for pair in ((dx, dy), (dx, dx), (dy, dy))]
    return float(np.clip(sums[0] / np.sqrt(sums[1]) / np.sqrt(sums[2]), -1, 1))


def silhouette(
    X: ArrayLike, labels: ArrayLike, metric: str = "euclidean", p: float | None = None
) -> Floats:
    """Each point's silhouette, from -1 to 1. A point alone in its cluster scores 0.

    `X` is points (m, d), or the output of `pdist`. `labels` is (m,), or (m, l) for l groupings,
    which then share the work of measuring. The result has the same shape.
    """
    numbers, points = as_points_or_distances(X, "X")
    between: _Between = partial(_look_up, numbers, points)
    if numbers.ndim == 2:
        between = Ruler.of(numbers, *read_metric(metric, p), headings=X).between
    table = np.asarray(labels)
    several = table.ndim == 2 and table.size > 0
    groupings = [_as_groups(one, "labels") for one in (table.T if several else [labels])]
    if len(groupings[0]) != points:
        raise ValueError(f"labels has {len(groupings[0])} entries, but X has {points} points")
    if min(own.max() for own in groupings) == 0:
        raise ValueError("labels must name at least two clusters")

    # A piece is a set of points that no grouping parts, so every cluster is made of whole pieces.
    pieces = reduce(lambda a, b: _as_groups(a * (b.max() + 1) + b, "labels"), groupings)
    firsts, piece_sizes = np.unique(pieces, return_index=True, return_counts=True)[1:]
    ones, each = np.ones(len(firsts)), np.arange(len(firsts))
    made_of = [csr_array((ones, (own[firsts], each))) for own in groupings]
    sizes = [np.bincount(own) for own in groupings]
    scores = np.empty((len(groupings), points))
    for rows, totals in _totals_by_cluster(between, pieces, piece_sizes):
        for index, own in enumerate(groupings):
            sums = np.asarray(made_of[index] @ totals.T).T if several else totals
            scores[index, rows] = _silhouettes(sums, own[rows], sizes[index])
    return scores.T if several else np.asarray(scores[0])


def _silhouettes(totals: Floats, own: Ints, sizes: Ints) -> Floats:
    """From some points' summed distances to each cluster, which it overwrites."""
    home = np.arange(len(own)), own
    within = totals[home] / np.maximum(sizes[own] - 1, 1)
    totals[home] = np.inf
    nearest_other = (totals / sizes).min(axis=1)
    larger = np.maximum(within, nearest_other)
    scored = (sizes[own] > 1) & (larger > 0)
    return np.asarray(np.divide(nearest_other - within, larger, np.zeros(len(own)), where=scored))


def _totals_by_cluster(between: _Between, own: Ints, sizes: Ints) -> Iterator[tuple[Ints, Floats]]:
    """Yield some points at a time, and the sum of their distances to each cluster's points."""
    order = np.argsort(own, kind="stable")
    cluster_of, starts = own[order], np.cumsum(sizes) - sizes
    step = max(_BLOCK // len(own), 32)
    if len(own) * len(sizes) > _LARGEST_TABLE:
        for top in range(0, len(own), step):
            rows = order[top : top + step]
            yield rows, np.add.reduceat(between(rows, order), starts, axis=1)
        return
    # With room for all the totals, each distance is measured once and counts for both ends.
    totals = np.zeros((len(sizes), len(own)))
    for top in range(0, len(own), step):
        end, first = min(top + step, len(own)), cluster_of[top]
        block, edges = between(order[top:end], order[top:]), np.maximum(starts[first:] - top, 0)
        totals[first:, top:end] += np.add.reduceat(block, edges, axis=1).T
        if end < len(own):
            for cluster, part in enumerate(np.split(block, edges[edges < end - top][1:]), first):
                totals[cluster, end:] += part[:, end - top :].sum(axis=0)
    yield order, totals.T


def _look_up(y: Floats, points: int, rows: Ints, columns: Ints) -> Floats:
    """The table of distances from some points to others, out of `pdist`'s list."""
    low, high = np.minimum(rows[:, None], columns), np.maximum(rows[:, None], columns)
    each = np.arange(points)
    before = each * (2 * points - each - 3) // 2 - 1
    return np.asarray(y.take(before.take(low) + high) * (low != high))


def crosstab(labels: ArrayLike, classes: ArrayLike) -> Ints:
    """Count the points of each cluster (rows) in each class (columns), both in sorted order."""
    return _count(*_as_two_groupings(labels, classes))


def adjusted_rand(labels: ArrayLike, classes: ArrayLike) -> float:
    """Agreement between two groupings: 1 when they are the same, near 0 for chance."""
    rows, columns = _as_two_groupings(labels, classes)
    shared = _filled_cells(rows, columns)[2]
    both, first, second, every = (
        int(np.sum(sizes * (sizes - 1) // 2))
        for sizes in (shared, np.bincount(rows), np.bincount(columns), shared.sum())
    )
    room = (first + second) * every - 2 * first * second
    return 2 * (both * every - first * second) / room if room else 1.0


def align(labels: ArrayLike, reference: ArrayLike) -> Ints:
    """Renumber clusters, from 1, so that as many points as possible match `reference`.

    The reference's groups count from 1 in sorted order. Clusters left over get new numbers.
    """
    rows, columns = _as_two_groupings(labels, reference)
    clusters, groups = int(rows.max()) + 1, int(columns.max()) + 1
    numbers = np.zeros(clusters, dtype=np.intp)
    if clusters * groups <= _LARGEST_TABLE:
        counts = _count(rows, columns)
        ours, theirs = linear_sum_assignment(counts, maximize=True)
        numbers[ours] = (theirs + 1) * (counts[ours, theirs] > 0)
    else:
        # Each cluster also gets a group of its own, worth least, so that all can be matched.
        row, column, shared = _filled_cells(rows, columns)
        each = np.arange(clusters)
        cells = (
            np.append(row, each).astype(np.int32),
            np.append(column, groups + each).astype(np.int32),
        )
        worth = csr_array((np.append(shared + 1.0, np.ones(clusters)), cells))
        matched, to = min_weight_full_bipartite_matching(worth, maximize=True)
        numbers[matched] = (to + 1) * (to < groups)
    spare = numbers == 0
    numbers[spare] = groups + 1 + np.arange(spare.sum())
    return numbers[rows]


def _count(rows: Ints, columns: Ints) -> Ints:
    height, width = rows.max() + 1, columns.max() + 1
    return np.bincount(rows * width + columns, minlength=height * width).reshape(height, width)


def _filled_cells(rows: Ints, columns: Ints) -> tuple[Ints, Ints, Ints]:
    """The row, column and count of each cell of the crosstab that is not 0."""
    width = columns.max() + 1
    cells, counts = np.unique(rows * width + columns, return_counts=True)
    return cells // width, cells % width, counts


def _as_two_groupings(labels: ArrayLike, classes: ArrayLike) -> tuple[Ints, Ints]:
    rows, columns = _as_groups(labels, "labels"), _as_groups(classes, "classes")
    if len(rows) != len(columns):
        raise ValueError(f"labels has {len(rows)} entries, but classes has {len(columns)}")
    return rows, columns


def _as_groups(labels: ArrayLike, name: str) -> Ints:
    values = np.asarray(labels)
    if values.ndim != 1 or values.size == 0:
        raise ValueError(f"{name} must have one entry a point, but its shape is {values.shape}")
    if values.dtype.kind == "i" and values.min() >= 0 and values.max() <= len(values):
        # Cluster numbers need no sorting.
        return np.asarray(np.cumsum(np.bincount(values) > 0)[values] - 1)
    # Beside text, NumPy would turn a NaN into the word "nan".
    given = np.asarray(labels, dtype=object) if values.dtype.kind in "US" else values
    try:
        if (missing := np.flatnonzero(np.not_equal(given, given))).size:
            raise ValueError(f"{name} has a missing value (NaN) at entry {missing[0] + 1}")
        return np.unique(values, return_inverse=True)[1]
    except TypeError:
        raise ValueError(f"{name} must be all numbers or all text, with none missing") from None
