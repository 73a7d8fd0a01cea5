"""The order in which DBSCAN finds its clusters: one at a time, outwards from a core point."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from clustering.arrays import Ints
from clusterlab.labs.density.ranges import MOST_LIVE
from clusterlab.labs.density.run import DensityRun
from clusterlab.runs.caching import remembered


@dataclass(frozen=True, eq=False)
class Growth:
    joins_at: Ints  # the step, from 1, at which each point joins its cluster; 0 for noise
    found_by: Ints  # the core point in whose circle it was found; itself if it began the cluster

    @property
    def steps(self) -> int:
        return int(self.joins_at.max(initial=0))

    def position(self, grown: int | None) -> int | None:
        """None is the finished result, which follows the last step."""
        return grown if grown and grown <= self.steps else None

    def moves(self, grown: int | None) -> dict[str, int | None]:
        """Where each button leads."""
        if (step := self.position(grown)) is None:
            return {"next": 1} if self.steps else {}
        return {"next": self.position(step + 1), "back": step - 1 or None, "finish": None}


@remembered(bytes_a_point=20)
def growth_of(run: DensityRun) -> Growth:
    """It has no steps if the points are too many to follow."""
    points, labels, core = run.space.points, run.result.labels, run.result.core
    joins_at, found_by, step = np.zeros(len(points), dtype=np.intp), np.arange(len(points)), 0
    for cluster in range(1, run.count + 1 if len(points) <= MOST_LIVE else 0):
        waiting = np.flatnonzero(labels == cluster)
        fresh = waiting[core[waiting]][:1]
        while fresh.size:
            joins_at[fresh] = step = step + 1
            waiting, spreading = waiting[joins_at[waiting] == 0], fresh[core[fresh]]
            if not spreading.size:
                break
            distances = cdist(points[waiting], points[spreading])
            near = distances.min(axis=1) < run.reach
            fresh = waiting[near]
            found_by[fresh] = spreading[distances[near].argmin(axis=1)]
    return Growth(joins_at, found_by)
