import tracemalloc

import numpy as np
import pytest
from scipy.cluster import hierarchy
from scipy.spatial.distance import cdist
from sklearn.cluster import DBSCAN

from clustering import dbscan, linkage, to_scipy


def scattered(seed):
    """Clumps of unlike sizes and spreads. Every third set lies on a grid, so it is full of ties."""
    random = np.random.default_rng(seed)
    count, columns = random.integers(1, 400), random.integers(1, 5)
    clump = random.integers(0, random.integers(1, 25), count)
    spread = random.choice([0.02, 0.3, 1], 25)[clump, None]
    points = random.uniform(0, 12, (25, columns))[clump]
    points += spread * random.normal(size=points.shape)
    return points.round() if seed % 3 == 0 else points


@pytest.mark.parametrize("seed", range(45))
def test_it_equals_scikit_learn(seed):
    points = scattered(seed)
    for eps, least in [(0.2, 1), (0.5, 3), (1, 4), (1, 12), (2, 5), (3, 40), (50, 2)]:
        result = dbscan(points, eps, least)
        oracle = DBSCAN(eps, min_samples=least, algorithm="kd_tree").fit(points)
        assert result.labels.tolist() == (oracle.labels_ + 1).tolist()
        assert np.flatnonzero(result.core).tolist() == oracle.core_sample_indices_.tolist()
        near = cdist(points, points) <= eps
        offers = [set(result.labels[row & result.core]) for row in near]
        assert result.contested.tolist() == [i for i, some in enumerate(offers) if len(some) > 1]


@pytest.mark.parametrize("shift", [0, 100, 1e6])
def test_a_point_exactly_eps_away_is_a_neighbour_whatever_the_rounding(shift):
    line = [[round(shift + step / 10, 1)] for step in range(12)]
    assert dbscan(line, 0.1, 3).core.tolist() == [False, *[True] * 10, False]
    assert not dbscan(line, 0.099999, 2).labels.any()


def test_a_border_point_between_two_clusters_joins_the_lowest_numbered():
    result = dbscan([[x] for x in (10, 14, 15, 16, 17, 3, 4, 5, 6.5, 40)], 4, 4)
    assert result.labels.tolist() == [1, 1, 1, 1, 1, 2, 2, 2, 2, 0]
    assert (result.contested.tolist(), np.flatnonzero(result.border).tolist()) == ([0], [0])


@pytest.mark.parametrize(
    ("points", "eps", "least", "labels"),
    [
        ([[1, 1]], 1, 1, [1]),
        ([[1, 1]], 1, 2, [0]),
        ([[2, 2]] * 20, 1e-300, 20, [1] * 20),
        ([[0], [1e100]], np.inf, 2, [1, 1]),
        ([[0], [1]], 5, 10**12, [0, 0]),
    ],
)
def test_extremes(points, eps, least, labels):
    assert dbscan(points, eps, least).labels.tolist() == labels


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (([[0], [np.nan]], 1, 2), "row 2"),
        (([], 1, 2), "at least one point"),
        (([[0]], 0, 2), "eps"),
        (([[0]], np.nan, 2), "eps"),
        (([[0]], 1, 0), "min_points"),
        (([[0]], 1, 2.5), "min_points"),
    ],
)
def test_bad_input_is_refused_by_name(arguments, named):
    with pytest.raises(ValueError, match=named):
        dbscan(*arguments)


def test_memory_does_not_follow_the_pairs():
    points = np.random.default_rng(0).random((8_000, 2))
    tracemalloc.start()
    labels = dbscan(points, 2, 5).labels
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert set(labels) == {1}
    assert peak < 1_000 * len(points)


def test_scipy_takes_our_tree_once_it_is_converted():
    points = np.random.default_rng(0).random((30, 2))
    Z = to_scipy(linkage(points, "average"))
    assert pytest.approx(hierarchy.linkage(points, "average")) == Z
    assert len(hierarchy.dendrogram(Z, no_plot=True)["leaves"]) == 30
    assert (to_scipy(Z) == Z).all()
