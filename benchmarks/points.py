"""The points that the benchmarks use."""

import numpy as np

from clustering.arrays import Floats


def blobs(count: int, seed: int = 0) -> Floats:
    """Five overlapping groups, with two decimals as if placed by hand."""
    random = np.random.default_rng(seed)
    centres = random.uniform(0, 10, size=(5, 2))
    return (centres[random.integers(5, size=count)] + random.normal(size=(count, 2))).round(2)


def as_query(points: Floats) -> str:
    return "points=" + "_".join(f"{x:g},{y:g}" for x, y in points)
