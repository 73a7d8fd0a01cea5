"""The Hubs page's scene: one frame for the student's position, and one for each button."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from clustering import HubStep
from clustering.arrays import Floats, Ints
from clusterlab.drawing.board.scene import Board, board_scene, held_still
from clusterlab.drawing.marks import Circles, Lines, Mark, Rings
from clusterlab.drawing.measure import Measure, measure
from clusterlab.labs.hubs import story as hub_story
from clusterlab.labs.hubs.prediction import about_hubs
from clusterlab.labs.hubs.settings import HubsSettings
from clusterlab.live.scene import Cell, Part, Table
from clusterlab.live.session import Session
from clusterlab.runs import board_story
from clusterlab.runs.hub_run import HubRun, Position, between_hubs
from clusterlab.runs.prediction import Prediction
from clusterlab.wording import equals, number

_MOST_ROWS = 10
_MOST_SPOKES = 5_000  # more would be a solid patch
_MOST_HUB_COLUMNS = 8
_MOST_LABELLED_HUBS = 5
_MOST_JOINED_HUBS = 20


@dataclass(frozen=True)
class Frame:
    hubs: int
    phase: str
    story: hub_story.Story
    moves: dict[str, str]  # the frame that each button leads to
    stuck: bool  # these points cannot be clustered
    picks_first: bool  # a tap on a point other than the hub makes it the first hub
    labels: Ints | None
    marks: list[Mark]
    table: Table | None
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


_RULES, _RINGS = Part(hub_story.RULES), Part(hub_story.RINGS)


def hubs_scene(session: Session) -> HubsScene:
    settings: HubsSettings = session.workspace.settings
    run = HubRun.of(session.workspace)
    board, here = board_scene(run.space, session.workspace), run.position
    prediction = about_hubs(run, settings.prediction) if settings.predict else None
    asking = bool(prediction and prediction.prompt)
    frames = {_name(here): frame(run, here, asking=asking)}
    if asking:
        board = held_still(board)
    elif not session.moving and not prediction:
        # The frames one press away go ahead, so that a press paints without waiting.
        frames |= {_name(to): frame(run, to) for to in sorted(set(run.moves(here).values()))}
    note = board_story.CIRCLES_WHEN_PROJECTED if board.projected else ""
    return HubsScene(
        Part(board),
        Part(frames),
        Part(prediction),
        _name(here),
        note,
        _RULES,
        _RINGS,
        measure(run.space, board, settings.measure),
    )


def frame(run: HubRun, position: Position, *, asking: bool = False) -> Frame:
    """With `asking`, it has neither the table nor the rings that point to the next hub."""
    story, settled = hub_story.tell(run, position, asking=asking), run.settled(position)
    marks = _marks(run, position, story.decimals) if settled else []
    with_radius = settled[: -1 if position.phase == "reassign" else None]
    return Frame(
        hubs=position.hubs,
        phase=position.phase,
        story=story,
        moves={move: _name(target) for move, target in run.moves(position).items()},
        stuck=bool(run.problem),
        picks_first=position.hubs <= 1 and not run.problem and "first" not in run.settings.hide,
        labels=settled[-1].labels if settled else None,
        marks=[m for m in marks if not (asking and isinstance(m, Rings) and m.style == "beyond")],
        table=_table(run, position, story.decimals) if settled and not asking else None,
        largest=[float(step.distances.max()) for step in settled],
        radii=[step.radius for step in with_radius if step.radius is not None],
    )


def _name(position: Position) -> str:
    return f"{position.hubs}-{position.phase}"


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
        farthest = run.steps(position.hubs)[-1].farthest
        reach = [number(float(step.distances[farthest[0]]), decimals)]
        marks.append(Lines("farthest", farthest, _hub_of_each(step)[farthest], reach))
        marks.append(Rings("farthest", farthest))
    elif phase == "radius" and len(hubs) <= _MOST_JOINED_HUBS:
        start, end, lengths = map(list, zip(*between_hubs(settled), strict=True))
        labels = [number(d, decimals) for d in lengths if len(hubs) <= _MOST_LABELLED_HUBS]
        marks.append(Lines("between", start, end, labels))
    elif phase in ("reassign", "test") and len(hubs) > 1:
        moved = step.moved[step.moved != step.new_hub]
        if phase == "reassign" and joined:
            marks.append(Lines("left", moved, _hub_of_each(settled[-2])[moved]))
        marks.append(Rings("moved", moved))
        if phase == "test":
            marks += [Rings("beyond", step.beyond), Rings("on-radius", step.on_radius)]
    return [*marks, Rings("hub", hubs, [f"hub {k}" for k in range(1, len(hubs) + 1)])]


def _farthest(distances: Floats) -> list[int]:
    """The rows of the table. Among equals, the lowest numbers."""
    least = np.partition(distances, -min(_MOST_ROWS, len(distances)))[-_MOST_ROWS:][0]
    rows = np.flatnonzero(distances >= least)
    return sorted(rows[np.argsort(-distances[rows], kind="stable")[:_MOST_ROWS]].tolist())


def _table(run: HubRun, position: Position, decimals: int) -> Table:
    """Each point's distance to each hub. Large runs show the part that decides the next step."""
    settled = run.settled(position)
    step = settled[-1]
    rows = _farthest(step.distances)
    shown = settled[-_MOST_HUB_COLUMNS:]
    styles = dict.fromkeys(step.beyond.tolist(), "own beyond") if position.phase == "test" else {}
    if position.phase == "farthest":
        styles = dict.fromkeys(run.steps(position.hubs)[-1].farthest.tolist(), "own farthest")

    def cell(row: int, hub: HubStep) -> Cell:
        own = step.labels[row] == len(hub.hubs)
        return Cell(
            number(float(hub.to_new_hub[row]), decimals), styles.get(row, "own") * bool(own)
        )

    caption = "Distance to each hub (own in bold)"
    if len(rows) < len(step.labels) or len(shown) < len(settled):
        caption = f"The {len(rows)} farthest points"
    if len(shown) < len(settled):  # most points' own hubs would be off the table
        body = [
            [
                Cell(str(row + 1)),
                Cell(str(step.labels[row]), look=int(step.labels[row]) - 1),
                Cell(number(float(step.distances[row]), decimals), styles.get(row, "own")),
            ]
            for row in rows
        ]
        return Table(caption, [Cell("Point"), Cell("Own hub"), Cell("Distance")], body)
    return Table(
        caption,
        [Cell("Point"), *(Cell(f"Hub {len(hub.hubs)}", look=len(hub.hubs) - 1) for hub in shown)],
        [[Cell(str(row + 1)), *(cell(row, hub) for hub in shown)] for row in rows],
    )
