import io

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cdist

from clustering import hub_cluster, kmeans, kmeans_steps
from clusterlab.state.space import Space
from tests.visiting import Visitor

EIGHT = "data=eight-points"


def frame(visitor):
    return visitor.scene["frames"][visitor.scene["position"]]


def centres(visitor):
    return [centre["trail"][-1] for centre in frame(visitor)["centres"]]


def sentence(visitor):
    return frame(visitor)["story"]["sentence"]


def test_each_press_shows_the_engines_next_step_and_back_returns():
    visitor = Visitor("k-means")
    seen = [frame(visitor)]
    for step in kmeans_steps(Space.of(visitor.workspace).points, 3):
        ahead = visitor.scene["frames"][frame(visitor)["moves"]["next"]]
        visitor.ask("step_centres", move="next")
        seen.append(frame(visitor))
        assert seen[-1] == ahead
        assert (ahead["labels"], centres(visitor)) == (step.labels.tolist(), step.centres.tolist())
        assert ahead["withins"][-1] == step.within
        assert ahead["story"]["rule"] == (3 if step.last else 1 + (step.kind == "move"))
    assert "k_step=last" in visitor.frame["query"]
    assert set(seen[-1]["moves"]) == {"back", "reset"}
    for earlier in seen[-2::-1]:
        visitor.ask("step_centres", move="back")
        assert frame(visitor) == earlier


def test_a_mean_is_worked_out_as_by_hand():
    visitor = Visitor("k-means", f"{EIGHT}&k_step=4")
    assert frame(visitor)["story"]["arithmetic"] == [
        "Centre 1 has 3 points (tap another to see its mean):",
        "x = (1 + 1 + 2) ÷ 3 ≈ 1.333",
        "y = (1 + 2 + 1) ÷ 3 ≈ 1.333",
    ]
    visitor.ask("change", centre=3)
    assert frame(visitor)["story"]["arithmetic"][1] == "x = (8 + 9) ÷ 2 = 8.5"


@pytest.mark.parametrize("query", ["k=7&draw=3&k_step=2", "data=three-pairs&k_step=1"])
def test_a_region_holds_the_places_nearest_to_its_centre(query):
    visitor = Visitor("k-means", query)
    places, areas = np.array(centres(visitor)), []
    for index, centre in enumerate(frame(visitor)["centres"]):
        corners = np.array(centre["region"])
        lengths = cdist(corners, places)
        np.testing.assert_allclose(lengths[:, index], lengths.min(axis=1))
        (x, y), (u, v) = corners.T, np.roll(corners, 1, axis=0).T
        areas.append(abs((x * v - y * u).sum()) / 2)
    every = np.vstack([centre["region"] for centre in frame(visitor)["centres"]])
    assert sum(areas) == pytest.approx(np.ptp(every, axis=0).prod())


def test_placed_centres_survive_a_refresh_and_an_empty_one_is_named():
    visitor = Visitor("k-means", EIGHT)
    visitor.ask("start_centres", origin="placed")
    for number, at in enumerate([(1, 1.5), (7, 4), (-20, 30)], 1):
        visitor = visitor.refreshed()
        assert f"centre {number} of 3" in sentence(visitor)
        assert frame(visitor)["moves"] == {}
        visitor.ask("place_centre", at=at)
    visitor.ask("step_centres", move="end")
    assert frame(Visitor("k-means", visitor.frame["query"])) == frame(visitor)
    assert "2 clusters" in sentence(visitor)
    assert frame(visitor)["story"]["notes"] == ["Centre 3 has no points, so it stays where it is."]


def test_a_tie_is_never_broken_silently():
    visitor = Visitor("k-means", "points=0,0_1,0_2,0&k=2&k_step=1")
    (note,) = frame(visitor)["story"]["notes"]
    assert note.startswith("Tie: point 2")
    assert "lowest-numbered" in note


@pytest.mark.parametrize("query", ["", "data=iris", "data=penguins&standardize=1&axes=pca"])
def test_a_dragged_centre_lands_under_the_hand_in_any_view(query):
    visitor = Visitor("k-means", f"{query}&k_step=2")
    before, looks = centres(visitor), [centre["look"] for centre in frame(visitor)["centres"]]
    visitor.ask("move_centre", "drag", live=True, index=1, at=(0.5, 0.5))
    visitor.ask("move_centre", "drag", index=1, at=(1.5, 2))
    np.testing.assert_allclose(centres(visitor), [before[0], (1.5, 2), before[2]], atol=1e-4)
    assert [centre["look"] for centre in frame(visitor)["centres"]] == looks
    assert visitor.scene["position"] == "1"


def test_a_centre_is_drawn_at_the_mean_of_its_drawn_points():
    visitor = Visitor("k-means", "data=iris&axes=pca&k_step=last")
    board, labels = visitor.scene["board"], np.array(frame(visitor)["labels"])
    drawn = np.column_stack([board["x"]["values"], board["y"]["values"]])
    means = [drawn[labels == k].mean(axis=0) for k in (1, 2, 3)]
    np.testing.assert_allclose(centres(visitor), means)


