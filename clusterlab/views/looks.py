"""How clusters are told apart. A look is a number; it picks a colour and a shape."""

import colorsys
import math

import numpy as np

from clustering import Tree
from clustering.arrays import Floats, Ints

# The first five are from Okabe and Ito's colour-blind-safe set. Red is kept for warnings.
_CHOSEN = (
    *("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#7b52c9"),
    *("#8c6239", "#9aad00", "#b0306a", "#00b8b0", "#d56a1e", "#4a5fa5"),
)
_GOLDEN_TURN = (3 - math.sqrt(5)) / 2


def _further_colour(index: int) -> str:
    channels = colorsys.hls_to_rgb(index * _GOLDEN_TURN % 1, (0.4, 0.52, 0.64)[index % 3], 0.55)
    return "#" + "".join(f"{round(255 * channel):02x}" for channel in channels)


COLOURS = (*_CHOSEN, *map(_further_colour, range(48)))

# Corners around (0, 0), y downwards, about as large as a circle of radius 1, which is ().
_PLUS = ((-0.4, -1.15), (0.4, -1.15), (0.4, -0.4), (1.15, -0.4), (1.15, 0.4), (0.4, 0.4))
SHAPES: tuple[tuple[tuple[float, float], ...], ...] = (
    (),
    ((-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)),
    ((0, -1.1), (1.2, 1.1), (-1.2, 1.1)),
    ((0, -1.3), (1.3, 0), (0, 1.3), (-1.3, 0)),
    ((0, 1.1), (1.2, -1.1), (-1.2, -1.1)),
    (*_PLUS, *((-x, -y) for x, y in _PLUS)),
    ((-1.1, -1.2), (1.1, 0), (-1.1, 1.2)),
)


def node_looks(tree: Tree, peaks: Floats) -> Ints:
    """A fixed look for every node, so that a cluster keeps its own while others change.

    At each split the larger half keeps the look, and the other takes the next unused one.
    Nodes that share a look lie one inside the other, so no two clusters of a cut share one.
    """
    looks, sizes, children = [0] * (tree.root + 1), tree.sizes.tolist(), tree.children.tolist()
    for unused, row in enumerate(np.argsort(peaks, kind="stable")[::-1].tolist(), 1):
        left, right = children[row]
        larger, smaller = (left, right) if sizes[left] >= sizes[right] else (right, left)
        looks[larger], looks[smaller] = looks[tree.points + row], unused
    return np.array(looks)
