import json
from html import unescape

import numpy as np
import pytest
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist
from sklearn.metrics import adjusted_rand_score, silhouette_score

from clustering import METHODS, hub_cluster
from clusterlab.labs.compare import figures
from clusterlab.labs.compare import story as compare_story
from clusterlab.labs.compare.comparison import Comparison
from clusterlab.labs.compare.scene import compare_scene
from clusterlab.live.session import Session
from clusterlab.runs.hub_run import MAX_HUBS
from clusterlab.runs.tree_run import Cut
from clusterlab.state.workspace import History
from tests.app.test_pages import page, said, workspace
from tests.app.workspaces import HOSTILE, opened, own, points_query, random_table, session_at


def compared(query):
    return Comparison.of(opened(query))


def unfolded(app):
    app.session_state["closer-look"] = True
    app.run()
    assert not app.exception
    return app


def test_the_page_opens_on_a_score_that_prefers_the_wrong_groups():
    app = page("compare")
    comparison = Comparison.of(workspace(app))
    single, *others = (comparison.results[method] for method in (*METHODS, "hubs"))
    assert single.agreement == 1
    assert all(o.agreement < 0.6 and o.silhouette > single.silhouette for o in others)
    assert "wrong groups" in compare_story.verdict(comparison)
    assert "A closer look at Single" in said(unfolded(app))


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("blobs", "All 8 methods agree"),
        ("unequal-blobs", "picks well"),
        ("iris", "a little better"),
        ("rings", "wrong groups"),
        ("ruspini&groups=7", "only a hint"),
    ],
)
def test_the_finding_follows_the_data(data, words):
    comparison = compared(f"data={data}")
    assert words in compare_story.headline(comparison) + compare_story.verdict(comparison)


def test_the_scores_match_scipy_and_scikit_learn():
    comparison = compared("data=penguins&standardize=1")
    points, classes = comparison.space.points, comparison.space.classes
    for method in METHODS:
        result, Z = comparison.results[method], hierarchy.linkage(points, method)
        assert result.cophenetic == pytest.approx(hierarchy.cophenet(Z, pdist(points))[0])
        assert result.silhouette == pytest.approx(silhouette_score(points, result.labels))
        assert result.agreement == pytest.approx(adjusted_rand_score(classes, result.labels))


@pytest.mark.parametrize("data", ["eight-points", "us-cities", "iris"])
def test_the_clusters_are_those_of_the_tree_page(data):
    for method, result in compared(f"data={data}&groups=3").results.items():
        if method != "hubs":
            cut = Cut.of(opened(f"data={data}&method={method}&criterion=maxclust&maxclust=3"))
            assert adjusted_rand_score(cut.labels, result.labels) == 1


@pytest.mark.parametrize("first", [1, 2, 3, 4, 5])
def test_the_hubs_start_from_the_students_first_hub_and_set_the_number_of_groups(first):
    comparison = compared(f"data=five-points&first={first}")
    expected = hub_cluster(comparison.space.points, first - 1)
    assert comparison.results["hubs"].labels.tolist() == expected.labels.tolist()
    assert comparison.groups == len(expected.hubs)


def test_a_cluster_has_the_colour_of_its_class_in_every_picture():
    comparison = compared("data=blobs")
    assert all((r.labels == comparison.classes).all() for r in comparison.results.values())
    finer = compared("data=iris&groups=5")
    assert finer.results["average"].labels[0] == finer.classes[0]


def test_agreement_leaves_out_points_of_unknown_class():
    table = own({"x": [0, 1, 2, 10, 11, 12], "kind": ["a", "a", "", "b", "b", ""]})
    comparison = Comparison.of(table.but(classes="kind", names=""))
    assert (comparison.groups, comparison.results["ward"].agreement) == (2, 1)
    assert "leaves out 2 points" in " ".join(compare_story.notes(comparison))


def test_the_silhouettes_of_matlabs_fourth_example_are_exact():
    results = compared("data=cube&groups=4").results
    assert compare_story.score(results["single"].silhouette) == "−0.14"
    points, some = opened("data=cube").data.values, range(0, 20_000, 997)
    for result in results.values():
        for point in some:
            lengths, own = np.linalg.norm(points - points[point], axis=1), result.labels[point]
            means = {k: lengths[result.labels == k].mean() for k in np.unique(result.labels)}
            size = (result.labels == own).sum()
            within, between = means.pop(own) * size / (size - 1), min(means.values())
            expected = (between - within) / max(between, within)
            assert result.silhouettes[point] == pytest.approx(expected)


def test_no_method_is_praised_when_none_finds_the_classes():
    table = own({"x": [0, 1, 2, 3, 10, 11, 12, 19], "kind": [*"abababab"]})
    comparison = Comparison.of(table.but(classes="kind", names="", groups=3))
    assert "None matches the known classes well" in compare_story.verdict(comparison)


