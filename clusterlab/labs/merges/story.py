"""One merge in words: which clusters join, and the method's rule worked with numbers."""

import math
from dataclasses import dataclass

import numpy as np

from clustering import MergeStep
from clustering.arrays import Floats
from clusterlab.runs.tree_run import TreeRun
from clusterlab.wording import (
    as_set,
    capital,
    counted,
    decimals_to_check,
    equals,
    mean_of,
    number,
    pythagoras,
    shortened,
)

RULES = {
    "single": "Single: the distance between two clusters is that of their nearest two points.",
    "complete": "Complete: the distance between two clusters is that of their farthest two points.",
    "average": "Average: the mean distance over all pairs, with one point from each cluster.",
    "weighted": (
        "Weighted: the mean of the distances to a cluster's two halves, whatever their sizes."
    ),
    "centroid": (
        "Centroid: the distance between the clusters' centres. A centre is the mean of the points."
    ),
    "median": (
        "Median: the distance between centres, where a new centre is midway between the old two."
    ),
    "ward": (
        "Ward: the distance between the centres, stretched for large clusters of sizes a and b "
        "by √(2ab ÷ (a + b))."
    ),
}
FINISHED = "All the points are in one cluster, so the tree is complete."
PREDICT = "Which two clusters merge next? Tap their distance in the table."
ADVICE = "Select a link (a level bar) to flip it."
_MOST_TERMS = 16


@dataclass(frozen=True)
class Merge:
    """A merge, or any two clusters in its table, with what their picture and arithmetic need."""

    run: TreeRun
    index: int
    chosen: tuple[int, int] | None = None  # nodes, in place of those that merge

    @property
    def pair(self) -> tuple[int, int]:
        return self.chosen or self.step.pair

    @property
    def height(self) -> float:
        if self.pair == self.step.pair:
            return self.step.height
        row, column = map(self.step.nodes.index, self.pair)
        return float(self.step.table[row, column])

    @property
    def is_one_distance(self) -> bool:
        """Whether the method measures between just two points."""
        return max(self.pair) <= self.run.tree.points or self.run.method in ("single", "complete")

    @property
    def step(self) -> MergeStep:
        return self.run.merges[self.index]

    @property
    def sides(self) -> tuple[list[int], list[int]]:
        """The two clusters' points, as indices."""
        left, right = (self.run.tree.members(node - 1).tolist() for node in self.pair)
        return left, right

    @property
    def pairs(self) -> list[tuple[int, int, float]]:
        """The pairs of points that the method looks at, with their distances."""
        table, (left, right) = self.run.merges[0].table, self.sides
        every = [(a, b, float(table[a, b])) for a in left for b in right]
        pick = {"single": min, "complete": max}.get(self.run.method)
        return [pick(every, key=lambda pair: pair[2])] if pick else every

    @property
    def weights(self) -> Floats:
        """(2, m): each cluster's centre, as a weight for each point."""
        tree = self.run.tree
        weights = np.eye(tree.root + 1, tree.points)
        for node, children in enumerate(tree.children[: self.index], tree.points):
            parts = np.ones(2) if self.run.method == "median" else tree.sizes[children]
            weights[node] = parts @ weights[children] / parts.sum()
        return np.array([weights[node - 1] for node in self.pair])

    @property
    def stretch(self) -> float:
        a, b = map(len, self.sides)
        return math.sqrt(2 * a * b / (a + b)) if self.run.method == "ward" else 1


def cluster_name(run: TreeRun, node: int, most: int = 8) -> str:
    members = (run.tree.members(node - 1) + 1).tolist()
    if len(members) == 1:
        name = shortened(run.space.names[node - 1]) if run.space.names else ""
        return f"{node} {name}".rstrip()
    return as_set(members if len(members) <= most else [*members[: most - 1], "…"])


def sentence(merge: Merge) -> str:
    return (
        f"The smallest distance is {number(merge.height)}. "
        f"So {_pair(merge.run, merge.step.pair)} merge next, at that height."
    )


