"""The MATLAB script, run in Octave. It needs Debian's octave and octave-statistics."""

import subprocess
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from clustering import pdist
from clustering.distances import METRICS
from clustering.merges import EUCLIDEAN_METHODS, METHODS
from clusterlab.runs.tree_run import Cut
from clusterlab.shell.site import LABS
from tests.own_tables import with_table
from tests.samples import random_table
from tests.visiting import Visitor, opened


def counts():
    """Whole numbers whose Hamming and Jaccard distances all differ."""
    # No two pairs of these marks are equally far apart.
    marks = np.array([[0], [1], [4], [9], [15], [22], [32], [34]])
    return pd.DataFrame(1 + (np.arange(40) < marks)).add_prefix("c").assign(unused=0)


def own(table):
    return with_table("tree", table).workspace


def tree_downloads(workspace):
    session = Visitor("tree").session
    session.do(lambda _: replace(workspace, loaded=True))
    return LABS["tree"].downloads(session)


PLAIN = own(random_table(24, 3))
# The metrics that rank or count need many columns, or their distances tie.
WIDE, COUNTS = own(random_table(10, 90)), own(counts())
TABLES = {"spearman": WIDE, "hamming": COUNTS, "jaccard": COUNTS}


def run_in_octave(workspaces, folder, wanted):
    """The value of an expression after each workspace's script. One Octave runs them all."""
    calls = []
    for index, workspace in enumerate(workspaces):
        (folder / str(index)).mkdir()
        for file in tree_downloads(workspace):
            if file.file_name in ("cut_tree.m", "points.csv"):
                content = file.make()
                content = content if isinstance(content, bytes) else content.encode()
                (folder / str(index) / file.file_name).write_bytes(content)
        calls += [f"clear; cd {index}; source cut_tree.m; out = {wanted};"]
        calls += ["save -ascii -double out out; cd .."]
    (folder / "run_scripts.m").write_text("\n".join(calls))
    command = ["octave", "--no-gui", "--quiet", "--norc", "run_scripts.m"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return [np.loadtxt(folder / str(index) / "out") for index in range(len(workspaces))]


def groups(labels):
    return {tuple(np.flatnonzero(labels == label)) for label in labels}


def cuts_of(workspace):
    yield workspace.but(criterion="distance")
    yield workspace.but(criterion="maxclust", maxclust=4)
    yield workspace.but(criterion="inconsistent", depth=2, cutoff=0.9)
    yield workspace.but(criterion="inconsistent", depth=3, cutoff=1.2)


def test_every_method_metric_and_criterion_gives_the_apps_clusters(tmp_path):
    trees = [
        TABLES.get(metric, PLAIN).but(method=method, metric=metric)
        for method in METHODS
        for metric in (["euclidean"] if method in EUCLIDEAN_METHODS else METRICS)
    ]
    trees += [
        PLAIN.but(metric="minkowski", p=1.5, standardize=True),
        opened("tree", "data=us-cities&method=complete"),
        own(random_table(30, 70)),  # which is read from points.csv
    ]
    workspaces = [workspace for tree in trees for workspace in cuts_of(tree)]
    # Ties that a cut must not break, the ends of N's range, and the smallest tree.
    workspaces += [opened("tree", f"method=single&maxclust={n}") for n in range(1, 10)]
    workspaces += [
        opened("tree", "criterion=distance&cutoff=1"),
        opened("tree", "points=0,0_1,1&maxclust=2"),
    ]
    found = run_in_octave(workspaces, tmp_path, "T")
    differing = [
        workspace.settings.model_dump(exclude_defaults=True)
        for workspace, labels in zip(workspaces, found, strict=True)
        if groups(labels) != groups(Cut.of(workspace).labels)
    ]
    assert differing == []
    assert {len(groups(labels)) for labels in found} >= set(range(1, 9))


@pytest.mark.parametrize("name", ["mammal-milk", "iris"])
def test_spearman_on_few_columns_differs_only_in_the_order_of_its_ties(name, tmp_path):
    workspace = opened("tree", f"data={name}&metric=spearman&method=single&maxclust=5")
    cut = Cut.of(workspace)
    distances = pdist(cut.run.space.points, "spearman")
    (found,) = run_in_octave([workspace], tmp_path, "[Y T']")
    assert found[: len(distances)] == pytest.approx(distances, abs=1e-12)
    assert len(np.unique(distances.round(9))) < len(distances) / 10
    # No order of the ties can change what a level cut of single linkage gives.
    assert groups(found[len(distances) :]) == groups(cut.labels)
    assert "expect many ties" in (tmp_path / "0/cut_tree.m").read_text()
