"""Change one attribute's units, and compare raw clusters with standardized ones."""

from clusterlab.views import controls, picture_tables, result_tables
from clusterlab.views.header import header
from clusterlab.views.live import live_view
from clusterlab.views.point_table import point_table
from clusterlab.views.scaling import scaling_scene
from clusterlab.visit import open_session

session = open_session(example="towns")
header(session, "scaling")

with controls.control_row():
    controls.data_picker(session)
    controls.scaling_pickers(session)
    controls.column_picker(session)
    controls.example_offer(session)
    if session.workspace.data.source == "towns":
        controls.data_shortcuts(session, "penguins")

live_view("scaling", session, scaling_scene)

result_tables.table_tabs(
    session,
    "scaling",
    {
        "Points": point_table,
        "Standardized": result_tables.standardized_table,
        "Clusters": picture_tables.scaled_clusters,
    },
)
