import pytest

from tests.labs.awkward import AWKWARD_DATA
from tests.visiting import Visitor


@pytest.mark.parametrize("data", AWKWARD_DATA)
def test_any_data_gets_a_picture_or_advice(data):
    scene = Visitor("merges", f"{data}&merges=1&method=ward").scene
    said = scene["problem"] or scene["frames"][str(scene["position"])]["sentence"]
    assert said.endswith(".")
