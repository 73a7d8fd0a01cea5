"""The First hub page's scene: a small picture for every start."""

from dataclasses import dataclass

from clusterlab.drawing.board.scene import Board, board_scene
from clusterlab.labs.first_hub import story
from clusterlab.labs.first_hub.outcomes import Outcome, outcomes
from clusterlab.live.scene import Part
from clusterlab.live.session import Session
from clusterlab.runs.caching import remembered
from clusterlab.state.space import Space


@dataclass(frozen=True)
class Outcomes:
    found: list[Outcome]
    captions: list[str]
    noun: str
    sentence: str
    advice: str


@dataclass(frozen=True)
class FirstHubScene:
    board: Part[Board]
    start: int | None  # the point that a clicker has lit
    outcomes: Part[Outcomes] | None = None
    problem: str | None = None


def first_hub_scene(session: Session) -> FirstHubScene:
    space, start = Space.of(session.workspace), session.workspace.settings.start
    board = Part(board_scene(space, session.workspace))
    try:
        return FirstHubScene(board, start, _outcomes_part(space))
    except ValueError as problem:
        return FirstHubScene(board, start, problem=str(problem))


@remembered(bytes_a_point=300)
def _outcomes_part(space: Space) -> Part[Outcomes]:
    found = outcomes(space)
    words = story.captions(found), story.noun(found), story.summary(found), story.ADVICE
    return Part(Outcomes(list(found), *words))
