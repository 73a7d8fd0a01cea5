"""What the Hubs page shows at one position in a run."""

from dataclasses import dataclass
from itertools import chain, count, islice

import numpy as np

from clustering import HubStep
from clustering.arrays import Ints
from clusterlab.drawing.marks import Circles, Lines, Mark, Rings
from clusterlab.drawing.same_looks import cluster_looks
from clusterlab.labs.hubs import story as hub_story
from clusterlab.labs.hubs.step_table import step_table
from clusterlab.live.scene import Table
from clusterlab.runs.hub_run import HubRun, Position, between_hubs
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
    bounds: list[Circles]  # the view has room for these
    marks: list[Mark]
    table: Table | None
    distances: list[list[list[int]]]  # the two points of each of its cells
    finished: bool
    largest: list[float]  # the largest distance to a hub, after 1, 2, ... hubs
    radii: list[float]  # R, after 2, 3, ... hubs


def frame(run: HubRun, position: Position, *, asking: bool = False) -> Frame:
    """With `asking`, it has neither the table nor the rings that point to the next hub."""
    story, settled = hub_story.tell(run, position, asking=asking), run.settled(position)
    marks = _marks(run, position, story.decimals) if settled else []
    looks = hub_looks(run, len(settled))
    table, distances = None, list[list[list[int]]]()
    if settled and not asking:
        table, distances = step_table(run, position, story.decimals, looks)
    with_radius = settled[: -1 if position.phase == "reassign" else None]
    return Frame(
        hubs=position.hubs,
        phase=position.phase,
        story=story,
        moves={move: name_of(target) for move, target in run.moves(position).items()},
        stuck=bool(run.problem),
        picks_first=position.hubs <= 1 and not run.problem and "first" not in run.settings.hide,
        first=run.first - 1 if settled else None,
        labels=settled[-1].labels if settled else None,
        marks=[m for m in marks if not (asking and isinstance(m, Rings) and m.style == "beyond")],
        looks=looks,
        bounds=_bounds(with_radius),
        table=table,
        distances=distances,
        finished=run.is_finished(position),
        largest=[float(step.distances.max()) for step in settled],
        radii=[step.radius for step in with_radius if step.radius is not None],
    )


def name_of(position: Position) -> str:
    return f"{position.hubs}-{position.phase}"


def hub_looks(run: HubRun, hubs: int) -> list[int]:
    """A hub has the look of the cluster that it ends with, so no step changes its colour."""
    if not hubs:
        return []
    ahead = cluster_looks(run.space, run.steps(_MOST_FORESEEN)[-1].labels).tolist()
    spare = (look for look in count() if look not in ahead)
    return list(islice(chain(ahead, spare), hubs))


def _bounds(steps: list[HubStep]) -> list[Circles]:
    """They only add up until the run ends, so that a change in R is seen against a steady view."""
    kept = steps[-1:] if steps and steps[-1].last else steps[:_MOST_FORESEEN]
    return [Circles(list(step.hubs), step.radius) for step in kept if step.radius is not None]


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
