"""Time DBSCAN beside scikit-learn's, and ε in a browser: `python -m benchmarks.density`."""

import tracemalloc
from collections.abc import Iterator
from functools import partial
from importlib import import_module

import numpy as np
from playwright.sync_api import sync_playwright

from benchmarks.engine import report
from benchmarks.timing import opened
from clustering import dbscan
from clustering.arrays import Floats
from tests.browser.harness import FLAGS, Server, find_browser

POINTS = 20_000
_SWEEP = """(t) => {
    const slider = document.querySelector('input[aria-label="Radius ε"]');
    slider.value = slider.max * (0.5 + 0.48 * Math.sin(5 * t));
    slider.dispatchEvent(new Event("input"));
}"""
_CIRCLES = "() => document.querySelector('.regions').lastChild.getAttribute('d').slice(0, 60)"


def _cases() -> Iterator[tuple[str, Floats, float, int]]:
    """Each ε but the last two fits its data: it finds the groups, and leaves little noise."""
    made = import_module("sklearn.datasets")
    moons = made.make_moons(POINTS, noise=0.05, random_state=0)[0]
    yield "moons", moons, 0.03, 5
    yield "moons", moons, 0.05, 5
    yield "moons", moons, 0.1, 20
    yield "rings", made.make_circles(POINTS, noise=0.04, factor=0.5, random_state=0)[0], 0.04, 5
    for columns, eps in ((3, 0.6), (6, 1.6), (10, 2.8)):
        blobs = made.make_blobs(POINTS, columns, centers=6, random_state=0)[0]
        yield f"blobs in {columns} columns", blobs, eps, 2 * columns
    yield "moons", moons, 0.005, 5
    yield "moons", moons, 0.5, 5


def _megabytes(points: Floats, eps: float) -> float:
    tracemalloc.start()
    dbscan(points, eps, 5)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def engine() -> None:
    peer = import_module("sklearn.cluster").DBSCAN
    for name, points, eps, least in _cases():
        theirs = partial(peer(eps, min_samples=least).fit_predict, points)
        labels = dbscan(points, eps, least).labels
        if not np.array_equal(labels, theirs() + 1):
            raise SystemExit(f"{name}: the clusters are not scikit-learn's")
        found = f"{labels.max()} clusters, {np.mean(labels == 0):.0%} noise"
        title = f"{name}, ε {eps}, {least} points ({found})"
        report(title, partial(dbscan, points, eps, least), ("scikit-learn", theirs))
    moons = next(_cases())[1]
    for eps in (0.01, 0.1, 1, 10):
        print(f"moons, ε {eps}: arrays of at most {_megabytes(moons, eps):.1f} MB")


def sliding() -> None:
    with sync_playwright() as playwright, Server() as server:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)
        for count in (150, 500, 2000):
            with opened(browser, f"{server.url}/density?data=moons&size={count}") as page:
                frames, results = page.evaluate(f"probe.rate(4, {_SWEEP}, {_CIRCLES})")
            print(
                f"sliding ε, {count} points: {results:.0f} results and {frames:.0f} frames a second"
            )


if __name__ == "__main__":
    engine()
    sliding()
