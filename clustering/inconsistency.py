"""The inconsistency coefficient: how far a link stands above the links just below it."""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from numpy.typing import ArrayLike

from clustering.arrays import Floats, as_count
from clustering.rounding import equal
from clustering.tree import Tree


def inconsistent(Z: ArrayLike | Tree, depth: int = 2) -> Floats:
    """Return (m-1, 4): each link's mean, standard deviation, count and coefficient.

    They are taken over the heights of the link and of the links up to depth-1 levels below it.
    """
    tree = Tree.read(Z)
    levels = min(as_count(depth, "depth"), tree.points)
    for table in islice(_deeper_and_deeper(tree), levels):
        deepest = table
    return deepest


def _deeper_and_deeper(tree: Tree) -> Iterator[Floats]:
    """Yield the table for depth 1, 2, 3, ... until no link has more below it.

    Each depth pools a link with its children's results for the depth before. Means are kept
    as drops from the link's own height, so that close heights lose no digits.
    """
    heights = tree.heights
    is_link = tree.children >= tree.points
    # A leaf stands in as the link itself, with a count of 0.
    child = np.where(is_link, tree.children - tree.points, np.arange(len(heights))[:, None])
    step_down = heights[:, None] - heights[child]

    count, drop, squares = np.ones(len(heights)), np.zeros(len(heights)), np.zeros(len(heights))
    lowest = highest = heights
    while True:
        varies = ~equal(lowest, highest) & (squares > 0)
        deviation = np.where(varies, np.sqrt(squares / np.maximum(count - 1, 1)), 0)
        coefficient = np.divide(drop, deviation, out=np.zeros(len(heights)), where=varies)
        yield np.column_stack([heights - drop, deviation, count, coefficient])

        counts, drops = count[child] * is_link, drop[child] + step_down
        pooled = 1 + counts.sum(axis=1)
        if (pooled == count).all():
            return
        count = pooled
        drop = (counts * drops).sum(axis=1) / count
        spread = squares[child] * is_link + counts * (drops - drop[:, None]) ** 2
        squares = drop**2 + spread.sum(axis=1)
        lowest = np.minimum(heights, np.where(is_link, lowest[child], np.inf).min(axis=1))
        highest = np.maximum(heights, np.where(is_link, highest[child], 0).max(axis=1))
