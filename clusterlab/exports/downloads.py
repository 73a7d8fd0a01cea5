"""What each page offers for download. Nothing is made until somebody asks for it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from clustering.arrays import Ints
from clusterlab.dataset import Dataset
from clusterlab.exports import captions, csv_files, scripts
from clusterlab.jobs import worker
from clusterlab.labs.compare.comparison import Comparison, NothingToCompare
from clusterlab.labs.merges.run import run_of
from clusterlab.runs.hub_run import HubRun
from clusterlab.runs.tree_run import Cut, NoTree, TreeRun
from clusterlab.state.space import Space
from clusterlab.state.workspace import Workspace

_QUICK_CELLS = 50_000
_QUICK_WORKBOOK_CELLS = 10_000


@dataclass(frozen=True)
class Download:
    group: str
    label: str
    file_name: str
    make: Callable[[], bytes | str] | None  # None for a picture, which the browser saves itself
    caption: str = ""  # written under a picture


def hubs_downloads(workspace: Workspace) -> list[Download]:
    run = HubRun.of(workspace)
    if run.problem:
        return []
    files = _pictures("Board", captions.of_hubs(run))
    if not (settled := run.settled(run.position)):
        return files
    return [
        *_clusters("Clusters", workspace.data, run.space, settled[-1].labels),
        *files,
        Download("Code", "Python", "hubs.py", partial(scripts.hubs_python, run)),
        *_points_file(run.space),
    ]


def tree_downloads(workspace: Workspace) -> list[Download]:
    try:
        cut = Cut.of(workspace)
    except NoTree:
        return []
    space, caption = cut.run.space, captions.of_cut(cut)
    return [
        *_clusters("Clusters", workspace.data, space, cut.labels),
        _merges(cut.run),
        *_pictures("Board", caption),
        *_pictures("Tree", caption),
        Download("Code", "Python", "tree.py", partial(scripts.tree_python, cut)),
        Download("Code", "MATLAB", "cut_tree.m", partial(scripts.tree_matlab, cut)),
        *_points_file(space),
    ]


def merges_downloads(workspace: Workspace) -> list[Download]:
    """The finished tree's merges. The Tree page has its pictures."""
    try:
        return [_merges(run_of(workspace))]
    except NoTree:
        return []


def compare_downloads(workspace: Workspace) -> list[Download]:
    try:
        comparison = Comparison.of(workspace)
    except NothingToCompare:
        return []
    result = comparison.in_detail(workspace.settings.compared)
    title = f"{result.method.capitalize()} clusters"
    return _clusters(title, workspace.data, comparison.space, result.labels)


def _pictures(group: str, caption: str) -> list[Download]:
    return [
        Download(group, kind.upper(), f"{group.lower()}.{kind}", None, caption)
        for kind in ("svg", "png")
    ]


def _clusters(title: str, data: Dataset, space: Space, labels: Ints) -> list[Download]:
    def make(write: Callable[[Dataset, Space, Ints], bytes], quick: int) -> Callable[[], bytes]:
        return partial(worker.run, write, data, space, labels, large=data.size > quick)

    text = make(csv_files.clusters_csv, _QUICK_CELLS)
    workbook = make(csv_files.clusters_xlsx, _QUICK_WORKBOOK_CELLS)
    return [
        Download("Tables", f"{title} (CSV)", "clusters.csv", text),
        Download("Tables", f"{title} (Excel)", "clusters.xlsx", workbook),
    ]


def _merges(run: TreeRun) -> Download:
    return Download("Tables", "Z (CSV)", "Z.csv", partial(csv_files.linkage_csv, run.Z))


def _points_file(space: Space) -> list[Download]:
    if not scripts.needs_points_file(space):
        return []
    make = partial(worker.run, csv_files.points_csv, space, large=space.raw.size > _QUICK_CELLS)
    return [Download("Code", "The points that it reads", scripts.POINTS_FILE, make)]
