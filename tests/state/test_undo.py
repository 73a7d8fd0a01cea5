import numpy as np
import pytest

from clusterlab.live.message import Request
from clusterlab.state import actions
from tests.cases import EIGHT
from tests.visiting import Visitor, opened


def points(visitor):
    return visitor.workspace.data.values.tolist()


def test_a_repeated_request_is_carried_out_once():
    visitor = Visitor("tree", "data=empty")
    requests = [
        Request(number=k, page="tree", name="add_points", arguments={"points": [[k, 0]]})
        for k in (2, 3)
    ]
    visitor.session.receive(requests[:1])
    visitor.session.receive(requests)
    assert points(visitor) == [[2, 0], [3, 0]]


def test_a_whole_drag_is_one_undo_step_and_later_settings_stay():
    visitor = Visitor("tree", "data=eight-points")
    for x in (3, 4, 5):
        visitor.ask("move_point", gesture="drag", index=0, point=[x, 1])
    visitor.ask("change", method="ward")
    visitor.ask("undo")
    assert (points(visitor), visitor.workspace.settings.method) == (EIGHT, "ward")
    assert not visitor.frame["common"]["can_undo"]
    visitor.ask("redo")
    assert points(visitor)[0] == [5, 1]


def test_undoing_an_example_brings_back_points_and_settings():
    visitor = Visitor("tree", "points=1,1_2,5_7,7&method=single")
    before = visitor.workspace
    visitor.ask("load_example", number=2)
    assert len(points(visitor)) == 150
    visitor.ask("undo")
    assert visitor.workspace == before


def test_the_first_hub_stays_the_same_point_through_a_delete_and_its_undo():
    visitor = Visitor("hubs", "data=eight-points&first=7&step=2")
    visitor.ask("delete_point", index=0)
    assert visitor.workspace.settings.first == 6
    visitor.ask("undo")
    assert visitor.workspace.settings.first == 7
    visitor.ask("delete_point", index=6)
    assert visitor.workspace.settings.first is None


def test_known_classes_follow_their_points():
    workspace = actions.delete_point(opened("tree", "data=two-blobs"), index=0)
    classes = actions.add_points(workspace, points=[[0, 0]]).data.text["blob"]
    assert classes == ("wide",) * 19 + ("tight",) * 20 + ("",)


def test_each_criterion_keeps_its_own_cutoff_until_the_units_change():
    workspace = actions.change(
        opened("tree", "criterion=distance&cutoff=4"), criterion="inconsistent"
    )
    workspace = actions.change(actions.change(workspace, cutoff=0.9), criterion="distance")
    assert actions.change(workspace, method="ward").settings.cutoff == 4
    assert actions.change(workspace, standardize=True).settings.cutoff is None


def test_undo_brings_back_what_an_edit_ended_in_another_lab():
    visitor = Visitor("start", "guess=aaabbcc0&first=7")
    visitor.go("tree").ask("delete_point", index=6)
    assert visitor.go("start").workspace.settings.guess == ""
    visitor.ask("undo")
    assert visitor.workspace.settings.guess == "aaabbcc0"
    assert visitor.go("hubs").workspace.settings.first == 7
    assert visitor.go("scaling").workspace.data.source == "towns"
    visitor.ask("redo")
    assert len(points(visitor)) == 7


@pytest.mark.parametrize(
    ("name", "arguments", "reason"),
    [
        ("add_points", {"points": [[0, 0]] * 5000}, "5,000 points"),
        ("add_points", {"points": [[1e99, 0]]}, "too large"),
        ("move_point", {"index": 8, "point": [0, 0]}, "Point 9"),
        ("type_setting", {"name": "cutoff", "text": "1,500"}, "1500 or 1.500"),
        ("type_setting", {"name": "cutoff", "text": "-2"}, "greater than 0"),
        ("change", {"depth": 99}, "8"),
        ("load_data", {"name": "mars"}, "no such data set"),
    ],
)
def test_a_refused_action_says_why_and_loses_nothing(name, arguments, reason):
    visitor = Visitor("tree", "data=eight-points")
    visitor.ask(name, **arguments)
    assert reason in visitor.notices[0]
    assert np.array_equal(points(visitor), EIGHT)
