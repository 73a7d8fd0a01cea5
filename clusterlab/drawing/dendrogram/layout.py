"""Laying out a dendrogram. Nodes are indices from 0; x counts tips from the left."""

import heapq
from collections.abc import Iterable
from dataclasses import dataclass

from clustering import Tree
from clustering.arrays import Ints
from clusterlab.runs.tree_run import TreeRun
from clusterlab.runs.tree_story import steps_down
from clusterlab.wording import number, shortened

MOST_LEAVES = 50
TOP_BRANCHES = 30
MOST_UNFOLDED = 350  # leaves, for a screen that has room for them


@dataclass(frozen=True)
class Branches:
    """Each node's points, which are `order[start : start + size]`, and its look (-1 for none)."""

    order: Ints
    starts: Ints
    sizes: Ints
    looks: Ints


@dataclass  # not frozen, which makes each of a tree's hundreds three times as slow to build
class Node:
    node: int
    x: float
    height: float
    children: tuple[int, int] | None  # None for a tip: a point, or a folded branch
    label: str  # a point's number, or a link's height
    inverted: bool = False


@dataclass(frozen=True)
class Dendrogram:
    nodes: list[Node]  # children before parents
    tips: int
    top: float  # the greatest height in view
    folded: bool
    opened: bool  # it shows one branch and not the whole tree
    above: int | None  # the branch that "Up" opens, from 1; None for the whole tree


def unfolded(run: TreeRun, branch: int | None) -> Dendrogram | None:
    """Every leaf of a tree that `lay_out` would fold, unless no screen could show them."""
    leaves = run.tree.sizes[run.tree.root if branch is None else branch - 1]
    return lay_out(run, branch, most=leaves) if MOST_LEAVES < leaves <= MOST_UNFOLDED else None


def links_in_view(run: TreeRun, branch: int | None) -> list[int]:
    """The links and folded branches that either layout can show, from the top down."""
    root = run.tree.root if branch is None else branch - 1
    links, tips = _unfold(run, root, MOST_UNFOLDED)
    return links + [tip for tip in tips if tip >= run.tree.points]


def lay_out(
    run: TreeRun, branch: int | None, flipped: Tree | None = None, most: int = MOST_LEAVES
) -> Dendrogram:
    """`flipped` is the run's tree with some branches turned round."""
    tree, m = flipped or run.tree, run.tree.points
    root = tree.root if branch is None else branch - 1
    links, tips = _unfold(run, root, most)
    inverted, closed = set(steps_down(run)), set(tips)

    def node_at(node: int, x: float) -> Node:
        if node < m:
            return Node(node, x, 0, None, _tip_name(run, node))
        height = tree.heights.item(node - m)
        if node in closed:
            return Node(node, x, height, None, number(height))
        left, right = tree.children[node - m].tolist()
        return Node(node, x, height, (left, right), number(height), node + 1 in inverted)

    return Dendrogram(
        nodes=[node_at(node, x) for node, x in places_across(tree, links, tips).items()],
        tips=len(tips),
        top=float(run.peaks[root - m]),
        folded=max(tips) >= m,
        opened=root != tree.root,
        above=None if root == tree.root else _opened_from(run, root),
    )


def places_across(tree: Tree, links: Iterable[int], tips: Iterable[int]) -> dict[int, float]:
    """Each node's x, on screen and on paper: the tips in order, and a link between its children."""
    in_order = sorted(tips, key=tree.starts.item)
    places: dict[int, float] = {tip: x for x, tip in enumerate(in_order)}
    for link in sorted(links):
        left, right = tree.children[link - tree.points].tolist()
        places[link] = (places[left] + places[right]) / 2
    return places


def _tip_name(run: TreeRun, point: int) -> str:
    name = run.space.names[point] if run.space.names else ""
    return f"{point + 1} {shortened(name)}".rstrip()


def _unfold(run: TreeRun, root: int, most: int = MOST_LEAVES) -> tuple[list[int], list[int]]:
    """Open the highest links first, until the tips fill the picture."""
    tree, m = run.tree, run.tree.points
    room = most if tree.sizes[root] <= most else TOP_BRANCHES
    links: list[int] = []
    leaves: list[int] = []
    closed = [(0.0, -root)]
    while closed and len(links) + 1 < room:
        links.append(-heapq.heappop(closed)[1])
        for child in tree.children[links[-1] - m].tolist():
            if child < m:
                leaves.append(child)
            else:
                heapq.heappush(closed, (-run.peaks.item(child - m), -child))
    return links, leaves + [-node for _, node in closed]


def _opened_from(run: TreeRun, root: int) -> int | None:
    """The view that showed this branch, on the way down from the whole tree."""
    tree, view = run.tree, run.tree.root
    start = tree.starts[root]
    while True:
        links, tips = _unfold(run, view)
        if root in links or root in tips:
            return None if view == tree.root else view + 1
        view = next(t for t in tips if tree.starts[t] <= start < tree.starts[t] + tree.sizes[t])
