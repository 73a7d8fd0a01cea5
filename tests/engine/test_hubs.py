import dataclasses

import numpy as np
import pandas as pd
import pytest

from clustering import column_statistics, hub_cluster, hub_steps, standardize
from tests.cases import EIGHT


def test_a_step_records_ties_moves_and_points_beyond_r():
    first, second, third, fourth = hub_steps(EIGHT)
    assert (first.hubs, first.radius, first.last) == ((0,), None, False)
    assert second.moved.tolist() == [5, 7]
    assert second.stayed.tolist() == [4, 6]
    assert second.on_radius.tolist() == [6]
    assert second.beyond.tolist() == [3, 4]
    assert (third.new_hub, third.tied.tolist()) == (4, [])
    assert fourth.last
    assert list(hub_steps(EIGHT, 6))[1].tied.tolist() == [4, 7]


def test_steps_are_frozen():
    step = next(hub_steps(EIGHT))
    with pytest.raises(dataclasses.FrozenInstanceError):
        step.radius = 1
    with pytest.raises(ValueError, match="read-only"):
        step.labels[0] = 5


def test_a_run_does_not_see_later_changes_to_its_input():
    points = np.array(EIGHT, dtype=float)
    steps = hub_steps(points)
    points[:] = 0
    assert list(steps)[-1].hubs == (0, 7, 4, 6)


def test_choices_take_the_other_side_of_a_tie():
    assert list(hub_steps(EIGHT, 6, choices=[7]))[1].hubs == (6, 7)


def test_a_wrong_choice_is_followed_and_can_be_told():
    second = list(hub_steps(EIGHT, 0, choices=[3]))[1]
    assert (second.new_hub, second.farthest.tolist()) == (3, [7])


def test_choices_may_go_on_after_the_rules_would_stop():
    *_, fourth, fifth = hub_steps(EIGHT, choices=[7, 4, 6, 5])
    assert (fourth.beyond.size, fourth.last, fifth.last) == (0, False, True)


def test_a_choice_that_sits_on_a_hub_is_refused():
    with pytest.raises(ValueError, match="already sits on a hub"):
        list(hub_steps([[0], [0], [5]], choices=[1]))


@pytest.mark.parametrize(("asked", "given"), [(1, 1), (2, 2), (6, 6), (99, 8)])
def test_n_hubs_ignores_r_and_stops_when_every_point_is_on_a_hub(asked, given):
    assert len(hub_cluster(EIGHT + EIGHT, n_hubs=asked).hubs) == given


def test_bytes_do_not_wrap_around():
    assert hub_cluster(np.array([[0], [10], [250]], dtype=np.uint8)).labels.tolist() == [1, 1, 2]


def test_a_huge_constant_column_blurs_nothing():
    assert hub_cluster([[1e17, x, y] for x, y in EIGHT]).hubs == (0, 7, 4, 6)


@pytest.mark.parametrize(
    ("points", "options", "message"),
    [
        ([], {}, "at least two"),
        ([[1, 1]], {}, "at least two"),
        ([[1, 1], [1, 1]], {}, "two different points"),
        ([1, 2, 3], {}, "one point in each row"),
        ([[1, 2], [3]], {}, "same number of columns"),
        ([[1, 2], [3, np.nan]], {}, "missing value in row 2, column 2"),
        ([[1, 2], [np.inf, 3]], {}, "infinite value in row 2, column 1"),
        ([[1, 2], [None, 3]], {}, "row 2, column 1"),
        ([[1, 2j], [2, 3]], {}, "not a number"),
        (np.ma.masked_equal([[1, 2], [0, 3]], 0), {}, "missing value in row 2"),
        (pd.DataFrame({"x": [1, 2], "town": ["Ash", "Elm"]}), {}, r"row 1, column 2 \(town\)"),
        ([[1e200], [0]], {}, "beyond 1e"),
        ([[1e-200], [0]], {}, "below 1e"),
        (EIGHT, {"first_hub": 8}, "first_hub must be a row index from 0 to 7, not 8"),
        (EIGHT, {"first_hub": -1}, "first_hub"),
        (EIGHT, {"first_hub": 1.5}, "first_hub"),
        (EIGHT, {"n_hubs": 0}, "n_hubs must be a positive whole number"),
        (EIGHT, {"choices": [9]}, "choices"),
    ],
)
def test_bad_input_is_refused_before_the_first_step(points, options, message):
    with pytest.raises(ValueError, match=message):
        hub_steps(points, **options)


def test_standardize_divides_by_n_and_zeroes_a_constant_column():
    points = np.array([[1, 0.1], [3, 0.1], [8, 0.1]])
    scores = standardize(points)
    assert scores[:, 0] == pytest.approx(np.array([-3, -1, 4]) / np.sqrt(26 / 3))
    assert scores[:, 1].tolist() == [0, 0, 0]
    assert column_statistics(points)[1].tolist() == [pytest.approx(np.sqrt(26 / 3)), 0]
    assert points[0].tolist() == [1, 0.1]


def test_standardize_takes_one_attribute_and_untidy_floats():
    column = np.random.default_rng(0).normal(5, 3, 100)
    assert standardize(column) == pytest.approx((column - column.mean()) / column.std())
