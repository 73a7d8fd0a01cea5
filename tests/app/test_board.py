import pytest

from tests.app.test_hub_lesson import board_at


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
