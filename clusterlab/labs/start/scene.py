"""The Start page's scene: the student's own groups, and then the algorithm's."""

from clusterlab.drawing.board.scene import board_scene
from clusterlab.drawing.hulls import hulls
from clusterlab.labs.start import guesses, story
from clusterlab.live.scene import Part, Scene
from clusterlab.live.session import Session
from clusterlab.runs.hub_run import HubRun

_WORDS = Part.of(story.Words())


def start_scene(session: Session) -> Scene:
    workspace = session.workspace
    run = HubRun.of(workspace)
    board = board_scene(run.space, workspace)
    looks = guesses.looks_of(workspace.settings.guess, len(run.space))
    scene: Scene = {
        "board": Part.of(board),
        "words": _WORDS,
        "problem": run.problem,
        "guessed": Part.of(looks),
        "marks": Part.of([hulls(board, looks)]),
        "other_data": workspace.data.source != session.example or workspace.data.edited,
    }
    if run.problem or not workspace.settings.revealed:
        return scene

    found = guesses.matching_looks(run.end.labels, looks)
    groups = guesses.with_lone_points(looks) if looks.max() >= 0 else None
    return scene | {
        "found": Part.of({"looks": found, "marks": [hulls(board, found)]}),
        "sentence": story.compare(run, groups, found),
    }
