"""Standardizing: putting every attribute on the same scale."""

import math

import numpy as np
from numpy.typing import ArrayLike

from clustering.arrays import Floats, as_numbers, as_points

_UNITS = [10.0**decimals for decimals in range(13)]


def standardize(points: ArrayLike) -> Floats:
    """Subtract each column's mean and divide by its standard deviation (divisor n).

    `points` is (m, d), or (m,) for one attribute. A constant column becomes zeros.
    """
    numbers = as_numbers(points, "points")
    table = as_points(numbers[:, None] if numbers.ndim == 1 else numbers, "points")
    scores = np.zeros(table.shape)
    for index, column in enumerate(np.ascontiguousarray(table.T)):
        least, greatest = column.argmin(), column.argmax()
        if least != greatest:
            typed = _as_typed(column)
            spread = typed - typed[least]
            spread /= 2.0 ** math.frexp(spread[greatest])[1]  # exact, and keeps tiny squares alive
            spread -= spread.sum() / len(spread)
            scores[:, index] = spread / math.sqrt((spread * spread).sum() / len(spread))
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
    first = column[:8].tolist()
    for unit in _UNITS:
        # The first few values rule out most units at no cost.
        if all(round(value * unit) / unit == value for value in first):
            whole = np.rint(column * unit)
            if len(column) == len(first) or (whole / unit == column).all():
                return whole
    return column
