import pytest

from clusterlab.labs.merges.run import run_of
from tests.labs.merges.test_merges import predicted
from tests.visiting import Visitor


def test_a_released_link_with_a_tied_prediction_keeps_its_run():
    scene = Visitor("merges", "data=eight-points&merges=1&predict=1&prediction=1,4,5").scene
    assert "Right. Points 1 and 2 merged" in scene["prediction"]["verdict"]


@pytest.mark.parametrize("choices", ["2", "7", "99", "8,8", "8,1,5,2,3,4,6"])
def test_a_link_cannot_make_a_run_break_the_rules(choices):
    run = run_of(Visitor("merges", f"data=eight-points&merge_choices={choices}").workspace)
    assert all(step.pair in step.smallest for step in run.merges)


def test_a_near_miss_is_wrong():
    visitor = Visitor("merges", "points=0_0.99_5_6&predict=1")
    assert predicted(visitor, "predict_merge", places=(3, 4))["tone"] == "wrong"


def test_an_edit_drops_the_verdict():
    visitor = Visitor("merges", "data=eight-points&predict=1&prediction=1,1,8")
    assert visitor.scene["prediction"]["verdict"]
    assert not predicted(visitor, "delete_point", index=0)["verdict"]
