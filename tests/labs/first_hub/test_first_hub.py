import pytest

from clustering import hub_cluster
from clusterlab.labs.first_hub.outcomes import outcomes
from clusterlab.state.space import Space
from tests.cases import groups
from tests.labs.awkward import AWKWARD_DATA
from tests.visiting import Visitor, opened


@pytest.mark.parametrize("data", AWKWARD_DATA)
def test_any_data_gets_a_picture_or_advice(data):
    scene = Visitor("first-hub", data).scene
    assert (scene["problem"] or scene["outcomes"]["sentence"]).endswith(".")


@pytest.mark.parametrize("data", ["five-points", "ruspini", "moons", "uniform"])
def test_no_two_outcomes_share_a_heading(data):
    shown = Visitor("first-hub", f"data={data}").scene["outcomes"]
    assert len(set(shown["captions"])) == len(shown["found"])


def test_every_first_hub_is_filed_under_its_own_outcome():
    space = Space.of(opened("first-hub", "data=ruspini"))
    starts = {start.hubs[0]: outcome for outcome in outcomes(space) for start in outcome.starts}
    assert sorted(starts) == list(range(75))
    for first, outcome in starts.items():
        assert groups(outcome.labels) == groups(hub_cluster(space.points, first).labels)


def test_above_200_points_the_starts_are_a_sample_and_the_page_says_so():
    shown = Visitor("first-hub", "data=old-faithful").scene["outcomes"]
    assert "tried 60 of the 272" in shown["sentence"]


def test_each_start_and_each_outcome_is_listed():
    visitor = Visitor("first-hub")
    assert visitor.table("Starts")["Outcome"].tolist() == [1, 1, 2, 3, 1]
    assert visitor.table("Clusters").shape == (5, 4)
