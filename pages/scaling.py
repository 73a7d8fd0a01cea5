"""Change one attribute's units, and compare raw clusters with standardized ones."""

from clusterlab.views import controls, picture_tables, result_tables
from clusterlab.views.header import header
from clusterlab.views.live import live_view
from clusterlab.views.point_table import point_table
from clusterlab.views.scaling import scaling_scene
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
