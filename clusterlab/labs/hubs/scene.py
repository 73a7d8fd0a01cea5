"""The Hubs page's scene: one frame for the student's position, and one for each button."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from clusterlab.drawing.board.scene import Board, board_scene, held_still
from clusterlab.drawing.measure import Measure, measure
from clusterlab.labs.hubs import story as hub_story
from clusterlab.labs.hubs.frames import Frame, frame, hub_looks, name_of
from clusterlab.labs.hubs.prediction import about_hubs
from clusterlab.labs.hubs.settings import HubsSettings
from clusterlab.live.scene import Part
from clusterlab.live.session import Session
from clusterlab.profiles.grouping import Grouping
from clusterlab.profiles.scene import ProfilesScene, profiles
from clusterlab.runs import board_story
from clusterlab.runs.caching import remembered
from clusterlab.runs.hub_run import MOST_REMEMBERED, HubRun, Position
from clusterlab.runs.prediction import Prediction


@dataclass(frozen=True)
class HubsScene:
    board: Part[Board]
    frames: dict[str, Part[Frame]]
    prediction: Part[Prediction | None]
    position: str
    circle_note: str
    rules: Part[Sequence[str]]
    rings: Part[dict[str, str]]
    measure: Measure | None
    profiles: ProfilesScene | None


_RULES, _RINGS = Part(hub_story.RULES), Part(hub_story.RINGS)


def hubs_scene(session: Session) -> HubsScene:
    settings: HubsSettings = session.workspace.settings
    run = HubRun.of(session.workspace)
    board, here = board_scene(run.space, session.workspace), run.position
    prediction = about_hubs(run, settings.prediction) if settings.predict else None
    asking = bool(prediction and prediction.prompt)
    # The frames one press away go ahead, so that a press paints without waiting.
    ahead = () if session.moving or prediction else sorted(set(run.moves(here).values()))
    make = _made if session.moving or len(run.space) > MOST_REMEMBERED else _remembered
    frames = {name_of(to): make(run, to, asking) for to in (here, *ahead)}
    board = held_still(board) if asking else board
    note = board_story.CIRCLES_WHEN_PROJECTED if board.projected else ""
    settled, described = run.settled(here), None
    if len(settled) > 1:
        looks = hub_looks(run, len(settled))
        described = profiles(session, Grouping(run.space, settled[-1].labels, looks))
    return HubsScene(
        board=Part(board),
        frames=frames,
        prediction=Part(prediction),
        position=name_of(here),
        circle_note=note,
        rules=_RULES,
        rings=_RINGS,
        measure=_measure(session, run, board),
        profiles=described,
    )


def _made(run: HubRun, position: Position, asking: bool) -> Part[Frame]:
    return Part(frame(run, position, asking=asking))


# A class steps through the same few frames, and each step needs most of the last one's.
_remembered = remembered()(_made)


def _measure(session: Session, run: HubRun, board: Board) -> Measure | None:
    """A lesson that asks for a distance shows its triangle without the answer."""
    made = measure(run.space, board, session.workspace.settings.measure)
    if made is None or session.pieces is None or "formula" in session.pieces:
        return made
    return replace(made, triangle=replace(made.triangle, label="?"), formula="?")
