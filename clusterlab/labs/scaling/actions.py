"""What a student can do in this lab."""

import math
from typing import Literal

from clusterlab.labs.scaling.settings import STAGES, ScalingSettings
from clusterlab.state.workspace import Workspace

Current = Workspace[ScalingSettings]


def step_scaling(workspace: Current, move: Literal["next", "back"]) -> Current:
    """A clicker moves the one plot on. The side-by-side pictures have only their units to step."""
    settings, way = workspace.settings, 1 if move == "next" else -1
    if settings.side_by_side:
        power = round(math.log10(settings.units)) + way
        return workspace.but(units=float(f"1e{min(max(power, -6), 6)}"))
    place = STAGES.index(settings.stage) + way
    return workspace.but(stage=STAGES[min(max(place, 0), len(STAGES) - 1)])