def test_the_hubs_start_follows_the_first_hub_and_a_choice_in_a_tie():
    square = "points=0,0_1,0_0,1_1,1&k=3&first=1"
    assert centres(Visitor("k-means", square))[2] == [1, 0]
    assert centres(Visitor("k-means", f"{square}&hub_choices=4,3"))[2] == [0, 1]
    assert centres(Visitor("k-means", f"{square}&hub_choices=1"))[2] == [1, 0]
    visitor = Visitor("k-means", f"{EIGHT}&first=7&k=4")
    points = Space.of(visitor.workspace).points
    assert centres(visitor) == points[list(hub_cluster(points, 6).hubs)].tolist()


def test_another_start_ends_worse():
    visitor = Visitor("k-means", "data=ruspini&k=4&k_step=last&other_starts=1")
    best, *_, worst = visitor.scene["endings"]["rows"]
    assert (best["on_show"], best["within"]) == (True, frame(visitor)["within"])
    assert "Better than this run: none. Worse: 12." in visitor.scene["endings"]["sentence"]
    visitor.ask("show_ending", draw=worst["draw"])
    assert frame(visitor)["within"] == worst["within"] == "50,671"
    assert "Better than this run: 19. Worse: none." in visitor.scene["endings"]["sentence"]


def test_predicting_a_whole_run():
    visitor = Visitor("k-means", f"{EIGHT}&predict=1")
    for step in kmeans_steps(Space.of(visitor.workspace).points, 3):
        asked, here = visitor.scene["asked"], visitor.scene["position"]
        assert list(visitor.scene["frames"]) == [here]
        if step.kind == "assign":
            assert not any(centre["region"] for centre in frame(visitor)["centres"])
            own = int(step.labels[asked["point"]])
            tries = [("predict_centre", {"centre": centre}) for centre in (own % 3 + 1, own)]
        else:
            x, y = step.centres[asked["centre"]].tolist()
            typed = {"across": f"{x:.2f}", "up": f"{y:.2f}"}
            tries = [("predict_mean", {"at": (x - 2, y)}), ("type_mean", typed)]
        for (action, arguments), tone in zip(tries, ("wrong", "right"), strict=True):
            assert visitor.scene["position"] == here
            visitor.ask(action, **arguments)
            assert visitor.refreshed().scene["prediction"]["tone"] == tone
    assert visitor.scene["asked"] is None


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("points=1,1_1,1_2,2&k=3", "only 2 different points"),
        ("points=1,1_1,1&k=1", "in the same place"),
        ("data=empty", "no points yet"),
        ("data=us-cities", "needs coordinates"),
        ("data=landsat", "random sample"),
    ],
)
def test_data_that_will_not_do_gets_a_sentence_and_loses_nothing(query, words):
    visitor = Visitor("k-means", f"{query}&k_step=2&predict=1&other_starts=1&centres=1,1")
    before = visitor.workspace
    assert words in visitor.scene["problem"]
    visitor.ask("step_centres", move="next")
    visitor.ask("move_centre", index=0, at=(1, 1))
    assert (visitor.workspace, visitor.notices) == (before, [visitor.scene["problem"]])
    assert visitor.table("Centres") is None


@pytest.mark.parametrize(
    "query",
    ["centres=1,2,3", "centres=1e150,0,0,0,0,0&k_step=last", "k_step=999&centre=9", "k=1&k_step=2"],
)
@pytest.mark.parametrize("prediction", ["", "0,7", "-1,1", "1,2,3", "0.5,1"])
def test_odd_links_open(query, prediction):
    visitor = Visitor("k-means", f"{EIGHT}&{query}&predict=1&k_prediction={prediction}")
    assert visitor.notices == []
    assert sentence(visitor)


def test_tables_and_files_are_in_the_tables_own_units():
    visitor = Visitor("k-means", "data=penguins&standardize=1&k_step=last")
    space = Space.of(visitor.workspace)
    result = kmeans(space.points, 3)
    means = [space.raw[result.labels == k].mean(axis=0) for k in (1, 2, 3)]
    np.testing.assert_allclose(visitor.table("Centres").iloc[:, 2:], means)
    assert visitor.table("Sum of squares").iloc[-1, -1] == result.within
    assert visitor.table("Distances")["Own centre"].dropna().tolist() == result.labels.tolist()
    saved, clusters = (
        pd.read_csv(io.BytesIO(visitor.download(name))) for name in ("centres.csv", "clusters.csv")
    )
    np.testing.assert_allclose(saved.iloc[:, 1:].T, means)
    assert b"KMeans" in visitor.download("clusters.ipynb")
    assert clusters["cluster"].dropna().tolist() == result.labels.tolist()


def test_a_finished_hub_run_hands_over_its_hubs_and_keeps_its_own_place():
    visitor = Visitor("hubs", f"{EIGHT}&first=7&step=last")
    before, points = visitor.workspace, Space.of(visitor.workspace).points
    visitor.ask("let_the_hubs_move")
    assert visitor.page == "k-means"
    assert centres(visitor) == points[list(hub_cluster(points, 6).hubs)].tolist()
    assert visitor.go("hubs").workspace == before


def test_the_script_ends_where_the_page_does(capsys):
    visitor = Visitor("k-means", "data=iris&standardize=1&draw=2&k_step=last")
    exec(visitor.download("k_means.py").decode(), {})
    assert str(frame(visitor)["labels"]) in capsys.readouterr().out
