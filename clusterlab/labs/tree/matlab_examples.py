"""The first three examples in MathWorks' documentation of `cluster`, beside our own results."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from clustering import crosstab
from clusterlab import gallery
from clusterlab.live.scene import Cell, Table
from clusterlab.runs.settings import CutSettings
from clusterlab.runs.tree_run import Cut
from clusterlab.state.workspace import Workspace


@dataclass(frozen=True)
class Check:
    what: str
    published: str
    compute: Callable[[Cut], str]


@dataclass(frozen=True)
class Example:
    title: str
    call: str
    data: str
    settings: dict[str, Any]
    checks: tuple[Check, ...]

    def workspace(self) -> Workspace[CutSettings]:
        return Workspace(gallery.load(self.data), CutSettings()).but(**self.settings)

    def is_showing(self, cut: Cut) -> bool:
        return _call_of(cut.settings) == self._call and np.array_equal(
            cut.run.space.points, gallery.load(self.data).values
        )

    @cached_property
    def _call(self) -> tuple[object, ...]:
        return _call_of(CutSettings().but(**self.settings))


def _call_of(settings: CutSettings) -> tuple[object, ...]:
    cut = {
        "distance": settings.cutoff,
        "inconsistent": (settings.cutoff, settings.depth),
        "maxclust": settings.maxclust,
    }[settings.criterion]
    return settings.method, settings.metric, settings.criterion, cut


def _count(cut: Cut) -> str:
    return str(cut.count)


def _first_labels(cut: Cut) -> str:
    return " ".join(map(str, cut.labels[:10]))


def _end_of_z(cut: Cut) -> str:
    return "; ".join(f"{a:.0f} {b:.0f} {height:.4f}" for a, b, height in cut.run.Z[-2:])


def _against_species(cut: Cut) -> str:
    counts = crosstab(cut.labels, gallery.load("iris").text["species"])
    return "; ".join(" ".join(map(str, row)) for row in counts)


_IRIS_TREE = "Z = linkage(meas,'average','chebychev');"
_IRIS_SETTINGS = {"method": "average", "metric": "chebychev"}

EXAMPLES = (
    Example(
        "two blobs, cut by inconsistency",
        "Z = linkage(X,'ward'); T = cluster(Z,'Cutoff',3,'Depth',4)",
        "two-blobs",
        {"method": "ward", "criterion": "inconsistent", "cutoff": 3, "depth": 4},
        (Check("Clusters", "2", _count),),
    ),
    Example(
        "iris, cut by distance",
        f"{_IRIS_TREE} T = cluster(Z,'Cutoff',1.5,'Criterion','distance')",
        "iris",
        _IRIS_SETTINGS | {"criterion": "distance", "cutoff": 1.5},
        (
            Check("Clusters", "3", _count),
            Check("T(1:10), all setosa", "2 2 2 2 2 2 2 2 2 2", _first_labels),
        ),
    ),
    Example(
        "iris, at most 3 clusters",
        f"{_IRIS_TREE} T = cluster(Z,'MaxClust',3)",
        "iris",
        _IRIS_SETTINGS | {"criterion": "maxclust", "maxclust": 3},
        (
            Check("Last two rows of Z", "293 297 1.7583; 296 298 3.4445", _end_of_z),
            Check("crosstab(T,species)", "0 0 10; 0 50 40; 50 0 0", _against_species),
        ),
    ),
)


@dataclass(frozen=True)
class Checked:
    call: str
    table: Table


def checked(cut: Cut) -> Checked | None:
    """The published results beside ours, if this cut is one of the examples."""
    for number, example in enumerate(EXAMPLES, 1):
        if example.is_showing(cut):
            head = [Cell(text) for text in ("", "MATLAB publishes", "Computed here")]
            rows = [[Cell(c.what), Cell(c.published), Cell(c.compute(cut))] for c in example.checks]
            caption = f"MATLAB example {number}: {example.title}"
            return Checked(example.call, Table(caption, head, rows))
    return None
