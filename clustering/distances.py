"""Distances between every pair of points, in MATLAB's twelve metrics."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import distance

from clustering.arrays import (
    LARGEST,
    Floats,
    as_numbers,
    as_option,
    as_points,
    as_positive,
    name_column,
)
from clustering.rounding import EPSILON, equal
from clustering.scaling import standardize

METRICS = (
    "euclidean",
    "squaredeuclidean",
    "seuclidean",
    "mahalanobis",
    "cityblock",
    "minkowski",
    "chebychev",
    "cosine",
    "correlation",
    "spearman",
    "hamming",
    "jaccard",
)
_SCIPY_SPELLING = {"squaredeuclidean": "sqeuclidean", "chebychev": "chebyshev"}
_OUR_SPELLING = {theirs: ours for ours, theirs in _SCIPY_SPELLING.items()}

# The distances of this many points take 3.6 GB.
MAX_POINTS = 30_000


def read_metric(metric: str, p: float | None) -> tuple[str, float]:
    """Return the metric in MATLAB's spelling, and Minkowski's exponent (2 by default)."""
    spelling = _OUR_SPELLING.get(metric.lower(), metric) if isinstance(metric, str) else metric
    name = as_option(spelling, "metric", METRICS)
    if p is not None and name != "minkowski":
        raise ValueError(f"p belongs to the minkowski metric, not to {name}")
    return name, 2.0 if p is None else as_positive(p, "p")


def pdist(X: ArrayLike, metric: str = "euclidean", p: float | None = None) -> Floats:
    """List the distances between the rows of `X` (m, d), in the order (1,2), (1,3), ... (2,3), ...

    `p` is the exponent of the minkowski metric. An undefined distance is refused.
    """
    name, exponent = read_metric(metric, p)
    points = as_points(X, "X")
    if len(points) > MAX_POINTS:
        raise ValueError(f"X has {len(points):,} rows; the limit is {MAX_POINTS:,}")
    if len(points) == 1:
        return np.empty(0)

    if name in ("seuclidean", "mahalanobis"):
        y = _in_deviations(points, name, headings=X)
    elif name in ("cosine", "correlation", "spearman"):
        y = _between_directions(points, name)
    elif name == "jaccard":
        y = _jaccard(points)
    elif name == "minkowski":
        y = distance.pdist(points, "minkowski", p=exponent)
    else:
        y = distance.pdist(points, _SCIPY_SPELLING.get(name, name))  # type: ignore[call-overload]
    if not y.max() <= LARGEST:
        raise ValueError(f"the {name} distances of X are too large to compute; use larger units")
    return np.asarray(y)


def is_distance_table(table: ArrayLike) -> bool:
    """Whether a table reads as distances: square, 3 or more rows, symmetric, zero diagonal."""
    cells = as_numbers(table, "table")
    return bool(
        cells.ndim == 2
        and cells.shape[0] == cells.shape[1] >= 3
        and cells.min() == 0 < cells.max()
        and not cells.diagonal().any()
        and equal(cells, cells.T).all()
    )


def _in_deviations(points: Floats, name: str, headings: object) -> Floats:
    constant = np.flatnonzero(points.min(axis=0) == points.max(axis=0))
    if constant.size:
        column = name_column(headings, int(constant[0]))
        raise ValueError(f"the {name} distance is undefined, because {column} never varies")
    # Neither metric depends on units, and standardized columns are the best conditioned.
    scores = standardize(points)
    if name == "seuclidean":
        return distance.pdist(scores, "seuclidean")
    rows, columns = scores.shape
    if rows <= columns:
        raise ValueError(
            f"the mahalanobis distance needs more rows than columns, "
            f"but X has {rows} rows and {columns} columns"
        )
    unexplained = np.abs(np.linalg.qr(scores).R.diagonal()) / np.sqrt(rows)
    dependent = np.flatnonzero(unexplained < 1e-7)
    if dependent.size:
        raise ValueError(
            "the mahalanobis distance is undefined, because "
            f"{name_column(headings, int(dependent[0]))} follows exactly from the columns before it"
        )
    return distance.pdist(scores, "mahalanobis")


def _between_directions(points: Floats, name: str) -> Floats:
    if name == "cosine":
        flat, fault = ~points.any(axis=1), "is all zeros"
    else:
        flat, fault = points.min(axis=1) == points.max(axis=1), "has the same value in every column"
    if flat.any():
        raise ValueError(
            f"the {name} distance is undefined, because row {flat.argmax() + 1} {fault}"
        )
    if name == "spearman":
        from scipy.stats import rankdata  # noqa: PLC0415 (scipy.stats takes half a second to load)

        points = np.asarray(rankdata(points, axis=1), dtype=np.float64)
    y = distance.pdist(points, "cosine" if name == "cosine" else "correlation")
    # These are 1 - cos, so rows that point the same way come out a few last places from 0.
    y[y < 8 * EPSILON] = 0
    return y


def _jaccard(points: Floats) -> Floats:
    used = points != 0
    empty = np.flatnonzero(~used.any(axis=1)) + 1
    if len(empty) > 1:
        raise ValueError(
            f"the jaccard distance is undefined, because row {empty[0]} and row {empty[1]} "
            "are both all zeros"
        )
    unequal = np.rint(distance.pdist(points, "hamming") * points.shape[1])
    either = [(row | used[index + 1 :]).sum(axis=1) for index, row in enumerate(used)]
    return np.asarray(unequal / np.concatenate(either))