def test_one_known_class_is_not_called_none():
    table = own({"x": [0, 1, 5], "kind": [*"aaa"]}).but(classes="kind", names="")
    assert "only one known class" in compare_story.about_classes(Comparison.of(table))


def test_a_table_of_distances_has_no_hubs_and_says_why():
    scene = compare_scene(session_at("data=us-cities&compared=hubs"))
    assert "needs points" in json.loads(scene["comparison"].text)["tiles"][0]["missing"]
    assert scene["compared"] in METHODS


def test_pictures_that_look_like_lines_are_explained():
    assert "Try Standardize" in compare_scene(session_at("data=penguins"))["thin"]
    assert compare_scene(session_at("data=penguins&standardize=1"))["thin"] == ""


def test_a_tie_that_leaves_one_cluster_is_explained():
    comparison = compared("data=eight-points&groups=2")
    assert comparison.results["single"].silhouette is None
    assert "at most 2 clusters" in compare_story.about_groups(comparison)
    assert "fewer than 2 clusters" in " ".join(compare_story.notes(comparison))


def test_wide_data_stops_the_hubs_and_thins_the_plots():
    comparison = Comparison.of(own(random_table(400, 200)))
    space, result = comparison.space, comparison.results["hubs"]
    assert (result.count, comparison.groups) == (MAX_HUBS, 12)
    assert "stopped" in compare_story.notes(comparison)[0]
    assert len(figures.heat_map(space, result.labels, result.order).data[0].z) == 200
    bars = figures.silhouette_plot(space, result.labels, np.arange(400), result.silhouettes)
    assert len(bars.data[0].x) == 300


def test_the_heat_map_is_in_the_trees_order():
    comparison = compared("points=0_10_1_12&groups=2")
    result = comparison.results["single"]
    cells = figures.heat_map(comparison.space, result.labels, result.order).data[0]
    assert cells.x == ("1", "3", "2", "4")
    assert np.array(cells.z)[0].tolist() == [0, 1, 10, 12]


@pytest.mark.parametrize(
    ("query", "charts"),
    [
        ("data=empty", 0),
        ("points=1,1", 0),
        ("points=1,1_1,1&standardize=1", 0),
        ("data=iris&points=", 0),
        ("points=1,1_2,2&groups=12", 2),
        ("points=1,1_1,1_1,1_5,5_5,5&groups=4&compared=hubs", 2),
        ("points=1,0,0_2,0,0_9,0,0&standardize=1", 2),
        ("points=1,2,3,4_2,2,2,2", 2),
        ("data=three-pairs", 2),
        ("data=us-cities", 2),
        ("data=eight-points&groups=2&compared=single", 1),
        ("data=iris&columns=1,2,4", 2),
    ],
)
def test_awkward_data_gets_the_plots_that_it_can_have(query, charts):
    app = page("compare", query)
    assert len(unfolded(app).get("plotly_chart")) == charts
    assert ("problem" in compare_scene(app.session_state.session)) == (charts == 0)


def test_too_many_rows_are_offered_a_sample():
    scene = compare_scene(Session(History(own(random_table(5_001, 7)))))
    assert "5,001 rows" in scene["problem"]
    assert json.loads(scene["board"].text)["sample"] == 2_000


@pytest.mark.parametrize("text", [*HOSTILE, "&amp; %{x} #000001"])
def test_plain_text_has_nothing_for_plotly_to_read(text):
    assert not set(figures.plain(text)) & set("<>$%")
    assert "#000001" not in figures.plain(text)
    assert unescape(figures.plain(text)) == text


def test_names_and_headings_reach_no_plot_as_markup():
    columns = {"<b>x</b>": [1, 2, 9], "y": [3, 1, 7], "z": [0, 2, 5]}
    table = own(columns | {"name": ["<b>one</b>", "<br>", "<i>three"]}).but(names="name")
    comparison = Comparison.of(table)
    space, result = comparison.space, comparison.results["ward"]
    bars = figures.silhouette_plot(space, result.labels, np.arange(3), result.silhouettes)
    cells = figures.heat_map(space, result.labels, result.order)
    labels = (bars.layout.yaxis.ticktext, bars.data[0].hovertext, cells.data[0].x, cells.data[0].y)
    for texts in labels:
        assert "<" not in "".join(texts)
        assert "1 <b>one</b>" in map(unescape, texts)


def test_large_tied_data_gets_the_tree_pages_clusters(monkeypatch):
    monkeypatch.setattr("clustering.merges._FEWEST_WITH_OWN_TIES", 60)
    monkeypatch.setattr("clustering.merges._FEWEST_WITHOUT_MATRIX", {"ward": 60, "single": 60})
    grid = points_query([(x, y) for x in range(9) for y in range(9)])
    results = Comparison.of(opened(f"{grid}&groups=5")).results
    for method in ("single", "ward"):
        cut = Cut.of(opened(f"{grid}&method={method}&criterion=maxclust&maxclust=5"))
        assert results[method].order.tolist() == cut.run.tree.order.tolist()
