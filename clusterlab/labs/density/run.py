"""The lab's clusters for one ε, with what the sliders and a selected point need."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from clustering import DbscanResult
from clustering.arrays import Floats, Ints
from clustering.density import reach_of
from clustering.large.neighbours import kd_tree
from clusterlab.labs.density.settings import DensitySettings
from clusterlab.runs.board_story import cannot_cluster
from clusterlab.runs.density_run import USUAL_MIN_POINTS, clusters_at, suggested_eps
from clusterlab.state.space import Space
from clusterlab.state.workspace import Workspace

_NEEDS_POINTS = (
    "This table holds distances, and no places to draw circles around. "
    "Choose other data, or open the Tree page, which clusters distances."
)


class NoClusters(ValueError):
    """Says why these points cannot be clustered, and what to do about it."""


@dataclass(frozen=True)
class EpsLimits:
    """Of the slider. A typed ε may lie beyond them."""

    least: float
    most: float
    step: float


@dataclass(frozen=True)
class DensityRun:
    space: Space
    eps: float
    min_points: int

    @classmethod
    def of(cls, workspace: Workspace[DensitySettings]) -> "DensityRun":
        """Raises NoClusters."""
        space, settings = Space.of(workspace, takes_distances=True), workspace.settings
        if space.as_distances:
            raise NoClusters(_NEEDS_POINTS)
        if not space.has_different_points:
            raise NoClusters(cannot_cluster(space))
        eps = settings.eps or suggested_eps(space, settings.min_points)
        return cls(space, eps, settings.min_points)

    @cached_property
    def result(self) -> DbscanResult:
        return clusters_at(self.space, self.eps, self.min_points)

    @property
    def count(self) -> int:
        return int(self.result.labels.max())

    @property
    def noise(self) -> int:
        return int((self.result.labels == 0).sum())

    @cached_property
    def reach(self) -> float:
        return reach_of(self.space.points, self.eps)

    @property
    def limits(self) -> EpsLimits:
        """They move only when a large `min_points` calls for it."""
        usual, own = (suggested_eps(self.space, n) for n in (USUAL_MIN_POINTS, self.min_points))
        most = max(3 * usual, 1.25 * own)
        step = float(f"1e{math.floor(math.log10(most / 60))}")
        return EpsLimits(step, float(f"{most:.2g}"), step)

    def distances_from(self, point: int) -> Floats:
        return np.asarray(np.linalg.norm(self.space.points - self.space.points[point], axis=1))

    def neighbours_of(self, point: int) -> Ints:
        return np.flatnonzero(self.distances_from(point) < self.reach)

    def neighbour_counts(self) -> Ints:
        points = self.space.points
        return np.asarray(kd_tree(points).query_ball_point(points, self.reach, return_length=True))

    def kind_of(self, point: int) -> str:
        result = self.result
        return "core" if result.core[point] else "border" if result.labels[point] else "noise"
