"""The Start page's scene: the student's own groups, and then the algorithm's."""

import numpy as np

from clustering import align
from clustering.arrays import Ints
from clusterlab.hub_run import HubRun
from clusterlab.lessons import start_story
from clusterlab.session import Session
from clusterlab.views.board import board_scene
from clusterlab.views.hulls import hulls
from clusterlab.views.scene import Part, Scene


def start_scene(session: Session) -> Scene:
    workspace = session.workspace
    run = HubRun.of(workspace)
    board, guess = board_scene(run.space, workspace), workspace.settings.guess
    guess = guess or "0" * len(run.space)
    looks = guessed_looks(guess, len(run.space))
    scene: Scene = {
        "board": Part.of(board),
        "problem": run.problem,
        "guess": guess,
        "marks": Part.of([hulls(board, looks)]),
        "other_data": workspace.data.source != session.example or workspace.data.edited,
    }
    if run.problem or not workspace.settings.revealed:
        return scene

    found = found_looks(run, looks)
    groups = _with_lone_points(looks) if guess.strip("0") else None
    return scene | {
        "found": Part.of({"looks": found, "marks": [hulls(board, found)]}),
        "sentence": start_story.compare(groups, found),
    }


def guessed_looks(guess: str, points: int) -> Ints:
    """Each point's look in the student's own groups, or -1 if it is in none."""
    letters = guess or "0" * points
    return np.array([ord(letter) - ord("a") if letter != "0" else -1 for letter in letters], int)


def found_looks(run: HubRun, guessed: Ints) -> Ints:
    """Matching groups share a look, and the algorithm's extra ones take looks that are free."""
    groups = _with_lone_points(guessed)
    found = align(run.end.labels, groups)
    used = np.unique(groups)
    return np.concatenate([used, used[-1] + 1 + np.arange(found.max())])[found - 1]


def _with_lone_points(looks: Ints) -> Ints:
    """A point left out of every group is a group of its own."""
    alone = looks < 0
    return np.where(alone, looks.max() + np.cumsum(alone), looks)
