"""Joins, each named by one point from either side, and the tree that they make."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from clustering.arrays import Floats, Ints


class Joins(NamedTuple):
    first: Ints
    second: Ints
    heights: Floats

    @classmethod
    def of(cls, parts: Iterable["Joins"]) -> "Joins":
        return cls(*(np.concatenate(column) for column in zip(*parts, strict=True)))

    def among(self, rows: Ints) -> "Joins":
        """The same joins, when point i is called rows[i]."""
        return Joins(rows[self.first], rows[self.second], self.heights)

    def as_tree(self, points: int) -> Floats:
        """Make the joins from the lowest up, passing over any within one cluster. Returns `Z`."""
        order = np.argsort(self.heights, kind="stable")
        # Views read as fast as lists do, in a fifth of the memory.
        first, second = self.first[order].data, self.second[order].data
        Z = np.empty((points - 1, 3))
        rows, heights = Z.data, self.heights[order].data
        above, node = np.arange(2 * points).data, points
        for a, b, height in zip(first, second, heights, strict=True):
            top_a, top_b = a, b
            while (up := above[top_a]) != top_a:
                above[top_a] = top_a = above[up]
            while (up := above[top_b]) != top_b:
                above[top_b] = top_b = above[up]
            if top_a != top_b:
                above[top_a] = above[top_b] = above[a] = above[b] = node
                row = node - points
                rows[row, 0], rows[row, 1], rows[row, 2] = top_a, top_b, height
                node += 1
        Z[:, :2] = np.sort(Z[:, :2], axis=1) + 1
        return Z
