"""Each picture's table says what the picture does."""

import pytest

from tests.app.test_pages import page, table


def test_the_small_charts_have_tables():
    radii = table(page("hubs", "data=eight-points&first=7&step=2"), "hubs", "R")
    assert radii.iloc[-1].tolist() == pytest.approx([2, 5.657, 2.828], abs=1e-3)
    cutoffs = table(page("tree"), "tree", "Cutoffs")
    assert cutoffs[cutoffs["Cutoff above"] < 3]["Clusters"].iloc[0] == 4


@pytest.mark.parametrize(
    ("script", "name", "tab"),
    [
        (None, "start", "Groups"),
        ("first_hub", "first-hub", "Starts"),
        ("first_hub", "first-hub", "Clusters"),
    ],
)
def test_an_empty_board_has_no_table(script, name, tab):
    assert table(page(script, "data=empty"), name, tab) is None
