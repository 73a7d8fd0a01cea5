"""What each page offers for download. Nothing is made until somebody asks for it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from clustering.arrays import Ints
from clusterlab import worker
from clusterlab.comparison import Comparison, NothingToCompare
from clusterlab.dataset import Dataset
from clusterlab.exports import csv_files, scripts
from clusterlab.hub_run import HubRun
from clusterlab.merge_run import by_hand
from clusterlab.space import Space
from clusterlab.tree_run import Cut, NoTree
from clusterlab.views.board import Board, board_scene
from clusterlab.views.hubs import frame
from clusterlab.views.looks import node_looks
from clusterlab.views.scene import Mark
from clusterlab.workspace import Workspace

_QUICK_CELLS = 50_000
_QUICK_POINTS = 2_000  # in a picture


@dataclass(frozen=True)
class Download:
    group: str
    label: str
    file_name: str
    make: Callable[[], bytes | str]


def hubs_downloads(workspace: Workspace) -> list[Download]:
    run = HubRun.of(workspace)
    if run.problem:
        return []
    shown = frame(run, run.position)
    looks = list(range(len(run.settled(run.position))))
    board = board_scene(run.space, workspace)
    draw = partial(_board_picture, board, shown.labels, looks, shown.marks)
    files = _pictures("Board", run.space, draw)
    if shown.labels is None:
        return files
    table = _clusters_file(workspace.data, run.space, shown.labels)
    return [
        Download("Tables", "Clusters (CSV)", "clusters.csv", table),
        *files,
        Download("Code", "Python", "hubs.py", partial(scripts.hubs_python, run)),
        *_points_file(run.space),
    ]


def tree_downloads(workspace: Workspace) -> list[Download]:
    try:
        cut = Cut.of(workspace)
    except NoTree:
        return []
    run, space = cut.run, cut.run.space
    looks = node_looks(run.tree, run.peaks)[cut.ranges.tops(cut.value)].tolist()
    board = board_scene(space, workspace)
    table = _clusters_file(workspace.data, space, cut.labels)
    return [
        Download("Tables", "Clusters (CSV)", "clusters.csv", table),
        Download("Tables", "Z (CSV)", "Z.csv", partial(csv_files.linkage_csv, run.Z)),
        *_pictures("Board", space, partial(_board_picture, board, cut.labels, looks, [])),
        *_pictures("Tree", space, partial(_tree_picture, cut, looks)),
        Download("Code", "Python", "tree.py", partial(scripts.tree_python, cut)),
        Download("Code", "MATLAB", "cut_tree.m", partial(scripts.tree_matlab, cut)),
        *_points_file(space),
    ]


def merges_downloads(workspace: Workspace) -> list[Download]:
    """The finished tree's merges. The Tree page has its pictures."""
    return [file for file in tree_downloads(by_hand(workspace)) if file.file_name == "Z.csv"]


def compare_downloads(workspace: Workspace) -> list[Download]:
    try:
        comparison = Comparison.of(workspace)
    except NothingToCompare:
        return []
    result = comparison.in_detail(workspace.settings.compared)
    table = _clusters_file(workspace.data, comparison.space, result.labels)
    return [
        Download("Tables", f"{result.method.capitalize()} clusters (CSV)", "clusters.csv", table)
    ]


def _board_picture(
    board: Board, labels: Ints | None, looks: list[int], marks: list[Mark], kind: str
) -> bytes:
    # Matplotlib takes most of a second to load, so only a download pays for it.
    from clusterlab.exports.pictures import board_picture  # noqa: PLC0415

    return board_picture(board, labels, looks, marks, kind)


def _tree_picture(cut: Cut, looks: list[int], kind: str) -> bytes:
    from clusterlab.exports.pictures import tree_picture  # noqa: PLC0415

    return tree_picture(cut, looks, kind)


def _pictures(group: str, space: Space, draw: Callable[[str], bytes]) -> list[Download]:
    make = partial(worker.run, draw, large=len(space) > _QUICK_POINTS)
    return [
        Download(group, kind.upper(), f"{group.lower()}.{kind}", partial(make, kind))
        for kind in ("svg", "png")
    ]


def _clusters_file(data: Dataset, space: Space, labels: Ints) -> Callable[[], bytes]:
    large = data.size > _QUICK_CELLS
    return partial(worker.run, csv_files.clusters_csv, data, space, labels, large=large)


def _points_file(space: Space) -> list[Download]:
    if not scripts.needs_points_file(space):
        return []
    make = partial(worker.run, csv_files.points_csv, space, large=space.raw.size > _QUICK_CELLS)
    return [Download("Code", "The points that it reads", scripts.POINTS_FILE, make)]
