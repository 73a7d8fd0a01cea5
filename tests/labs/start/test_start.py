import base64
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from clusterlab.labs.start import actions
from clusterlab.state.actions import delete_point
from clusterlab.state.space import Space
from tests.labs.awkward import AWKWARD_DATA
from tests.visiting import Visitor, opened


@pytest.mark.parametrize("data", AWKWARD_DATA)
def test_any_data_gets_a_picture_or_advice(data):
    visitor = Visitor("start", f"{data}&revealed=1")
    visitor.ask("change", guess="a" * len(Space.of(visitor.workspace)))
    assert (visitor.scene["problem"] or visitor.scene["sentence"]).endswith(".")


def test_the_algorithm_stays_hidden_until_the_student_asks():
    assert Visitor("start", "guess=aaabbccc").scene["found"] is None
    assert "found 4 groups" in Visitor("start", "revealed=1").scene["sentence"]


@pytest.mark.parametrize(
    ("guess", "words"),
    [("cccaabb0", "the same 4 groups as you"), ("aaabbccc", "made 4: {1,2,3} {4,5} {6,7} {8}")],
)
def test_a_guess_is_compared_whatever_its_letters(guess, words):
    assert words in Visitor("start", f"guess={guess}&revealed=1").scene["sentence"]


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
    assert words in Visitor("start", f"{query}&revealed=1").scene["sentence"]


def test_points_are_put_in_groups_and_taken_out():
    grouped = actions.group_points(opened("start", ""), members=[0, 1, 2], look=1)
    assert actions.group_points(grouped, members=[1], look=None).settings.guess == "b0b00000"
    assert actions.clear_groups(grouped.but(revealed=True)) == opened("start", "")
    for members, look, advice in (([0], 26, "up to 26 groups"), ([8], 0, "Point 9 is no longer")):
        with pytest.raises(ValueError, match=advice):
            actions.group_points(grouped, members=members, look=look)


def test_a_guess_is_dropped_when_the_points_change_in_number():
    assert delete_point(opened("start", "guess=aaabbccc"), index=0).settings.guess == ""


def test_both_groupings_are_listed_but_only_once_they_are_revealed():
    hidden = Visitor("start", "guess=aaabb000").table("Groups")
    assert list(hidden.columns) == ["Point", "Your group"]
    shown = Visitor("start", "guess=aaabb000&revealed=1").table("Groups")
    assert shown["Your group"].fillna(0).tolist() == [1, 1, 1, 2, 2, 0, 0, 0]
    assert shown["The algorithm's group"].tolist()[:5] == [1, 1, 1, 2, 2]


def test_the_front_pages_pictures_show_what_their_captions_say():
    satellite, penguins, geyser = Visitor("start").scene["examples"]
    kinds = np.array(Image.open(BytesIO(base64.b64decode(satellite["images"][1].split(",")[1]))))
    sea, town, forest = kinds[-40:, -40:], kinds[-90:-40, 20:120], kinds[20:60, 20:100]
    assert [np.bincount(part.ravel()).argmax() for part in (sea, town, forest)] == [0, 1, 2]
    assert (penguins["title"], "96%" in penguins["caption"]) == ("342 penguins", True)
    minutes, labels = np.array(geyser["cloud"]["x"]["values"]), np.array(geyser["cloud"]["labels"])
    assert sorted(round(minutes[labels == one].mean()) for one in (1, 2)) == [2, 4]
