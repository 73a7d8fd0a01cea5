"""When two computed numbers count as equal, so that results match exact arithmetic."""

import numpy as np

from clustering.arrays import Bools, Floats, column_ranges

EPSILON = float(np.finfo(np.float64).eps)

# Heights and coefficients this close, relatively, are equal to each other and to a cutoff.
RELATIVE = 1e-10


def distance_tolerance(points: Floats, norm: float = 2) -> float:
    """The largest gap between two distances that rounding of the coordinates can explain.

    It follows the coordinates, not the distances: 100.4 - 100.1 is off by a last place of
    100, while a step of 1 in x is real even when y is near a million.
    """
    low, high = column_ranges(points)
    # A constant column cancels exactly, however large it is.
    largest = np.maximum(-low, high) * (low < high)
    return 4 * EPSILON * float(lengths(largest, norm))


def lengths(gaps: Floats, norm: float) -> Floats:
    """Minkowski's length of each row of gaps, none of which may be negative.

    Each row is measured in its own largest gap, so that no power can overflow or vanish.
    """
    unit = gaps.max(axis=-1, keepdims=True)
    shares = gaps / np.where(unit > 0, unit, 1)
    return np.asarray(unit[..., 0] * (shares**norm).sum(axis=-1) ** (1 / norm))


def ceiling(values: Floats) -> Floats:
    """The largest number that still counts as equal to each value."""
    return values / (1 - RELATIVE)


def equal(a: Floats | float, b: Floats | float) -> Bools:
    """Whether heights or coefficients count as equal."""
    return np.asarray(np.maximum(a, b) <= ceiling(np.minimum(a, b)))
