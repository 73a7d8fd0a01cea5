"""What a student can do in this lab."""

import math
from typing import Literal

from clusterlab.labs.scaling.settings import ScalingSettings
from clusterlab.state.workspace import Workspace

Current = Workspace[ScalingSettings]


def step_units(workspace: Current, move: Literal["next", "back"]) -> Current:
    power = round(math.log10(workspace.settings.units)) + (1 if move == "next" else -1)
    return workspace.but(units=float(f"1e{min(max(power, -6), 6)}"))
