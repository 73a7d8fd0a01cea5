"""Time the engine beside its peers: `python -m benchmarks.engine [row ...]`.

The peers fastcluster and fpsample come with `pip install -e .[bench]`.
"""

import argparse
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from time import perf_counter
from typing import Any

import numpy as np
from scipy.cluster import hierarchy

import clustering
from benchmarks import shapes
from clustering import METHODS, METRICS, Tree, cluster, hub_cluster, inconsistent, linkage
from clustering.arrays import Floats

Work = Callable[[], object]


def seconds(work: Work) -> float:
    """The best time of as many runs as fit in a second and a half, up to 200."""
    times: list[float] = []
    while sum(times) < 1.5 and len(times) < 200:
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    return min(times)


def report(name: str, ours: Work, *peers: tuple[str, Work]) -> None:
    own = seconds(ours)
    line = f"{name}: {_ms(own)}"
    for peer, work in peers:
        theirs = seconds(work)
        ratio = f"{own / theirs:.2f} times as long"
        if theirs > 1.2 * own:
            ratio = f"{theirs / own:.1f} times faster"
        line += f"; {peer} {_ms(theirs)} (ours: {ratio})"
    print(line, flush=True)


def _ms(time: float) -> str:
    return f"{1000 * time:,.{0 if time > 0.01 else 1 if time > 0.001 else 3}f} ms"


def _size(points: Floats) -> str:
    return f"{len(points):,} x {points.shape[1]}"


def _peer(name: str) -> Any:
    try:
        return import_module(name)
    except ImportError:
        sys.exit(f"This row needs {name}: pip install -e .[bench]")


def beside_fastcluster(method: str, points: Floats, note: str = "") -> None:
    theirs = partial(_peer("fastcluster").linkage_vector, points, method)
    name = f"{method}, {_size(points)}{note}"
    report(name, partial(linkage, points, method), ("fastcluster", theirs))


def beside_scipy(method: str, points: Floats, metric: str = "euclidean") -> None:
    # SciPy has no spearman, so it gets the correlation without the ranking.
    spelling = {
        "squaredeuclidean": "sqeuclidean",
        "chebychev": "chebyshev",
        "spearman": "correlation",
    }
    theirs = partial(hierarchy.linkage, points, method, spelling.get(metric, metric))  # type: ignore[arg-type]
    name = f"{method}, {metric}, {_size(points)}"
    report(name, partial(linkage, points, method, metric), ("SciPy", theirs))


def ward() -> None:
    matlab = np.random.RandomState(5489).random_sample((3, 20_000)).T
    beside_fastcluster("ward", np.ascontiguousarray(matlab), " (MATLAB's example)")
    beside_fastcluster("ward", shapes.uniform(100_000, 2))


def million() -> None:
    # A process of its own, so that the peak is this job's alone.
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        print(pool.submit(_million).result(), flush=True)


def _million() -> str:
    points = shapes.uniform(1_000_000, 3)
    start = perf_counter()
    Z = linkage(points, "ward")
    built = perf_counter()
    cluster(Z, maxclust=4)
    times = f"{built - start:.1f} s, then {perf_counter() - built:.2f} s to cut it"
    return f"ward, {_size(points)}: {times}; the process peaked at {_peak_memory()}"


def _peak_memory() -> str:
    # getrusage would not do: a new process inherits its parent's peak.
    try:
        status = Path("/proc/self/status").read_text()
    except OSError:
        return "a size that only Linux reports"
    return f"{int(status.split('VmHWM:')[1].split()[0]) * 1024 / 1e6:.0f} MB"


def single() -> None:
    beside_fastcluster("single", shapes.uniform(20_000, 2))


def columns() -> None:
    for points in (shapes.normal(20_000, 1), shapes.normal(20_000, 6), shapes.normal(10_000, 50)):
        for method in ("ward", "single"):
            beside_fastcluster(method, points)


