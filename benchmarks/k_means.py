"""A picture's k-means beside scikit-learn's, and how quickly a dragged centre is answered.

Run it as `python -m benchmarks.k_means`, with `pictures` or `drag` for one of the two.
"""

import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median
from typing import TypeVar

import numpy as np
from PIL import Image
from playwright.sync_api import sync_playwright
from sklearn.cluster import KMeans
from sklearn.datasets import load_sample_image

from benchmarks.points import as_query, blobs
from benchmarks.timing import opened
from clustering import hub_cluster
from clusterlab.labs.satellite.moving import move_hubs
from clusterlab.labs.satellite.picture import Bytes, landsat
from tests.browser.harness import FLAGS, Server, find_browser

_Result = TypeVar("_Result")

COUNTS = (2, 4, 10, 32)
RUNS = 3


def pictures() -> Iterator[tuple[str, Bytes]]:
    yield "Landsat", landsat().table
    for name in ("china.jpg", "flower.jpg"):
        photo = Image.fromarray(load_sample_image(name)).resize((1224, 816))
        yield name, np.asarray(photo).reshape(-1, 3)


def timed(work: Callable[[], _Result]) -> tuple[float, _Result]:
    """The median time in milliseconds, and the last result."""
    times = []
    for _ in range(RUNS):
        began = time.perf_counter()
        result = work()
        times.append(1000 * (time.perf_counter() - began))
    return median(times), result


def compare_pictures() -> None:
    print("Ours, from the hubs; then KMeans with its own start, and from the same hubs.")
    for name, table in pictures():
        hubs, floats = np.array(hub_cluster(table, n_hubs=max(COUNTS)).hubs), table.astype(float)
        for k in COUNTS:
            ours, moved = timed(partial(move_hubs, table, hubs[:k]))
            line = f"{name:10} {len(table):9,} pixels  k={k:<3}{ours:6.1f} ms"
            for model in (KMeans(k, random_state=0), KMeans(k, init=floats[hubs[:k]], n_init=1)):
                theirs, fitted = timed(partial(model.fit, floats))
                excess = moved.error / np.sqrt(fitted.inertia_ / table.size) - 1
                line += f"  |{theirs:7.0f} ms {theirs / ours:5.1f}x  error {excess:+6.1%}"
            print(line, flush=True)


def drag(count: int = 500) -> None:
    result = "() => document.querySelector('.outcome strong').textContent"  # the sum of squares
    with sync_playwright() as playwright, Server() as server:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=FLAGS)
        with opened(browser, f"{server.url}/k-means?{as_query(blobs(count))}&k=5") as page:
            handle = page.locator(".handles button").first
            box = handle.bounding_box()
            assert box is not None
            handle.hover()
            page.mouse.down()
            circle = f"""(t) => document.querySelector('.handles button').dispatchEvent(
                new PointerEvent('pointermove', {{ bubbles: true, pointerId: 1,
                    clientX: {box["x"]} + 90 * Math.sin(5 * t),
                    clientY: {box["y"]} + 90 * Math.cos(5 * t) }}))"""
            frames, answers = page.evaluate(f"probe.rate(4, {circle}, {result})")
    print(
        f"dragging a centre, {count} points: {answers:.0f} results and {frames:.0f} frames a second"
    )


if __name__ == "__main__":
    for name, measure in {"pictures": compare_pictures, "drag": drag}.items():
        if name in sys.argv[1:] or len(sys.argv) == 1:
            measure()
