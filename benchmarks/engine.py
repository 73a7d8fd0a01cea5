"""Time the engine and the table reader, beside their peers: `python -m benchmarks.engine`."""

import io
from collections.abc import Callable
from timeit import repeat

import numpy as np
import pandas as pd
from scipy.cluster import hierarchy

from clustering import cluster, hub_cluster, inconsistent, linkage
from clustering.arrays import Floats
from clusterlab.tables import read_table

Work = Callable[[], object]


def compare(name: str, ours: Work, peer: str, theirs: Work) -> None:
    first, second = (1000 * min(repeat(work, number=1, repeat=3)) for work in (ours, theirs))
    print(f"{name}: {first:,.2f} ms; {peer} {second:,.2f} ms")


def plain_hubs(points: Floats, count: int) -> None:
    nearest, hub = np.full(len(points), np.inf), 0
    for _ in range(count):
        nearest = np.minimum(nearest, np.linalg.norm(points - points[hub], axis=1))
        hub = int(nearest.argmax())


def trees(points: Floats) -> None:
    size = f"{len(points):,} x {points.shape[1]}"
    compare(
        f"ward, {size}",
        lambda: linkage(points, "ward"),
        "SciPy",
        lambda: hierarchy.linkage(points, "ward"),
    )
    Z = hierarchy.linkage(points, "ward")
    compare(
        f"inconsistent, depth 4, {size}",
        lambda: inconsistent(Z, 4),
        "SciPy",
        lambda: hierarchy.inconsistent(Z, 4),
    )
    cutoffs = np.linspace(0.01, Z[-1, 2], 100)
    compare(
        f"100 cuts, {size}",
        lambda: cluster(Z, cutoff=cutoffs, criterion="distance"),
        "fcluster",
        lambda: [hierarchy.fcluster(Z, cutoff, "distance") for cutoff in cutoffs],
    )


def main() -> None:
    random = np.random.default_rng(5)
    for size in (50, 5_000):
        trees(random.normal(size=(size, 3)))
    pixels = random.integers(256, size=(200_000, 6)).astype(np.float64)
    compare(
        "64 hubs, 200,000 x 6",
        lambda: hub_cluster(pixels, n_hubs=64),
        "a plain loop",
        lambda: plain_hubs(pixels, 64),
    )
    content = (
        pd.DataFrame(random.normal(size=(200_000, 12)).round(4))
        .add_prefix("c")
        .to_csv(index=False)
        .encode()
    )
    compare(
        f"read {len(content) / 1e6:.0f} MB of CSV",
        lambda: read_table(content),
        "pandas",
        lambda: pd.read_csv(io.BytesIO(content)),
    )


if __name__ == "__main__":
    main()
