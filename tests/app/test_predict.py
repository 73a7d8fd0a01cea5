import json
import re

import numpy as np
import pytest

from clustering import METHODS, hub_steps, merge_steps
from clusterlab.labs.hubs.scene import hubs_scene
from clusterlab.labs.merges import run as merge_run
from clusterlab.labs.merges.scene import merges_scene
from clusterlab.runs.hub_run import HubRun
from clusterlab.state import actions, link
from tests.app.workspaces import opened, part, points_query, session_at


def predicted(session, scene, action, **arguments):
    session.do(action, **arguments)
    assert opened(link.write(session.workspace)) == session.workspace
    return part(scene(session)["prediction"])


def test_a_hub_is_shown_only_after_it_is_predicted():
    session = session_at("data=eight-points&first=1&step=2&predict=1")
    (frame,) = part(hubs_scene(session)["frames"]).values()
    assert (frame["hubs"], frame["table"]) == (2, None)
    assert "beyond" not in [mark.get("style") for mark in frame["marks"]]
    assert "4 and 5" not in frame["story"]["sentence"]

    wrong = predicted(session, hubs_scene, actions.predict_hub, point=2)
    assert (wrong["tone"], session.workspace.settings.step) == ("wrong", 2)
    assert wrong["verdict"].startswith("Not point 2.")
    assert "hub already" in predicted(session, hubs_scene, actions.predict_hub, point=8)["verdict"]
    right = predicted(session, hubs_scene, actions.predict_hub, point=5)
    assert (right["verdict"], session.workspace.settings.step) == ("Right.", 3)
    assert "hub 4" in right["prompt"]


def hubs_of(workspace):
    run = HubRun.of(workspace)
    return [step.new_hub + 1 for step in run.settled(run.position)]


def test_a_choice_in_a_tie_outlasts_back_and_edits_but_not_reset():
    chosen = actions.predict_hub(opened("data=eight-points&first=7&predict=1"), point=8)
    back = actions.step_hubs(chosen, "back")
    assert hubs_of(chosen) == hubs_of(actions.step_hubs(back, "next")) == [7, 8]
    assert hubs_of(actions.predict_hub(back, point=1)) == [7, 1]
    assert hubs_of(actions.delete_point(chosen, index=1)) == [6, 7]
    assert hubs_of(actions.move_point(chosen, index=7, point=[8, 8])) == [7, 1]  # no tie any more
    assert actions.step_hubs(chosen, "reset").settings.hub_choices == ()
    assert actions.pick_first_hub(chosen, 0).settings.hub_choices == ()


def test_a_released_link_with_a_tied_prediction_keeps_its_run():
    session = session_at("data=eight-points&first=7&step=2&predict=1&prediction=2,8")
    assert hubs_of(session.workspace) == [7, 1]
    verdict = part(hubs_scene(session)["prediction"])["verdict"]
    assert verdict == "Right. That is a tie, and this run takes point 1."
    session = session_at("data=eight-points&merges=1&predict=1&prediction=1,4,5")
    assert "Right. Points 1 and 2 merged" in part(merges_scene(session)["prediction"])["verdict"]


@pytest.mark.parametrize("choices", ["2", "7", "99", "8,8", "8,1,5,2,3,4,6"])
def test_a_link_cannot_make_a_run_break_the_rules(choices):
    query = f"data=eight-points&first=7&hub_choices={choices}&merge_choices={choices}"
    *earlier, last = HubRun.of(opened(query)).steps(99)[1:]
    assert all(step.new_hub in step.farthest for step in [*earlier, last])
    assert all(step.beyond.size for step in earlier)
    assert all(step.pair in step.smallest for step in merge_run.run_of(opened(query)).merges)


def test_a_near_miss_is_never_called_a_tie():
    session = session_at("points=0_3.001_-3&first=1&predict=1")
    verdict = predicted(session, hubs_scene, actions.predict_hub, point=3)["verdict"]
    assert verdict.endswith("no tie: your point was 3 from its hub, and point 2 was 3.001.")
    session = session_at("points=0_0.99_5_6&predict=1")
    assert predicted(session, merges_scene, actions.predict_merge, places=(3, 4))["tone"] == "wrong"


def tied_points(seed):
    random = np.random.default_rng(seed)
    return random, np.vstack([random.integers(0, 4, (7, 2)), [4, 4]]) / 10


@pytest.mark.parametrize("seed", range(12))
def test_hubs_follow_any_choice_in_a_tie_and_name_no_runner_up(seed):
    random, points = tied_points(seed)
    session, picks = session_at(f"{points_query(points)}&first=1&predict=1"), []
    while len(steps := list(hub_steps(points, 0, picks))) > len(picks) + 1:
        allowed = steps[len(picks) + 1].farthest.tolist()
        picks.append(int(random.choice(allowed)))
        said = predicted(session, hubs_scene, actions.predict_hub, point=picks[-1] + 1)
        assert said["verdict"] == "Right."
        assert hubs_of(session.workspace) == [1, *(pick + 1 for pick in picks)]
        scene = hubs_scene(session)
        notes = part(scene["frames"])[scene["position"]]["story"]["notes"]
        ties = [note for note in notes if "Any of them" in note]
        assert len(ties) == (len(allowed) > 1)
        if said["prompt"]:
            assert not re.search(r"points \d", "".join(ties))


def test_an_edit_drops_the_verdict():
    session = session_at("data=eight-points&predict=1&prediction=1,1,8")
    assert not predicted(session, merges_scene, actions.delete_point, index=0)["verdict"]
