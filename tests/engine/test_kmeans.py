from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest
from sklearn.cluster import KMeans

from clustering import hub_cluster, kmeans, kmeans_steps

EIGHT = [(1, 1), (1, 2), (2, 1), (8, 1), (9, 1), (6, 6), (5, 5), (9, 9)]


@pytest.mark.parametrize("seed", range(12))
def test_it_equals_scikit_learn(seed):
    random = np.random.default_rng(seed)
    points = random.normal(size=(400, 1 + seed % 5)) * 10.0 ** (seed - 6)
    start = points[: 1 + seed]
    ours, theirs = kmeans(points, start), KMeans(len(start), init=start, n_init=1, tol=0)
    assert ours.labels.tolist() == (theirs.fit(points).labels_ + 1).tolist()
    np.testing.assert_allclose(ours.centres, theirs.cluster_centers_)
    assert ours.within == pytest.approx(theirs.inertia_, rel=1e-9, abs=0)


def exact_labels(points, centres):
    """Each assignment by the printed rules, in fractions."""
    own = [None] * len(points)
    while True:
        before = list(own)
        for row, point in enumerate(points):
            squares = [sum((a - b) ** 2 for a, b in zip(point, c, strict=True)) for c in centres]
            if own[row] is None or squares[own[row]] > min(squares):
                own[row] = squares.index(min(squares))
        yield [centre + 1 for centre in own]
        if own == before:
            return
        for centre in set(own):
            members = [point for point, its in zip(points, own, strict=True) if its == centre]
            centres[centre] = [sum(column) / len(members) for column in zip(*members, strict=True)]


@pytest.mark.parametrize(("unit", "offset"), [(1, 0), (Fraction(1, 10), 100), (Fraction(3, 10), 0)])
def test_ties_and_empty_centres_fall_as_in_exact_arithmetic(unit, offset):
    random, ties, empties = np.random.default_rng(1), 0, 0
    for _ in range(150):
        grid = random.integers(0, 5, (14, 2)).tolist()
        exact = [[Fraction(value) * unit + offset for value in row] for row in grid]
        table = np.array(exact, dtype=float)
        steps = [one for one in kmeans_steps(table[:10], table[10:]) if one.kind == "assign"]
        assert [one.labels.tolist() for one in steps] == list(exact_labels(exact[:10], exact[10:]))
        ties += any(one.tied.size for one in steps[1:])
        empties += any(one.empty.size for one in steps)
    assert ties > 5
    assert empties > 5


def test_steps_alternate_and_the_sum_of_squares_never_rises():
    points = np.random.default_rng(3).random((200, 2))
    steps = list(kmeans_steps(points, points[:5]))
    assert [one.kind for one in steps] == ["assign", "move"] * (len(steps) // 2) + ["assign"]
    assert [one.last for one in steps] == [False] * (len(steps) - 1) + [True]
    assert len(steps[0].changed) == 200
    for before, after in pairwise(steps):
        assert after.within <= before.within
        assert after.changed.tolist() == np.flatnonzero(before.labels != after.labels).tolist()


def test_a_centre_with_no_points_stays_however_far_away_it_is():
    result = kmeans(EIGHT, [(1, 1), (1e100, 0), (9, 9)])
    assert (result.empty.tolist(), result.centres[1].tolist()) == ([1], [1e100, 0])
    assert result.sizes.tolist() == [6, 0, 2]


def test_a_number_means_the_first_hubs():
    hubs = list(hub_cluster(EIGHT, n_hubs=3).hubs)
    assert next(kmeans_steps(EIGHT, 3)).centres.tolist() == np.array(EIGHT)[hubs].tolist()
    assert kmeans([(2, 5)] * 3, 1).centres.tolist() == [[2, 5]]


def test_steps_are_frozen_and_share_nothing_with_the_caller():
    points, start = np.array(EIGHT, dtype=float), np.array([(0.0, 0), (9, 9)])
    expected, steps = kmeans(points, start), kmeans_steps(points, start)
    points[:], start[:] = 0, 0
    *_, last = steps
    assert last.within == expected.within
    with pytest.raises(ValueError, match="read-only"):
        last.centres[0] = 1


@pytest.mark.parametrize(
    ("points", "centres", "message"),
    [
        (EIGHT, 9, "only 8 different points"),
        ([(1, 1)] * 4, 2, "only 1 different point"),
        (EIGHT, 0, "positive whole number"),
        (EIGHT, 2.5, "positive whole number"),
        (EIGHT, None, "positive whole number"),
        (EIGHT, [(1, 2, 3)], "as many columns"),
        (EIGHT, [(1, np.nan)], "centres has a missing value in row 1"),
        (EIGHT, [], "one centre in each row"),
        ([1, 2, 3], 2, "one point in each row"),
    ],
)
def test_bad_input_is_refused_before_any_step(points, centres, message):
    with pytest.raises(ValueError, match=message):
        kmeans_steps(points, centres)
