"""How clusters are told apart. A look is a number; it picks a colour and a shape."""

import colorsys

import numpy as np
from scipy.spatial.distance import cdist

from clustering import Tree
from clustering.arrays import Floats, Ints

# The first five are from Okabe and Ito's colour-blind-safe set. Red is kept for warnings.
_CHOSEN = (
    *("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#7b52c9"),
    *("#8c6239", "#787800", "#b0306a", "#00b8b0", "#d56a1e", "#4a5fa5"),
)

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


def _more_colours(count: int) -> tuple[str, ...]:
    """Each is as far as can be from those before it, and most of all from those of its shape."""
    hues = np.linspace(0.07, 0.9, 28)
    candidates = np.array(
        [colorsys.hls_to_rgb(h, light, 0.6) for h in hues for light in (0.35, 0.5, 0.66)]
    )
    candidates = (candidates * 255).round()
    taken = [list(bytes.fromhex(colour[1:])) for colour in _CHOSEN]
    for look in range(len(taken), count):
        apart = cdist(candidates, taken)
        apart[:, look % len(SHAPES) :: len(SHAPES)] /= 3
        taken.append(candidates[apart.min(axis=1).argmax()].astype(int).tolist())
    return tuple(f"#{bytes(colour).hex()}" for colour in taken)


COLOURS = _more_colours(60)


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
