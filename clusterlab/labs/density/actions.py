"""What a student can do in this lab."""

from typing import Literal

from clusterlab.labs.density.growth import growth_of
from clusterlab.labs.density.run import DensityRun
from clusterlab.labs.density.settings import DensitySettings
from clusterlab.state.actions import change
from clusterlab.state.workspace import Workspace

Current = Workspace[DensitySettings]

_PRESSES = 30  # of a clicker, from one end of the slider to the other


def grow(workspace: Current, move: Literal["next", "back", "finish"]) -> Current:
    moves = growth_of(DensityRun.of(workspace)).moves(workspace.settings.grown)
    return workspace.but(grown=moves[move], point=None) if move in moves else workspace


def step_eps(workspace: Current, move: Literal["larger", "smaller"]) -> Current:
    run = DensityRun.of(workspace)
    limits = run.limits
    stride = round(limits.most / _PRESSES / limits.step) * limits.step
    eps = run.eps + (stride if move == "larger" else -stride)
    return change(workspace, eps=float(f"{max(eps, min(limits.least, run.eps)):.12g}"))
