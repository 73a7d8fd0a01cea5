"""The inconsistency coefficient: how far a link stands above the links just below it."""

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
    heights, links = tree.heights, tree.points - 1
    # One row for the left children and one for the right. A leaf stands in as the link itself,
    # with a count of 0.
    child = np.subtract(tree.children.T, tree.points, order="C")
    is_link = child >= 0
    child = np.where(is_link, child, np.arange(links))
    step_down = heights - heights[child]

    # Each depth pools a link with its children's results for the depth before. Means are kept
    # as drops from the link's own height, so that close heights lose no digits.
    count, drop, squares = np.ones(links), np.zeros(links), np.zeros(links)
    lowest = highest = heights
    for _ in range(1, as_count(depth, "depth")):
        counts, drops = count[child] * is_link, drop[child] + step_down
        pooled = 1 + _both(np.add, counts)
        if not np.count_nonzero(pooled != count):
            break  # no link has more below it
        count = pooled
        drop = _both(np.add, counts * drops) / count
        squares = drop**2 + _both(np.add, squares[child] * is_link + counts * (drops - drop) ** 2)
        lowest = np.minimum(heights, _both(np.minimum, np.where(is_link, lowest[child], np.inf)))
        highest = np.maximum(heights, _both(np.maximum, highest[child] * is_link))

    varies = ~equal(lowest, highest) & (squares > 0)
    table = np.zeros((links, 4))
    table[:, 0], table[:, 2] = heights - drop, count
    np.sqrt(squares / np.maximum(count - 1, 1), out=table[:, 1], where=varies)
    np.divide(drop, table[:, 1], out=table[:, 3], where=varies)
    return table


def _both(combine: np.ufunc, sides: Floats) -> Floats:
    return np.asarray(combine(sides[0], sides[1]))
