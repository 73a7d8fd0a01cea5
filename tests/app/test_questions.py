"""Each question's answer makes a claim. These check the claims against the engine."""

import numpy as np
import pytest
from clusterlab.shell.questions import QUESTIONS, set_up

from clustering import METHODS, cluster, inconsistent, linkage, pdist
from clusterlab import gallery
from clusterlab.labs.first_hub.outcomes import outcomes
from clusterlab.labs.merges.scene import merges_scene
from clusterlab.live.session import Session
from clusterlab.runs.hub_run import HubRun
from clusterlab.runs.tree_run import Cut
from clusterlab.shell.site import PAGES
from clusterlab.state import link
from clusterlab.state.space import Space
from clusterlab.state.workspace import History
from clusterlab.wording import number
from tests.app.workspaces import opened, part
from tests.cases import EIGHT, groups


def steps_shown(name):
    run = HubRun.of(set_up(name))
    return run.settled(run.position)


def says(name, *values):
    return all(number(value) in QUESTIONS[name].answer for value in values)


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_set_up_has_a_page_and_survives_its_link(name):
    assert QUESTIONS[name].page in PAGES
    assert opened(link.write(set_up(name))) == set_up(name)


def test_first_hub():
    assert len(outcomes(Space.of(set_up("first-hub")))) == 3
    assert len(outcomes(Space.of(opened("data=eight-points")))) == 1


def test_circles():
    step = steps_shown("circles")[-1]
    assert {0, 1, 2} <= set(step.beyond.tolist())
    assert step.labels[:3].tolist() == [1, 1, 1]


def test_r_shrinks():
    radii = [step.radius for step in steps_shown("r-shrinks")[1:]]
    assert radii == sorted(radii)
    assert says("r-shrinks", *radii)


def test_noise():
    workspace = set_up("noise")
    for method in METHODS:
        assert cluster(linkage(workspace.data.values, method), maxclust=4).max() > 1
    assert HubRun.of(workspace).steps(np.inf)[-1].labels.max() > 1