def awkward() -> None:
    for shape in shapes.AWKWARD:
        for method in ("ward", "single"):
            beside_fastcluster(method, shape(20_000, 3), f", {shape.__name__}")


def others() -> None:
    points = shapes.normal(5_000, 3)
    for method in METHODS[1:-1]:
        beside_scipy(method, points)
    for metric in METRICS[1:]:
        beside_scipy("average", shapes.normal(5_000, 6), metric)


def cuts() -> None:
    points = shapes.uniform(20_000, 3)
    tree = Tree.read(linkage(points, "ward"))
    Z = np.column_stack([tree.children, tree.heights, tree.sizes[tree.points :]])
    for name, cutoffs in (
        ("evenly spaced", np.linspace(0.01, Z[-1, 2], 100)),
        ("at the percentiles of the heights", np.quantile(Z[:, 2], np.linspace(0.01, 1, 100))),
    ):
        ours = partial(cluster, Z, cutoffs, criterion="distance")
        report(
            f"100 cutoffs {name}, 20,000 points", ours, ("fcluster", partial(_fcluster, Z, cutoffs))
        )
    theirs = partial(hierarchy.inconsistent, Z, 4)
    report("inconsistent, depth 4, 20,000 points", lambda: inconsistent(Z, 4), ("SciPy", theirs))
    labels = cluster(Z, maxclust=4)
    report(f"silhouette, {_size(points)}", lambda: clustering.silhouette(points, labels))


def _fcluster(Z: Floats, cutoffs: Floats) -> object:
    return [hierarchy.fcluster(Z, cutoff, "distance") for cutoff in cutoffs]


def hubs() -> None:
    sample = _peer("fpsample").bucket_fps_kdline_sampling
    for name, points in (
        ("Landsat pixels", shapes.pixels(1_000_000, 6)),
        ("random pixels", np.floor(256 * shapes.uniform(1_000_000, 6))),
    ):
        report(
            f"256 hubs, {_size(points)}, {name}",
            partial(hub_cluster, points, n_hubs=256),
            ("a plain loop", partial(plain_hubs, points, 256)),
            ("fpsample", partial(sample, points, 256, h=7, start_idx=0)),
        )


def plain_hubs(points: Floats, count: int) -> None:
    nearest, hub = np.full(len(points), np.inf), 0
    for _ in range(count):
        nearest = np.minimum(nearest, np.linalg.norm(points - points[hub], axis=1))
        hub = int(nearest.argmax())


def growth() -> None:
    for count in (750, 1_500, 3_000, 6_000):
        points = shapes.normal(count, 50)
        found, time = len(hub_cluster(points).hubs), seconds(partial(hub_cluster, points))
        each = f"{1e9 * time / count / found:.1f} ns for each point and hub"
        print(f"{found:,} hubs, {_size(points)}: {_ms(time)}, {each}", flush=True)


def small() -> None:
    beside_fastcluster("ward", shapes.rounded(2_000, 2), ", rounded")
    beside_fastcluster("single", shapes.uniform(2_000, 2))
    beside_scipy("ward", shapes.normal(50, 3))
    points = np.floor(10 * shapes.uniform(7, 2))
    for function in (hub_cluster, clustering.merge_steps, clustering.standardize):
        report(f"{function.__name__}, {_size(points)}", partial(function, points))
    for on_tree in (Tree.read, inconsistent, clustering.cut_ranges):
        report(f"{on_tree.__qualname__}, 7 points", partial(on_tree, linkage(points)))


ROWS = {
    row.__name__: row
    for row in (
        ward,
        million,
        single,
        others,
        cuts,
        hubs,
        growth,
        awkward,
        columns,
        small,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(ROWS)}; all by default")
    names = parser.parse_args().rows or list(ROWS)
    if unknown := [name for name in names if name not in ROWS]:
        parser.error(f"there is no row called {unknown[0]}; choose from {', '.join(ROWS)}")
    for name in names:
        ROWS[name]()


if __name__ == "__main__":
    main()