def heading(merge: Merge) -> str:
    return f"Between {_pair(merge.run, merge.pair)}"


def arithmetic(merge: Merge) -> str:
    run, height, (left, right) = merge.run, merge.height, merge.sides
    if merge.is_one_distance:
        a, b, _ = merge.pairs[0]
        return f"From point {a + 1} to point {b + 1}: {_between(run, a, b, height)}"
    if run.method == "average":
        return mean([length for *_, length in merge.pairs])
    if run.method == "weighted":
        # The newer cluster's halves, in the table as it stood just before they merged.
        older, newer = merge.pair
        then = run.merges[newer - run.tree.points - 1]
        row = then.table[then.nodes.index(older)]
        halves = " and ".join(cluster_name(run, node) for node in then.pair)
        lengths = [float(row[then.nodes.index(node)]) for node in then.pair]
        return f"From {cluster_name(run, older)} to {halves}: {mean(lengths)}"

    gap, centres = height / merge.stretch, "The centres"
    if not run.space.as_distances and len(run.space.columns) <= 3:
        places = (", ".join(map(number, centre)) for centre in merge.weights @ run.space.points)
        centres += " ({}) and ({})".format(*places)
    if run.method != "ward":
        return f"{centres} are {number(gap)} apart."
    shown = number(gap, decimals_to_check(height, lambda term: term * merge.stretch, [gap]))
    a, b = len(left), len(right)
    return f"{centres} are {shown} apart. √(2 × {a} × {b} ÷ {a + b}) × {shown} {equals(height)}"


def made(merge: Merge) -> str:
    pair = capital(_pair(merge.run, merge.step.pair))
    return f"{pair} merged at height {number(merge.step.height)}."


def not_closest(run: TreeRun, pair: tuple[int, int] | None) -> str:
    if pair is None:
        return "Choose two clusters first."
    return f"Not {_pair(run, pair)}. Another distance in the table is smaller."


def ties(merge: Merge) -> list[str]:
    step = merge.step
    others = [pair for pair in step.smallest if pair != step.pair]
    if not others:
        return []
    named = "; ".join(_pair(merge.run, pair) for pair in others[:4])
    more = f"; and {counted(len(others) - 4, 'more pair')}" * (len(others) > 4)
    return [f"Tie: just as close are {named}{more}. Any of these may merge. {_taken(step)}"]


def notes_afterwards(merge: Merge) -> list[str]:
    """A tie's other pairs are only counted, since one of them is often the next to merge."""
    step = merge.step
    tie = (
        f"Tie: {len(step.smallest)} pairs were each {number(step.height)} apart, "
        f"and any of them was right. {_taken(step)}"
    )
    return [tie] * (len(step.smallest) > 1) + step_down(merge)


def notes_when_finished(run: TreeRun) -> list[str]:
    if all(step.pair == step.smallest[0] for step in run.merges):
        return []
    return ["This tree follows your choice in a tie. The Tree page takes the first pair instead."]


def _taken(step: MergeStep) -> str:
    if step.pair == step.smallest[0]:
        return "We take the first, reading the table row by row."
    return "We follow your choice."


def step_down(merge: Merge) -> list[str]:
    if not merge.index or merge.step.height >= merge.run.merges[merge.index - 1].height:
        return []
    return ["This merge is lower than the one before. A new centre can lie nearer to a neighbour."]


def _pair(run: TreeRun, pair: tuple[int, int]) -> str:
    names = [cluster_name(run, node) for node in pair]
    if max(pair) <= run.tree.points:
        return "points {} and {}".format(*names)
    return " and ".join(name if name.startswith("{") else f"point {name}" for name in names)


def _between(run: TreeRun, a: int, b: int, length: float) -> str:
    space = run.space
    if space.as_distances or run.metric != "euclidean" or len(space.columns) not in (2, 3):
        return f"distance {equals(length)}"
    return pythagoras(space.points[a] - space.points[b], length)


def mean(lengths: list[float]) -> str:
    return mean_of(lengths, _MOST_TERMS, summed=f"{{}} (the sum of {len(lengths)} distances)")
