"""Build a cluster tree and cut it, as MATLAB's `cluster` does."""

from collections.abc import Iterator
from functools import partial

from clusterlab.controls import data, linkage, listings
from clusterlab.exports import captions, downloads, notebook_methods, scripts
from clusterlab.exports.notebook import notebook_file
from clusterlab.labs.tree import actions, tables
from clusterlab.labs.tree.matlab_examples import EXAMPLES
from clusterlab.labs.tree.scene import tree_scene
from clusterlab.labs.tree.settings import TreeLabSettings
from clusterlab.live.fields import Button, Control, Group
from clusterlab.live.lab import Download, Lab, by_moves
from clusterlab.live.session import Session
from clusterlab.profiles.settings import cluster_names, name_cluster
from clusterlab.runs.tree_run import Cut, NoTree


def _matlab_examples(session: Session) -> Iterator[Control]:
    buttons = [
        Button(
            f"example-{number}",
            f"Example {number}: {example.title}",
            "load_example",
            {"number": number},
        )
        for number, example in enumerate(EXAMPLES, 1)
    ]
    if session.shows("data"):
        about = "The examples in MATLAB's documentation of cluster, checked against our results."
        yield Group("matlab", "MATLAB", buttons, "menu", about)


def _downloads(session: Session) -> list[Download]:
    try:
        cut = Cut.of(session.workspace)
    except NoTree:
        return []
    space, caption = cut.run.space, captions.of_cut(cut)
    names = cluster_names(session.workspace.settings, cut.labels)
    return [
        *downloads.cluster_files("Clusters", session.workspace.data, space, cut.labels, names),
        downloads.merges_file(cut.run),
        *downloads.pictures("Board", caption),
        *downloads.pictures("Tree", caption),
        notebook_file(session.workspace, space, partial(notebook_methods.tree, cut), names),
        Download("Code", "Python", "tree.py", partial(scripts.tree_python, cut)),
        Download("Code", "MATLAB", "cut_tree.m", partial(scripts.tree_matlab, cut)),
        *downloads.points_file(space),
    ]


LAB = Lab(
    address="tree",
    folder=__package__,
    title="Tree",
    about="Cut the tree into clusters",
    settings=TreeLabSettings,
    scene=tree_scene,
    actions=[
        actions.cut_by,
        actions.load_data,
        actions.step_cut,
        actions.load_example,
        name_cluster,
    ],
    controls=[
        data.data,
        linkage.method,
        data.distances_or(data.standardize, linkage.metric, data.columns),
        _matlab_examples,
    ],
    tables={
        "Points": listings.points,
        "Standardized": listings.standardized,
        "Merges": tables.linkage_table,
        "Inconsistency": tables.inconsistency_table,
        "Clusters": tables.cluster_table,
        "Cutoffs": tables.cutoffs,
    },
    downloads=_downloads,
    clicker=by_moves("step_cut"),
)
