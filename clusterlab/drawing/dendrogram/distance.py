"""The distance between two selected points, by the metric that a tree uses."""

import numpy as np
from scipy.spatial.distance import mahalanobis, seuclidean

from clustering import pdist
from clusterlab.drawing.board.scene import Board
from clusterlab.drawing.measure import Measure, measure
from clusterlab.runs.tree_run import TreeRun


def measured(run: TreeRun, board: Board, pair: tuple[int, ...]) -> Measure | None:
    """The points count from 1."""
    if len(pair) != 2 or max(pair) > run.tree.points:
        return None
    return measure(run.space, board, pair, run.metric, _distance(run, pair[0] - 1, pair[1] - 1))


def _distance(run: TreeRun, a: int, b: int) -> float:
    points = run.space.points
    if run.space.as_distances:
        return float(points[a, b])
    # These two are scaled by the whole table.
    if run.metric == "seuclidean":
        spread = points.var(axis=0, ddof=1)
        return float(seuclidean(points[a], points[b], np.where(spread, spread, 1)))
    if run.metric == "mahalanobis":
        inverse = np.linalg.pinv(np.atleast_2d(np.cov(points.T)))
        return float(mahalanobis(points[a], points[b], inverse))
    return float(pdist(points[[a, b]], run.metric, run.p)[0])
