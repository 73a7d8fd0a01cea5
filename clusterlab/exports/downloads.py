"""The files that several labs offer. Nothing is made until somebody asks for it."""

from collections.abc import Callable
from functools import partial

from clustering.arrays import Ints
from clusterlab.dataset import Dataset
from clusterlab.exports import csv_files, scripts
from clusterlab.jobs import worker
from clusterlab.live.lab import Download
from clusterlab.runs.tree_run import TreeRun
from clusterlab.state.space import Space

_QUICK_CELLS = 50_000
_QUICK_WORKBOOK_CELLS = 10_000


def pictures(group: str, caption: str) -> list[Download]:
    return [
        Download(group, kind.upper(), f"{group.lower()}.{kind}", None, caption)
        for kind in ("svg", "png")
    ]


def cluster_files(
    title: str, data: Dataset, space: Space, labels: Ints, names: csv_files.Names = None
) -> list[Download]:
    def make(write: Callable[..., bytes], quick: int) -> Callable[[], bytes]:
        return partial(worker.run, write, data, space, labels, names, large=data.size > quick)

    text = make(csv_files.clusters_csv, _QUICK_CELLS)
    workbook = make(csv_files.clusters_xlsx, _QUICK_WORKBOOK_CELLS)
    return [
        Download("Tables", f"{title} (CSV)", "clusters.csv", text),
        Download("Tables", f"{title} (Excel)", "clusters.xlsx", workbook),
    ]


def merges_file(run: TreeRun) -> Download:
    return Download("Tables", "Z (CSV)", "Z.csv", partial(csv_files.linkage_csv, run.Z))


def points_file(space: Space) -> list[Download]:
    if not scripts.needs_points_file(space):
        return []
    make = partial(worker.run, csv_files.points_csv, space, large=space.raw.size > _QUICK_CELLS)
    return [Download("Code", "The points that it reads", scripts.POINTS_FILE, make)]
