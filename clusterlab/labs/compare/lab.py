"""Every method on the same data: they find different groups, and a score can mislead."""

from clusterlab.controls import data
from clusterlab.exports import downloads
from clusterlab.labs.compare import actions, tables
from clusterlab.labs.compare.comparison import Comparison, NothingToCompare
from clusterlab.labs.compare.scene import compare_scene
from clusterlab.labs.compare.settings import CompareSettings
from clusterlab.live.lab import Download, Lab, by_moves
from clusterlab.live.session import Session


def _downloads(session: Session) -> list[Download]:
    try:
        comparison = Comparison.of(session.workspace)
    except NothingToCompare:
        return []
    result = comparison.in_detail(session.workspace.settings.compared)
    title = f"{result.method.capitalize()} clusters"
    return downloads.cluster_files(title, session.workspace.data, comparison.space, result.labels)


LAB = Lab(
    address="compare",
    folder=__package__,
    title="Compare",
    about="Try every method on the same data",
    settings=CompareSettings,
    scene=compare_scene,
    example="moons",
    actions=[actions.step_method],
    controls=[
        data.data,
        data.distances_or(data.standardize, data.columns),
        data.shortcut("cube"),
    ],
    tables={
        "Scores": tables.scores,
        "Clusters": tables.method_clusters,
        "Silhouettes": tables.silhouettes,
        "Distances": tables.heat_map_distances,
    },
    downloads=_downloads,
    clicker=by_moves("step_method"),
)
