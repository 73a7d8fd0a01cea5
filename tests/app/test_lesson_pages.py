import numpy as np
import pytest

from clustering import METHODS, hub_cluster
from clusterlab import actions
from clusterlab.first_hubs import outcomes
from clusterlab.lessons import merge_story
from clusterlab.lessons.merge_story import Merge
from clusterlab.rescaling import Rescaling
from clusterlab.space import Space
from clusterlab.tree_run import Cut
from clusterlab.views.first_hub import first_hub_scene
from clusterlab.views.merges import merges_scene
from clusterlab.views.scaling import scaling_scene
from clusterlab.views.start import start_scene
from tests.app.workspaces import opened, part, session_at
from tests.cases import groups


@pytest.mark.parametrize("scene", [start_scene, first_hub_scene, scaling_scene, merges_scene])
@pytest.mark.parametrize(
    "data",
    [
        *("data=empty", "points=1,1", "points=2,2_2,2", "points=0,0_0,5", "points=1_4_9"),
        *("points=1,1_1,1_1,1_1,1_5,5", "points=1,nan_2,2_3,5", "data=own&stored=abc"),
        *("data=us-cities", "data=penguins&axes=pca", "data=landsat", "data=landsat&sample=700"),
    ],
)
def test_any_data_gets_a_picture_or_advice(scene, data):
    session = session_at(f"{data}&revealed=1&merges=1&method=ward&units=1000")
    session.do(actions.change, guess="a" * len(Space.of(session.workspace)))
    shown = scene(session)
    assert (shown.get("problem") or shown.get("sentence") or shown["rule"]).endswith(".")


def test_the_algorithm_stays_hidden_until_the_student_asks():
    assert "found" not in start_scene(session_at("guess=aaabbccc"))
    assert "found 4 groups" in start_scene(session_at("revealed=1"))["sentence"]


@pytest.mark.parametrize(
    ("guess", "words"),
    [("cccaabb0", "the same 4 groups as you"), ("aaabbccc", "made 4: {1,2,3} {4,5} {6,7} {8}")],
)
def test_a_guess_is_compared_whatever_its_letters(guess, words):
    assert words in start_scene(session_at(f"guess={guess}&revealed=1"))["sentence"]


def test_a_guess_is_dropped_when_the_points_change_in_number():
    assert actions.delete_point(opened("guess=aaabbccc"), index=0).settings.guess == ""


def test_every_first_hub_is_filed_under_its_own_outcome():
    space = Space.of(opened("data=ruspini"))
    starts = {start.hubs[0]: outcome for outcome in outcomes(space) for start in outcome.starts}
    assert sorted(starts) == list(range(75))
    for first, outcome in starts.items():
        assert groups(outcome.labels) == groups(hub_cluster(space.points, first).labels)


def test_above_200_points_the_starts_are_a_sample_and_the_page_says_so():
    assert "tried 60 of the 272" in first_hub_scene(session_at("data=old-faithful"))["sentence"]


def test_units_move_the_raw_clusters_and_never_the_standardized_ones():
    dollars, small = (Rescaling(opened(f"data=towns&units={units}")) for units in (1, 1e-5))
    assert dollars.by_tree().changed.size == 10
    assert small.by_tree().changed.size == 0
    assert (dollars.by_hubs().standardized == small.by_hubs().standardized).all()


def test_the_shares_and_the_standardizing_arithmetic():
    scene = scaling_scene(session_at("points=1,10_3,30&attribute=2&point=2"))
    assert [[text for _, text in row["bars"]] for row in scene["shares"]] == [
        ["1%", "50%"],
        ["99%", "50%"],
    ]
    assert scene["arithmetic"] == [("x", "(3 − 2) ÷ 1 = 1"), ("y", "(30 − 20) ÷ 10 = 1")]


@pytest.mark.parametrize("method", ["centroid", "median", "ward"])
def test_the_centres_that_are_drawn_give_the_engines_height(method):
    run = Cut.of(opened(f"data=mammal-milk&method={method}")).run
    for index, step in enumerate(run.merges):
        merge = Merge(run, index)
        first, second = merge.weights @ run.space.points
        assert np.linalg.norm(first - second) * merge.stretch == pytest.approx(step.height)


@pytest.mark.parametrize(
    ("method", "working"),
    [
        ("single", "From point 3 to point 1: √(1² + 0²) = 1"),
        ("complete", "From point 3 to point 2: √(1² + 1²) ≈ 1.414"),
        ("average", "(1 + 1.414) ÷ 2 ≈ 1.207"),
        ("weighted", "From 3 to 1 and 2: (1 + 1.414) ÷ 2 ≈ 1.207"),
        ("centroid", "The centres (2, 1) and (1, 1.5) are 1.118 apart."),
        ("ward", "are 1.118 apart. √(2 × 1 × 2 ÷ 3) × 1.118 ≈ 1.291"),
    ],
)
def test_each_rule_is_worked_with_numbers(method, working):
    run = Cut.of(opened(f"points=1,1_1,2_2,1&method={method}")).run
    assert merge_story.arithmetic(Merge(run, 1)).endswith(working)


@pytest.mark.parametrize("method", METHODS)
def test_the_lit_entry_is_the_smallest_at_every_step_of_a_table_of_distances(method):
    for done in range(9):
        scene = merges_scene(session_at(f"data=us-cities&method={method}&merges={done}"))
        cells = [c for row in part(scene["frames"])[str(done)]["table"]["rows"] for c in row[1:]]
        values = {float(c["text"].replace(",", "")): c["style"] for c in cells if c["text"]}
        assert values[min(values)] == "own farthest"


def test_a_tie_between_merges_is_named():
    first = part(merges_scene(session_at(""))["frames"])["0"]
    assert "just as close are points 1 and 3; points 4 and 5" in first["notes"][0]


def test_too_many_points_for_hand_work_become_a_sample_on_this_page_only():
    session = session_at("data=iris")
    session.do(actions.step_merges, move="end")
    board = part(merges_scene(session)["board"])
    assert (len(board["x"]["values"]), board["advice"]) == (12, "")
    assert "sample of 12 of 150" in board["note"]
    assert session.workspace.settings.sample is None
