"""k-means, by Lloyd's rules.

1. Each point joins its nearest centre. In a tie it stays where it is; at first it takes the
   lowest-numbered.
2. Each centre moves to the mean of its points. One with no points stays.
3. Repeat until no point changes.

`_follow_the_rules` is these three rules, in this order.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.distance import cdist

from clustering.arrays import Bools, Floats, Ints, as_count, as_numbers, as_points, frozen
from clustering.hubs import hub_cluster
from clustering.rounding import EPSILON, distance_tolerance

_NOBODY = frozen(np.empty(0, dtype=np.intp))
_DISTANCES_AT_ONCE = 1 << 17


@dataclass(frozen=True, eq=False)
class KMeansStep:
    """The state after the points join their centres, or after the centres move.

    Points and centres are row indices, from 0.
    """

    kind: Literal["assign", "move"]
    centres: Floats  # (k, d)
    labels: Ints  # (m,) k means the k-th centre, from 1
    within: float  # the sum of the squared distances from each point to its own centre
    changed: Ints  # the points that have just joined another centre; at first, all of them
    tied: Ints  # the points that had more than one nearest centre to join
    last: bool

    @property
    def sizes(self) -> Ints:
        """(k,) the number of points of each centre."""
        return np.bincount(self.labels - 1, minlength=len(self.centres))

    @property
    def empty(self) -> Ints:
        """The centres that have no points, and so do not move."""
        return np.flatnonzero(self.sizes == 0)


def _follow_the_rules(points: Floats, centres: Floats) -> Iterator[KMeansStep]:
    def record(kind: Literal["assign", "move"], changed: Ints, tied: Ints) -> KMeansStep:
        gaps = points - centres.take(own, axis=0)
        within = float(np.einsum("ij,ij->", gaps, gaps))
        state = frozen(centres), frozen(own + 1), within, frozen(changed), frozen(tied)
        return KMeansStep(kind, *state, last=kind == "assign" and not changed.size)

    tolerance = distance_tolerance(points)
    everyone = np.arange(len(points))
    own = np.full(len(points), -1)  # no point has a centre yet

    while True:
        # Rule 1. Each point joins its nearest centre. In a tie it stays where it is.
        nearest = _nearest(points, centres, tolerance)
        stays = (own >= 0) & nearest[own, everyone]
        changed = np.flatnonzero(~stays)
        own[changed] = nearest[:, changed].argmax(axis=0)  # the lowest-numbered
        yield record("assign", changed, np.flatnonzero(nearest.sum(axis=0) > 1))

        # Rule 3. Repeat until no point changes.
        if not changed.size:
            return

        # Rule 2. Each centre moves to the mean of its points. One with no points stays.
        centres = _means(points, own, centres)
        yield record("move", _NOBODY, _NOBODY)


def _nearest(points: Floats, centres: Floats, tolerance: float) -> Bools:
    """(k, m) whether each centre is the nearest to each point, or ties with the nearest."""
    nearest = np.empty((len(centres), len(points)), dtype=bool)
    stride = max(1, _DISTANCES_AT_ONCE // len(centres))
    for start in range(0, len(points), stride):
        distances = cdist(centres, points[start : start + stride])
        reach = distances.min(axis=0) * (1 + 4 * EPSILON) + tolerance
        nearest[:, start : start + stride] = distances <= reach
    return nearest


def _means(points: Floats, own: Ints, centres: Floats) -> Floats:
    sizes = np.bincount(own, minlength=len(centres))[:, None]

    def mean_of(values: Floats) -> Floats:
        sums = np.column_stack([np.bincount(own, column, len(centres)) for column in values.T])
        return np.asarray(sums / sizes.clip(1))

    means = mean_of(points)
    # A long sum gathers more rounding than a tie may have, and a second pass takes it out.
    means += mean_of(points - means.take(own, axis=0))
    return np.where(sizes > 0, means, centres)


def kmeans_steps(points: ArrayLike, centres: ArrayLike) -> Iterator[KMeansStep]:
    """Yield one record for each assignment and each move, computing each only when asked for.

    `points` is (m, d). `centres` is (k, d), or a number k, which means the first k hubs from the
    first point. The last record is the assignment in which no point changes.
    """
    # Copies, because the caller may change its arrays while steps are still to be read.
    table = np.array(as_points(points, "points"), order="C")
    if np.isscalar(centres) or centres is None:
        return _follow_the_rules(table, _first_hubs(table, as_count(centres, "centres")))
    start = np.array(as_numbers(centres, "centres"))
    if not start.size or start.shape[1:] != table.shape[1:]:
        raise ValueError(
            "centres must be a number, or a table with one centre in each row and as many columns "
            f"as points has, {table.shape[1]}, but its shape is {start.shape}"
        )
    return _follow_the_rules(table, start)


def kmeans(points: ArrayLike, centres: ArrayLike) -> KMeansStep:
    """Run k-means to its end and return the last step: `.labels`, `.centres`, `.within`."""
    return deque(kmeans_steps(points, centres), maxlen=1)[0]


def _first_hubs(points: Floats, count: int) -> Floats:
    alike = cdist(points[:1], points).max() <= distance_tolerance(points)
    hubs = (0,) if alike else hub_cluster(points, n_hubs=count).hubs
    if len(hubs) < count:
        different = "1 different point" if alike else f"{len(hubs):,} different points"
        raise ValueError(f"centres asks for {count:,} centres, but points holds only {different}")
    return points[list(hubs)]
