"""Building a cluster tree: merge the two closest clusters until one is left."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy.cluster import hierarchy

from clustering.arrays import Floats, as_count, as_option, as_points_or_distances
from clustering.by_hand import Distances, MergeStep, steps_by_hand, tree_by_hand
from clustering.distances import MAX_MATRIX_POINTS, Ruler, read_metric, refuse_too_large
from clustering.large.build import tree_without_matrix
from clustering.large.single_as_scipy import single_as_scipys
from clustering.rounding import EPSILON, RELATIVE, distance_tolerance

METHODS = ("single", "complete", "average", "weighted", "centroid", "median", "ward")
EUCLIDEAN_METHODS = ("centroid", "median", "ward")

# Up to this many points, ties are broken by the table's reading order and not by SciPy.
MAX_BY_HAND = 50

# From this many points, single is quicker without the matrix of distances.
_FEWEST_FOR_SINGLE = 1_300

# From this many, ward and single break ties in their own way. Released links rely on these numbers.
_FEWEST_WITH_OWN_TIES = 3_000
_FEWEST_IN_MANY_COLUMNS = 6_000
_MANY_COLUMNS = 9


def needs_matrix(
    points: int,
    columns: int,
    method: str = "single",
    metric: str = "euclidean",
    p: float | None = None,
) -> bool:
    """Whether `linkage` may hold every distance of such a table, at 8 bytes a pair.

    If so, it takes up to `MAX_MATRIX_POINTS` points.
    """
    method, name, exponent = _read_options(method, metric, p)
    shape = as_count(points, "points"), as_count(columns, "columns")
    return not _has_fast_path(shape, method, _norm(name, exponent))


def linkage(
    X: ArrayLike, method: str = "single", metric: str = "euclidean", p: float | None = None
) -> Floats:
    """Return the tree `Z` (m-1, 3): in each row two merged nodes, smaller first, and the height.

    A 2-D `X` is always points. A 1-D `X` is the output of `pdist`.
    """
    method, name, exponent = _read_options(method, metric, p)
    numbers, points = as_points_or_distances(X, "X")
    if numbers.ndim == 2:
        if _has_fast_path(numbers.shape, method, _norm(name, exponent)):
            as_scipy = _keeps_scipys_ties(numbers.shape)
            Z = single_as_scipys(numbers) if as_scipy else tree_without_matrix(numbers, method)
            refuse_too_large(Z[:, 2], name)
            return Z
        if points > MAX_MATRIX_POINTS:
            raise ValueError(
                f"X has {points:,} rows, but the {method} method with the {name} metric holds "
                f"every distance in memory, and the limit is {MAX_MATRIX_POINTS:,} rows; "
                "ward and single with the euclidean metric have no such limit"
            )
    distances = _measure(numbers, points, name, exponent, headings=X)
    if points <= MAX_BY_HAND:
        return tree_by_hand(distances, method)
    Z = hierarchy.linkage(distances.y, method)  # type: ignore[arg-type]
    return np.column_stack([np.sort(Z[:, :2], axis=1) + 1, Z[:, 2]])


def merge_steps(
    X: ArrayLike,
    method: str = "single",
    choices: Iterable[Sequence[int]] = (),
    *,
    metric: str = "euclidean",
    p: float | None = None,
) -> tuple[MergeStep, ...]:
    """Build the tree as it is built by hand, for up to 50 points, with a record of each merge.

    `choices` holds a student's first merges, as pairs of node numbers. The run follows them,
    right or wrong, and goes on by the rules after the last.
    """
    method, name, exponent = _read_options(method, metric, p)
    numbers, points = as_points_or_distances(X, "X")
    if points > MAX_BY_HAND:
        raise ValueError(f"merge_steps takes up to {MAX_BY_HAND} points, but X has {points}")
    picks = list(choices)
    if len(picks) >= points:
        raise ValueError(f"choices has {len(picks)} merges, but {points} points make {points - 1}")
    return steps_by_hand(_measure(numbers, points, name, exponent, headings=X), method, picks)


def _read_options(method: str, metric: str, p: float | None) -> tuple[str, str, float]:
    method = as_option(method, "method", METHODS)
    name, exponent = read_metric(metric, p)
    if method in EUCLIDEAN_METHODS and _norm(name, exponent) != 2:
        raise ValueError(f"the {method} method needs Euclidean distances, not {name}")
    return method, name, exponent


def _norm(metric: str, exponent: float) -> float | None:
    return {"euclidean": 2, "cityblock": 1, "chebychev": np.inf, "minkowski": exponent}.get(metric)


def _has_fast_path(shape: tuple[int, ...], method: str, norm: float | None) -> bool:
    if method == "single":
        return norm == 2 and shape[0] >= _FEWEST_FOR_SINGLE
    return method == "ward" and not _keeps_scipys_ties(shape)


def _keeps_scipys_ties(shape: tuple[int, ...]) -> bool:
    points, columns = shape
    return points < (_FEWEST_WITH_OWN_TIES if columns < _MANY_COLUMNS else _FEWEST_IN_MANY_COLUMNS)


def _measure(
    numbers: Floats, points: int, metric: str, exponent: float, headings: object
) -> Distances:
    if numbers.ndim == 1:
        return Distances(numbers, points, 0, RELATIVE)
    y = Ruler.of(numbers, metric, exponent, headings).pairs()
    norm = _norm(metric, exponent)
    if norm is not None and norm >= 1:
        return Distances(y, points, distance_tolerance(numbers, norm), 8 * EPSILON)
    # Metrics with units have only a relative error; the others are differences from 1.
    floor = 0 if metric in ("squaredeuclidean", "minkowski") else 8 * EPSILON
    return Distances(y, points, floor, RELATIVE)
