import numpy as np
import pandas as pd
import pytest
from scipy.spatial import distance
from scipy.stats import spearmanr

from clustering import METRICS, is_distance_table, pdist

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
        ([[0], [1e100]], {"metric": "minkowski", "p": 9}, "too large"),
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
