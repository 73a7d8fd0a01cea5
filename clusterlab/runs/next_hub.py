"""Judging a student's choice of the next hub, in an exercise or in a prediction."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from clustering import HubStep
from clustering.arrays import Floats
from clusterlab.runs.hub_run import to_each_hub
from clusterlab.runs.mistakes import Mistake, Slip

BLUR = 0.009999  # distances closer than this look the same to two decimals


@dataclass(frozen=True)
class Standing:
    """The hubs so far, and the hub that the student gave each point."""

    steps: list[HubStep]
    labels: Sequence[int]
    unit: float

    @cached_property
    def table(self) -> Floats:
        return to_each_hub(self.steps)

    @cached_property
    def own(self) -> Floats:
        """Each point's distance to the hub that the student gave it."""
        return np.asarray(self.table[np.arange(len(self.table)), np.array(self.labels) - 1])

    def farthest(self, distances: Floats) -> list[int]:
        """All that look farthest to two decimals, the hubs aside."""
        free = np.where(self.steps[-1].distances > 0, distances, -1)
        return np.flatnonzero(free > max(free.max() - BLUR * self.unit, 0)).tolist()

    @property
    def taken(self) -> frozenset[int]:
        """The points on a hub. By the rules they are at 0, but rounding may leave a trace."""
        distances = self.steps[-1].distances
        return frozenset(np.flatnonzero(distances <= 1e-9 * distances.max()).tolist())

    def judge(self, point: int) -> Slip | None:
        if point in self.farthest(self.steps[-1].distances) + self.farthest(self.own):
            return None
        others = (*self.table.T, self.table.sum(axis=1))
        if any(point in self.farthest(distances) for distances in others):
            return Slip(Mistake.WRONG_HUB)
        return Slip(Mistake.NOT_FARTHEST)


def unit_of(points: Floats) -> float:
    """1, or the power of ten that two decimals must follow when all the points are close."""
    span = np.ptp(points, axis=0).max() * 1.001  # or 2.3 − 1.3 would fall short of 1
    return float(min(1, 10.0 ** math.floor(math.log10(span))))
