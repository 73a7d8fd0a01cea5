"""What every variant promises, checked on a student's paper."""

import math
from collections import Counter
from decimal import Decimal
from itertools import permutations

import pytest

from clusterlab.exercises.catalogue import variant
from clusterlab.exercises.figures import Branches
from clusterlab.exercises.marking import follow
from tests.exercises.students import STUDENTS, Drawing, partition, points_in, sit

SEEDS = range(200)
MARGIN = Decimal("0.05")


@pytest.fixture(scope="module")
def papers():
    def paper(key, seed):
        problem, student = variant(key, seed), STUDENTS[key]()
        return problem, student, sit(problem, student)

    return {key: [paper(key, seed) for seed in SEEDS] for key in STUDENTS}


@pytest.mark.parametrize("key", STUDENTS)
def test_small_whole_numbers(papers, key):
    for problem, student, _ in papers[key]:
        if isinstance(problem.figure, Branches):
            numbers, most = Drawing(problem.figure).heights, 15
            assert len(set(numbers)) == len(numbers)
        elif key == "5":
            numbers, most = student.table.values(), 18
        else:
            points, unit = points_in(problem.given), 100_000 if key in "34" else 1
            numbers, most = [value for x, y in points for value in (x, y / unit)], 10
            assert len(set(points)) == len(points)
            assert problem.figure.points.tolist() == [list(point) for point in points]
        assert all(value % 1 == 0 and 0 <= value <= most for value in numbers)


@pytest.mark.parametrize(
    ("key", "marks", "clusters"),
    [
        ("1", 8, [2, 3]),
        ("2", 4, [2, 3]),
        ("3", 2, [2]),
        ("4", 5, [3]),
        ("5", 7, []),
        ("6", 3, [3, 4, 5]),
        ("7", 3, []),
        ("9", 6, [2, 2]),
        ("10", 5, [4]),  # each point of noise stands alone
    ],
)
def test_equal_difficulty(papers, key, marks, clusters):
    for *_, steps in papers[key]:
        groupings = [s.value for s in steps if s.question.form.kind in ("groups", "hubs")]
        assert (len(steps), sorted(map(max, groupings))) == (marks, clusters)


@pytest.mark.parametrize("key", [*"1234569", "10"])
def test_no_close_comparison(papers, key):
    for _, student, _ in papers[key]:
        gaps = sorted(student.gaps)
        if key == "6":
            assert gaps.pop(0) == 0  # the cutoff exactly at a link
        assert gaps[0] >= MARGIN


def coefficients(tree, depth):
    for link, height in enumerate(tree.heights):
        heights = [tree.heights[k] for k in tree.links(link, depth)]
        mean = sum(heights) / len(heights)
        squares = sum((one - mean) ** 2 for one in heights)
        yield squares and (height - mean) / (squares / (len(heights) - 1)).sqrt()


def test_the_target_needs_depth_3_and_leaves_room(papers):
    for problem, student, (_, last) in papers["8"]:
        two, three = ([*coefficients(Drawing(problem.figure), depth)] for depth in (2, 3))
        for row, values in zip(problem.given.rows, (two, three), strict=True):
            assert [*map(float, row[1:])] == pytest.approx([*map(float, values)], abs=0.00501)
        cutoff = Decimal(last.question.form.write(last.question.solution)[1])
        assert min(abs(value - Decimal("0.8")) for value in two) >= MARGIN
        assert min(abs(value - cutoff) for value in three) >= MARGIN
        assert {depth for depth, _ in student.works} == {3}


def test_the_first_hub_matters(papers):
    assert all(partition(s.ends[0]) != partition(s.ends[1]) for _, s, _ in papers["2"])


def test_standardizing_changes_the_clusters_of_the_same_points(papers):
    for (raw, _, before), (again, _, after) in zip(papers["3"], papers["4"], strict=True):
        assert raw.given == again.given
        assert before[0].value != after[3].value


def test_the_distance_table_obeys_the_triangle_inequality(papers):
    for _, student, _ in papers["5"]:
        for a, b, c in permutations(range(1, 6), 3):
            (direct,), detour = student.across([[a], [b]]), student.across([[a, b], [c]])
            assert direct <= sum(detour)


# Exercise 3 has only 15 answers: which two of the six towns stand apart.
@pytest.mark.parametrize("key", STUDENTS)
def test_a_neighbours_answers_seldom_get_full_marks(papers, key):
    copies = Counter()
    for (problem, *_), (*_, steps) in zip(papers[key][1:], papers[key], strict=False):
        replies = {step.question.key: step.reply for step in steps}
        copies[all(step.right for step in follow(problem, replies))] += 1
    assert copies[True] <= math.ceil(len(SEEDS) * (0.1 if key == "3" else 0.02))


def test_no_one_cutoff_fits_most_targets(papers):
    targets = [steps[1].question for *_, steps in papers["8"]]
    for cutoff in range(70, 170, 5):
        hits = sum(not q.judge(q.form.read(["3", str(cutoff / 100)])) for q in targets)
        assert hits < len(targets) / 2
