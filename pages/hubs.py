"""Step through the hub algorithm, one hub at a time."""

from clusterlab.controls import data as controls
from clusterlab.controls import listings as result_tables
from clusterlab.exports.downloads import hubs_downloads
from clusterlab.labs.hubs.scene import hubs_scene
from clusterlab.shell.answer import live_view
from clusterlab.shell.menus import header
from clusterlab.views import picture_tables
from clusterlab.views.point_table import point_table
from clusterlab.visit import open_session

session = open_session(example="eight-points")
header(session, "hubs", hubs_downloads)

row = [
    controls.data,
    controls.first_hub,
    controls.predict,
    controls.standardize,
    controls.columns,
]
live_view("hubs", session, hubs_scene, row)

result_tables.table_tabs(
    session,
    "hubs",
    {
        "Points": point_table,
        "Standardized": result_tables.standardized_table,
        "Distances": result_tables.hub_distances,
        "R": picture_tables.radii,
    },
)
