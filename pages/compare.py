"""Every method on the same data: they find different groups, and a score can mislead."""

import streamlit as st

from clusterlab.exports.downloads import compare_downloads
from clusterlab.space import Space
from clusterlab.views import controls, picture_tables, result_tables
from clusterlab.views.compare import compare_scene
from clusterlab.views.compare_detail import closer_look
from clusterlab.views.header import header
from clusterlab.views.live import live_view
from clusterlab.views.widgets import setting
from clusterlab.visit import open_session

session = open_session(example="moons")
header(session, "compare", compare_downloads)

with controls.control_row():
    controls.data_picker(session)
    space = Space.of(session.workspace, takes_distances=True)
    if space.is_square:
        st.toggle("Read the table as distances", **setting(session, "distances"))
    if not space.as_distances:
        controls.standardize_switch(session)
        controls.column_picker(session)
    controls.example_offer(session)
    controls.data_shortcuts(session, "cube")

live_view("compare", session, compare_scene)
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
