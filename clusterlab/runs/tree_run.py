"""The tree of a workspace, and its cut. Trees are cached, so a new cutoff costs little."""

import math
import re
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.distance import squareform

from clustering import (
    MAX_BY_HAND,
    CutRanges,
    MergeStep,
    Tree,
    cut_ranges,
    inconsistent,
    linkage,
    merge_steps,
    needs_matrix,
)
from clustering.arrays import Floats, Ints
from clustering.merges import EUCLIDEAN_METHODS
from clustering.rounding import equal
from clusterlab.dataset import MAX_MEASURED
from clusterlab.jobs import worker
from clusterlab.runs.board_story import cannot_cluster
from clusterlab.runs.caching import remembered
from clusterlab.runs.settings import CutSettings, TreeSettings
from clusterlab.state.space import Space
from clusterlab.state.workspace import Workspace

_MOST_RIVALS = 6


class NoTree(ValueError):
    """Says why there is no tree, and what to do about it."""


@dataclass(frozen=True)
class CutoffRange:
    above: float
    example: float  # a short cutoff in the range
    clusters: int


class TreeRun:
    def __init__(self, space: Space, method: str, metric: str, p: float | None) -> None:
        self.space, self.method, self.metric, self.p = space, method, metric, p
        if not space.has_different_points:
            raise NoTree(cannot_cluster(space))
        if method in EUCLIDEAN_METHODS and metric != "euclidean" and p != 2:
            raise NoTree(
                f"The {method} method works only with Euclidean distance, and the metric in use is "
                f"{metric}. Change the metric, or choose single, complete, average or weighted."
            )
        shape = len(space), len(space.columns)
        quick = not space.as_distances and not needs_matrix(*shape, method, metric, p)
        if len(space) > MAX_MEASURED and not quick:
            raise NoTree(
                f"This method and metric need the distance between every two points, so they take "
                f"up to {MAX_MEASURED:,}. For all {len(space):,}, choose Single or Ward, with the "
                "Euclidean metric."
            )
        self._X = squareform(space.points, checks=False) if space.as_distances else space.frame
        try:
            Z = worker.run(linkage, self._X, method, metric, p, large=_is_slow(space, quick))
        except ValueError as error:
            reason = re.sub(r"\brow(?= \d+ (?:is|has|and|are) )", "point", str(error))
            reason = reason.replace("but X has", "but the data has")
            raise NoTree(
                f"{reason[0].upper()}{reason[1:]}. Choose another metric, or change the points."
            ) from None
        self._adopt(Z)

    def _adopt(self, Z: Floats) -> None:
        self.Z, self.tree = Z, Tree.read(Z)
        self.peaks = self.tree.peaks(self.tree.heights)  # a link's height, or a higher one below
        self._ranges: dict[tuple[str, int], CutRanges] = {}

    @cached_property
    def merges(self) -> tuple[MergeStep, ...]:
        """The by-hand records, for the trees that are small enough to have them."""
        if self.tree.points > MAX_BY_HAND:
            return ()
        return merge_steps(self._X, self.method, metric=self.metric, p=self.p)

    def following(self, choices: list[tuple[int, int]]) -> "TreeRun":
        """The tree with these first merges, as far as each is among the smallest in its table."""
        steps = self.merges
        for done, pair in enumerate(choices[: len(steps)]):
            if pair not in steps[done].smallest:
                break
            if pair != steps[done].pair:
                made = choices[: done + 1]
                steps = merge_steps(self._X, self.method, made, metric=self.metric, p=self.p)
        if steps is self.merges:
            return self
        other = copy(self)
        other.merges = steps
        other._adopt(np.array([(*step.pair, step.height) for step in steps]))
        return other

    @cached_property
    def rivals(self) -> list[Tree]:
        """Trees that follow from another choice in one tie, from the highest ties down."""
        made = [step.pair for step in self.merges]
        choices = [
            [*made[:done], pair]
            for done, step in enumerate(self.merges)
            for pair in competing(step)
        ]
        return [self.following(choice).tree for choice in choices[-_MOST_RIVALS:]]

    @property
    def levels(self) -> Floats:
        """Where to draw the level line that leaves 1, 2, ... m clusters: midway between links."""
        edges = np.concatenate([[0], np.sort(self.peaks), [self.peaks[-1] * 1.08]])
        return np.asarray((edges[1:] + edges[:-1])[::-1] / 2)

    def ranges(self, criterion: str, depth: int) -> CutRanges:
        key = (criterion, depth if criterion == "inconsistent" else 1)
        if key not in self._ranges:
            self._ranges[key] = cut_ranges(self.tree, *key)
        return self._ranges[key]

    def suggested_cutoff(self, criterion: str, depth: int) -> float:
        """For heights, a short number in the widest gap among the few highest links.

        The gaps between coefficients say nothing of the data, so their cutoff is the one that comes
        nearest to that many clusters, without leaving just one.
        """
        edges = self.turning_points(criterion, depth)
        if len(edges) == 1:
            return 1
        if criterion == "distance":
            edges = edges[-7:]
            gap = int(np.diff(edges).argmax())
        else:
            counts = self._counts(criterion, depth, (edges[1:] + edges[:-1]) / 2)
            gap = (
                len(counts)
                - 1
                - int(np.abs(counts - self.suggested_count("distance", depth))[::-1].argmin())
            )
        return _short_between(*edges[gap : gap + 2].tolist())

    def suggested_count(self, criterion: str, depth: int) -> int:
        return int(self._counts(criterion, depth, self.suggested_cutoff(criterion, depth)))

    def _counts(self, criterion: str, depth: int, cutoffs: ArrayLike) -> Ints:
        joins = np.sort(self.ranges(criterion, depth).low[self.tree.points :])
        return np.asarray(self.tree.points - np.searchsorted(joins, np.asarray(cutoffs)))

    def turning_points(self, criterion: str, depth: int) -> Floats:
        """The cutoffs past which the clusters change, rising from 0."""
        changes = np.sort(self.ranges(criterion, depth).low)
        return np.asarray(changes[np.append(True, ~equal(changes[1:], changes[:-1]))])

    def every_cut(self, criterion: str, depth: int) -> list[CutoffRange]:
        """The ranges of cutoffs that give different clusters, from the highest down."""
        criterion = "distance" if criterion == "maxclust" else criterion
        edges = _with_room_above(self.turning_points(criterion, depth)).tolist()
        examples = [_short_between(low, high) for low, high in pairwise(edges)]
        counts = self._counts(criterion, depth, examples)
        return list(map(CutoffRange, edges, examples, counts.tolist()))[::-1]


