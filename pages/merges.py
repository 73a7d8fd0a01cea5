"""Build a tree one merge at a time, beside its table of distances."""

from clusterlab.controls import data as controls
from clusterlab.controls import listings as result_tables
from clusterlab.exports.downloads import merges_downloads
from clusterlab.labs.merges.scene import merges_scene
from clusterlab.shell.answer import live_view
from clusterlab.shell.menus import header
from clusterlab.views.point_table import point_table
from clusterlab.visit import open_session

session = open_session(example="eight-points")
header(session, "merges", merges_downloads)

row = [
    controls.data,
    controls.method,
    controls.predict,
    controls.distances_or(controls.standardize, controls.metric, controls.columns),
    controls.shortcut("us-cities"),
]
live_view("merges", session, merges_scene, row)

result_tables.table_tabs(session, "merges", {"Points": point_table})
