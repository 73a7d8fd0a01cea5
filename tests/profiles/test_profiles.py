import io
import json

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import make_blobs
from sklearn.metrics import silhouette_score

from clusterlab import gallery
from clusterlab.profiles.grouping import Grouping
from clusterlab.profiles.scene import profiles
from clusterlab.runs.tree_run import Cut
from clusterlab.shell.site import LABS
from clusterlab.state.space import Space
from tests.own_tables import with_table
from tests.visiting import Visitor

PENGUINS = "data=penguins&standardize=1&method=ward&maxclust=3"
FOLDS = ["profiles", "boxes", "how-many"]


def unfolded(query):
    return Visitor("tree", query).unfold(more=FOLDS)


def clusters(visitor):
    return visitor.scene["profiles"]["portraits"]["clusters"]


def names(visitor):
    return [one["name"] for one in clusters(visitor)]


def name(visitor, label, text):
    one = clusters(visitor)[label - 1]
    visitor.ask("name_cluster", point=one["point"], name=text, replacing=one["name_holders"])


def test_nothing_is_worked_out_while_it_is_folded():
    scene = Visitor("tree", PENGUINS).scene["profiles"]
    assert [scene[part] for part in ("portraits", "boxes", "how_many")] == [None] * 3


def test_the_penguins_are_described_in_their_own_units():
    visitor = unfolded(PENGUINS)
    scene, labels = visitor.scene["profiles"], Cut.of(visitor.workspace).labels
    birds = pd.DataFrame(visitor.workspace.data.values, columns=Space.of(visitor.workspace).titles)
    columns, by_cluster = scene["portraits"]["columns"], birds.groupby(labels)
    for one, means in zip(clusters(visitor), by_cluster.mean()[columns].values, strict=True):
        shown = [float(mean["text"].replace(",", "")) for mean in one["means"]]
        assert shown == pytest.approx(means, rel=0.004)
    assert [(one["size"], one["sentence"], one["classes"]) for one in clusters(visitor)] == [
        ("57 points", "Long, deep bills.", "57 Chinstrap"),
        (
            "162 points",
            "Light, with short bills and short flippers.",
            "151 Adelie and 11 Chinstrap",
        ),
        ("123 points", "Heavy, with long flippers and shallow bills.", "123 Gentoo"),
    ]
    separation = (by_cluster.transform("mean").var() / birds.var()).sort_values(ascending=False)
    assert columns == [box["title"].lower() for box in scene["boxes"]] == list(separation.index)
    medians = [box["median"][0] for box in scene["boxes"][0]["figure"]["data"]]
    assert medians == by_cluster.median()[columns[0]].tolist()


def test_members_are_named_also_in_a_table_of_distances():
    west, east = clusters(unfolded("data=us-cities&maxclust=2"))
    assert west["members"] == "Los Angeles, San Francisco and Seattle."
    assert west["sentence"] == "No two are more than 959 apart."
    assert east["members"] == "Typical: Atlanta and Chicago. Oddest: Denver."


def test_principal_components_are_offered_only_where_they_show_more():
    def offered(query):
        return unfolded(query).scene["profiles"]["portraits"]["offer_components"]

    assert offered(PENGUINS)
    assert not any(offered(f"{PENGUINS}&axes={axes}") for axes in ("pca", "1,3"))


def test_noise_and_gaps_in_the_numbers_are_no_clusters():
    session = unfolded("points=0_1_5_6_20").session
    space = Space.of(session.workspace)
    shown = json.loads(profiles(session, Grouping(space, np.array([1, 1, 4, 4, 0]))).portraits.text)
    assert [(one["label"], one["means"][0]["text"]) for one in shown["clusters"]] == [
        (1, "0.5"),
        (4, "5.5"),
    ]
    assert shown["note"] == "In no cluster: 1 point."
    assert profiles(session, Grouping(space, np.zeros(5, int))) is None


@pytest.mark.parametrize(
    "page", [page for page, lab in LABS.items() if "name_cluster" in lab.own_actions]
)
@pytest.mark.parametrize(
    "data",
    [
        *("points=0,0_0,5", "points=1_4_9", "points=1,1_1,1_1,1_1,1_5,5", "points=2,2_2,2"),
        *("points=1,5,0_2,5,nan_9,5,7_3,5,1", "data=us-cities", "data=personality&metric=cosine"),
        "data=landsat&sample=1600&method=ward&maxclust=500",
    ],
)
def test_any_data_can_be_unfolded_in_any_lab(page, data):
    assert Visitor(page, f"{data}&first=1&step=last").unfold(more=FOLDS).notices == []


def test_names_follow_the_cut_and_reach_the_link_and_the_downloads():
    visitor, odd = unfolded(PENGUINS), "=Long, <b>bills"
    for label, text in [(1, "first thought"), (1, odd), (2, "  Short  ")]:
        name(visitor, label, text)
    assert names(visitor) == names(unfolded(visitor.frame["query"])) == [odd, "Short", ""]
    table = pd.read_csv(io.BytesIO(visitor.download("clusters.csv"))).fillna("")
    assert list(table.groupby("cluster")["cluster name"].first()) == [f"'{odd}", "Short", ""]
    book = pd.read_excel(io.BytesIO(visitor.download("clusters.xlsx")), engine="openpyxl")
    assert set(book["cluster name"].dropna()) == {odd, "Short"}

    visitor.ask("change", maxclust=2)
    assert names(visitor) == ["", f"{odd} + Short"]
    name(visitor, 2, "")
    assert names(visitor) == ["", ""]
    name(visitor, 1, "x" * 41)
    assert visitor.notices == ["A cluster's name can have up to 40 letters."]
    name(visitor, 1, "Big")
    visitor.ask("load_data", name="iris")
    assert "Big" not in visitor.frame["query"]


