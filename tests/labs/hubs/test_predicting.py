import re

import numpy as np
import pytest

from clustering import hub_steps
from clusterlab.labs.hubs import actions
from clusterlab.runs.hub_run import HubRun
from clusterlab.state.actions import delete_point, move_point
from tests.samples import points_query
from tests.visiting import Visitor, opened


def predicted(visitor, point):
    visitor.ask("predict_hub", point=point)
    assert opened("hubs", visitor.frame["query"]).settings == visitor.workspace.settings
    return visitor.scene["prediction"]


def hubs_of(workspace):
    run = HubRun.of(workspace)
    return [step.new_hub + 1 for step in run.settled(run.position)]


def test_a_hub_is_shown_only_after_it_is_predicted():
    visitor = Visitor("hubs", "data=eight-points&first=1&step=2&predict=1")
    (frame,) = visitor.scene["frames"].values()
    assert (frame["hubs"], frame["table"]) == (2, None)
    assert "beyond" not in [mark.get("style") for mark in frame["marks"]]
    assert "4 and 5" not in frame["story"]["sentence"]

    wrong = predicted(visitor, 2)
    assert (wrong["tone"], visitor.workspace.settings.step) == ("wrong", 2)
    assert wrong["verdict"].startswith("Not point 2.")
    assert "hub already" in predicted(visitor, 8)["verdict"]
    right = predicted(visitor, 5)
    assert (right["verdict"], visitor.workspace.settings.step) == ("Right.", 3)
    assert "hub 4" in right["prompt"]


def test_a_choice_in_a_tie_outlasts_back_and_edits_but_not_reset():
    chosen = actions.predict_hub(opened("hubs", "data=eight-points&first=7&predict=1"), point=8)
    back = actions.step_hubs(chosen, "back")
    assert hubs_of(chosen) == hubs_of(actions.step_hubs(back, "next")) == [7, 8]
    assert hubs_of(actions.predict_hub(back, point=1)) == [7, 1]
    assert hubs_of(delete_point(chosen, index=1)) == [6, 7]
    assert hubs_of(move_point(chosen, index=7, point=[8, 8])) == [7, 1]  # no tie any more
    assert actions.step_hubs(chosen, "reset").settings.hub_choices == ()
    assert actions.pick_first_hub(chosen, 0).settings.hub_choices == ()


def test_a_released_link_with_a_tied_prediction_keeps_its_run():
    visitor = Visitor("hubs", "data=eight-points&first=7&step=2&predict=1&prediction=2,8")
    assert hubs_of(visitor.workspace) == [7, 1]
    verdict = visitor.scene["prediction"]["verdict"]
    assert verdict == "Right. That is a tie, and this run takes point 1."


@pytest.mark.parametrize("choices", ["2", "7", "99", "8,8", "8,1,5,2,3,4,6"])
def test_a_link_cannot_make_a_run_break_the_rules(choices):
    visitor = Visitor("hubs", f"data=eight-points&first=7&hub_choices={choices}")
    *earlier, last = HubRun.of(visitor.workspace).steps(99)[1:]
    assert all(step.new_hub in step.farthest for step in [*earlier, last])
    assert all(step.beyond.size for step in earlier)


def test_a_near_miss_is_never_called_a_tie():
    verdict = predicted(Visitor("hubs", "points=0_3.001_-3&first=1&predict=1"), 3)["verdict"]
    assert verdict.endswith("no tie: your point was 3 from its hub, and point 2 was 3.001.")


@pytest.mark.parametrize("seed", range(12))
def test_hubs_follow_any_choice_in_a_tie_and_name_no_runner_up(seed):
    random = np.random.default_rng(seed)
    points = np.vstack([random.integers(0, 4, (7, 2)), [4, 4]]) / 10
    visitor, picks = Visitor("hubs", f"{points_query(points)}&first=1&predict=1"), []
    while len(steps := list(hub_steps(points, 0, picks))) > len(picks) + 1:
        allowed = steps[len(picks) + 1].farthest.tolist()
        picks.append(int(random.choice(allowed)))
        said = predicted(visitor, picks[-1] + 1)
        assert said["verdict"] == "Right."
        assert hubs_of(visitor.workspace) == [1, *(pick + 1 for pick in picks)]
        story = visitor.scene["frames"][visitor.scene["position"]]["story"]
        ties = [note for note in story["notes"] + story["ties"] if "Any of them" in note]
        assert len(ties) == (len(allowed) > 1)
        if said["prompt"]:
            assert not re.search(r"points \d", "".join(ties))


def test_an_edit_drops_the_verdict():
    visitor = Visitor("hubs", "data=eight-points&first=1&predict=1")
    assert predicted(visitor, 2)["verdict"]
    visitor.ask("move_point", index=1, point=[1, 3])
    assert visitor.scene["prediction"]["verdict"] == ""
