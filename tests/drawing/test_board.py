from io import StringIO

import pandas as pd
import pytest

from clusterlab.dataset import OWN, Dataset
from clusterlab.drawing.board.scene import board_scene
from clusterlab.drawing.measure import measure
from clusterlab.state.actions import load_table
from clusterlab.state.space import Space
from tests.visiting import Visitor, opened


def board_at(query):
    workspace = opened("hubs", query)
    return board_scene(Space.of(workspace), workspace)


@pytest.mark.parametrize(
    "points", ["1,5_5,5.01_9,5.02", "5,1_5.01,5_5.03,9", "-9,5_0,5.001_19,5.003"]
)
def test_a_nearly_level_row_of_clicks_is_not_called_squashed(points):
    board = board_at(f"points={points}")
    assert (board.editable, board.note) == (True, "")


def test_edited_points_that_are_squashed_say_so_and_stay_editable():
    board = board_at("points=20,1000_25,3000_30,9000")
    assert board.editable
    assert "y spreads 800 times as far as x" in board.note


def test_a_column_that_drowns_several_others_is_named():
    assert "body mass (g) spreads 61 times as far as" in board_at("data=penguins").note
    assert "spreads" not in board_at("data=penguins&standardize=1").note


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
    assert board_at("data=iris&axes=4,2").x.title == "petal width (cm)"
    assert "(98%)" in board_at("data=iris&axes=pca").note
    assert not board_at("data=iris&columns=3,4").editable


@pytest.mark.parametrize(
    ("query", "how", "legs", "formula"),
    [
        ("points=1,2_5,5", (), ["4", "3"], "√((5 − 1)² + (5 − 2)²) = √(4² + 3²) = 5"),
        ("points=-1,0_1,1", (), ["2", "1"], "√((1 − (−1))² + (1 − 0)²) = √(2² + 1²) ≈ 2.236"),
        ("points=1,2_5,2", (), [], "√((5 − 1)² + (2 − 2)²) = √(4² + 0²) = 4"),
        ("points=0,0_3000,4000", (), ["3,000", "4,000"], "√(3,000² + 4,000²) = 5,000"),
        ("points=0,0_3,4&standardize=1", (), ["2", "2"], "√(2² + 2²) ≈ 2.828"),
        ("points=6.2_5", (), [], "6.2 − 5 = 1.2"),
        ("points=0,0,0_2,3,6", (), [], "√(2² + 3² + 6²) = 7"),
        ("points=1,2_5,5", ("cityblock", 7), ["4", "3"], "4 + 3 = 7"),
        ("points=1,2_5,5", ("chebychev", 4), ["4", "3"], "the largest of (4, 3) = 4"),
    ],
)
def test_a_distance_is_worked_out_as_the_algorithm_sees_it(query, how, legs, formula):
    made = measure(Space.of(opened("hubs", query)), board_at(query), (1, 2), *how)
    assert made.triangle.legs == legs
    assert made.formula.endswith(formula)


def test_a_selected_distance_follows_its_points_and_ends_with_either():
    visitor = Visitor("hubs", "data=eight-points&measure=2,7")
    visitor.ask("delete_point", index=0)
    visitor.ask("move_point", index=5, point=[7, 10])
    assert visitor.refreshed().scene["measure"]["triangle"]["label"] == "10"
    visitor.ask("delete_point", index=5)
    assert visitor.scene["measure"] is None


def test_a_row_that_is_left_out_is_called_by_its_name():
    table = "name,x,y\nAsh,1,1\nElm,2,\nOak,3,4\nYew,5,5\n"
    workspace = load_table(
        opened("hubs"), Dataset.of_frame(OWN, "trees", pd.read_csv(StringIO(table)))
    )
    assert "row 2 (Elm) of the table" in board_scene(Space.of(workspace), workspace).note
