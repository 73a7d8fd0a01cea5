"""A student's place in building a tree by hand, and the moves from there."""

import numpy as np

from clustering import MAX_BY_HAND, Tree
from clusterlab.labs.merges.settings import MergesSettings
from clusterlab.runs.caching import remembered
from clusterlab.runs.tree_run import TreeRun, tree_of
from clusterlab.state.space import Space
from clusterlab.state.workspace import Workspace

SAMPLE = 12  # few enough for the whole table to fit on screen


def by_hand(workspace: Workspace[MergesSettings]) -> Workspace[MergesSettings]:
    """The workspace, or a read-only sample of it if it has too many points for hand work."""
    space = Space.of(workspace)
    if len(space) <= MAX_BY_HAND and not space.needs_sample:
        return workspace
    return workspace.but(sample=SAMPLE, hide=(*workspace.settings.hide, "edit"))


def run_of(workspace: Workspace[MergesSettings]) -> TreeRun:
    """The tree that follows the student's choices in ties. Raises NoTree."""
    run = tree_of(Space.of(by_hand(workspace), takes_distances=True), workspace.settings)
    choices = workspace.settings.merge_choices
    return _following(run, choices) if choices else run


@remembered(bytes_a_point=9_000)
def _following(run: TreeRun, nodes: tuple[int, ...]) -> TreeRun:
    return run.following(list(zip(nodes[::2], nodes[1::2], strict=False)))


def flipped(tree: Tree, flips: tuple[int, ...]) -> Tree:
    turned = np.isin(np.arange(len(tree.heights)) + tree.points + 1, flips)
    return Tree(np.where(turned[:, None], tree.children[:, ::-1], tree.children), tree.heights)


def pair_at(run: TreeRun, done: int, places: tuple[int, ...]) -> tuple[int, int] | None:
    """The nodes at two places, from 1, in the table that follows that many merges."""
    nodes = run.merges[done].nodes if done < len(run.merges) else ()
    found = sorted({nodes[place - 1] for place in places if place <= len(nodes)})
    return (found[0], found[1]) if len(found) == 2 else None


def choosing(run: TreeRun, done: int, pair: tuple[int, int]) -> tuple[int, ...]:
    """The `merge_choices` with which this pair merges next."""
    return (*(node for step in run.merges[:done] for node in step.pair), *pair)


def position(run: TreeRun, settings: MergesSettings) -> int:
    """The number of merges made."""
    return len(run.merges) if settings.merges == "last" else min(settings.merges, len(run.merges))


def moves(run: TreeRun, done: int) -> dict[str, int]:
    """Where each button leads. A button that can do nothing is left out."""
    backwards = {"back": done - 1, "reset": 0} if done else {}
    return backwards | (
        {"next": done + 1, "end": len(run.merges)} if done < len(run.merges) else {}
    )
