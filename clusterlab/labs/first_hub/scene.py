"""The First hub page's scene: a small picture for every start."""

from dataclasses import dataclass

from clustering.arrays import Ints
from clusterlab.drawing.board.scene import Board, board_scene
from clusterlab.drawing.same_looks import cluster_looks
from clusterlab.labs.first_hub import story
from clusterlab.labs.first_hub.outcomes import Outcome, outcomes
from clusterlab.live.scene import Part
from clusterlab.live.session import Session
from clusterlab.runs.caching import remembered
from clusterlab.state.space import Space


@dataclass(frozen=True)
class Outcomes:
    found: list[Outcome]
    looks: list[Ints]  # of each one's clusters
    captions: list[str]
    noun: str
    sentence: str
    first: str  # the label of the first hub


@dataclass(frozen=True)
class FirstHubScene:
    board: Part[Board]
    start: int | None  # the point whose run is on the board
    outcomes: Part[Outcomes] | None = None
    problem: str | None = None


def first_hub_scene(session: Session) -> FirstHubScene:
    space, start = Space.of(session.workspace), session.workspace.settings.start
    board = Part(board_scene(space, session.workspace))
    try:
        return FirstHubScene(board, start, _outcomes_part(space))
    except ValueError as problem:
        return FirstHubScene(board, start, problem=str(problem))


@remembered()
def _outcomes_part(space: Space) -> Part[Outcomes]:
    found = outcomes(space)
    looks = [cluster_looks(space, one.labels) for one in found]
    words = story.captions(found), story.noun(found), story.summary(found), story.FIRST
    return Part(Outcomes(list(found), looks, *words))
