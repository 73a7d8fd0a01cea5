"""What a student can do in this lab."""

from typing import Literal

from clusterlab.labs.compare.comparison import Comparison
from clusterlab.labs.compare.methods import USUAL
from clusterlab.labs.compare.settings import CompareSettings
from clusterlab.state.workspace import Workspace

Current = Workspace[CompareSettings]


def pick_method(workspace: Current, method: str) -> Current:
    """Leaving a rarer method that a link chose does not fold the others away."""
    return workspace.but(compared=method, all_methods=workspace.settings.shows_all)


def step_method(workspace: Current, move: Literal["next", "back"]) -> Current:
    comparison = Comparison.of(workspace)
    methods = comparison.methods
    place = methods.index(comparison.in_detail(workspace.settings.compared))
    place += 1 if move == "next" else -1
    return pick_method(workspace, methods[min(max(place, 0), len(methods) - 1)])


def show_methods(workspace: Current, every: bool) -> Current:
    chosen = workspace.settings.compared
    return workspace.but(all_methods=every, compared=chosen if every or chosen in USUAL else None)
