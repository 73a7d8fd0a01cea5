"""Every method on the same data: they find different groups, and a score can mislead."""

from clusterlab.exports.downloads import compare_downloads
from clusterlab.views import controls, picture_tables, result_tables
from clusterlab.views.compare import compare_scene
from clusterlab.views.compare_detail import closer_look
from clusterlab.views.header import header
from clusterlab.views.live import live_view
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
