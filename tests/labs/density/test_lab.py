import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.cluster import DBSCAN
from sklearn.metrics import adjusted_rand_score

from clustering import dbscan
from clusterlab.course.lessons.density import LESSON
from clusterlab.labs.density.growth import growth_of
from clusterlab.labs.density.run import DensityRun
from clusterlab.state.space import Space
from tests.own_tables import with_table
from tests.samples import random_table
from tests.visiting import Visitor, opened

BETWEEN = "points=10_14_15_16_17_3_4_5_6.5_40&eps=4"


def said(visitor):
    clustering = visitor.scene["clustering"]
    return clustering["frames"][clustering["position"]]["sentence"]


@pytest.mark.parametrize("data", ["moons", "rings", "moons&seed=5"])
def test_the_suggested_eps_finds_the_shapes(data):
    visitor = Visitor("density", f"data={data}")
    labels = visitor.scene["clustering"]["found"]["labels"]
    assert adjusted_rand_score(Space.of(visitor.workspace).classes, labels) == 1


def test_the_picture_the_table_and_the_download_hold_scikit_learns_clusters():
    visitor = Visitor("density", "data=penguins&standardize=1&eps=0.6&min_points=5")
    points = Space.of(visitor.workspace).points
    expected = (DBSCAN(0.6, min_samples=5).fit_predict(points) + 1).tolist()
    table = visitor.table("Neighbours").dropna()
    assert visitor.scene["clustering"]["found"]["labels"] == table["Cluster"].tolist() == expected
    assert table["Neighbours"].tolist() == (cdist(points, points) <= 0.6).sum(axis=1).tolist()
    assert ((table["Core from ε"] <= 0.6) == (table["Kind"] == "core")).all()
    rows = visitor.download("clusters.csv").decode().splitlines()[1:]
    assert [int(row.split(",")[-1]) for row in rows] == expected


@pytest.mark.parametrize(
    ("point", "words"),
    [
        (2, "holds 5 points, itself included. That is at least 4, so it is a core point."),
        (1, "fewer than 4, but it is in the circle of core point 2, so it is a border point."),
        (10, "holds only itself. That is fewer than 4, and it is in no core point’s circle"),
    ],
)
def test_a_selected_point_counts_its_neighbours(point, words):
    assert words in said(Visitor("density", f"{BETWEEN}&point={point}"))


def test_a_border_point_that_could_join_two_clusters_is_named():
    [note] = Visitor("density", BETWEEN).scene["clustering"]["notes"]
    assert note.startswith("Border point 1 is within reach of clusters 1 and 2.")


@pytest.mark.parametrize("query", ["data=moons", "data=unequal-blobs&eps=0.4", BETWEEN])
def test_each_point_joins_as_soon_as_a_core_point_of_its_cluster_has(query):
    run = DensityRun.of(opened("density", query))
    (labels, core), joins = (run.result.labels, run.result.core), growth_of(run).joins_at
    assert ((joins > 0) == (labels > 0)).all()
    assert (np.diff(labels[np.argsort(joins)]) >= 0).all()
    for point in np.flatnonzero(labels):
        own = labels == labels[point]
        if point != np.flatnonzero(own & core)[0]:
            finders = [other for other in run.neighbours_of(point) if own[other] and core[other]]
            assert joins[point] == 1 + min(joins[other] for other in finders if other != point)


def test_the_clicker_grows_the_clusters_and_a_new_eps_ends_the_growing():
    visitor, story = Visitor("density", BETWEEN), []
    for _ in range(6):
        visitor.ask("grow", move="next")
        story.append(said(visitor))
    assert story[0].startswith("Point 2 is a core point with no cluster, so it starts cluster 1.")
    assert story[1].startswith("Points 1, 3, 4 and 5 join cluster 1.")
    assert [text.endswith("complete, with 5 points.") for text in story[:2]] == [False, True]
    assert story[4].startswith("Core points that lie")
    assert visitor.refreshed().workspace.settings.grown == 1
    visitor.ask("step_eps", move="larger")
    assert (visitor.workspace.settings.grown, visitor.workspace.settings.eps > 4) == (None, True)
    for _ in range(40):
        visitor.ask("step_eps", move="smaller")
    assert visitor.workspace.settings.eps == visitor.scene["clustering"]["limits"]["least"]


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("data=empty", "no points yet"),
        ("points=1,1_1,1", "in the same place"),
        ("data=us-cities", "holds distances"),
        ("data=moons&eps=0.001", "no circle holds 4 points"),
        ("points=1,1_2,2", "there are only 2"),
        ("points=1,1_1,1_1,1_1,1_5,5_5,5_5,5_5,5", "share a cluster"),
        ("points=1_2_9&min_points=1&grown=99", "share a cluster"),
        ("data=moons&eps=1e150", "one cluster"),
    ],
)
def test_awkward_input_gets_a_sentence(query, words):
    visitor = Visitor("density", query).unfold(download=True, table="Neighbours")
    assert words in (visitor.scene["problem"] or said(visitor))
    visitor.ask("grow", move="next")


@pytest.mark.parametrize(
    ("name", "text"), [("eps", "0"), ("eps", "wide"), ("min_points", "2.5"), ("min_points", "51")]
)
def test_a_bad_value_is_refused_and_nothing_is_lost(name, text):
    visitor = Visitor("density", BETWEEN)
    before = visitor.workspace
    visitor.ask("type_setting", name=name, text=text)
    assert (len(visitor.notices), visitor.workspace) == (1, before)


def test_eps_goes_with_the_units_and_stays_through_an_edit_and_a_trip():
    visitor = Visitor("density", "data=moons&eps=0.3&point=5")
    visitor.ask("delete_point", index=0)
    settings = visitor.go("tree").go("density").workspace.settings
    assert (settings.eps, settings.point) == (0.3, 4)
    visitor.ask("change", standardize=True)
    assert visitor.scene["clustering"]["suggested"]


def test_many_points_are_clustered_whole_and_the_limit_on_growing_is_said():
    clustering = with_table("density", random_table(2_001, 2)).scene["clustering"]
    assert (len(clustering["found"]["labels"]), clustering["ranges"]) == (2_001, None)
    assert "up to 2,000 points" in clustering["about_picture"]


def test_no_eps_finds_the_three_groups_of_the_lessons_last_step():
    points = Space.of(opened("density", LESSON.steps[-1].set_up)).points
    groups = np.arange(len(points)) * 3 // len(points)
    for eps in np.unique(cdist(points, points))[1::3]:
        labels = dbscan(points, eps, 4).labels
        found = [np.bincount(labels[groups == group]).argmax() for group in range(3)]
        assert len(set(found) - {0}) < 3
