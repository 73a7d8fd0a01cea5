"""Right students get full marks. A slip gets its own hint, and costs one mark."""

import os

import numpy as np
import pytest

from clusterlab.exercises.catalogue import variant
from clusterlab.exercises.marking import follow
from clusterlab.exercises.problems import merging, run_hubs
from clusterlab.runs.mistakes import Mistake as M
from tests.exercises.boards import EIGHT, KINDS, boards
from tests.exercises.students import HABITS, STUDENTS, Hubs, Merges, sit

# STUDENT_ROUNDS=10 tries ten times as many variants and boards.
ROUNDS = int(os.environ.get("STUDENT_ROUNDS", "1"))
SEEDS = range(200 * ROUNDS)
MISTAKES = {
    "1": "WRONG_HUB NOT_FARTHEST NOT_NEAREST NOT_HALVED NEWEST_ONLY NO_ROOT WRONG_DIVISOR "
    "STOPPED_EARLY WENT_ON ROUNDED_TOO_FAR OTHER",
    "2": "OTHER_START COMPARED_NUMBERS SAME_FROM_EVERY_START COPIED_SET",
    "3": "BY_EYE",
    "4": "WRONG_DIVISOR N_LESS_ONE NO_ROOT BACKWARDS NOT_DIVIDED STILL_RAW OTHER",
    "5": "OTHER_METHOD NOT_CLOSEST MEAN_OF_MEANS WRONG_DIVISOR OTHER",
    "6": "AT_THE_CUTOFF TOO_MANY TOO_FEW",
    "7": "LINK_FURTHER_DOWN TOO_DEEP WRONG_DIVISOR N NO_ROOT BACKWARDS NOT_DIVIDED OTHER",
    "8": "LINK_FURTHER_DOWN WRONG_DEPTH TOO_MANY TOO_FEW",
    "9": "NOT_NEAREST_CENTRE OLD_CENTRES COUNTED_THE_CENTRE MIDDLE_OF_THE_RANGE WRONG_DIVISOR "
    "MISJUDGED_THE_END NOT_SQUARED OTHER",
    "10": "FORGOT_ITSELF EXACTLY_EPS COUNTED_A_SQUARE MISCOUNTED_NEIGHBOURS BORDER_AS_NOISE "
    "GREW_FROM_A_BORDER MISSED_NOISE CORES_APART NO_CHAIN CLUSTERED_NOISE WRONG_CORE NO_ROOT OTHER",
}
# These are tried on every seed, and the rest on every fifth.
CHIEF = {
    M.NOT_HALVED,
    M.NEWEST_ONLY,
    M.WRONG_HUB,
    M.NO_ROOT,
    M.N_LESS_ONE,
    M.N,
    M.AT_THE_CUTOFF,
    M.LINK_FURTHER_DOWN,
}
CASES = [(key, M[name]) for key, names in MISTAKES.items() for name in names.split()]


def lost(steps):
    return [(step.question.key, step.entries, step.slip) for step in steps if not step.right]


def test_every_mistake_has_a_student():
    # No variant holds a tie, so that one is made on boards.
    assert {mistake for _, mistake in CASES} | {M.MOVED_ON_A_TIE} == set(M)


@pytest.mark.parametrize("key", STUDENTS)
def test_right_students_get_full_marks(key):
    others = list(HABITS)[2:]
    for seed in SEEDS:
        for habit in ("exact", "rounds", others[seed % len(others)]):
            steps = sit(variant(key, seed), STUDENTS[key](**HABITS[habit]))
            assert not lost(steps), (seed, habit)


@pytest.mark.parametrize(("key", "mistake"), CASES)
def test_a_slip_gets_its_own_hint_and_costs_one_mark(key, mistake):
    marks = len(follow(variant(key, 0), {}))
    first = CASES.index((key, mistake)) % 5
    for seed in SEEDS if mistake in CHIEF else SEEDS[first::5]:
        habit = ("exact", "rounds", "cuts digits off")[seed % 3]
        steps = sit(variant(key, seed), STUDENTS[key](mistake, **HABITS[habit]))
        assert [slip.mistake for *_, slip in lost(steps)] == [mistake], (seed, lost(steps))
        assert len(steps) == marks


@pytest.mark.parametrize("habit", HABITS)
def test_the_eight_points(habit):
    points = np.array(EIGHT, dtype=float)
    for first in range(8):
        assert not lost(sit(run_hubs.on_points(points, first), Hubs(**HABITS[habit])))
    for method in merging.METHODS:
        assert not lost(sit(merging.on_points(points, method), Merges(**HABITS[habit])))


@pytest.mark.parametrize("kind", KINDS)
def test_right_students_on_a_teachers_board(kind):
    for n, (points, first) in enumerate(boards(kind, 6 * ROUNDS)):
        for habit, ways in HABITS.items():
            steps = sit(run_hubs.on_points(points, first), Hubs(**ways))
            assert not lost(steps), (points.tolist(), first, habit)
            steps = sit(merging.on_points(points, merging.METHODS[n % 3]), Merges(**ways))
            assert not lost(steps), (points.tolist(), n % 3, habit)


@pytest.mark.parametrize("kind", KINDS)
def test_a_slip_on_a_teachers_board_costs_one_mark(kind):
    on_hubs = M.NOT_FARTHEST, M.NOT_NEAREST, M.MOVED_ON_A_TIE, M.NOT_HALVED, M.OTHER
    for n, (points, first) in enumerate(boards(kind, 6 * ROUNDS)):
        hubs, merges = (
            run_hubs.on_points(points, first),
            merging.on_points(points, merging.METHODS[n % 3]),
        )
        sitters = [(hubs, Hubs(mistake)) for mistake in on_hubs] + [(merges, Merges(M.NOT_CLOSEST))]
        for problem, student in sitters:
            steps, case = sit(problem, student), (points.tolist(), first, student.mistake)
            assert len(lost(steps)) <= student.slipped, case
            assert len(steps) == len(follow(problem, {})) or not lost(steps), case
            if kind in ("ties and duplicates", "large"):  # no slip is too small to show
                assert len(lost(steps)) == student.slipped, case


@pytest.mark.parametrize(("seed", "mistake"), [(460, M.NOT_DIVIDED), (763, M.NO_ROOT)])
def test_a_close_call_that_a_slip_brings_costs_no_second_mark(seed, mistake):
    steps = sit(variant("4", seed), STUDENTS["4"](mistake, **HABITS["rounds"]))
    assert len(lost(steps)) == 1


def test_going_on_because_of_a_misplaced_point_costs_no_second_mark():
    points = np.array([(3, 5), (3, 9), (4, 4), (5, 6), (8, 1), (6, 9)]) * (1.0, 100_000)
    steps = sit(run_hubs.on_points(points, 1), Hubs(M.NOT_NEAREST))
    assert [key for key, *_ in lost(steps)] == ["move 2"]


def test_moving_a_point_on_a_tie():
    problem = run_hubs.on_points(np.array([(0.1, 0), (0.2, 0), (0.3, 0)]), 0)
    ((key, _, slip),) = lost(sit(problem, Hubs(M.MOVED_ON_A_TIE)))
    assert (key, slip.mistake, slip.where) == ("move 2", M.MOVED_ON_A_TIE, "point 2")
