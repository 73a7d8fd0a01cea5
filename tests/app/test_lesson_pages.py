import numpy as np
import pytest

from clustering import METHODS, hub_cluster
from clusterlab.labs.first_hub.outcomes import outcomes
from clusterlab.labs.first_hub.scene import first_hub_scene
from clusterlab.labs.merges import story as merge_story
from clusterlab.labs.merges.scene import merges_scene
from clusterlab.labs.merges.story import Merge
from clusterlab.labs.start.scene import start_scene
from clusterlab.runs.tree_run import Cut
from clusterlab.state import actions
from clusterlab.state.space import Space
from tests.app.workspaces import opened, part, session_at
from tests.cases import groups


@pytest.mark.parametrize("scene", [start_scene, first_hub_scene, merges_scene])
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


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("guess=ab00b00a", "{1,8} spans a gap of 11.314, yet leaves out point 2, which is only 1 "),
        ("guess=ab00b00a", "6 groups, counting 4 lone points"),
        ("guess=aaabbbbb", "which would you defend"),
        ("guess=aa000000", "which would you defend"),  # point 3 is just as close
        ("guess=aaabbccc", "Neither is wrong"),
        ("guess=aaaaaaaa", "Neither is wrong"),
        ("points=0_0_5_6&guess=abaa", "point 2, which is in the same place as point 1"),
    ],
)
def test_only_groups_that_go_by_closeness_are_called_as_good_as_the_algorithms(query, words):
    assert words in start_scene(session_at(f"{query}&revealed=1"))["sentence"]


def test_points_are_put_in_groups_and_taken_out():
    grouped = actions.group_points(opened(""), members=[0, 1, 2], look=1)
    assert actions.group_points(grouped, members=[1], look=None).settings.guess == "b0b00000"
    assert actions.clear_groups(grouped.but(revealed=True)) == opened("")
    for members, look, advice in (([0], 26, "up to 26 groups"), ([8], 0, "Point 9 is no longer")):
        with pytest.raises(ValueError, match=advice):
            actions.group_points(grouped, members=members, look=look)


@pytest.mark.parametrize("data", ["five-points", "ruspini", "moons", "uniform"])
def test_no_two_outcomes_share_a_heading(data):
    shown = part(first_hub_scene(session_at(f"data={data}"))["outcomes"])
    assert len({outcome["caption"] for outcome in shown}) == len(shown)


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
