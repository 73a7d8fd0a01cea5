"""Cutting a tree into clusters, as MATLAB's `cluster` does."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from clustering.arrays import Floats, Ints, as_count, as_option, as_positive
from clustering.inconsistency import inconsistent
from clustering.merges import linkage
from clustering.rounding import ceiling
from clustering.tree import Tree

CRITERIA = ("inconsistent", "distance", "maxclust")


@dataclass(frozen=True, eq=False)
class CutRanges:
    """Every cut of one kind at once: a node is a cluster when low < value <= high.

    The value is the cutoff, or N for maxclust. The tolerance for equal heights is already
    applied, so plain comparisons give exactly what `cluster` gives.
    """

    tree: Tree
    low: Floats  # (2m-1,)
    high: Floats  # (2m-1,)
    rank: Ints  # (2m-1,) the clusters of a cut are numbered in rising order of this
    fails_up_to: Floats | None  # (m-1,) the largest cutoff that a link itself fails

    def tops(self, value: float) -> Ints:
        """The top node of cluster 1, cluster 2, and so on."""
        nodes = ((self.low < value) & (value <= self.high)).nonzero()[0]
        return nodes[self.rank[nodes].argsort()]

    def labels(self, value: float) -> Ints:
        """Each point's cluster number."""
        tree, tops = self.tree, self.tops(value)
        left_to_right = tree.starts[tops].argsort()
        in_tree_order = (left_to_right + 1).repeat(tree.sizes[tops[left_to_right]])
        return in_tree_order[tree.starts[: tree.points]]


def cut_ranges(Z: ArrayLike | Tree, criterion: str = "inconsistent", depth: int = 2) -> CutRanges:
    """Prepare all the cuts by one of `CRITERIA`."""
    tree = Tree.read(Z)
    criterion = as_option(criterion, "criterion", CRITERIA)
    m, row = tree.points, tree.parent_links
    in_column_2 = np.zeros(tree.root + 1, dtype=np.intp)
    in_column_2[tree.children[:, 1]] = 1

    if criterion == "maxclust":
        # The lowest cut that leaves N clusters lies just above the (m-N)-th lowest peak.
        peaks = tree.peaks(tree.heights)
        joined_up_to = m - 1 - np.searchsorted(ceiling(np.sort(peaks)), peaks)
        low = np.concatenate([joined_up_to, [0.0]])[row]
        high = np.concatenate([np.full(m, np.inf), joined_up_to])
        return CutRanges(tree, low, high, 2 * row + in_column_2, None)

    values = tree.heights if criterion == "distance" else inconsistent(tree, depth)[:, 3]
    fails_up_to = ceiling(values)
    split_up_to = tree.peaks(fails_up_to)
    low = np.concatenate([np.zeros(m), split_up_to])
    high = np.concatenate([split_up_to, [np.inf]])[row]
    return CutRanges(tree, low, high, row + m * in_column_2, fails_up_to)


def cluster(
    Z: ArrayLike | Tree,
    cutoff: ArrayLike | None = None,
    *,
    maxclust: ArrayLike | None = None,
    criterion: str | None = None,
    depth: int = 2,
) -> Ints:
    """Return each point's cluster number, from 1: (m,), or (m, l) for a sequence of l values.

    Give exactly one of `cutoff` and `maxclust`. With `cutoff`, a cluster is a largest subtree
    whose links all lie strictly below it: by coefficient (`criterion="inconsistent"`, the
    default) or by height (`"distance"`). `maxclust` takes the lowest level cut that leaves that
    many clusters or fewer.
    """
    kind, values, is_sequence = _read_cut(cutoff, maxclust, criterion, depth)
    ranges = cut_ranges(Z, kind, depth)
    if not is_sequence:
        return ranges.labels(values[0])
    table = np.empty((ranges.tree.points, len(values)), dtype=np.intp, order="F")
    for column, value in zip(table.T, values, strict=True):
        column[:] = ranges.labels(value)
    return table


def clusterdata(
    X: ArrayLike,
    cutoff: ArrayLike | None = None,
    *,
    maxclust: ArrayLike | None = None,
    criterion: str | None = None,
    depth: int = 2,
    method: str = "single",
    metric: str = "euclidean",
    p: float | None = None,
) -> Ints:
    """Run `linkage`, then `cluster`, with the options of both."""
    _read_cut(cutoff, maxclust, criterion, depth)  # refuse a bad cut before the slow part
    Z = linkage(X, method, metric, p)
    return cluster(Z, cutoff, maxclust=maxclust, criterion=criterion, depth=depth)


def _read_cut(
    cutoff: ArrayLike | None, maxclust: ArrayLike | None, criterion: str | None, depth: int
) -> tuple[str, list[float], bool]:
    if (cutoff is None) == (maxclust is None):
        raise ValueError("give exactly one of cutoff and maxclust")
    as_count(depth, "depth")
    kind = "inconsistent" if criterion is None else as_option(criterion, "criterion", CRITERIA[:2])
    name, check = ("cutoff", as_positive) if maxclust is None else ("maxclust", as_count)
    given = np.asarray(cutoff if maxclust is None else maxclust, dtype=object)
    if given.ndim > 1 or given.size == 0:
        raise ValueError(f"{name} must be one value or a sequence, but its shape is {given.shape}")
    values = [float(check(value, name)) for value in given.ravel()]
    return kind if maxclust is None else "maxclust", values, given.ndim == 1
