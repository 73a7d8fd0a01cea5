"""The notebooks' code, run in this process. tests/programs/check_jupyter.py runs it in Jupyter."""

import json
from functools import partial

import numpy as np
import plotly.graph_objects as go
import pytest

from clustering import METHODS, METRICS
from clusterlab.exports import notebook_methods
from clusterlab.exports.notebook import notebook_file
from clusterlab.state.space import Space
from tests.own_tables import ODD, with_table
from tests.samples import HOSTILE, random_table
from tests.visiting import Visitor, opened

SAME = "These are the same clusters as in Cluster Lab."


def notebook_of(visitor):
    return visitor.download("clusters.ipynb").decode()


def run(notebook, until="## The picture"):
    names = {}
    for cell in json.loads(notebook)["cells"]:
        if cell["source"] == until:
            break
        if cell["cell_type"] == "code":
            exec(cell["source"], names)
    return names


@pytest.mark.parametrize(
    ("page", "query"),
    [
        ("hubs", "first=1&step=last"),
        ("hubs", "first=1&step=1"),
        ("hubs", "first=7&step=last&hub_choices=8"),
        ("hubs", "data=penguins&standardize=1&first=9&step=last"),
        ("hubs", "data=personality&first=1&step=6"),
        ("tree", "data=three-pairs&method=single&cutoff=0.9"),
        ("tree", "data=three-pairs&method=single&criterion=distance&cutoff=1"),
        ("tree", "data=two-blobs&cutoff=1.1&depth=3"),
        ("tree", "data=us-cities&method=complete&maxclust=3"),
        ("tree", "data=landsat&sample=300&method=ward&standardize=1&maxclust=4"),
        ("tree", "points=1,5_2,5_9,5&standardize=1&maxclust=2"),
        ("k-means", "data=penguins&standardize=1&draw=3&k_step=last"),
        *(("compare", f"compared={one}") for one in ("hubs", "k-means", "dbscan", "ward")),
        ("compare", "data=us-cities&compared=average"),
        ("density", "data=unequal-blobs"),
        ("density", "data=iris&eps=0.3&min_points=3"),
        ("density", "data=old-faithful&standardize=1&eps=0.001"),
    ],
)
def test_it_finds_the_apps_clusters(page, query, capsys):
    run(notebook_of(Visitor(page, query)))
    assert SAME in capsys.readouterr().out


@pytest.mark.parametrize(
    "choice", [{"method": one} for one in METHODS] + [{"metric": one} for one in METRICS], ids=str
)
def test_scipy_measures_and_merges_as_the_app_does(choice, capsys):
    table = random_table(60, 6).round(1).clip(0) + np.eye(6)[0]
    table = table if choice.get("metric") in ("hamming", "jaccard") else random_table(60, 6)
    visitor = with_table("tree", table, criterion="maxclust", maxclust=4, **choice)
    run(notebook_of(visitor))
    said = capsys.readouterr().out
    assert SAME in said or (choice.get("metric") == "spearman" and "distances tie" in said)


def k_means_notebook(query, start):
    workspace = opened("hubs", query)
    space = Space.of(workspace)
    method = partial(notebook_methods.k_means, space, np.array(start, dtype=float))
    return notebook_file(workspace, space, method).make()


def test_k_means_starts_from_the_same_centres(capsys):
    run(k_means_notebook("data=ruspini", [[10.3, 60], [20, 65.7], [100, 100]]))
    assert SAME in capsys.readouterr().out


def test_a_difference_is_put_down_to_a_tie_only_where_there_is_one(capsys):
    run(notebook_of(Visitor("tree", "points=0_1_3_4_2&method=complete&maxclust=2")))
    run(k_means_notebook("points=0_1_5_6", [[3], [90]]))
    said = capsys.readouterr().out
    assert (said.count("differ from"), "distances tie" in said) == (2, True)
    assert "a centre had no points" in said
    run(notebook_of(Visitor("density", "data=moons&eps=0.5432")).replace("0.5432", "0.2345"))
    said = capsys.readouterr().out
    assert ("differ from" in said, "tie" in said) == (True, False)


@pytest.mark.parametrize("page", ["tree", "density"])
def test_the_whole_table_arrives_and_its_text_stays_text(page, monkeypatch, capsys):
    figures = []
    monkeypatch.setattr(go.Figure, "show", lambda figure: figures.append(figure.to_dict()))
    odd = ODD | {"<b>note": ["007", "NA", "", "a\rb", "'''\\", "é\u2028"]}
    visitor = with_table(page, odd, names="name", classes="")
    if page == "density":
        visitor.ask("change", eps=3, min_points=2)
        visitor.ask("name_cluster", point=1, name=HOSTILE[0])
    notebook = notebook_of(visitor)
    names = run(notebook, until=None)
    assert SAME in capsys.readouterr().out
    table = names["table"].astype(object).fillna("")
    assert table.to_dict("list") == odd | {HOSTILE[4]: [1, 2, "", -8, 9, 30]}
    assert names["profiles"]["size"].sum() == 5
    assert ("<img" in str(figures), "&lt;img" in str(figures)) == (False, True)
    words = [cell["source"] for cell in json.loads(notebook)["cells"] if "outputs" not in cell]
    assert not any(text in "".join(words) for text in HOSTILE)


def test_hidden_classes_stay_out():
    assert "Adelie" in notebook_of(Visitor("density", "data=penguins"))
    assert "Adelie" not in notebook_of(Visitor("density", "data=penguins&hide_classes=1"))
