"""Every method on the same data: they find different groups, and a score can mislead."""

from clusterlab.controls import data as controls
from clusterlab.controls import listings as result_tables
from clusterlab.exports.downloads import compare_downloads
from clusterlab.labs.compare.closer_look import closer_look
from clusterlab.labs.compare.scene import compare_scene
from clusterlab.shell.answer import live_view
from clusterlab.shell.menus import header
from clusterlab.views import picture_tables
from clusterlab.visit import open_session

session = open_session(example="moons")
header(session, "compare", compare_downloads)

row = [
    controls.data,
    controls.distances_or(controls.standardize, controls.columns),
    controls.example_offer,
    controls.shortcut("cube"),
]
live_view("compare", session, compare_scene, row)
closer_look(session)

result_tables.table_tabs(
    session,
    "compare",
    {
        "Scores": picture_tables.scores,
        "Clusters": picture_tables.method_clusters,
        "Silhouettes": picture_tables.silhouettes,
        "Distances": picture_tables.heat_map_distances,
    },
)
