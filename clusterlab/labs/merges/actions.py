"""What a student can do in this lab."""

from typing import Literal

from pydantic import PositiveInt

from clusterlab.labs.merges import run as merge_run
from clusterlab.labs.merges.settings import MergesSettings
from clusterlab.state.workspace import Workspace

Current = Workspace[MergesSettings]


def step_merges(workspace: Current, move: Literal["next", "back", "end", "reset"]) -> Current:
    run = merge_run.run_of(workspace)
    here = merge_run.position(run, workspace.settings)
    target = merge_run.moves(run, here).get(move, here)
    moved = workspace.but(merges="last" if target == len(run.merges) else target)
    moved = moved.without("prediction", "entry", "measure")
    return moved.without("merge_choices") if move == "reset" else moved


def predict_merge(workspace: Current, places: tuple[PositiveInt, PositiveInt]) -> Current:
    run = merge_run.run_of(workspace)
    done = merge_run.position(run, workspace.settings)
    pair = merge_run.pair_at(run, done, places)
    if pair and pair in run.merges[done].smallest:
        if pair != run.merges[done].pair:
            workspace = workspace.but(merge_choices=merge_run.choosing(run, done, pair))
        workspace = step_merges(workspace, "next")
    return workspace.but(prediction=(done + 1, *places))
