import time
from dataclasses import replace
from html import unescape

import numpy as np
import pytest
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist
from sklearn.cluster import DBSCAN, KMeans
from sklearn.metrics import adjusted_rand_score, silhouette_samples, silhouette_score

from clustering import METHODS, hub_cluster
from clusterlab.drawing.looks import FIRST_CLASS_LOOK
from clusterlab.drawing.statistics import plain
from clusterlab.labs.compare import figures, methods, story
from clusterlab.labs.compare.comparison import Comparison
from clusterlab.labs.compare.methods import EVERY, USUAL, Trial, clusters_of, silhouettes_of
from clusterlab.runs.hub_run import MAX_HUBS
from clusterlab.runs.tree_run import Cut
from clusterlab.state.space import Space
from tests.own_tables import with_table
from tests.samples import HOSTILE, points_query, random_table
from tests.visiting import Visitor, opened


def compared(query):
    return Comparison.of(opened("compare", query))


def compared_table(columns, **settings):
    return Comparison.of(with_table("compare", columns, **settings).workspace)


def tiles(visitor):
    return {tile["method"]: tile for tile in visitor.scene["findings"]["tiles"]}


def test_the_page_opens_on_a_score_that_prefers_the_wrong_groups():
    visitor = Visitor("compare")
    scores = Comparison.of(visitor.workspace).scores
    assert scores["agreement"]["single"] == scores["agreement"]["dbscan"] == 1
    for other in ("hubs", "k-means", "average", "ward"):
        assert scores["agreement"][other] < 0.6
        assert scores["silhouette"][other] > scores["silhouette"]["single"]
    assert "wrong groups" in visitor.scene["findings"]["verdict"]
    assert visitor.unfold(more=["closer"]).scene["closer"][0]["title"].endswith("of DBSCAN")


def test_the_rarer_methods_and_scores_are_not_worked_out_until_they_are_asked_for(monkeypatch):
    built, build = set(), methods.TreeRun
    monkeypatch.setattr(methods, "TreeRun", lambda *by: built.add(by[1]) or build(*by))
    visitor = Visitor("compare", "data=moons&seed=4321")
    assert (tuple(tiles(visitor)), built) == (USUAL, {"single", "average", "ward"})
    visitor.ask("show_methods", every=True)
    assert (tuple(tiles(visitor)), len(tiles(visitor)["ward"]["scores"])) == (EVERY, 3)

    visitor = Visitor("compare", "compared=median")
    visitor.ask("step_method", move="back")
    assert (tuple(tiles(visitor)), visitor.workspace.settings.compared) == (EVERY, "centroid")
    visitor.ask("show_methods", every=False)
    assert tuple(tiles(visitor)) == USUAL


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("blobs&noise=0", "All 6 methods agree"),
        ("unequal-blobs", "picks well"),
        ("rings", "wrong groups"),
        ("ruspini&groups=7", "only a hint"),
    ],
)
def test_the_finding_follows_the_data(data, words):
    comparison = compared(f"data={data}")
    assert words in story.headline(comparison) + story.verdict(comparison)


def test_a_near_miss_is_not_called_a_wrong_pick():
    scores = {
        "silhouette": {"single": 0.6, "ward": 0.5},
        "agreement": {"single": 0.8, "ward": 0.83},
    }
    comparison = replace(compared("data=iris"), methods=("single", "ward"), scores=scores)
    assert "Ward matches the known classes a little better" in story.verdict(comparison)


def test_the_clusters_and_scores_match_scipy_and_scikit_learn():
    comparison = compared("data=penguins&standardize=1&all_methods=1")
    space, scores, results = comparison.space, comparison.scores, comparison.results
    points = space.points
    for method in METHODS:
        labels, Z = results[method].labels, hierarchy.linkage(points, method)
        assert scores["cophenetic"][method] == pytest.approx(
            hierarchy.cophenet(Z, pdist(points))[0]
        )
        assert scores["silhouette"][method] == pytest.approx(silhouette_score(points, labels))
        agreement = adjusted_rand_score(space.classes, labels)
        assert scores["agreement"][method] == pytest.approx(agreement)
    start = points[list(hub_cluster(points, n_hubs=3).hubs)]
    moved = KMeans(3, init=start, n_init=1, tol=0).fit_predict(points)
    assert (results["k-means"].labels == moved + 1).all()
    dense = DBSCAN(methods.eps_for(space), min_samples=4).fit_predict(points)
    assert (results["dbscan"].labels == dense + 1).all()


