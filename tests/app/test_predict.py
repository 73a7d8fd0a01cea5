from clusterlab import actions
from clusterlab.codec import link
from clusterlab.views.hubs import hubs_scene
from clusterlab.views.merges import merges_scene
from tests.app.workspaces import opened, part, session_at


def predicted(session, scene, action, **arguments):
    session.do(action, **arguments)
    assert opened(link.write(session.workspace)) == session.workspace
    return part(scene(session)["prediction"])


def test_a_hub_is_shown_only_after_it_is_predicted():
    session = session_at("data=eight-points&first=1&step=2&predict=1")
    (frame,) = part(hubs_scene(session)["frames"]).values()
    assert (frame["hubs"], frame["table"]) == (2, None)

    wrong = predicted(session, hubs_scene, actions.predict_hub, point=2)
    assert (wrong["tone"], session.workspace.settings.step) == ("wrong", 2)
    assert wrong["verdict"].startswith("Not point 2.")
    assert "hub already" in predicted(session, hubs_scene, actions.predict_hub, point=8)["verdict"]
    right = predicted(session, hubs_scene, actions.predict_hub, point=5)
    assert (right["verdict"], session.workspace.settings.step) == ("Right.", 3)
    assert "hub 4" in right["prompt"]


def test_either_point_of_a_tie_is_a_right_prediction():
    session = session_at("points=0,0_3,0_-3,0&first=1&predict=1")
    right = predicted(session, hubs_scene, actions.predict_hub, point=3)
    assert right["tone"] == "right"
    assert "ties with point 2, which we take" in right["verdict"]


def test_nothing_in_the_scene_shows_the_next_merge():
    session = session_at("points=0_10_1_30&predict=1")
    scene = merges_scene(session)
    (frame,) = part(scene["frames"]).values()
    assert part(scene["tree"])["order"] == [0, 1, 2, 3]
    assert (frame["planned"], frame["sentence"], len(frame["layout"]["nodes"])) == (None, "", 4)
    assert {cell["style"] for row in frame["table"]["rows"] for cell in row} == {"", "choice"}

    assert predicted(session, merges_scene, actions.predict_merge, places=(1, 2))["tone"] == "wrong"
    assert predicted(session, merges_scene, actions.predict_merge, places=(1, 9))["tone"] == "wrong"
    right = predicted(session, merges_scene, actions.predict_merge, places=(1, 3))
    assert right["verdict"] == "Right. 1 and 3 merged at height 1."
    assert predicted(session, merges_scene, actions.step_merges, move="next")["tone"] == "shown"


def test_an_edit_drops_the_verdict():
    session = session_at("data=eight-points&predict=1&prediction=1,1,8")
    assert not predicted(session, merges_scene, actions.delete_point, index=0)["verdict"]
