import ast
import csv
import io
import subprocess
import sys

import numpy as np
import pytest

from clustering import kmeans
from clusterlab.exports import scripts
from clusterlab.live.lab import Download
from clusterlab.runs.hub_run import HubRun
from clusterlab.runs.tree_run import Cut
from clusterlab.state.space import Space
from clusterlab.tables import read_table
from tests.cases import ROOT
from tests.own_tables import ODD, with_table
from tests.samples import HOSTILE
from tests.visiting import Visitor, opened


def offered(visitor):
    return visitor.session.lab.downloads(visitor.session)


def made(downloads, name):
    return next(file for file in downloads if file.file_name == name).make()


def run_script(downloads, name, folder):
    for file in downloads:
        if file.file_name in (name, "points.csv"):
            content = file.make()
            (folder / file.file_name).write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )
    setup = f"import runpy, sys; sys.path.insert(0, {str(ROOT)!r}); runpy.run_path({name!r})"
    printed = subprocess.check_output([sys.executable, "-c", setup], cwd=folder, text=True)
    return ast.literal_eval(printed.split("clusters:")[1].strip())


@pytest.mark.parametrize(
    "query",
    [
        "data=iris&columns=1,3&standardize=1&metric=minkowski&p=1.5&cutoff=1.1&depth=3",
        "data=us-cities&method=complete&maxclust=3",
        "data=landsat&sample=400&method=ward",
        None,
    ],
    ids=["iris", "distances", "sample", "odd names"],
)
def test_the_python_script_reproduces_the_cut(query, tmp_path):
    visitor = Visitor("tree", query) if query else with_table("tree", ODD)
    printed = run_script(offered(visitor), "tree.py", tmp_path)
    assert printed == Cut.of(visitor.workspace).labels.tolist()


@pytest.mark.parametrize(
    "query",
    [
        "first=7&step=3",
        "first=7&step=last&hub_choices=8",
        "data=penguins&standardize=1&first=9&step=last",
    ],
)
def test_the_python_script_reproduces_the_hubs_so_far(query, tmp_path):
    run = HubRun.of(opened("hubs", query))
    printed = run_script(offered(Visitor("hubs", query)), "hubs.py", tmp_path)
    assert printed == run.settled(run.position)[-1].labels.tolist()


def test_the_python_scripts_reproduce_dbscan_and_k_means(tmp_path):
    visitor = Visitor("density", "data=iris&standardize=1&eps=0.5")
    printed = run_script(offered(visitor), "density.py", tmp_path)
    assert printed == visitor.scene["clustering"]["found"]["labels"]
    space, start = Space.of(visitor.workspace), np.eye(4)[:3]
    script = Download("Code", "Python", "k.py", lambda: scripts.k_means_python(space, start))
    assert run_script([script], "k.py", tmp_path) == kmeans(space.points, start).labels.tolist()


def test_the_matlab_calls_match_the_settings():
    visitor = Visitor(
        "tree", "data=iris&standardize=1&metric=chebychev&criterion=distance&cutoff=1.5"
    )
    lines = made(offered(visitor), "cut_tree.m").splitlines()
    assert lines[lines.index("];") + 1 : lines.index("else")] == [
        "X = zscore(X,1);  % divides by n",
        "Y = pdist(X,'chebychev');",
        "Z = linkage(Y,'average');",
        "if ~inOctave",
        "  T = cluster(Z,'Cutoff',1.5,'Criterion','distance')",
    ]


@pytest.mark.parametrize(("name", "comment"), [("tree.py", "#"), ("cut_tree.m", "%")])
def test_a_heading_cannot_leave_its_comment(name, comment):
    (line,) = (
        line
        for line in made(offered(with_table("tree", ODD)), name).splitlines()
        if "import os" in line
    )
    assert line.startswith(comment)


def rows_of(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_the_csv_keeps_every_row_in_place_and_starts_no_formula():
    head, *rows = rows_of(
        made(offered(with_table("tree", ODD, criterion="maxclust")), "clusters.csv")
    )
    assert head == ["name", HOSTILE[4], "'=1+2", "point", "cluster"]
    assert [row[0] for row in rows] == [*HOSTILE[:2], "'=1+2", "'@SUM(A1)", *HOSTILE[4:]]
    assert [row[1] for row in rows] == ["1", "2", "", "-8", "9", "30"]
    assert [row[3] for row in rows] == ["1", "2", "", "3", "4", "5"]
    assert [bool(row[4]) for row in rows] == [True, True, False, True, True, True]


def test_the_workbook_holds_the_clusters_too():
    table = read_table(made(offered(Visitor("tree", "")), "clusters.xlsx"))
    assert table.numbers["cluster"].tolist() == Cut.of(opened("tree")).labels.tolist()


def test_z_on_merges_follows_the_students_choice_in_a_tie():
    _, first, *_ = rows_of(made(offered(Visitor("merges", "merge_choices=4,5")), "Z.csv"))
    assert first == ["4", "5", "1"]


def test_z_is_written_to_the_last_bit():
    _, *rows = rows_of(made(offered(Visitor("tree", "")), "Z.csv"))
    assert np.array(rows, dtype=float).tolist() == Cut.of(opened("tree")).run.Z.tolist()


@pytest.mark.parametrize(
    ("page", "query", "caption"),
    [
        (
            "density",
            "grown=3",
            "150 points at step 3 of their clustering, by DBSCAN with ε = 0.54 and at least 4 "
            "points. Core points are filled, border points are hollow, and crosses are noise.",
        ),
        ("hubs", "", "8 points."),
        ("hubs", "first=1&step=3", "8 points and 3 hubs, with R = 4.552."),
        (
            "tree",
            "cutoff=1&depth=3",
            "8 points in 3 clusters, by average linkage on Euclidean distances. "
            "The tree is cut where the inconsistency coefficient is 1 or more, at depth 3.",
        ),
        (
            "tree",
            "data=us-cities&method=single&criterion=distance&cutoff=9000",
            "10 points in 1 cluster, by single linkage on the table's distances. "
            "The tree is cut at height 9,000.",
        ),
    ],
)
def test_a_picture_says_how_it_was_made(page, query, caption):
    pictures = [file for file in offered(Visitor(page, query)) if file.make is None]
    assert {file.caption for file in pictures} == {caption}
