"""What a student can do in this lab."""

from contextlib import suppress
from typing import Annotated, Literal

from pydantic import Field

from clusterlab.dataset import Recipe
from clusterlab.labs.tree.matlab_examples import EXAMPLES
from clusterlab.labs.tree.settings import TreeLabSettings
from clusterlab.runs.tree_run import Cut, NoTree
from clusterlab.runs.tree_story import better_depth
from clusterlab.state import actions as shared
from clusterlab.state.workspace import Workspace

Current = Workspace[TreeLabSettings]


def cut_by(workspace: Current, criterion: str) -> Current:
    """The first cut by inconsistency goes as deep as this tree needs for a sensible one."""
    changed = shared.change(workspace, criterion=criterion)
    if criterion == workspace.settings.criterion or "depth" in workspace.settings.set_ones():
        return changed
    return _deep_enough(changed)


def load_data(workspace: Current, name: str, recipe: Recipe | None = None) -> Current:
    """Other data gets a depth of its own, unless the student has set the depth or the cutoff."""
    loaded, depth = shared.load_data(workspace, name, recipe), workspace.settings.depth
    usual = workspace.without("depth")
    if workspace.settings.criterion != "inconsistent" or workspace.settings.cutoff:
        return loaded
    if depth not in (usual.settings.depth, _deep_enough(usual).settings.depth):
        return loaded
    return _deep_enough(loaded.without("depth"))


def _deep_enough(workspace: Current) -> Current:
    with suppress(NoTree):
        if depth := better_depth(Cut.of(workspace)):
            return workspace.but(depth=depth)
    return workspace


def step_cut(workspace: Current, move: Literal["next", "back"]) -> Current:
    name = "maxclust" if workspace.settings.criterion == "maxclust" else "cutoff"
    return workspace.but(**{name: Cut.of(workspace).next_value(finer=move == "next")})


def load_example(workspace: Current, number: Annotated[int, Field(ge=1, le=3)]) -> Current:
    example = EXAMPLES[number - 1]
    return shared.set_up(workspace, example.data, **example.settings)
