"""The built-in data sets. Links name them, so a name and its points never change."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd

from clusterlab.dataset import Dataset

_FOLDER = Path(__file__).parents[1] / "datasets"
_EIGHT = [(1, 1), (1, 2), (2, 1), (8, 1), (9, 1), (6, 6), (5, 5), (9, 9)]


@dataclass(frozen=True)
class Entry:
    title: str
    read: Callable[[], pd.DataFrame]
    classes: str | None = None  # the column of known classes


def _points(points: list[tuple[int, int]]) -> Callable[[], pd.DataFrame]:
    return lambda: pd.DataFrame(points, columns=["x", "y"])


def _file(name: str) -> Callable[[], pd.DataFrame]:
    return lambda: pd.read_csv(_FOLDER / name)


CATALOGUE = {
    "eight-points": Entry("Eight points", _points(_EIGHT)),
    "five-points": Entry("Five points", _points([(1, 1), (2, 2), (5, 1), (8, 2), (10, 1)])),
    "eight-points-stretched": Entry(
        "Eight points, y × 100,000", _points([(x, y * 100_000) for x, y in _EIGHT])
    ),
    "two-blobs": Entry("Two blobs", _file("two_blobs.csv"), classes="blob"),
    "iris": Entry("Iris flowers", _file("iris.csv"), classes="species"),
    "empty": Entry("Empty board", _points([])),
}


@cache
def load(name: str) -> Dataset:
    entry = CATALOGUE[name]
    table = entry.read()
    classes = tuple(table.pop(entry.classes)) if entry.classes else None
    return Dataset(name, tuple(table.columns), table.to_numpy(dtype=np.float64), classes)
