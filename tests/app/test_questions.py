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


def test_leaves():
    scene = merges_scene(Session(History(set_up("leaves"))))
    (frame,) = (frame for frame in part(scene["frames"]).values() if frame["table"] is None)
    order = [node["label"] for node in frame["layout"]["nodes"] if not node["children"]]
    assert order.index("8") == order.index("2") + 1
    assert says("leaves", pdist([EIGHT[1], EIGHT[7]])[0])


def test_height():
    methods = ("single", "average", "complete", "ward")
    assert says("height", *(Cut.of(set_up("height").but(method=m)).run.Z[-1, 2] for m in methods))
    assert set_up("height").settings.merges == len(EIGHT) - 2


def test_level_line():
    cut, pairs = Cut.of(set_up("level-line")), [[1, 2], [3, 4], [5, 6]]
    assert groups(cut.labels) == pairs
    assert cut.run.Z[2:4, 2].tolist() == [4, 10]
    assert pairs not in [groups(cluster(cut.run.Z, maxclust=n)) for n in range(1, 7)]


def test_bigger_gap():
    huge = Cut.of(set_up("bigger-gap")).inconsistency[-1, 3]
    assert huge == pytest.approx(inconsistent(linkage([[0], [1], [3]]))[-1, 3])
    assert says("bigger-gap", huge)


def test_any_cutoff():
    assert Cut.of(set_up("any-cutoff")).count == 1
    trees = [linkage(gallery.load("iris").values, method) for method in METHODS]
    assert max(inconsistent(Z)[:, 3].max() for Z in trees) <= 2 / np.sqrt(3) + 1e-12
    assert says("any-cutoff", 2 / np.sqrt(3))
    assert not any(inconsistent(Z, 1)[:, 3].any() for Z in trees)


def test_depth():
    assert [Cut.of(set_up("depth")).count, Cut.of(set_up("depth").but(depth=2)).count] == [3, 1]


def test_asking_for_n():
    cut = Cut.of(set_up("asking-for-n"))
    assert (cut.count, cut.run.Z[-2:, 2].tolist()) == (1, [5, 5])


def test_noise():
    workspace = set_up("noise")
    for method in METHODS:
        assert cluster(linkage(workspace.data.values, method), maxclust=4).max() > 1
    assert HubRun.of(workspace).steps(np.inf)[-1].labels.max() > 1
