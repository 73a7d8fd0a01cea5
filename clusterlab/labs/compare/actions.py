"""What a student can do in this lab."""

from typing import Literal

from clusterlab.labs.compare.comparison import Comparison
from clusterlab.labs.compare.settings import CompareSettings
from clusterlab.state.workspace import Workspace

Current = Workspace[CompareSettings]


def step_method(workspace: Current, move: Literal["next", "back"]) -> Current:
    comparison = Comparison.of(workspace)
    methods = list(comparison.results)
    place = methods.index(comparison.in_detail(workspace.settings.compared).method)
    place += 1 if move == "next" else -1
    return workspace.but(compared=methods[min(max(place, 0), len(methods) - 1)])
