"""A checked cluster tree, and the walks over it. None of them recurses."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from clustering.arrays import Bools, Floats, Ints, as_numbers, frozen

# Up to this many points, a Python loop is quicker than NumPy's start-up.
_FEW = 100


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
        made_so_far = np.arange(len(rows) + 1, 2 * len(rows) + 1)[:, None]
        unknown = (nodes != np.floor(nodes)) | (nodes < 0) | (nodes >= made_so_far)
        _refuse(unknown, "merges a node that does not exist at that point")
        children = nodes.astype(np.intp)
        repeated = np.bincount(children.ravel())[children] > 1
        _refuse(repeated, "merges a node that is merged more than once")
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
        if self.points > _FEW:
            counts = np.count_nonzero(self.children < self.points, axis=1)
            for links, above in self._leaps():
                np.add.at(counts, above, counts[links])
            return frozen(np.concatenate([np.ones(self.points, dtype=np.intp), counts]))
        sizes = [1] * self.points
        for left, right in self.children.tolist():
            sizes.append(sizes[left] + sizes[right])
        return frozen(np.array(sizes))

    @cached_property
    def starts(self) -> Ints:
        """Where each node's points begin in `order`."""
        if self.points > _FEW:
            # A right child starts after its sibling. These shifts add up from the root down.
            shifts = np.zeros(self.root + 1, dtype=np.intp)
            shifts[self.children[:, 1]] = self.sizes[self.children[:, 0]]
            of_links = shifts[self.points :]
            for links, above in self._leaps():
                of_links[links] += of_links[above]
            shifts[: self.points] += of_links[self.parent_links[: self.points]]
            return frozen(shifts)
        sizes, starts = self.sizes.tolist(), [0] * (self.root + 1)
        for node, (left, right) in reversed(list(enumerate(self.children.tolist(), self.points))):
            starts[left], starts[right] = starts[node], starts[node] + sizes[left]
        return frozen(np.array(starts))

    @cached_property
    def order(self) -> Ints:
        """The points from left to right, so that every node's points are neighbours."""
        order = np.empty(self.points, dtype=np.intp)
        order[self.starts[: self.points]] = np.arange(self.points)
        return frozen(order)

    def members(self, node: int) -> Ints:
        """The points under a node, in rising order."""
        start = self.starts[node]
        return np.sort(self.order[start : start + self.sizes[node]])

    def peaks(self, values: Floats) -> Floats:
        """For each link, the largest of its own value and those of all the links below it."""
        if self.points > _FEW:
            highest = values.copy()
            for links, above in self._leaps():
                below = highest[links]
                if not (below > highest[above]).any():
                    break  # no link stands above an ancestor this far up, nor any farther
                np.maximum.at(highest, above, below)
            return highest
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

    def _leaps(self) -> Iterator[tuple[Ints, Ints]]:
        """Yield the links that have a link 1, 2, 4, ... levels above them, and those links.

        So even a chain is covered in a few dozen passes.
        """
        ancestors = self.parent_links[self.points :].copy()
        nobody = len(self.heights)
        links = np.arange(nobody - 1)
        while len(links):
            above = ancestors[links]
            yield links, above
            ancestors[links] = farther = ancestors[above]
            links = links[farther != nobody]


def to_scipy(Z: ArrayLike | Tree) -> Floats:
    """`Z` as SciPy's functions take it: two nodes from 0, the height and the number of points."""
    tree = Tree.read(Z)
    return np.column_stack([tree.children, tree.heights, tree.sizes[tree.points :]])


def _refuse(faulty: Bools, fault: str) -> None:
    if np.count_nonzero(faulty):
        raise ValueError(f"Z is not a tree: row {faulty.nonzero()[0][0] + 1} {fault}")
