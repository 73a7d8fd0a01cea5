"""The clusters at every ε at once, so that the browser can follow the slider without asking."""

from dataclasses import dataclass

import numpy as np
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist, squareform

from clustering import Tree
from clustering.arrays import Floats, Ints
from clustering.rounding import distance_tolerance
from clusterlab.jobs import worker
from clusterlab.runs.density_run import core_distances
from clusterlab.state.space import Space

# The ranges take every distance, and growing the clusters can too.
MOST_LIVE = 2_000
_QUICK_WORK = 25_000_000  # about 1,000 points in two columns


@dataclass(frozen=True)
class EpsRanges:
    """Each number is the least ε at which something holds. `ranges.js` reads them."""

    core_from: Floats  # for each point: it is a core point
    order: Ints  # the points, lined up so that a cluster's core points always stand together
    joined_from: Floats  # for each place in that line: it shares a cluster with the place before
    # Three lists of one length: `border` is within ε of `core`, which is a core point.
    border: Ints
    core: Ints
    reached_from: Floats


def eps_ranges(space: Space, min_points: int) -> EpsRanges | None:
    if len(space) > MOST_LIVE or min_points > len(space):
        return None
    is_slow = len(space) ** 2 * (len(space.columns) + 20) > _QUICK_WORK
    return worker.run(_work_out, space.points, core_distances(space, min_points), large=is_slow)


def _work_out(points: Floats, core_from: Floats) -> EpsRanges:
    reached_from = np.maximum(squareform(pdist(points)), core_from)
    border, core = np.nonzero(reached_from < core_from[:, None])
    # Core points chain together, which is single linkage on the ε at which each two are linked.
    linked_from = squareform(np.maximum(reached_from, core_from[:, None]), checks=False)
    tree = Tree.read(hierarchy.linkage(linked_from, "single"))
    joined_from = np.zeros(len(points))
    joined_from[tree.starts[tree.children[:, 1]]] = tree.heights
    slack = distance_tolerance(points)
    return EpsRanges(
        core_from - slack,
        tree.order,
        joined_from - slack,
        border,
        core,
        reached_from[border, core] - slack,
    )
