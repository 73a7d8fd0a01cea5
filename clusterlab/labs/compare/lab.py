"""Every method on the same data: they find different groups, and a score can mislead."""

from clusterlab.controls import data
from clusterlab.exports import downloads
from clusterlab.labs.compare import actions, story, tables
from clusterlab.labs.compare.comparison import NothingToCompare
from clusterlab.labs.compare.scene import compare_scene
from clusterlab.labs.compare.settings import CompareSettings
from clusterlab.live.lab import Download, Lab, by_moves
from clusterlab.live.session import Session
from clusterlab.profiles.settings import cluster_names, name_cluster


def _downloads(session: Session) -> list[Download]:
    try:
        found = tables.in_detail(session)
    except NothingToCompare:
        return []
    workspace, title = session.workspace, f"{story.name(found.trial.method)} clusters"
    names = cluster_names(workspace.settings, found.labels)
    return downloads.cluster_files(title, workspace.data, found.trial.space, found.labels, names)


LAB = Lab(
    address="compare",
    folder=__package__,
    title="Compare",
    about="Which method finds the groups?",
    settings=CompareSettings,
    scene=compare_scene,
    example="moons",
    actions=[actions.pick_method, actions.step_method, actions.show_methods, name_cluster],
    controls=[
        data.data,
        data.distances_or(data.standardize, data.columns),
        data.shortcut("cube", only_from="moons"),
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
