import pytest

from clusterlab.labs.hubs import actions
from clusterlab.labs.hubs.frames import frame
from clusterlab.runs.hub_run import HubRun
from clusterlab.state.actions import add_points
from tests import visiting
from tests.labs.awkward import AWKWARD_DATA
from tests.visiting import Visitor


def opened(query):
    return visiting.opened("hubs", query)


def frame_of(workspace):
    run = HubRun.of(workspace)
    return frame(run, run.position)


def frame_at(query):
    return frame_of(opened(query))


def walk(workspace, move):
    seen = []
    while move in (run := HubRun.of(workspace)).moves(run.position):
        workspace = actions.step_hubs(workspace, move=move)
        seen.append(frame_of(workspace).story.rule)
    return workspace, seen


def test_the_phases_light_the_rules_in_order_both_ways():
    end, forwards = walk(opened("first=1"), "next_phase")
    assert forwards == [2, 3, 4, 5] * 3
    assert walk(end, "back_phase")[1] == [4, 3, 2, 5, 4, 3, 2, 5, 4, 3, 2, 1, 1]


def test_a_finished_run_stays_finished_when_it_needs_more_hubs():
    end, _ = walk(opened("data=five-points&first=1"), "next")
    run = HubRun.of(add_points(end, points=[[5, 8]]))
    assert run.position.hubs == 3
    assert run.is_finished(run.position)


def test_the_classroom_example_in_words():
    second, third, last = (frame_at(f"first=1&step={step}").story for step in (2, 3, 4))
    assert second.notes == []
    assert second.ties == [
        "Tie: points 5 and 7 are as far from hub 2 as from hub 1, so they stay with the older hub.",
        "Point 7 is exactly R from its hub. That is not more than R, so it forces no new hub.",
    ]
    assert third.arithmetic == "R = (11.314 + 8 + 8) ÷ 3 ÷ 2 ≈ 4.552"
    assert "no point is more than R ≈ 3.690 from its hub, so we stop with 4" in last.sentence


def test_a_tie_for_farthest_is_named():
    assert "points 1, 5 and 8 are each 5.657" in frame_at("first=7&step=2").story.ties[0]


def test_the_table_shows_enough_digits_to_tell_what_decided():
    table = frame_at("points=1,1000_1,1000000_2,1000000&first=1&step=2&phase=farthest").table
    assert [row[1].text for row in table.rows] == ["0.000000", "999,000.000000", "999,000.000001"]


def test_r_is_not_given_away_before_its_phase():
    shown = frame_at("first=1&step=2&phase=reassign")
    assert (shown.radii, shown.story.arithmetic) == ([], "")
    assert all(mark.kind != "circles" for mark in shown.marks)


@pytest.mark.parametrize(
    ("query", "advice"),
    [
        ("data=empty", "Add some"),
        ("points=1,1&first=1", "one more"),
        ("points=2,2_2,2", "Move one"),
    ],
)
def test_too_few_points_get_advice(query, advice):
    shown = frame_at(query)
    assert advice in shown.story.sentence
    assert shown.moves == {}


def test_the_printed_arithmetic_works_on_a_calculator():
    assert frame_at("standardize=1&first=1&step=2").story.arithmetic == "R = 3.74096 ÷ 2 ≈ 1.870"


def test_a_close_call_is_told_from_a_tie():
    notes = frame_at("data=eight-points-stretched&first=4&step=2").story.notes
    assert "Very close, but no tie: point 7 is 0.000011 beyond R." in notes


def test_after_reset_the_next_run_starts_from_the_same_point():
    workspace = actions.step_hubs(opened("first=7&step=3"), move="reset")
    assert HubRun.of(workspace).position.hubs == 0
    assert actions.step_hubs(workspace, move="next") == opened("first=7")


def test_a_tie_stays_in_sight_when_it_changes_the_clusters_or_stops_the_run():
    story = frame_at("points=0,0_1,3_2,2_3,1&first=1&step=2").story
    assert any("points 2 and 4 are each 3.162" in note for note in story.notes)
    assert "exactly R" in frame_at("points=0_5_10&first=1&step=2").story.notes[0]


def test_small_distances_keep_their_digits_in_the_table():
    table = frame_at("points=0_0.0004_0.001&first=1&step=2").table
    assert [row[1].text for row in table.rows] == ["0.000000", "0.000400", "0.001000"]


@pytest.mark.parametrize(
    "query", ["first=4&step=3", "data=uniform&first=1&step=last", "data=iris&first=1&step=9"]
)
def test_each_cell_of_the_table_is_the_distance_between_its_two_points(query):
    shown, visitor = frame_at(query), Visitor("hubs", query)
    for row, pairs in zip(shown.table.rows, shown.distances, strict=True):
        visitor.ask("change", measure=[point + 1 for point in pairs[-1]])
        length = visitor.scene["measure"]["triangle"]["label"]
        assert float(length) == pytest.approx(float(row[-1].text), abs=1e-3)


def test_no_step_changes_a_hubs_colour():
    end = frame_at("data=ruspini&first=9&step=last")
    for hubs in range(1, end.hubs):
        assert frame_at(f"data=ruspini&first=9&step={hubs}").looks == end.looks[:hubs]


def test_it_opens_unclustered_and_its_tables_have_every_point_and_hub():
    (shown,) = (one for one in Visitor("hubs").scene["frames"].values() if not one["hubs"])
    assert shown["labels"] is None
    distances = Visitor("hubs", "first=1&step=last").table("Distances")
    assert distances["Own hub"].tolist() == [1, 1, 1, 3, 3, 4, 4, 2]
    assert distances["To hub 2 (point 8)"].iloc[0] == pytest.approx(11.3137, abs=1e-4)
    radii = Visitor("hubs", "data=eight-points&first=7&step=2").table("R")
    assert radii.iloc[-1].tolist() == pytest.approx([2, 5.657, 2.828], abs=1e-3)


def test_the_hubs_of_a_finished_run_become_the_centres_of_k_means():
    visitor = Visitor("hubs", "data=five-points&first=3")
    visitor.ask("let_the_hubs_move")
    assert (visitor.page, visitor.notices) == ("hubs", ["Finish the run first."])
    visitor.ask("change", step="last")
    visitor.ask("let_the_hubs_move")
    settings = visitor.workspace.settings
    assert (visitor.page, settings.k, settings.first) == ("k-means", 3, 3)
    assert visitor.workspace.data.source == "five-points"


@pytest.mark.parametrize("data", AWKWARD_DATA)
def test_any_data_gets_a_picture_or_advice(data):
    scene = Visitor("hubs", data).go("hubs").scene
    assert scene["frames"][scene["position"]]["story"]["sentence"].endswith(".")