def test_noise_earns_no_score():
    comparison = compared("data=unequal-blobs")
    labels, points = comparison.results["dbscan"].labels, comparison.space.points
    kept = labels > 0
    assert not kept.all()
    fit = silhouette_samples(points[kept], labels[kept]).sum() / len(points)
    alone = np.where(kept, labels, -np.arange(len(points)))
    agreement = adjusted_rand_score(comparison.space.classes, alone)
    assert [one["dbscan"] for one in comparison.scores.values()] == pytest.approx([fit, agreement])


@pytest.mark.parametrize("data", ["eight-points", "us-cities", "iris"])
def test_the_clusters_are_those_of_the_tree_page(data):
    results = compared(f"data={data}&groups=3&all_methods=1").results
    for method in METHODS:
        cut = Cut.of(opened("tree", f"data={data}&method={method}&maxclust=3"))
        assert cut.labels.tolist() == results[method].labels.tolist()


@pytest.mark.parametrize("first", [1, 2, 3, 4, 5])
def test_the_hubs_start_from_the_students_first_hub_and_set_the_number_of_groups(first):
    comparison = compared(f"data=five-points&first={first}")
    expected = hub_cluster(comparison.space.points, first - 1)
    assert comparison.results["hubs"].labels.tolist() == expected.labels.tolist()
    assert comparison.groups == len(expected.hubs)


def test_a_cluster_has_one_look_in_every_picture_and_no_class_has_it():
    visitor = Visitor("compare", "data=blobs&noise=0.3")
    pictures = [tiles(visitor)[method]["picture"] for method in USUAL if method != "dbscan"]
    assert len({tuple(one["looks"][k - 1] for k in one["labels"]) for one in pictures}) == 1
    classes = visitor.scene["findings"]["classes"]["picture"]["looks"]
    assert max(pictures[0]["looks"]) < FIRST_CLASS_LOOK <= min(classes)


def test_hidden_classes_give_nothing_away():
    visitor = Visitor("compare", "data=penguins&hide_classes=1")
    assert "hidden" in visitor.scene["findings"]["about_classes"]
    assert not any(word in str(visitor.scene) for word in ("Adelie", "Agreement"))


def test_the_profiles_describe_the_selected_method_and_its_names_reach_the_download():
    visitor = Visitor("compare", "data=iris&compared=k-means").unfold(more=["profiles", "how-many"])
    assert all(visitor.scene["profiles"][panel] for panel in ("portraits", "how_many"))
    visitor.ask("name_cluster", point=1, name="small")
    assert visitor.download("clusters.csv").count(b"small") == 50
    visitor.ask("pick_method", method="dbscan")
    assert not visitor.scene["profiles"]["has_options"]


def test_agreement_leaves_out_points_of_unknown_class():
    table = {"x": [0, 1, 2, 10, 11, 12], "kind": ["a", "a", "", "b", "b", ""]}
    comparison = compared_table(table, classes="kind", names="")
    assert (comparison.groups, comparison.results["ward"].agreement) == (2, 1)
    assert "leaves out 2 points" in " ".join(story.notes(comparison))


def test_the_silhouettes_of_matlabs_fourth_example_are_exact():
    space = Space.of(opened("compare", "data=cube"))
    trial, points = Trial.of(space, "single", 1, 4), space.points
    labels, fit = clusters_of(trial).labels, silhouettes_of(trial)
    assert story.score(fit.mean) == "−0.14"
    for point in range(0, 20_000, 997):
        lengths, own = np.linalg.norm(points - points[point], axis=1), labels[point]
        means = {k: lengths[labels == k].mean() for k in np.unique(labels)}
        size = (labels == own).sum()
        within, between = means.pop(own) * size / (size - 1), min(means.values())
        assert fit.each[point] == pytest.approx((between - within) / max(between, within))


def test_on_large_data_the_pictures_come_before_the_rest_is_ready():
    visitor = Visitor("compare")
    visitor.session.waiter.patience = 0
    visitor.go("compare", "data=blobs&size=1000&seed=987")
    ready = [method for method, tile in tiles(visitor).items() if tile["picture"]]
    assert ("hubs" in ready, "k-means" in ready) == (True, False)
    assert "have answered" in visitor.scene["findings"]["headline"]
    assert not any(one["best"] for tile in tiles(visitor).values() for one in tile["scores"])
    while "as they are ready" in visitor.unfold().scene["findings"]["verdict"]:
        time.sleep(0.05)
    assert all(tile["picture"] for tile in tiles(visitor).values())


def test_no_method_is_praised_when_none_finds_the_classes():
    table = {"x": [0, 1, 2, 3, 10, 11, 12, 19], "kind": [*"abababab"]}
    comparison = compared_table(table, classes="kind", names="", groups=3)
    assert "None matches the known classes well" in story.verdict(comparison)


