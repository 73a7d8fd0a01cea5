import numpy as np
import pytest

from clustering import standardize
from clusterlab import gallery
from clusterlab.course.lessons import LESSONS
from clusterlab.course.playing import Play
from clusterlab.labs.scaling.rescaling import Rescaling
from clusterlab.shell.site import LABS
from tests.cases import groups
from tests.visiting import Visitor, opened


def stages(query):
    return {stage["name"]: stage for stage in Visitor("scaling", query).scene["stages"]}


def formulas(stage):
    return [line["formula"] for line in stage["lines"]]


@pytest.mark.parametrize("view", ["stage=centred", "side_by_side=1&trees=1"])
@pytest.mark.parametrize(
    "data",
    [
        *("data=empty", "points=1,1", "points=2,2_2,2", "points=0,0_0,5", "points=1_4_9"),
        *("points=1,1_1,1_1,1_1,1_5,5", "points=1,nan_2,2_3,5", "data=own&stored=abc"),
        *("data=us-cities", "data=penguins&axes=pca", "data=landsat", "data=landsat&sample=700"),
    ],
)
def test_any_data_gets_a_picture_or_advice(data, view):
    scene = Visitor("scaling", f"{data}&{view}&method=ward&units=1000").scene
    shown = scene["side_by_side"] or (scene["stages"] or [{}])[-1]
    assert (scene["problem"] or shown["sentence"]).endswith(".")


def test_each_stage_places_the_points_as_its_title_says():
    towns, shown = gallery.load("towns").values, stages("")
    wanted = [towns, towns, towns - towns.mean(axis=0), standardize(towns)]
    for stage, places in zip(shown.values(), wanted, strict=True):
        shift, scale, low, high = (
            np.array([axis[name] for axis in stage["axes"]])
            for name in ("shift", "scale", "low", "high")
        )
        assert (towns - shift) / scale == pytest.approx(places)
        assert ((low < places) & (places < high)).all()
    assert [stage["to_scale"] for stage in shown.values()] == [False, True, True, True]
    assert shown["axes"]["labels"] == shown["centred"]["labels"] != shown["standardized"]["labels"]


def test_the_arithmetic_of_each_stage():
    shown = stages("points=1,10_4,14_7,36&stage=axes&point=2")
    assert formulas(shown["scale"]) == ["√(3² + 4²) = 5"]
    assert formulas(shown["centred"]) == ["(10 + 14 + 36) ÷ 3 = 20", "14 − 20 = −6"]
    assert formulas(shown["standardized"]) == [
        "√((10² + 6² + 16²) ÷ 3) ≈ 11.43",
        "(14 − 20) ÷ 11.43 ≈ −0.52",
    ]


def test_the_shares_and_the_standardizing_arithmetic_side_by_side():
    both = Visitor("scaling", "points=1,10_3,30&attribute=2&point=2").scene["side_by_side"]
    assert [[one["text"] for one in side] for side in both["shares"]] == [
        ["1%", "99%"],
        ["50%", "50%"],
    ]
    assert formulas(both) == ["(30 − 20) ÷ 10 = 1", "(3 − 2) ÷ 1 = 1"]


@pytest.mark.parametrize(
    ("points", "words"),
    [
        ("1,5_2,5_9,5", "Only x varies, so it alone decides"),
        ("1,5,0_2,5,100_9,5,700", "nearly all the say in who is close. And y never varies"),
        ("1,1_2,2_9,9", "x and y have an equal say, 50% each."),
        ("1,2_2,4_9,18", "y has the largest say, 80%."),
    ],
)
def test_a_column_is_promised_only_the_say_that_it_has(points, words):
    assert words in stages(f"points={points}")["scale"]["sentence"]


def test_it_owns_up_to_a_cut_that_gives_fewer_clusters_and_to_a_whole_share():
    both = Visitor("scaling", "points=1,5_2,5_3,5&method=single&groups=2").scene["side_by_side"]
    assert "cut into at most 2" in both["panes"][2]["title"]
    assert [one["text"] for one in both["shares"][0]] == ["100%", "0%"]


def test_too_many_points_for_a_tree_cost_only_the_trees():
    both = Visitor("scaling", "data=blobs&size=6000&groups=3").scene["side_by_side"]
    assert "Single or Ward" in both["no_tree"]
    assert len(both["panes"]) == 2


def test_units_move_the_raw_clusters_and_never_the_standardized_ones():
    dollars, small = (Rescaling(opened("scaling", f"units={units}")) for units in (1, 1e-5))
    assert (dollars.by_tree.changed.size, small.by_tree.changed.size) == (10, 0)
    assert (dollars.by_hubs.standardized == small.by_hubs.standardized).all()


def test_the_table_lists_the_four_pictures():
    clusters = Visitor("scaling", "side_by_side=1&trees=1").table("Clusters")
    assert (clusters["Hubs, raw"] != clusters["Hubs, standardized"]).sum() == 11
    assert (clusters["Tree, raw"] != clusters["Tree, standardized"]).sum() == 10


def test_a_released_link_opens_the_pictures_that_it_was_made_for():
    query = "data=eight-points&first=4&attribute=2&units=100000&groups=4&question=units"
    panes = Visitor("scaling", query).scene["side_by_side"]["panes"]
    assert len(panes) == 4
    assert groups(panes[0]["labels"]) == [[1, 2, 3, 4, 5], [6, 7], [8]]
    assert len(groups(panes[1]["labels"])) == 4
    raw, scaled = Visitor("scaling", "data=noisy-y&attribute=2").scene["side_by_side"]["panes"]
    assert groups(raw["labels"]) == [[1, 2, 3, 4, 5], [6, 7, 8, 9, 10]]
    assert len(groups(scaled["labels"])) > 2


def test_a_new_link_keeps_the_one_plot_and_ignores_the_metric():
    visitor = Visitor("scaling", "metric=cosine&p=4")
    visitor.ask("change", units=10, point=3)
    visitor.ask("load_data", name="three-pairs")
    visitor.ask("load_data", name="us-counties")
    visitor.ask("change", units=10)
    assert "metric" not in visitor.frame["query"]
    for again in (visitor.refreshed(), Visitor("scaling", visitor.frame["query"])):
        assert again.workspace.settings == visitor.workspace.settings
        assert again.scene["stages"]


def test_a_clicker_steps_the_stages_or_else_the_units():
    visitor = Visitor("scaling")
    for _ in range(5):
        visitor.ask("step_scaling", move="next")
    assert (visitor.scene["stage"], visitor.scene["units"]) == ("standardized", 1)
    visitor.ask("change", side_by_side=True)
    visitor.ask("step_scaling", move="back")
    assert visitor.scene["units"] == 0.1


def test_what_the_lesson_says_in_words_is_true():
    plays = [Play(step, LABS) for step in LESSONS["units"].steps]
    for play in plays:
        play.show_me()
    jobs, homes = gallery.load("towns").values.T
    dollars, millions, scaled = (Rescaling(plays[step].workspace).by_hubs for step in (0, 3, 5))
    assert groups(dollars.raw) == groups((homes > 600_000) + 1)
    assert groups(millions.raw) == groups((jobs > 5) + 1)
    assert not {*scaled.standardized[jobs > 5]} & {*scaled.standardized[jobs < 5]}
    counties = Rescaling(plays[6].workspace)
    texan = [n for n, name in enumerate(counties.given.names, 1) if name.endswith(" TX")]
    assert texan == list(counties.settings.follow)
    assert texan in groups(counties.by_hubs.standardized)
