"""Lower bounds on squared distances, at the speed of a matrix product."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from clustering.arrays import Floats, Ints

Precision = type[np.float32] | type[np.float64]

ROWS = 32  # the most to ask for at one time

# OpenBLAS gives a product with more multiplications than this to threads, which can take forty
# times as long when another program holds a core.
_ONE_THREAD = 1 << 18


class SquaresFromBelow:
    """|x|² + |y|² - 2xy, less all that rounding could have added, in squares of `unit`."""

    def __init__(self, points: Floats, precision: Precision) -> None:
        count, columns = points.shape
        centred = points - points.mean(axis=0)
        lengths = np.einsum("ij,ij->i", centred, centred)
        self.unit = float(np.sqrt(lengths.max())) or 1.0
        tile = 16 * max(min(_ONE_THREAD // (ROWS * (columns + 2)), 512) // 16, 1)
        self.width = -(-count // tile) * tile

        self.left: NDArray[np.floating[Any]] = np.zeros((self.width, columns + 2), precision)
        np.divide(centred, self.unit, out=self.left[:count, :-2])
        # The constant covers products too small to store.
        kept = 1 - 2 * (columns + 8) * float(np.finfo(precision).eps)
        self.left[:count, -2] = lengths / self.unit / self.unit * kept - 1e-30
        self.left[count:, -2] = 1e20  # the last tile is filled up with points far from all
        self.left[:, -1] = 1

        self.tiles = self.left.reshape(-1, tile, columns + 2).transpose(0, 2, 1).copy()
        self.tiles[:, :-2] *= -2
        self.tiles[:, [-2, -1]] = self.tiles[:, [-1, -2]]

    def of(self, rows: Ints) -> NDArray[np.floating[Any]]:
        """From these points to all: (len(rows), width)."""
        squares = np.empty((len(rows), len(self.tiles), self.tiles.shape[2]), self.left.dtype)
        np.matmul(self.left[rows], self.tiles, out=squares.transpose(1, 0, 2))
        return squares.reshape(len(rows), self.width)
