"""Scores that say how well a tree or a clustering fits."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.cluster import hierarchy
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import squareform

from clustering.arrays import Floats, Ints, as_distances, as_numbers
from clustering.distances import pdist
from clustering.rounding import equal
from clustering.tree import Tree


def cophenet(Z: ArrayLike | Tree, y: ArrayLike) -> float:
    """The correlation between the distances `y` and the heights at which the pairs first join."""
    tree = Tree.read(Z)
    distances, points = as_distances(y, "y")
    if points != tree.points:
        raise ValueError(f"y holds the distances of {points} points, but Z joins {tree.points}")
    for name, values in (("distances in y", distances), ("heights in Z", tree.heights)):
        if equal(values.min(), values.max()):
            raise ValueError(f"the correlation is undefined, because the {name} are all equal")
    joined_at = hierarchy.cophenet(
        np.column_stack([tree.children, tree.heights, tree.sizes[points:]])
    )
    return float(np.corrcoef(distances, joined_at)[0, 1])


def silhouette(
    X: ArrayLike, labels: ArrayLike, metric: str = "euclidean", p: float | None = None
) -> Floats:
    """Each point's silhouette, from -1 to 1. A point alone in its cluster scores 0.

    `X` is points (m, d), or the output of `pdist`.
    """
    y, points = as_distances(X if as_numbers(X, "X").ndim == 1 else pdist(X, metric, p), "X")
    own = _as_groups(labels, "labels")
    if len(own) != points:
        raise ValueError(f"labels has {len(own)} entries, but X has {points} points")
    sizes = np.bincount(own)
    if len(sizes) < 2:
        raise ValueError("labels must name at least two clusters")
    grouped = squareform(y)[:, np.argsort(own, kind="stable")]
    totals = np.add.reduceat(grouped, np.cumsum(sizes) - sizes, axis=1)
    rows = np.arange(points)
    within = totals[rows, own] / np.maximum(sizes[own] - 1, 1)
    totals[rows, own] = np.inf
    nearest_other = (totals / sizes).min(axis=1)
    larger = np.maximum(within, nearest_other)
    scored = (sizes[own] > 1) & (larger > 0)
    return np.asarray(np.divide(nearest_other - within, larger, out=np.zeros(points), where=scored))


def crosstab(labels: ArrayLike, classes: ArrayLike) -> Ints:
    """Count the points of each cluster (rows) in each class (columns), both in sorted order."""
    rows, columns = _as_groups(labels, "labels"), _as_groups(classes, "classes")
    if len(rows) != len(columns):
        raise ValueError(f"labels has {len(rows)} entries, but classes has {len(columns)}")
    counts = np.zeros((rows.max() + 1, columns.max() + 1), dtype=np.intp)
    np.add.at(counts, (rows, columns), 1)
    return counts


def adjusted_rand(labels: ArrayLike, classes: ArrayLike) -> float:
    """Agreement between two groupings: 1 when they are the same, near 0 for chance."""
    counts = crosstab(labels, classes)
    both, first, second, every = (
        int(np.sum(sizes * (sizes - 1) // 2))
        for sizes in (counts, counts.sum(axis=1), counts.sum(axis=0), counts.sum())
    )
    room = (first + second) * every - 2 * first * second
    return 2 * (both * every - first * second) / room if room else 1.0


def align(labels: ArrayLike, reference: ArrayLike) -> Ints:
    """Renumber clusters, from 1, so that as many points as possible match `reference`.

    The reference's groups count from 1 in sorted order. Clusters left over get new numbers.
    """
    counts = crosstab(labels, reference)
    ours, theirs = linear_sum_assignment(counts, maximize=True)
    numbers = np.zeros(len(counts), dtype=np.intp)
    numbers[ours] = (theirs + 1) * (counts[ours, theirs] > 0)
    spare = numbers == 0
    numbers[spare] = counts.shape[1] + 1 + np.arange(spare.sum())
    return numbers[_as_groups(labels, "labels")]


def _as_groups(labels: ArrayLike, name: str) -> Ints:
    values = np.asarray(labels)
    if values.ndim != 1 or values.size == 0:
        raise ValueError(f"{name} must have one entry a point, but its shape is {values.shape}")
    try:
        return np.unique(values, return_inverse=True)[1]
    except TypeError:
        raise ValueError(f"{name} must be all numbers or all text, with none missing") from None
