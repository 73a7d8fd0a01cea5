"""The Scaling page's scene: one plot that moves, or else raw beside standardized."""

from dataclasses import dataclass, replace

from clusterlab.drawing.board.scene import Axis, Board, board_scene, board_would_help
from clusterlab.labs.scaling import story
from clusterlab.labs.scaling.rescaling import Rescaling
from clusterlab.labs.scaling.settings import StageName
from clusterlab.labs.scaling.side_by_side import SideBySide, side_by_side
from clusterlab.labs.scaling.stages import Stage, stages
from clusterlab.live.scene import Part
from clusterlab.live.session import Session
from clusterlab.runs import board_story
from clusterlab.runs.hub_run import HubRun


@dataclass(frozen=True)
class ScalingScene:
    board: Part[Board]  # in the units that the slider gives
    problem: str | None = None
    offer_board: bool = False
    stage: StageName = "axes"
    stages: Part[list[Stage]] | None = None
    side_by_side: Part[SideBySide] | None = None
    units: float = 1
    about_units: str = ""
    point: int = 0


def scaling_scene(session: Session) -> ScalingScene:
    rescaling = Rescaling(session.workspace)
    given, settings = rescaling.given, rescaling.settings
    board = board_scene(given, session.workspace.without("axes"))
    if problem := HubRun(rescaling.raw, settings).problem:
        return ScalingScene(Part(board), problem, offer_board=board_would_help(given))
    if len(given.columns) < 2:
        return ScalingScene(Part(board), story.ONE_ATTRIBUTE)

    x, y = (Axis(rescaling.title_of(at), rescaling.raw.raw[:, at]) for at in rescaling.drawn)
    notes = [board_story.projected(given, None)] if board.projected else []
    board = replace(
        board, x=x, y=y, editable=False, note=" ".join(notes + board_story.left_out(given))
    )
    both = settings.side_by_side
    return ScalingScene(
        board=Part(board),
        stage=settings.stage,
        stages=None if both else Part(stages(rescaling, session.pieces)),
        # Names would crowd the small pictures.
        side_by_side=Part(side_by_side(rescaling, replace(board, names=None))) if both else None,
        units=settings.units,
        about_units=f"Change the units of {rescaling.name}",
        point=rescaling.point,
    )
