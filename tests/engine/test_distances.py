from decimal import Decimal
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from scipy.spatial import distance
from scipy.stats import spearmanr

from clustering import METRICS, is_distance_table, linkage, pdist, silhouette

X = np.random.default_rng(1).integers(1, 9, size=(12, 5)) * [1, 1, 1, 10, 0.1]


@pytest.mark.parametrize("metric", sorted(set(METRICS) - {"spearman", "jaccard"}))
def test_metrics_that_scipy_has(metric):
    theirs = {"squaredeuclidean": "sqeuclidean", "chebychev": "chebyshev"}.get(metric, metric)
    expected = distance.pdist(X, theirs)
    assert pdist(X, metric.upper()) == pytest.approx(expected)
    assert pdist(pd.DataFrame(X), theirs) == pytest.approx(expected)


def test_spearman_ranks_within_each_row():
    expected = 1 - spearmanr(X, axis=1).statistic[np.triu_indices(len(X), 1)]
    assert pdist(X, "spearman") == pytest.approx(expected)


def test_jaccard_compares_values_and_not_only_zeros():
    assert pdist([[1, 2, 0, 0], [1, 3, 4, 0], [0, 0, 0, 0]], "jaccard").tolist() == [2 / 3, 1, 1]


def test_rows_that_point_the_same_way_are_at_zero():
    assert pdist([[0.1, 0.7], [0.3, 2.1], [1, 7]], "cosine").tolist() == [0, 0, 0]


@pytest.mark.parametrize(
    ("points", "options", "message"),
    [
        ([[1, 2], [0, 0]], {"metric": "cosine"}, "row 2 is all zeros"),
        ([[1, 2, 3], [0.1, 0.1, 0.1]], {"metric": "correlation"}, "row 2 has the same value"),
        ([[4, 4], [1, 2]], {"metric": "spearman"}, "row 1 has the same value"),
        ([[0, 0], [1, 2], [0, 0]], {"metric": "jaccard"}, "row 1 and row 3"),
        (pd.DataFrame({"a": [1, 2, 3], "b": 0.1}), {"metric": "seuclidean"}, r"column 2 \(b\)"),
        ([[1, 0.1], [2, 0.2], [7, 0.7]], {"metric": "mahalanobis"}, "column 2 follows exactly"),
        ([[1, 2], [3, 5]], {"metric": "mahalanobis"}, "more rows than columns"),
        ([[0, 0], [1, 1]], {"metric": "minkowski", "p": 0.001}, "too large"),
        (X, {"metric": "minkowski", "p": 0}, "p must be a positive number"),
        (X, {"p": 3}, "p belongs to the minkowski metric"),
        (X, {"metric": "taxi"}, "metric must be one of"),
        (np.zeros((30_001, 1)), {}, "the limit is 30,000"),
    ],
)
def test_an_undefined_distance_is_refused(points, options, message):
    with pytest.raises(ValueError, match=message):
        pdist(points, **options)


def test_a_table_of_distances_is_recognised():
    assert is_distance_table(distance.squareform(pdist(X)))
    assert not is_distance_table([[0, 3], [3, 0]])
    assert not is_distance_table([[0, 1, 2], [1, 0, 3], [2, 4, 0]])
    assert not is_distance_table(np.zeros((3, 3)))


def test_jaccard_in_many_rows_and_columns():
    points = np.random.default_rng(2).integers(3, size=(70, 45))
    first, second = (points[rows] for rows in np.triu_indices(70, 1))
    expected = (first != second).sum(axis=1) / ((first != 0) | (second != 0)).sum(axis=1)
    assert pdist(points, "jaccard").tolist() == expected.tolist()


def test_one_huge_value_among_many_rows_is_refused():
    with pytest.raises(ValueError, match="too large"):
        pdist(np.vstack([np.ones((300, 1)), [[1e100]]]), "squaredeuclidean")


@pytest.mark.parametrize("p", [1, 2, 3, 9, 200, 2000])
@pytest.mark.parametrize(
    "points",
    [
        [[0, 0], [0.01, 0.02], [0.01, 0.02], [0.03, 0.02]],
        [[0, 0], [100, 200], [300, 300]],
        [[0, 0], [3e-200, 4e-200], [3e-160, 4e-160], [1, 1], [-1e100, 1e100]],
    ],
)
def test_no_power_overflows_or_vanishes(points, p):
    def exact(a, b):
        total = sum(abs(Decimal(x) - Decimal(y)) ** p for x, y in zip(a, b, strict=True))
        return float(total ** (Decimal(1) / p))

    expected = pytest.approx([exact(*pair) for pair in combinations(points, 2)], rel=1e-13, abs=0)
    assert pdist(points, "minkowski", p) == expected
    assert p != 2 or pdist(points) == expected


@pytest.mark.parametrize("unit", [1e-100, 1e-3, 1, 1e3, 1e100])
@pytest.mark.parametrize("p", [200, 1e300, np.inf])
def test_a_large_power_gives_trees_and_scores_in_any_unit(unit, p):
    points = np.array([[0, 0], [10, 1], [13, 0], [1, 2]]) * unit
    Z = linkage(points, "single", "minkowski", p)
    assert Z / [1, 1, unit] == pytest.approx(np.array([[1, 4, 2], [2, 3, 3], [5, 6, 9]]))
    scores = silhouette(points, [1, 2, 2, 1], "minkowski", p)
    assert scores == pytest.approx(silhouette(points, [1, 2, 2, 1], "chebychev"))


@pytest.mark.parametrize("metric", ["cosine", "correlation", "spearman"])
def test_a_direction_does_not_depend_on_the_size_of_its_row(metric):
    sizes = np.geomspace(1e-300, 1e140, len(X))[:, None]
    assert pdist(X * sizes, metric) == pytest.approx(pdist(X, metric))


@pytest.mark.parametrize("metric", ["seuclidean", "mahalanobis", "hamming", "jaccard"])
def test_some_metrics_do_not_depend_on_the_units_of_a_column(metric):
    assert pdist(X * [1e-300, 1e-160, 1, 1e80, 1e140], metric) == pytest.approx(pdist(X, metric))
