"""A student's place in building a tree by hand, and the moves from there."""

from clustering import MAX_BY_HAND
from clusterlab.settings import Settings
from clusterlab.space import Space
from clusterlab.tree_run import TreeRun
from clusterlab.workspace import Workspace

SAMPLE = 12  # few enough for the whole table to fit on screen


def by_hand(workspace: Workspace) -> Workspace:
    """The workspace, or a read-only sample of it if it has too many points for hand work."""
    space = Space.of(workspace)
    if len(space) <= MAX_BY_HAND and not space.needs_sample:
        return workspace
    return workspace.but(sample=SAMPLE, hide=(*workspace.settings.hide, "edit"))


def position(run: TreeRun, settings: Settings) -> int:
    """The number of merges made."""
    return len(run.merges) if settings.merges == "last" else min(settings.merges, len(run.merges))


def moves(run: TreeRun, done: int) -> dict[str, int]:
    """Where each button leads. A button that can do nothing is left out."""
    backwards = {"back": done - 1, "reset": 0} if done else {}
    return backwards | (
        {"next": done + 1, "end": len(run.merges)} if done < len(run.merges) else {}
    )
