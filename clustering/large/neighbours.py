"""Nearest neighbours from a k-d tree, and when such a tree is worth building."""

import os
from collections.abc import Iterator

import numpy as np
from scipy.spatial import KDTree

from clustering.arrays import Floats, Ints

# Fewer neighbours than this are found before threads could start.
_WORTH_THREADS = 20_000
_THREADS = min(os.cpu_count() or 1, 4)


def tree_pays(points: Floats) -> bool:
    """A k-d tree beats a scan only when it has enough points to split every column."""
    count, columns = points.shape
    return bool(count >= 128 << columns)


def kd_tree(points: Floats) -> KDTree:
    return KDTree(points, leafsize=16, balanced_tree=False)


def nearest(tree: KDTree, points: Floats, k: int, within: float = np.inf) -> tuple[Floats, Ints]:
    """Distances and rows (len(points), k), nearest first. Past `within` the distance is inf."""
    workers = _THREADS if len(points) * k >= _WORTH_THREADS else 1
    distances, rows = tree.query(points, k, distance_upper_bound=within, workers=workers)
    return np.reshape(distances, (-1, k)), np.reshape(rows, (-1, k))


def batches(rows: Ints, size: int) -> Iterator[Ints]:
    size = max(size, 1)
    return (rows[start : start + size] for start in range(0, len(rows), size))
