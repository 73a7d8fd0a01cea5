"""The Density page's scene: the clusters at this ε, and what lets the browser draw any other."""

from dataclasses import dataclass, replace

import numpy as np

from clustering.arrays import Floats, Ints
from clustering.rounding import distance_tolerance
from clusterlab.drawing.board.scene import Board, board_scene
from clusterlab.drawing.same_looks import point_looks
from clusterlab.jobs.waiting import if_ready
from clusterlab.labs.density import story
from clusterlab.labs.density.growth import Growth, growth_of
from clusterlab.labs.density.ranges import EpsRanges, eps_ranges
from clusterlab.labs.density.run import DensityRun, EpsLimits, NoClusters
from clusterlab.labs.density.settings import MOST_MIN_POINTS, DensitySettings
from clusterlab.live.scene import Part
from clusterlab.live.session import Session
from clusterlab.profiles.grouping import Grouping
from clusterlab.profiles.scene import ProfilesScene, profiles
from clusterlab.runs.caching import remembered
from clusterlab.runs.density_run import core_distances
from clusterlab.state.space import Space

_MOST_ON_CURVE = 300


@dataclass(frozen=True)
class Found:
    labels: Ints  # 0 is noise
    core: Ints  # 1 for a core point


@dataclass(frozen=True)
class Selected:
    index: int
    neighbour_from: Floats  # the least ε at which each point is its neighbour


@dataclass(frozen=True)
class GrowthFrame:
    step: int | None  # None is the finished result
    sentence: str
    moves: dict[str, str]  # the frame that each button leads to


@dataclass(frozen=True)
class Curve:
    """The sorted core distances, thinned if they are many."""

    ranks: Ints
    distances: Floats
    about: str


@dataclass(frozen=True)
class Clustering:
    eps: float
    suggested: bool  # the student has not set ε
    limits: EpsLimits
    min_points: int
    most_min_points: int
    rules: dict[str, str]
    found: Part[Found]
    looks: Part[Ints]  # of each point; a cluster has the lowest of its points' looks
    ranges: Part[EpsRanges | None] | None  # None in a drag, and until they are ready
    curve: Part[Curve | None]
    selected: Part[Selected | None]
    growth: Part[Growth | None]
    frames: dict[str, GrowthFrame]
    position: str
    most_circles: int
    invitation: str
    notes: list[str]
    about_picture: str


@dataclass(frozen=True)
class DensityScene:
    board: Part[Board]
    problem: str | None = None
    clustering: Clustering | None = None
    profiles: ProfilesScene | None = None


def density_scene(session: Session) -> DensityScene:
    workspace = session.workspace
    space = Space.of(workspace, takes_distances=True)
    scene = DensityScene(Part(board_scene(space, workspace)))
    try:
        run = DensityRun.of(workspace)
    except NoClusters as problem:
        return replace(scene, problem=str(problem))
    return replace(
        scene,
        clustering=_clustering(run, workspace.settings, session.moving),
        profiles=profiles(session, Grouping(space, run.result.labels)),
    )


def _clustering(run: DensityRun, settings: DensitySettings, moving: bool) -> Clustering:
    point = None if settings.point is None else settings.point - 1
    sentence = story.about_result(run) if point is None else story.about_point(run, point)
    growth = None if moving else growth_of(run)
    here = growth.position(settings.grown) if growth else None
    return Clustering(
        eps=run.eps,
        suggested=settings.eps is None,
        limits=run.limits,
        min_points=run.min_points,
        most_min_points=MOST_MIN_POINTS,
        rules=story.rules(run.min_points),
        found=Part(Found(run.result.labels, run.result.core.astype(np.intp))),
        looks=Part(point_looks(run.space)),
        ranges=None if moving else if_ready(_ranges, run.space, run.min_points),
        curve=_curve(run.space, run.min_points),
        selected=Part(None if point is None else _selected(run, point)),
        growth=Part(growth),
        frames=_frames(run, growth, here, sentence),
        position=_name(here),
        most_circles=story.MOST_CIRCLES,
        invitation=story.INVITATION if point is None else "",
        notes=story.notes(run),
        about_picture=story.about_picture(run),
    )


def _frames(
    run: DensityRun, growth: Growth | None, here: int | None, finished: str
) -> dict[str, GrowthFrame]:
    """The frames a few presses away go ahead, so that a press paints without waiting."""
    if growth is None:
        return {_name(None): GrowthFrame(None, finished, {"next": _name(1)} if run.count else {})}
    nearby = {growth.position(max((here or 0) + offset, 0)) for offset in range(-2, 4)}
    return {
        _name(step): GrowthFrame(
            step,
            story.about_step(run, growth, step) if step else finished,
            {move: _name(target) for move, target in growth.moves(step).items()},
        )
        for step in nearby | {None}
    }


def _name(step: int | None) -> str:
    return str(step or "finished")


def _selected(run: DensityRun, point: int) -> Selected:
    return Selected(point, run.distances_from(point) - distance_tolerance(run.space.points))


@remembered()
def _ranges(space: Space, min_points: int) -> Part[EpsRanges | None]:
    return Part(eps_ranges(space, min_points))


@remembered()
def _curve(space: Space, min_points: int) -> Part[Curve | None]:
    if not 1 < min_points <= len(space):
        return Part(None)
    ranks = np.linspace(0, len(space) - 1, min(len(space), _MOST_ON_CURVE)).round().astype(np.intp)
    rising = np.sort(core_distances(space, min_points))
    return Part(Curve(ranks + 1, rising[ranks], story.ABOUT_CURVE))