def test_deleting_the_point_that_holds_one_name_spares_the_others():
    visitor = unfolded("points=0_1_2_10_11_12_20_21_22&maxclust=3")
    for label in (1, 2, 3):
        name(visitor, label, f"name {label}")
    visitor.ask("delete_point", index=clusters(visitor)[0]["point"] - 1)
    assert sorted(names(visitor))[1:] == ["name 2", "name 3"]


def test_hidden_classes_reach_no_page_table_or_download_until_they_are_shown():
    visitor = Visitor("tree", f"{PENGUINS}&hide_classes=1&first=1&step=last")
    for page, lab in LABS.items():
        if lab.group != "Labs" or not lab.shows_data:
            continue
        sent = [visitor.go(page).unfold(more=FOLDS, download=True).scene]
        sent += [visitor.unfold(table=title).frame for title in lab.tables]
        for offer in visitor.frame["menus"]["downloads"] or ():
            if offer["file_name"].endswith(".xlsx"):
                book = io.BytesIO(visitor.download(offer["file_name"]))
                sent.append(pd.read_excel(book, engine="openpyxl").to_csv())
            elif not offer["picture"]:
                sent.append(visitor.download(offer["file_name"]))
        assert "Adelie" not in str(sent), page
    visitor.go("tree").unfold(more=FOLDS).ask("change", hide_classes=False)
    assert "Adelie" in str(visitor.scene)
    assert b"Adelie" in visitor.download("clusters.csv")


@pytest.mark.parametrize("cut", ["maxclust=3", "criterion=distance", "cutoff=1.1"])
def test_each_count_sets_the_cut_that_it_was_scored_for(cut):
    visitor = unfolded(f"data=iris&method=ward&{cut}")
    points = gallery.load("iris").values
    counts = visitor.scene["profiles"]["how_many"]["counts"]
    assert [one["clusters"] for one in counts] == list(range(1, 11))
    for one in counts[1:5]:
        visitor.ask(one["call"]["action"], **one["call"]["arguments"])
        labels = Cut.of(visitor.workspace).labels
        assert labels.max() == one["clusters"]
        assert one["silhouette"] == pytest.approx(silhouette_score(points, labels))
        within = sum(points[labels == k].var(axis=0).sum() * sum(labels == k) for k in {*labels})
        assert one["spread"] == pytest.approx(100 * within / (points.var(axis=0).sum() * 150))


@pytest.mark.parametrize(
    ("page", "query", "current"),
    [
        ("tree", "data=iris&maxclust=3", 3),
        ("tree", "data=penguins&criterion=inconsistent", 0),  # 8 clusters, but by no level cut
        ("k-means", "data=uniform&k_step=last", 3),
        ("k-means", "data=uniform&k_step=1", 0),
    ],
)
def test_the_curves_mark_a_number_only_if_they_scored_the_clusters_on_show(page, query, current):
    found = Visitor(page, query).unfold(more=FOLDS).scene["profiles"]["how_many"]
    assert (found["current"], "not on these curves" in found["note"]) == (current, not current)


def test_k_can_be_chosen_from_the_curves_before_the_first_step():
    visitor = Visitor("k-means", "data=ruspini").unfold(more=FOLDS)
    scene = visitor.scene["profiles"]
    assert (scene["portraits"], scene["how_many"]["best"]) == (None, 4)
    visitor.ask("start_centres", origin="placed")
    assert visitor.scene["profiles"]["how_many"] == scene["how_many"]
    call = scene["how_many"]["counts"][3]["call"]
    visitor.ask(call["action"], **call["arguments"])
    assert len(clusters(visitor)) == 4


def test_a_sampled_silhouette_counts_the_clusters_of_a_few_points():
    points = make_blobs(3000, 5, centers=4, random_state=1)[0]
    columns = dict(zip("abcde", points.T, strict=True))
    visitor = with_table("tree", columns, criterion="maxclust").unfold(more=["how-many"])
    found = visitor.scene["profiles"]["how_many"]
    assert found["verdict"].startswith("4 clusters stand out")
    for one in found["counts"][3:7]:
        labels = Cut.of(visitor.workspace.but(maxclust=one["clusters"])).labels
        assert one["silhouette"] == pytest.approx(silhouette_score(points, labels), abs=0.02)


def test_the_box_plots_fade_all_but_the_selected_cluster():
    visitor = unfolded(PENGUINS)
    visitor.ask("change", cluster_of=clusters(visitor)[1]["point"])
    boxes = visitor.scene["profiles"]["boxes"][0]["figure"]["data"]
    assert [box["opacity"] == 1 for box in boxes] == [False, True, False]


def test_every_column_of_the_means_has_a_box_plot():
    scene = unfolded("data=personality").scene["profiles"]
    assert [box["title"].lower() for box in scene["boxes"]] == scene["portraits"]["columns"]


@pytest.mark.parametrize(
    ("query", "verdict"),
    [
        ("data=ruspini", "4 clusters stand out"),
        ("data=blobs", "3 clusters stand out"),
        *((f"data=uniform&method=ward&seed={seed}", "No number stands out") for seed in range(6)),
        ("data=uniform&method=ward&columns=1", "No number stands out"),
        ("data=personality&method=ward", "No number stands out"),
        ("data=outlier&method=single", "only set 1 point apart"),
        ("data=eight-points", "3 and 4 clusters score about"),
    ],
)
def test_the_verdict_is_honest(query, verdict):
    assert verdict in unfolded(query).scene["profiles"]["how_many"]["verdict"]
