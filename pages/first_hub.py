"""Run the hub algorithm from every first hub at once."""

from clusterlab.controls import data as controls
from clusterlab.controls import listings as result_tables
from clusterlab.labs.first_hub.scene import first_hub_scene
from clusterlab.shell.answer import live_view
from clusterlab.shell.menus import header
from clusterlab.views import picture_tables
from clusterlab.views.point_table import point_table
from clusterlab.visit import open_session

session = open_session(example="five-points")
header(session, "first-hub")

row = [
    controls.data,
    controls.standardize,
    controls.columns,
    controls.example_offer,
]
live_view("first_hub", session, first_hub_scene, row)

result_tables.table_tabs(
    session,
    "first-hub",
    {
        "Points": point_table,
        "Starts": picture_tables.starts,
        "Clusters": picture_tables.outcome_clusters,
    },
)
