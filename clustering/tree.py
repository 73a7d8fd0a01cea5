"""A checked cluster tree, and the walks over it. None of them recurses."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from clustering.arrays import Floats, Ints, as_numbers, frozen


@dataclass(frozen=True, eq=False)
class Tree:
    """`Z`, with nodes as indices from 0: points are 0..m-1, and link k is node m+k."""

    children: Ints  # (m-1, 2)
    heights: Floats  # (m-1,)

    @classmethod
    def read(cls, Z: "ArrayLike | Tree") -> "Tree":
        """Check MATLAB's 3 columns (nodes from 1) or SciPy's 4 (nodes from 0, then sizes)."""
        if isinstance(Z, Tree):
            return Z
        rows = as_numbers(Z, "Z")
        if rows.ndim != 2 or len(rows) == 0 or rows.shape[1] not in (3, 4):
            raise ValueError(f"Z must have 3 or 4 columns and a row, but its shape is {rows.shape}")
        nodes = rows[:, :2] - (1 if rows.shape[1] == 3 else 0)
        made_so_far = len(rows) + 1 + np.arange(len(rows))[:, None]
        unknown = (nodes != np.floor(nodes)) | (nodes < 0) | (nodes >= made_so_far)
        _refuse(unknown.any(axis=1), "merges a node that does not exist at that point")
        children = nodes.astype(np.intp)
        repeated = np.bincount(children.ravel())[children] > 1
        _refuse(repeated.any(axis=1), "merges a node that is merged more than once")
        _refuse(rows[:, 2] < 0, "has a negative height")
        tree = cls(frozen(children), frozen(rows[:, 2].copy()))
        if rows.shape[1] == 4:
            _refuse(rows[:, 3] != tree.sizes[tree.points :], "gives the wrong number of points")
        return tree

    @property
    def points(self) -> int:
        return len(self.heights) + 1

    @property
    def root(self) -> int:
        return 2 * len(self.heights)

    @cached_property
    def parent_links(self) -> Ints:
        """For each node, the row of the link above it. The root gets m-1, one past the last."""
        rows = np.full(self.root + 1, len(self.heights))
        rows[self.children] = np.arange(len(self.heights))[:, None]
        return frozen(rows)

    @cached_property
    def sizes(self) -> Ints:
        """The number of points under each node."""
        sizes = [1] * self.points
        for left, right in self.children.tolist():
            sizes.append(sizes[left] + sizes[right])
        return frozen(np.array(sizes))

    @cached_property
    def starts(self) -> Ints:
        """Where each node's points begin in `order`."""
        sizes, starts = self.sizes.tolist(), [0] * (self.root + 1)
        for node, (left, right) in reversed(list(enumerate(self.children.tolist(), self.points))):
            starts[left], starts[right] = starts[node], starts[node] + sizes[left]
        return frozen(np.array(starts))

    @cached_property
    def order(self) -> Ints:
        """The points from left to right, so that every node's points are neighbours."""
        return frozen(np.argsort(self.starts[: self.points]))

    def members(self, node: int) -> Ints:
        """The points under a node, in rising order."""
        start = self.starts[node]
        return np.sort(self.order[start : start + self.sizes[node]])

    def peaks(self, values: Floats) -> Floats:
        """For each link, the largest of its own value and those of all the links below it."""
        peaks = [-np.inf] * self.points
        for (left, right), value in zip(self.children.tolist(), values.tolist(), strict=True):
            peaks.append(max(value, peaks[left], peaks[right]))
        return np.array(peaks[self.points :])

    def links_below(self, link: int, depth: int | None = None) -> list[int]:
        """The rows of a link and of the links up to depth-1 levels below it, level by level."""
        found, level, levels = [], [link], 0
        while level and levels != depth:
            found += level
            below = self.children[level].ravel() - self.points
            level, levels = below[below >= 0].tolist(), levels + 1
        return found


def _refuse(faulty_rows: ArrayLike, fault: str) -> None:
    rows = np.flatnonzero(faulty_rows)
    if rows.size:
        raise ValueError(f"Z is not a tree: row {rows[0] + 1} {fault}")
