"""Build a cluster tree and cut it, as MATLAB's `cluster` does."""

from clusterlab.controls import data as controls
from clusterlab.controls import listings as result_tables
from clusterlab.exports.downloads import tree_downloads
from clusterlab.labs.tree.scene import tree_scene
from clusterlab.shell.answer import live_view
from clusterlab.shell.menus import header
from clusterlab.views.point_table import point_table
from clusterlab.visit import open_session

session = open_session(example="eight-points")
header(session, "tree", tree_downloads)

row = [
    controls.data,
    controls.method,
    controls.distances_or(controls.standardize, controls.metric, controls.columns),
    controls.matlab_examples,
]
live_view("tree", session, tree_scene, row)

result_tables.table_tabs(
    session,
    "tree",
    {
        "Points": point_table,
        "Standardized": result_tables.standardized_table,
        "Z (merges)": result_tables.linkage_table,
        "Inconsistency": result_tables.inconsistency_table,
        "T (clusters)": result_tables.cluster_table,
        "Cutoffs": result_tables.cutoff_table,
    },
)
