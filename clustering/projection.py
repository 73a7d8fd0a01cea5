"""Flat pictures of data that has more than two attributes, or none."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.distance import squareform

from clustering.arrays import Floats, as_count, as_distances, as_points


@dataclass(frozen=True, eq=False)
class Projection:
    coordinates: Floats  # (m, dimensions)
    shares: Floats  # (dimensions,) the share of the total variance along each axis


def principal_components(points: ArrayLike, dimensions: int = 2) -> Projection:
    """Turn the points (m, d) so that the first axes show the most spread. No distance grows."""
    table = as_points(points, "points")
    centred = table - table.mean(axis=0)
    _, lengths, directions = np.linalg.svd(centred, full_matrices=False)
    return _leading(centred @ _facing_forward(directions.T), lengths**2, dimensions)


def map_from_distances(y: ArrayLike, dimensions: int = 2) -> Projection:
    """Place points so that their distances are close to `y` (classical scaling)."""
    squares = squareform(as_distances(y, "y")[0]) ** 2
    means = squares.mean(axis=0)
    variances, axes = np.linalg.eigh((means + means[:, None] - means.mean() - squares) / 2)
    variances = np.maximum(variances[::-1], 0)
    return _leading(-_facing_forward(axes[:, ::-1]) * np.sqrt(variances), variances, dimensions)


def _facing_forward(axes: Floats) -> Floats:
    """Fix each axis's arbitrary sign, so that the picture is the same on every machine."""
    largest = axes[np.abs(axes).round(9).argmax(axis=0), np.arange(axes.shape[1])]
    return np.asarray(axes * np.sign(largest))


def _leading(coordinates: Floats, variances: Floats, dimensions: int) -> Projection:
    count = as_count(dimensions, "dimensions")
    missing = max(count - len(variances), 0)
    return Projection(
        np.pad(coordinates[:, :count], ((0, 0), (0, missing))),
        np.pad(variances[:count] / (variances.sum() or 1), (0, missing)),
    )
