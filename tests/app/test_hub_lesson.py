import pytest

from clusterlab.drawing.board.scene import board_scene
from clusterlab.labs.hubs.scene import frame
from clusterlab.runs.hub_run import HubRun
from clusterlab.state import actions
from clusterlab.wording import equals, number, read_number
from tests.app.workspaces import opened


def frame_at(query):
    run = HubRun.of(opened(query))
    return frame(run, run.position)


def board_at(query):
    workspace = opened(query)
    return board_scene(HubRun.of(workspace).space, workspace)


def walk(workspace, move):
    seen = []
    while move in (run := HubRun.of(workspace)).moves(run.position):
        workspace = actions.step_hubs(workspace, move=move)
        run = HubRun.of(workspace)
        seen.append(frame(run, run.position).story.rule)
    return workspace, seen


def test_the_phases_light_the_rules_in_order_both_ways():
    end, forwards = walk(opened("first=1"), "next_phase")
    assert forwards == [2, 3, 4, 5] * 3
    assert walk(end, "back_phase")[1] == [4, 3, 2, 5, 4, 3, 2, 5, 4, 3, 2, 1, 1]


def test_a_finished_run_stays_finished_when_it_needs_more_hubs():
    end, _ = walk(opened("data=five-points&first=1"), "next")
    run = HubRun.of(actions.add_points(end, points=[[5, 8]]))
    assert run.position.hubs == 3
    assert run.is_finished(run.position)


def test_the_classroom_example_in_words():
    second, third, last = (frame_at(f"first=1&step={step}").story for step in (2, 3, 4))
    assert second.notes == [
        "Tie: points 5 and 7 are as far from hub 2 as from hub 1, so they stay with the older hub.",
        "Point 7 is exactly R from its hub. That is not more than R, so it forces no new hub.",
    ]
    assert third.arithmetic == "R = (11.314 + 8 + 8) ÷ 3 ÷ 2 ≈ 4.552"
    assert "no point is more than R ≈ 3.690 from its hub, so we stop with 4" in last.sentence


def test_a_tie_for_farthest_is_named():
    assert "points 1, 5 and 8 are each 5.657" in frame_at("first=7&step=2").story.notes[0]


def test_the_table_shows_enough_digits_to_tell_what_decided():
    table = frame_at("points=1,1000_1,1000000_2,1000000&first=1&step=2&phase=farthest").table
    assert [row[1].text for row in table.rows] == ["0", "999,000", "999,000.000001"]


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


def test_a_squashed_board_says_why_until_it_is_standardized():
    raw = board_at("data=eight-points-stretched")
    assert not raw.editable
    assert "y spreads 100,000 times as far as x" in raw.note
    scaled = board_at("data=eight-points-stretched&standardize=1")
    assert scaled.editable
    assert scaled.y.drawn.std() == pytest.approx(1)


@pytest.mark.parametrize("points", ["1,5_9,5.01", "1,5_4,5_9,5", "3,3"])
def test_clicks_that_land_in_line_do_not_lock_the_board(points):
    assert board_at(f"points={points}").editable


def test_more_columns_are_drawn_on_two_or_on_components():
    assert board_at("data=iris&axes=4,2").x.title == "petal_width_cm"
    assert "(98%)" in board_at("data=iris&axes=pca").note
    assert not board_at("data=iris&columns=3,4").editable


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (4.5, "4.5"),
        (3.69036, "3.690"),
        (1.0005, "1.001"),
        (0.00123456, "0.00123"),
        (-1e6, "−1,000,000"),
        (0.1 + 0.2, "0.3"),
    ],
)
def test_numbers_are_rounded_as_by_hand(value, text):
    assert number(value) == text


def test_only_exact_values_get_an_equals_sign():
    assert (equals(2.5), equals(1 / 3)) == ("= 2.5", "≈ 0.333")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2,5", 2.5),
        ("100,000", 1e5),
        ("1,234,567.5", 1234567.5),
        ("0,125", 0.125),
        ("−3", -3),
        ("1 000", 1e3),
    ],
)
def test_numbers_are_read_as_people_type_them(text, value):
    assert read_number(text) == value


def test_the_printed_arithmetic_works_on_a_calculator():
    assert frame_at("standardize=1&first=1&step=2").story.arithmetic == "R = 3.74096 ÷ 2 ≈ 1.870"


def test_a_close_call_is_told_from_a_tie():
    notes = frame_at("data=eight-points-stretched&first=4&step=2").story.notes
    assert "Very close, but no tie: point 7 is 0.000011 beyond R." in notes


def test_after_reset_the_next_run_starts_from_the_same_point():
    workspace = actions.step_hubs(opened("first=7&step=3"), move="reset")
    assert HubRun.of(workspace).position.hubs == 0
    assert actions.step_hubs(workspace, move="next") == opened("first=7")
