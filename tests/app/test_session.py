import numpy as np
import pytest

from clusterlab.live.session import Request
from clusterlab.state import actions
from tests.app.workspaces import opened, session_at
from tests.cases import EIGHT


def ask(session, name, /, gesture=None, **arguments):
    request = Request(number=session.done + 1, name=name, arguments=arguments, gesture=gesture)
    session.receive([request])


def points(session):
    return session.workspace.data.values.tolist()


def test_a_repeated_request_is_carried_out_once():
    session = session_at("data=empty")
    requests = [
        Request(number=k, name="add_points", arguments={"points": [[k, 0]]}) for k in (1, 2)
    ]
    session.receive(requests[:1])
    session.receive(requests)
    assert points(session) == [[1, 0], [2, 0]]


def test_a_whole_drag_is_one_undo_step_and_later_settings_stay():
    session = session_at("data=eight-points")
    for x in (3, 4, 5):
        ask(session, "move_point", gesture="drag", index=0, point=[x, 1])
    ask(session, "change", method="ward")
    ask(session, "undo")
    assert (points(session), session.workspace.settings.method) == (EIGHT, "ward")
    assert not session.history.past
    ask(session, "redo")
    assert points(session)[0] == [5, 1]


def test_undoing_an_example_brings_back_points_and_settings():
    session = session_at("points=1,1_2,5_7,7&first=2&method=single")
    before = session.workspace
    ask(session, "load_example", number=2)
    assert len(points(session)) == 150
    ask(session, "undo")
    assert session.workspace == before


def test_the_first_hub_stays_the_same_point_through_a_delete_and_its_undo():
    session = session_at("data=eight-points&first=7&step=2")
    ask(session, "delete_point", index=0)
    assert session.workspace.settings.first == 6
    ask(session, "undo")
    assert session.workspace.settings.first == 7
    ask(session, "delete_point", index=6)
    assert session.workspace.settings.first is None


def test_known_classes_follow_their_points():
    workspace = actions.delete_point(opened("data=two-blobs"), index=0)
    classes = actions.add_points(workspace, points=[[0, 0]]).data.text["blob"]
    assert classes == ("wide",) * 19 + ("tight",) * 20 + ("",)


def test_each_criterion_keeps_its_own_cutoff_until_the_units_change():
    workspace = actions.change(opened("criterion=distance&cutoff=4"), criterion="inconsistent")
    workspace = actions.change(actions.change(workspace, cutoff=0.9), criterion="distance")
    assert actions.change(workspace, method="ward").settings.cutoff == 4
    assert actions.change(workspace, standardize=True).settings.cutoff is None


def test_a_pages_example_never_replaces_the_students_points():
    assert actions.show_example(opened(""), "five-points").data.source == "five-points"
    edited = actions.delete_point(opened(""), index=0)
    assert actions.show_example(edited, "five-points") == edited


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
    session = session_at("data=eight-points")
    ask(session, name, **arguments)
    assert reason in session.notices[0]
    assert np.array_equal(points(session), EIGHT)
