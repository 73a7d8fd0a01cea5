"""A key holds every right way through a problem."""

from itertools import islice

import numpy as np
import pytest

from clusterlab.exercises.catalogue import NUMBERED, variant
from clusterlab.exercises.marking import follow
from clusterlab.exercises.problems import merging, run_hubs
from clusterlab.exercises.ties import other_ways
from tests.exercises.boards import EIGHT, boards
from tests.exercises.students import HABITS, Hubs, Merges, sit


def said(step):
    return step.question.key, step.answer or step.solution


def is_in_the_key(problem, steps):
    """Reads the key as a teacher does, with a student's steps beside it."""
    others = list(other_ways(problem))
    ways = {1: (follow(problem, {}), None)} | {w.number: (w.steps, w.joins) for w in others}
    number = 1
    for step in steps:
        key = step.question.key
        if key not in dict(map(said, ways[number][0])):
            number = ways[number][1][0]
        theirs = said(step) if step.question.form.kind != "numbers" else (key, step.solution)
        if not any(alike(theirs, said(one)) for one in ways[number][0]):
            turns = [w for w in others if w.leaves == number and alike(theirs, said(w.steps[0]))]
            if not turns:
                return False
            number = turns[0].number
    return True


def alike(a, b):
    return a[0] == b[0] and sorted(a[1].split()) == sorted(b[1].split())


@pytest.mark.parametrize("habit", HABITS)
def test_right_students_find_their_way_in_the_key(habit):
    small = [(points[:6], 0) for points, _ in boards("ties and duplicates", 3)]
    for points, first in [(np.array(EIGHT, float), 6), *small]:
        hubs, merges = run_hubs.on_points(points, first), merging.on_points(points, "complete")
        assert is_in_the_key(hubs, sit(hubs, Hubs(**HABITS[habit])))
        assert is_in_the_key(merges, sit(merges, Merges(**HABITS[habit])))


@pytest.mark.parametrize("key", NUMBERED)
def test_no_variant_holds_a_tie(key):
    assert not any(list(islice(other_ways(variant(key, seed)), 1)) for seed in range(50))
