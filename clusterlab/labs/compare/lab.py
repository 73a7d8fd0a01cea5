"""Every method on the same data: they find different groups, and a score can mislead."""

from clusterlab.controls import data
from clusterlab.labs.compare import actions, tables
from clusterlab.labs.compare.downloads import downloads
from clusterlab.labs.compare.scene import compare_scene
from clusterlab.labs.compare.settings import CompareSettings
from clusterlab.live.lab import Lab, by_moves
from clusterlab.profiles.settings import name_cluster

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
    downloads=downloads,
    clicker=by_moves("step_method"),
)