def test_one_known_class_is_not_called_none():
    comparison = compared_table({"x": [0, 1, 5], "kind": [*"aaa"]}, classes="kind", names="")
    assert "only one known class" in story.about_classes(comparison)


def test_a_table_of_distances_has_only_trees_and_says_why():
    findings = Visitor("compare", "data=us-cities&compared=hubs").scene["findings"]
    assert "need points" in " ".join(findings["notes"])
    assert findings["compared"] in METHODS


@pytest.mark.parametrize("standardize", [0, 1])
def test_pictures_that_look_like_lines_are_explained(standardize):
    findings = Visitor("compare", f"data=penguins&standardize={standardize}").scene["findings"]
    assert ("Try Standardize" in " ".join(findings["notes"])) != standardize


def test_a_tie_that_leaves_one_cluster_is_explained():
    comparison = compared("data=eight-points&groups=2")
    assert comparison.scores["silhouette"]["single"] is None
    assert "fewer than 2 clusters" in " ".join(story.notes(comparison))


def test_wide_data_stops_the_hubs_and_thins_the_plots():
    comparison = compared_table(random_table(400, 200))
    found = comparison.results["hubs"]
    assert (found.count, comparison.groups) == (MAX_HUBS, 12)
    assert "stopped" in story.notes(comparison)[0]
    assert len(figures.heat_map(found).data[0].z) == 200
    assert len(figures.silhouette_plot(found, silhouettes_of(found.trial).each).data[0].x) == 300


def test_the_heat_map_is_in_the_trees_order():
    cells = figures.heat_map(compared("points=0_10_1_12&groups=2").results["single"]).data[0]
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
        ("points=1,1_2,2&compared=dbscan", 1),
        ("points=1,1_1,1_1,1_5,5_5,5&groups=4&compared=hubs", 2),
        ("points=1,1_1,1_1,1_5,5_5,5&groups=4&compared=k-means", 2),
        ("points=1,0,0_2,0,0_9,0,0&standardize=1&all_methods=1", 2),
        ("points=1,2,3,4_2,2,2,2&all_methods=1", 2),
        ("data=three-pairs", 2),
        ("data=us-cities", 2),
        ("data=unequal-blobs&compared=dbscan", 2),
        ("data=eight-points&groups=2&compared=single", 1),
        ("data=iris&columns=1,2,4", 2),
    ],
)
def test_awkward_data_gets_the_plots_that_it_can_have(query, charts):
    visitor = Visitor("compare", query)
    scene = visitor.unfold(more=["closer", "cloud", "profiles", "how-many"], download=True).scene
    assert sum(bool(chart["figure"]) for chart in scene["closer"] or ()) == charts
    assert bool(scene["problem"]) == (charts == 0)
    assert all(
        (visitor.table(title) is None) == (not charts) for title in visitor.session.lab.tables
    )


def test_the_tables_say_what_the_pictures_do():
    table = Visitor("compare", "data=eight-points&compared=single").table
    assert table("Clusters").shape == (8, 1 + len(USUAL))
    mean = table("Scores").set_index("Method").loc["Single", "Silhouette"]
    assert table("Silhouettes")["Silhouette"].mean() == pytest.approx(mean)
    assert table("Distances").set_index("Point").loc[1, "To 2"] == 1


def test_too_many_rows_are_offered_a_sample():
    scene = with_table("compare", random_table(5_001, 7)).scene
    assert "5,001 rows" in scene["problem"]
    assert scene["board"]["sample"] == 2_000


@pytest.mark.parametrize("text", [*HOSTILE, "&amp; %{x} #000001"])
def test_plain_text_has_nothing_for_plotly_to_read(text):
    assert not set(plain(text)) & set("<>$%")
    assert unescape(plain(text)) == text


def test_names_and_headings_reach_no_plot_as_markup():
    columns = {"<b>x</b>": [1, 2, 9], "y": [3, 1, 7], "name": ["<b>one</b>", "<br>", "<i>three"]}
    found = compared_table(columns, names="name").results["ward"]
    bars = figures.silhouette_plot(found, silhouettes_of(found.trial).each)
    cells = figures.heat_map(found)
    labels = (bars.layout.yaxis.ticktext, bars.data[0].hovertext, cells.data[0].x, cells.data[0].y)
    for texts in labels:
        assert "<" not in "".join(texts)
        assert "1 <b>one</b>" in map(unescape, texts)


def test_tied_data_gets_the_tree_pages_clusters():
    grid = points_query([(x, y) for x in range(9) for y in range(9)])
    results = compared(f"{grid}&groups=5").results
    for method in ("single", "ward"):
        cut = Cut.of(opened("tree", f"{grid}&method={method}&maxclust=5"))
        assert results[method].order.tolist() == cut.run.tree.order.tolist()
