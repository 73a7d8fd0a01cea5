"""What a student can do in this lab."""

import math

import numpy as np
from pydantic import NonNegativeInt, PositiveInt

from clustering.arrays import Floats
from clusterlab.drawing.board.scene import board_scene
from clusterlab.labs.k_means.plane import Plane
from clusterlab.labs.k_means.prediction import judge
from clusterlab.labs.k_means.run import KMeansRun, Move, Origin
from clusterlab.labs.k_means.settings import KMeansSettings, Place
from clusterlab.state import actions as shared
from clusterlab.state.workspace import Workspace
from clusterlab.wording import read_number

Current = Workspace[KMeansSettings]

_DIGITS = 6  # that a placed centre keeps of each column's range, so that its link stays short


def step_centres(workspace: Current, move: Move) -> Current:
    run = KMeansRun.of(workspace)
    target = run.moves(run.position).get(move)
    if target is None:
        return workspace
    # "last" keeps a finished run finished when a dragged point changes the number of steps.
    finished = target == "last" or run.is_finished(target)
    return workspace.but(k_step="last" if finished else target, k_prediction=())


def start_centres(workspace: Current, origin: Origin) -> Current:
    draw = (workspace.settings.draw or 0) % 10**9 + 1 if origin == "random" else None
    return shared.change(workspace, draw=draw, centres=() if origin == "placed" else None, k_step=0)


def show_ending(workspace: Current, draw: PositiveInt) -> Current:
    return shared.change(workspace, draw=draw, centres=None, k_step="last")


def place_centre(workspace: Current, at: Place) -> Current:
    run, plane = _on_the_board(workspace)
    if not run.placing:
        return workspace
    return _start_from(workspace, np.vstack([run.start, plane.moved(plane.middle, at)]), 0)


def move_centre(workspace: Current, index: NonNegativeInt, at: Place) -> Current:
    """Start again from the centres on show, with this one moved. The points follow at once."""
    run, plane = _on_the_board(workspace)
    centres = run.centres_at(run.position).copy()
    if index >= len(centres):
        raise ValueError(f"Centre {index + 1} is no longer on the board.")
    centres[index] = plane.moved(centres[index], at)
    return _start_from(workspace, centres, 0 if run.settings.predict or run.placing else 1)


def predict_centre(workspace: Current, centre: PositiveInt) -> Current:
    return _predict(workspace, centre)


def predict_mean(workspace: Current, at: Place) -> Current:
    return _predict(workspace, *at)


def type_mean(workspace: Current, across: str, up: str = "0") -> Current:
    if not (across.strip() and up.strip()):
        raise ValueError("Type each coordinate of the place, or tap it on the board.")
    return _predict(workspace, read_number(across), read_number(up))


def _predict(workspace: Current, *pick: float) -> Current:
    run, plane = _on_the_board(workspace)
    right, _ = judge(run, plane, run.position, pick)
    moved = step_centres(workspace, "next") if right else workspace
    return moved.but(k_prediction=(run.position, *pick))


def _on_the_board(workspace: Current) -> tuple[KMeansRun, Plane]:
    run = KMeansRun.of(workspace)
    if run.problem:
        raise ValueError(run.problem)
    return run, Plane.of(run, board_scene(run.space, workspace))


def _start_from(workspace: Current, centres: Floats, step: int) -> Current:
    spreads = np.ptp(KMeansRun.of(workspace).space.points, axis=0).tolist()
    digits = [_DIGITS - math.floor(math.log10(spread or 1)) for spread in spreads]
    flat = [
        round(*pair) for centre in centres.tolist() for pair in zip(centre, digits, strict=True)
    ]
    return shared.change(workspace, centres=tuple(flat), k_step=step)
