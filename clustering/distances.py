"""Distances between every pair of points, in MATLAB's twelve metrics."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.spatial import distance

from clustering.arrays import (
    LARGEST,
    Floats,
    Ints,
    as_numbers,
    as_option,
    as_points,
    as_positive,
    name_column,
)
from clustering.rounding import EPSILON, equal, lengths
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
_SCIPY_METRIC = _SCIPY_SPELLING | {"spearman": "correlation", "jaccard": "hamming"}
_DIRECTIONS = ("cosine", "correlation", "spearman")

# A sum of powers between this and its inverse has lost nothing to overflow or underflow.
_SAFE_SUM = 1e-290

_Bits = NDArray[np.uint32]

# The distances of this many points take 3.6 GB, and SciPy's linkage may copy them.
MAX_MATRIX_POINTS = 30_000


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
    if len(points) == 1:
        return np.empty(0)
    return Ruler.of(points, name, exponent, headings=X).pairs()


@dataclass(frozen=True, eq=False)
class Ruler:
    """A metric made ready for one table: it measures all the pairs, or a block of them."""

    name: str
    points: Floats  # as the metric sees them: standardized or ranked, if need be
    options: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, points: Floats, name: str, exponent: float, headings: object) -> "Ruler":
        """Refuses too many points, and a table for which the metric is undefined."""
        if len(points) > MAX_MATRIX_POINTS:
            raise ValueError(f"X has {len(points):,} rows; the limit is {MAX_MATRIX_POINTS:,}")
        if name in ("seuclidean", "mahalanobis"):
            return cls(name, *_in_deviations(points, name, headings))
        if name in _DIRECTIONS:
            return cls(name, _directions(points, name))
        if name == "jaccard":
            _refuse_two_empty_rows(points)
        return cls(name, points, {"p": exponent} if name == "minkowski" else {})

    def pairs(self) -> Floats:
        """All the distances, in `pdist` order."""
        if self._fragile_power:
            each = np.arange(len(self.points))
            return np.concatenate([self.between(each[[i]], each[i + 1 :])[0] for i in each[:-1]])
        y = distance.pdist(self.points, self._scipy_name, **self.options)
        if self.name == "jaccard":
            _share_of_used(y, self.points)
        return self._checked(y)

    def between(self, rows: Ints, columns: Ints) -> Floats:
        """The table of distances from some points to others."""
        first, second = self.points.take(rows, axis=0), self.points.take(columns, axis=0)
        table = distance.cdist(first, second, self._scipy_name, **self.options)
        if self.name == "jaccard":
            either = _used_columns(_used_bits(first), _used_bits(second))
            table = np.rint(table * first.shape[1]) / np.maximum(either, 1)
        if power := self._fragile_power:
            for point, row in zip(first, table, strict=True):
                lost = (row <= _SAFE_SUM ** (1 / power)) | np.isinf(row)
                row[lost] = lengths(np.abs(second[lost] - point), power)
        return self._checked(table)

    @cached_property
    def _fragile_power(self) -> float | None:
        """The power to which the metric raises gaps, if some gap may not survive that."""
        power: float = {"euclidean": 2, "minkowski": self.options.get("p")}.get(self.name) or 1
        if not 1 < power < np.inf:
            return None
        ordered = np.sort(self.points, axis=0)
        gaps, least = np.diff(ordered, axis=0), _SAFE_SUM ** (1 / power)
        fragile = gaps[gaps <= least].any() or (ordered[-1] - ordered[0]).max() >= 1 / least
        return power if fragile else None

    @property
    def _scipy_name(self) -> Any:
        return _SCIPY_METRIC.get(self.name, self.name)

    def _checked(self, distances: Floats) -> Floats:
        if self.name in _DIRECTIONS:
            # These are 1 - cos, so rows that point the same way come out a few last places from 0.
            np.copyto(distances, 0, where=distances < 8 * EPSILON)
        if not self._cannot_overflow:
            refuse_too_large(distances, self.name)
        return distances

    @cached_property
    def _cannot_overflow(self) -> bool:
        """Whether the points show, more cheaply than their many distances, that all is well."""
        plain = self.name != "mahalanobis" and 1 <= self.options.get("p", 1) <= 8
        return len(self.points) >= 200 and plain and bool(np.abs(self.points).max() < 1e30)


def refuse_too_large(distances: Floats, metric: str) -> None:
    if not distances.max() <= LARGEST:
        raise ValueError(f"the {metric} distances of X are too large to compute; use larger units")


def is_distance_table(table: ArrayLike) -> bool:
    """Whether a table reads as distances: square, 3 or more rows, symmetric, zero diagonal."""
    cells = as_numbers(table, "table")
    return bool(
        cells.ndim == 2
        and cells.shape[0] == cells.shape[1] >= 3
        and cells.min() == 0 < cells.max()
        and not cells.diagonal().any()
        # A strip at a time stays in the processor's cache.
        and all(
            equal(cells[top : top + 32, top:], cells[top:, top : top + 32].T).all()
            for top in range(0, len(cells), 32)
        )
    )


def _in_deviations(points: Floats, name: str, headings: object) -> tuple[Floats, dict[str, Any]]:
    constant = np.flatnonzero(points.min(axis=0) == points.max(axis=0))
    if constant.size:
        column = name_column(headings, int(constant[0]))
        raise ValueError(f"the {name} distance is undefined, because {column} never varies")
    # Neither metric depends on units, and standardized columns are the best conditioned.
    scores = standardize(points)
    if name == "seuclidean":
        return scores, {"V": scores.var(axis=0, ddof=1)}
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
    return scores, {"VI": np.linalg.inv(np.atleast_2d(np.cov(scores.T))).T.copy()}


def _directions(points: Floats, name: str) -> Floats:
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

        return np.asarray(rankdata(points, axis=1), dtype=np.float64)
    # A row's size has no bearing on its direction. This brings each near 1, and rounds nothing.
    return np.asarray(np.ldexp(points, -np.frexp(np.abs(points).max(axis=1, keepdims=True))[1]))


def _refuse_two_empty_rows(points: Floats) -> None:
    empty = np.flatnonzero(~points.any(axis=1)) + 1
    if len(empty) > 1:
        raise ValueError(
            f"the jaccard distance is undefined, because row {empty[0]} and row {empty[1]} "
            "are both all zeros"
        )


def _share_of_used(y: Floats, points: Floats) -> None:
    """Turn Hamming's shares of all the columns into Jaccard's, in place."""
    used, done = _used_bits(points), 0
    for start in range(0, len(points), 32):
        table = _used_columns(used[:, start : start + 32], used[:, start:])
        either = np.concatenate([row[index + 1 :] for index, row in enumerate(table)])
        part = y[done : done + len(either)]
        np.divide(np.rint(part * points.shape[1]), either, out=part)
        done += len(either)


def _used_bits(points: Floats) -> _Bits:
    """One bit for each non-zero value: (words, points)."""
    used = np.zeros((len(points), -(-points.shape[1] // 32) * 32), dtype=bool)
    used[:, : points.shape[1]] = points != 0
    return np.ascontiguousarray(np.packbits(used, axis=1).view(np.uint32).T)


def _used_columns(first: _Bits, second: _Bits) -> _Bits:
    """For each pair of points, the number of columns in which either is non-zero."""
    counts = np.zeros((first.shape[1], second.shape[1]), dtype=np.uint32)
    for ours, theirs in zip(first, second, strict=True):
        counts += np.bitwise_count(ours[:, None] | theirs)
    return counts
