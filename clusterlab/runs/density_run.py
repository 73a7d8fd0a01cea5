"""DBSCAN on a workspace's points, and an ε that suits them."""

import numpy as np

from clustering import DbscanResult, dbscan
from clustering.arrays import Floats
from clustering.large.neighbours import kd_tree, nearest
from clusterlab.jobs import worker
from clusterlab.runs.caching import remembered
from clusterlab.state.space import Space

USUAL_MIN_POINTS = 4  # as its inventors advise for two columns
_PAST_THE_BEND = 1.5  # at the bend itself, a thin cluster still falls into pieces
_QUICK_CELLS = 20_000


@remembered(bytes_a_point=20)
def clusters_at(space: Space, eps: float, min_points: int) -> DbscanResult:
    return worker.run(dbscan, space.points, eps, min_points, large=_is_slow(space))


@remembered()
def core_distances(space: Space, min_points: int) -> Floats:
    """The least ε at which each point is a core point. With too few points, it is infinite."""
    return worker.run(_distances_to, space.points, min_points, large=_is_slow(space))


@remembered(bytes_a_point=0)
def suggested_eps(space: Space, min_points: int) -> float:
    """A short number a little past the bend of the sorted core distances."""
    rising = np.sort(core_distances(space, min(max(min_points, 2), len(space))))
    sag = np.linspace(rising[0], rising[-1], len(rising)) - rising
    bend = rising[sag.argmax()]
    if not bend:  # most points lie on top of others
        bend = np.median(_distances_to(np.unique(space.points, axis=0), 2)) / 2
    return float(f"{_PAST_THE_BEND * bend:.2g}")


def _distances_to(points: Floats, rank: int) -> Floats:
    return nearest(kd_tree(points), points, rank)[0][:, -1].copy()


def _is_slow(space: Space) -> bool:
    """In a few columns a k-d tree is quick, and it lets the other students' threads run."""
    return len(space.columns) > 3 and space.raw.size > _QUICK_CELLS