def competing(step: MergeStep) -> list[tuple[int, int]]:
    """The tied pairs that this merge rules out. Any others only wait their turn."""
    return [pair for pair in step.smallest if len({*pair, *step.pair}) == 3]


def _with_room_above(edges: Floats) -> Floats:
    return np.append(edges, 1.08 * edges[-1] or 1)


def _short_between(low: float, high: float) -> float:
    return round((low + high) / 2, -math.floor(math.log10((high - low) / 2)))


def _is_slow(space: Space, quick: bool) -> bool:
    """Whether building the tree could hold up other students for a tenth of a second."""
    if quick and len(space.columns) <= 3:
        return False
    return len(space) ** 2 * (len(space.columns) + 20) > 150_000_000


@remembered(bytes_a_point=500)
def _cached_run(space: Space, method: str, metric: str, p: float | None) -> TreeRun:
    return TreeRun(space, method, metric, p)


def tree_of(space: Space, settings: TreeSettings) -> TreeRun:
    """Raises NoTree."""
    metric = "euclidean" if space.as_distances else settings.metric
    return _cached_run(
        space, settings.method, metric, settings.p if metric == "minkowski" else None
    )


@dataclass(frozen=True)
class Cut:
    run: TreeRun
    settings: CutSettings

    @classmethod
    def of(cls, workspace: Workspace[CutSettings]) -> "Cut":
        """Raises NoTree."""
        return cls.on(Space.of(workspace, takes_distances=True), workspace.settings)

    @classmethod
    def on(cls, space: Space, settings: CutSettings) -> "Cut":
        return cls(tree_of(space, settings), settings)

    @cached_property
    def value(self) -> float:
        """The cutoff, or N."""
        if self.settings.criterion == "maxclust":
            return self.settings.maxclust
        return self.settings.cutoff or self.run.suggested_cutoff(
            self.settings.criterion, self.settings.depth
        )

    @property
    def ranges(self) -> CutRanges:
        return self.run.ranges(self.settings.criterion, self.settings.depth)

    @cached_property
    def labels(self) -> Ints:
        return self.ranges.labels(self.value)

    @cached_property
    def count(self) -> int:
        return int(self.labels.max())

    @property
    def level(self) -> float | None:
        """The height of the line, for the cuts that have one."""
        if self.settings.criterion == "maxclust":
            return float(self.run.levels[self.count - 1])
        return self.value if self.settings.criterion == "distance" else None

    def next_value(self, finer: bool) -> float:
        """A cutoff, or N, for the next cut with more clusters or with fewer."""
        if self.settings.criterion == "maxclust":
            return int(np.clip(self.value + (1 if finer else -1), 1, self.run.tree.points))
        edges = self.run.turning_points(self.settings.criterion, self.settings.depth)
        edges = _with_room_above(edges)
        here = min(int(np.searchsorted(edges, self.value)), len(edges) - 1)
        there = here - 1 if finer else here + 1
        if not 0 < there < len(edges):
            return self.value
        return _short_between(*edges[there - 1 : there + 1].tolist())

    @property
    def hangs_on_a_tie(self) -> bool:
        """Whether another choice in a tie is known to give other clusters."""
        criterion, depth = self.settings.criterion, self.settings.depth
        others = (cut_ranges(tree, criterion, depth).labels(self.value) for tree in self.run.rivals)
        return any(
            not len({*zip(self.labels, labels, strict=True)}) == labels.max() == self.count
            for labels in others
        )

    @property
    def failing(self) -> Ints:
        """The nodes, from 0, of the links that themselves reach the cutoff."""
        limits = self.ranges.fails_up_to
        return np.flatnonzero([] if limits is None else self.value <= limits) + self.run.tree.points

    @cached_property
    def inconsistency(self) -> Floats:
        return inconsistent(self.run.tree, self.settings.depth)
