"""The Hubs page's scene: one frame for the student's position, and one for each button."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, islice

import numpy as np

from clustering import HubStep
from clustering.arrays import Ints
from clusterlab.drawing.board.scene import Board, board_scene, held_still
from clusterlab.drawing.marks import Circles, Lines, Mark, Rings
from clusterlab.drawing.measure import Measure, measure
from clusterlab.drawing.same_looks import cluster_looks
from clusterlab.labs.hubs import story as hub_story
from clusterlab.labs.hubs.prediction import about_hubs
from clusterlab.labs.hubs.settings import HubsSettings
from clusterlab.labs.hubs.step_table import step_table
from clusterlab.live.scene import Part, Table
from clusterlab.live.session import Session
from clusterlab.profiles.grouping import Grouping
from clusterlab.profiles.scene import ProfilesScene, profiles
from clusterlab.runs import board_story
from clusterlab.runs.hub_run import HubRun, Position, between_hubs
from clusterlab.runs.prediction import Prediction
from clusterlab.wording import equals, number

_MOST_SPOKES = 5_000  # more would be a solid patch
_MOST_LABELLED_HUBS = 5
_MOST_JOINED_HUBS = 20
_MOST_FORESEEN = 12  # hubs; looking further ahead would slow every step of a long run


@dataclass(frozen=True)
class Frame:
    hubs: int
    phase: str
    story: hub_story.Story
    moves: dict[str, str]  # the frame that each button leads to
    stuck: bool  # these points cannot be clustered
    picks_first: bool  # a tap on a point other than the hub makes it the first hub
    first: int | None  # the first hub, once it is on the board
    labels: Ints | None
    looks: list[int]  # of each hub
    extent: list[list[float]]  # two corners of a box around the circles
    marks: list[Mark]
    table: Table | None
    distances: list[list[list[int]]]  # the two points of each of its cells
    finished: bool
    largest: list[float]  # the largest distance to a hub, after 1, 2, ... hubs
    radii: list[float]  # R, after 2, 3, ... hubs


@dataclass(frozen=True)
class HubsScene:
    board: Part[Board]
    frames: Part[dict[str, Frame]]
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
    frames = {_name(here): frame(run, board, here, asking=asking)}
    if asking:
        board = held_still(board)
    elif not session.moving and not prediction:
        # The frames one press away go ahead, so that a press paints without waiting.
        frames |= {_name(to): frame(run, board, to) for to in sorted(set(run.moves(here).values()))}
    note = board_story.CIRCLES_WHEN_PROJECTED if board.projected else ""
    now, described = frames[_name(here)], None
    if now.labels is not None and len(now.looks) > 1:
        described = profiles(session, Grouping(run.space, now.labels, now.looks))
    return HubsScene(
        board=Part(board),
        frames=Part(frames),
        prediction=Part(prediction),
        position=_name(here),
        circle_note=note,
        rules=_RULES,
        rings=_RINGS,
        measure=_measure(session, run, board),
        profiles=described,
    )


def _measure(session: Session, run: HubRun, board: Board) -> Measure | None:
    """A lesson that asks for a distance shows its triangle without the answer."""
    made = measure(run.space, board, session.workspace.settings.measure)
    if made is None or session.pieces is None or "formula" in session.pieces:
        return made
    return replace(made, triangle=replace(made.triangle, label="?"), formula="?")


def frame(run: HubRun, board: Board, position: Position, *, asking: bool = False) -> Frame:
    """With `asking`, it has neither the table nor the rings that point to the next hub."""
    story, settled = hub_story.tell(run, position, asking=asking), run.settled(position)
    marks = _marks(run, position, story.decimals) if settled else []
    looks = _looks(run, len(settled))
    table, distances = None, list[list[list[int]]]()
    if settled and not asking:
        table, distances = step_table(run, position, story.decimals, looks)
    with_radius = settled[: -1 if position.phase == "reassign" else None]
    return Frame(
        hubs=position.hubs,
        phase=position.phase,
        story=story,
        moves={move: _name(target) for move, target in run.moves(position).items()},
        stuck=bool(run.problem),
        picks_first=position.hubs <= 1 and not run.problem and "first" not in run.settings.hide,
        first=run.first - 1 if settled else None,
        labels=settled[-1].labels if settled else None,
        marks=[m for m in marks if not (asking and isinstance(m, Rings) and m.style == "beyond")],
        looks=looks,
        extent=_extent(board, with_radius),
        table=table,
        distances=distances,
        finished=run.is_finished(position),
        largest=[float(step.distances.max()) for step in settled],
        radii=[step.radius for step in with_radius if step.radius is not None],
    )


def _name(position: Position) -> str:
    return f"{position.hubs}-{position.phase}"


def _looks(run: HubRun, hubs: int) -> list[int]:
    """A hub has the look of the cluster that it ends with, so no step changes its colour."""
    if not hubs:
        return []
    ahead = cluster_looks(run.space, run.steps(_MOST_FORESEEN)[-1].labels).tolist()
    spare = (look for look in count() if look not in ahead)
    return list(islice(chain(ahead, spare), hubs))


def _extent(board: Board, steps: list[HubStep]) -> list[list[float]]:
    """It only grows until the run ends, so that a change in R is seen against a steady view."""
    if len(steps) < 2:
        return []
    with_circles = steps[-1:] if steps[-1].last else steps[1:_MOST_FORESEEN]
    edges = np.vstack(
        [
            board.places[list(step.hubs)] + way * (step.radius or 0)
            for step in with_circles
            for way in (-1, 1)
        ]
    )
    return [edges.min(axis=0).tolist(), edges.max(axis=0).tolist()]


def _hub_of_each(step: HubStep) -> Ints:
    return np.array(step.hubs)[step.labels - 1]


def _marks(run: HubRun, position: Position, decimals: int) -> list[Mark]:
    settled, phase = run.settled(position), position.phase
    step, hubs = settled[-1], list(settled[-1].hubs)
    marks: list[Mark] = []
    if joined := len(step.labels) <= _MOST_SPOKES:
        marks.append(Lines("spoke", np.arange(len(step.labels)), _hub_of_each(step)))
    if step.radius is not None and phase != "reassign":
        marks.insert(0, Circles(hubs, step.radius, f"R {equals(step.radius, decimals)}"))

    if phase == "farthest":
        coming = run.steps(position.hubs)[-1]
        farthest = coming.farthest
        reach = [number(float(step.distances[farthest[0]]), decimals)]
        marks.append(Lines("farthest", farthest, _hub_of_each(step)[farthest], reach))
        names = [f"hub {position.hubs}" * (point == coming.new_hub) for point in farthest.tolist()]
        marks.append(Rings("farthest", farthest, names))
    elif phase == "radius" and len(hubs) <= _MOST_JOINED_HUBS:
        start, end, lengths = map(list, zip(*between_hubs(settled), strict=True))
        labels = [number(d, decimals) for d in lengths if len(hubs) <= _MOST_LABELLED_HUBS]
        marks.append(Lines("between", start, end, labels))
    elif phase in ("reassign", "test") and len(hubs) > 1:
        moved = step.moved[step.moved != step.new_hub]
        if phase == "reassign":
            marks += [Lines("left", moved, _hub_of_each(settled[-2])[moved])] * joined
            marks.append(Rings("moved", moved))
        else:
            marks += [Rings("beyond", step.beyond), Rings("on-radius", step.on_radius)]
    return [*marks, Rings("hub", hubs, [f"hub {k}" for k in range(1, len(hubs) + 1)])]
