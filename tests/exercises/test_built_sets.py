"""Whether the first hub matters in a set that a student builds."""

import random
from copy import copy
from decimal import Decimal
from itertools import combinations, product

import numpy as np
import pytest

from clusterlab.exercises.catalogue import variant
from clusterlab.exercises.marking import follow
from clusterlab.exercises.problems import first_hubs
from clusterlab.exercises.work import Reply
from clusterlab.runs.mistakes import Mistake
from tests.exercises.students import Run, Student, partition, settled


def endings(run):
    """Where each choice in each tie leads, the lowest-numbered first."""
    reach = {point: settled(run.own(point)) for point in run.free()}
    for point in [p for p in reach if reach[p] == max(reach.values())]:
        branch = copy(run)
        branch.hubs = [*run.hubs, point]
        branch.labels = branch.moved()
        if branch.goes_on(run.student.mean(branch.between()) / 2):
            yield from endings(branch)
        else:
            yield frozenset(partition(branch.labels))


def by_brute_force(places):
    points = [tuple(Decimal(str(value)) for value in place) for place in places]
    ends = [list(endings(Run(Student(), points, first))) for first in range(len(points))]
    return len({(each[0], frozenset(each)) for each in ends}) > 1


def judged(text):
    step = follow(variant("2", 0), {"build": Reply(entries=[text])})[-1]
    return step.advice or (step.slip and step.slip.mistake)


def test_against_brute_force():
    dice, verdicts = random.Random(2), set()
    for _ in range(150):
        side, unit = dice.choice([(2, 1), (3, 10), (10, 1)])
        count = dice.randint(3, 7)
        places = [tuple(dice.randint(0, side) / unit for _ in "xy") for _ in range(count)]
        if len(set(places)) >= 3:
            verdicts.add(verdict := first_hubs.first_hub_matters(np.array(places)))
            assert verdict == by_brute_force(places), places
    assert verdicts == {True, False}


def test_every_three_points_of_a_small_grid():
    for places in combinations(product(range(4), range(3)), 3):
        assert first_hubs.first_hub_matters(np.array(places, float)) == by_brute_force(places)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("(0, 0) (1, 0) (2, 0)", None),  # the middle point stays with the older hub
        ("(0,1; 0) (0,2; 0) (0,3; 0)", None),
        ("(0, 0) (1, 0) (9, 0)", Mistake.SAME_FROM_EVERY_START),
        ("(0, 0) (6, 0) (3, 5)", Mistake.SAME_FROM_EVERY_START),
        ("(1, 1) (2, 2) (5, 1) (8, 2) (10, 1)", None),
        ("(1,1) (1,2) (2,1) (8,1) (9,1) (6,6) (5,5) (9,9)", Mistake.SAME_FROM_EVERY_START),
        ("(0, 0) (0, 0) (1, 0)", "Place at least three different points first."),
        ("(0, 0) (0, 1e-300) (0, 2e-300)", "Give x and y to at most 2 decimals."),
    ],
)
def test_known_sets(text, verdict):
    assert judged(text) == verdict


def test_points_placed_twice_do_not_multiply_the_runs(monkeypatch):
    runs, hub_steps = [], first_hubs.hub_steps
    monkeypatch.setattr(first_hubs, "hub_steps", lambda *a: runs.append(a) or hub_steps(*a))
    assert judged("(0, 0) (6, 0) (3, 5) " * 3) == Mistake.SAME_FROM_EVERY_START
    assert len(runs) < 20
