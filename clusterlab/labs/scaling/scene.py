"""The Scaling page's scene: raw beside standardized, for both algorithms."""

from dataclasses import dataclass, field, replace

from clustering import distance_shares
from clusterlab.drawing.board.scene import Board, board_scene, board_would_help, drawn_columns
from clusterlab.drawing.marks import Rings
from clusterlab.labs.scaling import story
from clusterlab.labs.scaling.rescaling import Contrast, Rescaling
from clusterlab.live.scene import Part
from clusterlab.live.session import Session
from clusterlab.runs.hub_run import HubRun
from clusterlab.runs.tree_run import NoTree
from clusterlab.wording import number, shortened

_MOST_ATTRIBUTES = 4


@dataclass(frozen=True)
class ScalingScene:
    standardized: Part[Board]
    problem: str | None = None
    offer_board: bool = False
    raw: Part[Board] | None = None
    rows: Part[object] | None = None
    sentence: str = ""
    words: Part[object] | None = None
    units: float = 1
    shares: list[dict[str, object]] = field(default_factory=list)
    point: int = 0
    point_title: str = ""
    arithmetic: object = None


def scaling_scene(session: Session) -> ScalingScene:
    rescaling = Rescaling(session.workspace)
    given, settings = rescaling.given, session.workspace.settings
    # Both pictures keep the same two columns, whatever the slider does to their spread.
    drawn = [column + 1 for column in drawn_columns(given, settings)]
    workspace = session.workspace.but(axes=drawn if len(drawn) == 2 else None)
    # Names would crowd four small pictures.
    standardized = replace(board_scene(rescaling.standardized, workspace), names=None)
    scene = ScalingScene(standardized=Part(standardized))
    problem = HubRun(rescaling.raw, settings).problem
    if problem:
        return replace(scene, problem=problem, offer_board=board_would_help(given))
    if len(given.columns) < 2:
        return replace(scene, problem=story.ONE_ATTRIBUTE)

    try:
        by_tree = rescaling.by_tree()
    except NoTree as no_tree:
        return replace(scene, problem=str(no_tree))

    name = shortened(given.headings[rescaling.place], 30)
    headings = list(given.headings)
    if settings.units != 1:
        headings[rescaling.place] = f"{name} × {number(settings.units)}"
    raw = board_scene(replace(rescaling.raw, headings=tuple(headings)), workspace)

    shares = distance_shares(rescaling.raw.raw)
    equal_shares = distance_shares(rescaling.standardized.points)
    places = sorted(list(dict.fromkeys([rescaling.place, *given.widest_first]))[:_MOST_ATTRIBUTES])
    point = (settings.point or 1) - 1
    point_name = f", {shortened(given.names[point], 30)}" if given.names else ""
    return replace(
        scene,
        raw=Part(replace(raw, names=None)),
        rows=Part(
            [
                _row(f"Hubs from point {settings.first or 1}", rescaling.by_hubs()),
                _row(story.tree_title(rescaling, by_tree), by_tree),
            ]
        ),
        sentence=story.who_decides(rescaling, shares),
        words=Part(story.words(name)),
        units=settings.units,
        shares=[
            {
                "name": shortened(given.headings[place], 18),
                "bars": [[float(s[place]), story.share(s, place)] for s in (shares, equal_shares)],
            }
            for place in places
        ],
        point=point,
        point_title=f"Standardizing point {point + 1}{point_name}",
        arithmetic=story.arithmetic(rescaling, point, places),
    )


def _row(title: str, contrast: Contrast) -> dict[str, object]:
    return {
        "titles": [f"{title}: raw", "Standardized"],
        "notes": [
            story.clusters(contrast.raw),
            story.changes(contrast),
        ],
        "labels": [contrast.raw, contrast.standardized],
        "marks": [Rings("moved", contrast.changed)],
    }
