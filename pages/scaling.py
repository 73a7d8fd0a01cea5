"""Change one attribute's units, and compare raw clusters with standardized ones."""

from clusterlab.controls import data as controls
from clusterlab.controls import listings as result_tables
from clusterlab.labs.scaling.scene import scaling_scene
from clusterlab.shell.answer import live_view
from clusterlab.shell.menus import header
from clusterlab.views import picture_tables
from clusterlab.views.point_table import point_table
from clusterlab.visit import open_session

session = open_session(example="towns")
header(session, "scaling")

row = [
    controls.data,
    controls.attribute,
    controls.method,
    controls.groups,
    controls.columns,
    controls.example_offer,
    controls.shortcut("penguins", only_from="towns"),
]
live_view("scaling", session, scaling_scene, row)

result_tables.table_tabs(
    session,
    "scaling",
    {
        "Points": point_table,
        "Standardized": result_tables.standardized_table,
        "Clusters": picture_tables.scaled_clusters,
    },
)
