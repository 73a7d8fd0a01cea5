"""The Start page's scene: the student's own groups, and then the algorithm's."""

from dataclasses import dataclass, replace

from clustering.arrays import Ints
from clusterlab.drawing.board.scene import Board, board_scene
from clusterlab.drawing.hulls import hulls
from clusterlab.drawing.marks import Mark
from clusterlab.drawing.same_looks import point_looks
from clusterlab.labs.start import guesses, story
from clusterlab.labs.start.showcase import Example, showcase
from clusterlab.live.scene import Part
from clusterlab.live.session import Session
from clusterlab.runs.hub_run import HubRun

_WORDS = Part(story.Words())


@dataclass(frozen=True)
class Found:
    looks: Ints
    marks: list[Mark]


@dataclass(frozen=True)
class StartScene:
    board: Part[Board]
    words: Part[story.Words]
    problem: str | None
    guessed: Part[Ints]
    marks: Part[list[Mark]]
    other_data: bool
    point_looks: Part[Ints]  # a group takes the lowest among its points
    examples: Part[list[Example]]
    found: Part[Found] | None = None  # once it is revealed
    sentence: str = ""


def start_scene(session: Session) -> StartScene:
    workspace = session.workspace
    run = HubRun.of(workspace)
    board = board_scene(run.space, workspace)
    looks = guesses.looks_of(workspace.settings.guess, len(run.space))
    other_data = workspace.data.source != session.lab.example or workspace.data.edited
    loops: list[Mark] = [hulls(board, looks)]
    scene = StartScene(
        Part(board),
        _WORDS,
        run.problem,
        Part(looks),
        Part(loops),
        other_data,
        Part(point_looks(run.space)),
        showcase(),
    )
    if run.problem or not workspace.settings.revealed:
        return scene

    found = guesses.matching_looks(run.end.labels, looks)
    groups = guesses.with_lone_points(looks) if looks.max() >= 0 else None
    return replace(
        scene,
        found=Part(Found(found, [hulls(board, found)])),
        sentence=story.compare(run, groups, found),
    )
