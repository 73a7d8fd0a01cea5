"""What the tree lessons claim in words, checked against the engine."""

import numpy as np
import pytest

from clustering import METHODS, cluster, inconsistent, linkage, pdist
from clusterlab import gallery
from clusterlab.course.lessons import LESSONS
from clusterlab.course.playing import Play
from clusterlab.labs.merges.run import run_of
from clusterlab.runs.tree_run import Cut
from clusterlab.shell.site import LABS
from tests.cases import groups


def before_and_after(belief):
    steps = (step for lesson in LESSONS.values() for step in lesson.steps)
    play = Play(next(step for step in steps if step.belief == belief), LABS)
    play.show_me()
    return play.set_up, play.workspace


def test_the_first_two_leaves_are_the_farthest_points():
    run = run_of(before_and_after("leaves")[1])
    assert run.tree.order[:2].tolist() == [2, 0]
    assert run.merges[0].table[2, 0] == run.merges[0].table.max()


def test_no_two_points_are_as_far_apart_as_the_average():
    run = run_of(before_and_after("height")[1])
    assert not np.isclose(pdist(run.space.points), run.merges[2].height, atol=0.01).any()


def test_no_level_line_gives_the_three_pairs():
    Z, pairs = Cut.of(before_and_after("level-line")[0]).run.Z, [[1, 2], [3, 4], [5, 6]]
    assert pairs not in [groups(cluster(Z, maxclust=n)) for n in range(1, 7)]
    assert groups(cluster(Z, cutoff=0.9)) == pairs


def test_a_far_bigger_gap_keeps_its_coefficient():
    small, huge = map(Cut.of, before_and_after("bigger-gap"))
    assert huge.run.Z[-1, 2] == 500 * small.run.Z[-1, 2]
    assert huge.inconsistency[-1, 3] == pytest.approx(small.inconsistency[-1, 3])


def test_at_depth_2_a_coefficient_has_a_ceiling():
    cut, ceiling = Cut.of(before_and_after("any-cutoff")[1]), 2 / np.sqrt(3)
    assert (cut.count, cut.inconsistency[-1, 3]) == (1, pytest.approx(ceiling, abs=1e-4))
    trees = [linkage(gallery.load("iris").values, method) for method in METHODS]
    assert max(inconsistent(Z)[:, 3].max() for Z in trees) <= ceiling + 1e-12
    assert not any(inconsistent(Z, 1)[:, 3].any() for Z in trees)


def test_one_more_level_adds_one_link_and_two_clusters():
    cuts = list(map(Cut.of, before_and_after("depth")))
    assert [(cut.count, cut.inconsistency[5, 2]) for cut in cuts] == [(1, 3), (3, 4)]


def test_asking_for_two_gives_one():
    three, two = map(Cut.of, before_and_after("asking-for-n"))
    assert (three.count, two.count, two.run.Z[-2:, 2].tolist()) == (3, 1, [5, 5])
