"""A tree and its cut in words: what the cut did, and what might surprise a student."""

from itertools import groupby

import numpy as np

from clustering import MAX_BY_HAND, MergeStep
from clustering.rounding import equal
from clusterlab.dataset import MAX_MEASURED
from clusterlab.runs.settings import MAX_DEPTH, CutSettings
from clusterlab.runs.tree_run import Cut, TreeRun
from clusterlab.wording import capital, counted, decimals_apart, listed, number, one_or_more

_NUMBER_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MOST_TIES = 4

HOW_IT_CUTS = {
    "distance": "Drag the red line. What hangs together below it is a cluster.",
    "inconsistent": (
        "There is no line. Each link's number is its coefficient: how far it stands above the "
        "links just below it. A link that reaches the cutoff (✕) is cut, with every link above it."
    ),
    "maxclust": "The line drops as low as it can while leaving no more than N clusters.",
}
TOO_SHALLOW = "At this depth a small link (✕) stands out most, and all above it are cut with it."


def about_cut(cut: Cut) -> list[str]:
    if cut.settings.criterion == "maxclust":
        return _fewer_than_asked(cut)
    by_height = cut.settings.criterion == "distance"
    values = cut.run.tree.heights if by_height else cut.inconsistency[:, 3]
    largest = number(values.max(), decimals_apart(values.max(), cut.value))
    if cut.count == 1 and by_height:
        return [f"The cutoff is above the top of the tree, which is at {largest}."]
    if cut.count == 1 and cut.settings.depth == 1:
        return ["At depth 1 each link is compared only with itself, so every coefficient is 0."]
    if cut.count == 1:
        return [f"No coefficient reaches the cutoff: the largest is {largest}."]
    exact = _nodes(cut.run, np.flatnonzero(equal(values, cut.value)))
    if not exact:
        return []
    subject = one_or_more(exact, "link {} is", "links {} are").format(listed(exact))
    return [f"{capital(subject)} exactly at the cutoff. Only links strictly below it hold."]


def looks_like_a_height(cut: Cut) -> bool:
    """Whether an inconsistency cutoff that cuts nothing may have been meant as a height."""
    return cut.settings.criterion == "inconsistent" and cut.count == 1


def better_depth(cut: Cut) -> int | None:
    """If the suggested cutoff shatters the tree, the least depth at which it does so least."""
    run, settings = cut.run, cut.settings
    if settings.criterion != "inconsistent" or settings.cutoff or run.tree.points > MAX_MEASURED:
        return None
    few = 2 * run.suggested_count("distance", settings.depth)
    best = min(
        range(settings.depth, MAX_DEPTH + 1),
        key=lambda depth: max(few, run.suggested_count("inconsistent", depth)),
    )
    return None if best == settings.depth else best


def about_depth(cut: Cut) -> list[str]:
    """Why a first cut is deeper than someone who checks it in MATLAB would expect."""
    usual = CutSettings().depth
    if cut.settings.depth <= usual:
        return []
    shallow = Cut(cut.run, cut.settings.but(depth=usual))
    if not better_depth(shallow):
        return []
    return [f"At depth {usual}, MATLAB's default, a cut gives at least {shallow.count} clusters."]


def _fewer_than_asked(cut: Cut) -> list[str]:
    run, asked = cut.run, cut.settings.maxclust
    if asked > run.tree.points:
        return [f"There are only {run.tree.points:,} points, so each is its own cluster."]
    if cut.count == asked:
        return []
    level = float(np.sort(run.peaks)[run.tree.points - asked - 1])
    held = equal(run.peaks, level)
    tied = int((held & equal(run.tree.heights, level)).sum())
    if tied == held.sum():
        count = _NUMBER_WORDS[tied - 2] if 2 <= tied <= 10 else f"{tied:,}"
        cause = f"{count} merges tie at height {number(level)}"
    else:
        cause = f"the tree steps down from height {number(level)}"
    return [
        f"You get {counted(cut.count, 'cluster')}, not {asked:,}: {cause}, "
        "and a level line cuts all of those links or none."
    ]


def steps_down(run: TreeRun) -> list[int]:
    """The nodes of the links that are lower than a link directly below them."""
    tree = run.tree
    below = np.concatenate([np.zeros(tree.points), tree.heights])[tree.children].max(axis=1)
    return _nodes(run, np.flatnonzero((below > tree.heights) & ~equal(below, tree.heights)))


def inversions(run: TreeRun) -> list[str]:
    nodes = steps_down(run)
    if not nodes:
        return []
    subject = one_or_more(nodes, "link {} is", "links {} are each").format(listed(nodes))
    return [
        f"Inversion: {subject} lower than a link below it. With the {run.method} method, a new "
        "cluster's centre can be closer to a neighbour than its two halves were to each other."
    ]


def ties(run: TreeRun) -> list[str]:
    if not run.merges:
        heights = np.sort(run.tree.heights)
        if not equal(heights[1:], heights[:-1]).any():
            return []
        return [
            f"Some merges tie in height. Above {MAX_BY_HAND} points their order is not "
            "the by-hand one, and another order could give another tree."
        ]
    # One note for each height: the ties that follow at the same height tell nothing new.
    tied = [merge for merge in run.merges if len(merge.smallest) > 1]
    notes = [_tie(run, next(same)) for _, same in groupby(tied, lambda merge: merge.height)]
    if len(notes) > _MOST_TIES:
        notes[_MOST_TIES:] = [
            f"{capital(counted(len(notes) - _MOST_TIES, 'more height'))} had a tie."
        ]
    return notes


def _tie(run: TreeRun, merge: MergeStep) -> str:
    def pair(a: int, b: int) -> str:
        if b <= run.tree.points:
            return f"points {a} and {b}"
        return f"{node_name(run, a)} and {node_name(run, b)}"

    pairs = [pair(*tied) for tied in merge.smallest[:4]]
    if more := len(merge.smallest) - len(pairs):
        pairs.append(f"and {counted(more, 'more pair')}")
    return (
        f"Tie at height {number(merge.height)}: {'; '.join(pairs)}. "
        "Any of these may merge first. We take the first one."
    )


def node_name(run: TreeRun, node: int) -> str:
    return f"{'point' if node <= run.tree.points else 'link'} {node}"


def _nodes(run: TreeRun, rows: np.ndarray) -> list[int]:
    return [int(row) + run.tree.points + 1 for row in rows]
