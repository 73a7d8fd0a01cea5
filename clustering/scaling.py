"""Standardizing: putting every attribute on the same scale."""

import numpy as np
from numpy.typing import ArrayLike

from clustering.arrays import Floats, as_numbers, as_points

_MOST_DECIMALS = 12


def standardize(points: ArrayLike) -> Floats:
    """Subtract each column's mean and divide by its standard deviation (divisor n).

    `points` is (m, d), or (m,) for one attribute. A constant column becomes zeros.
    """
    numbers = as_numbers(points, "points")
    table = as_points(numbers[:, None] if numbers.ndim == 1 else numbers, "points")
    scores = np.zeros(table.shape)
    for index, column in enumerate(table.T):
        if column.min() < column.max():
            typed = _as_typed(column)
            spread = typed - typed.min()
            spread /= 2.0 ** np.frexp(spread.max())[1]  # exact, and keeps tiny squares alive
            scores[:, index] = (spread - spread.mean()) / spread.std()
    return scores.reshape(numbers.shape)


def column_statistics(points: ArrayLike) -> tuple[Floats, Floats]:
    """Each column's mean and standard deviation (divisor n; exactly 0 when constant)."""
    table = as_points(points, "points")
    constant = table.min(axis=0) == table.max(axis=0)
    return table.mean(axis=0), np.where(constant, 0, table.std(axis=0))


def distance_shares(points: ArrayLike) -> Floats:
    """Each column's share of the squared Euclidean distance, summed over all pairs of points."""
    variances = column_statistics(points)[1] ** 2
    return np.asarray(variances / (variances.sum() or 1))


def _as_typed(column: Floats) -> Floats:
    """Turn decimals into whole numbers, whose differences are exact.

    Standardizing would otherwise magnify the error in storing 100.1 until it broke ties.
    """
    for decimals in range(_MOST_DECIMALS + 1):
        unit = 10.0**decimals
        # The first few values rule out most units at no cost.
        if all((np.rint(part * unit) / unit == part).all() for part in (column[:8], column)):
            return np.rint(column * unit)
    return column
