import numpy as np
import pytest
from scipy.cluster import hierarchy

from clustering import METHODS, Tree, cluster, clusterdata, inconsistent, linkage, merge_steps
from tests.cases import EIGHT, groups

CLOUD = np.random.default_rng(3).normal(size=(80, 3))


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("size", [50, 51])
def test_without_ties_the_tree_is_scipys(method, size):
    theirs = hierarchy.linkage(CLOUD[:size], method)
    Z = linkage(CLOUD[:size], method.upper())
    np.testing.assert_allclose(Z, hierarchy.to_mlab_linkage(theirs))
    np.testing.assert_allclose(
        inconsistent(theirs, 3), hierarchy.inconsistent(theirs, 3), atol=1e-9
    )
    assert cluster(theirs, cutoff=1.1).tolist() == cluster(Z, cutoff=1.1).tolist()


def test_a_merge_records_its_table_and_its_ties():
    first, second = merge_steps([[0], [5], [10]], "complete")
    assert (first.smallest, first.pair, first.height, first.node) == (
        ((1, 2), (2, 3)),
        (1, 2),
        5,
        4,
    )
    assert (second.nodes, second.members) == ((4, 3), ((1, 2), (3,)))
    assert second.table.tolist() == [[0, 10], [10, 0]]


def test_merges_follow_choices_right_or_wrong():
    assert [s.pair for s in merge_steps([[0], [5], [10]], choices=[(3, 2)])] == [(2, 3), (1, 4)]
    wrong = merge_steps([[0], [1], [10]], choices=[(1, 3)])[0]
    assert (wrong.pair, wrong.height, wrong.smallest) == ((1, 3), 10, ((1, 2),))


def test_a_step_of_one_in_x_decides_a_merge_when_y_is_huge():
    assert merge_steps([[0, 0], [1, 1e6], [1, 2e6]])[0].smallest == ((2, 3),)


def test_a_square_table_is_points():
    assert linkage([[0, 3], [3, 0]])[0, 2] == pytest.approx(np.sqrt(18))


@pytest.mark.parametrize("unit", [1e-9, 0.1, 3, 1e12])
def test_a_change_of_units_changes_no_cut(unit):
    Z = linkage(EIGHT)
    scaled = Z * [1, 1, unit]
    assert (cluster(scaled, cutoff=[0.7, 1]) == cluster(Z, cutoff=[0.7, 1])).all()
    assert (cluster(scaled, maxclust=range(1, 9)) == cluster(Z, maxclust=range(1, 9))).all()
    assert cluster(scaled, cutoff=5 * unit, criterion="distance").max() == 3


def test_a_sequence_gives_one_column_for_each_value():
    Z = linkage(EIGHT, "ward")
    assert cluster(Z, maxclust=[3]).shape == (8, 1)
    assert cluster(Z, maxclust=np.array([2, 3]))[:, 1].tolist() == cluster(Z, maxclust=3).tolist()


def test_clusterdata_passes_on_the_options_of_both():
    T = clusterdata(EIGHT, cutoff=3, criterion="distance", method="complete", metric="chebyshev")
    assert groups(T) == [[1, 2, 3], [4, 5], [6, 7], [8]]


def test_nothing_recurses_on_a_deep_chain():
    m = 5000
    Z = np.array([[1, 2, 1], *([k + 2, m + k, k + 1] for k in range(1, m - 1))])
    assert inconsistent(Z, 10**9)[-1, 2] == m - 1
    assert cluster(Z, maxclust=2).max() == 2
    assert len(Tree.read(Z).links_below(m - 2)) == m - 1


@pytest.mark.parametrize(
    ("Z", "message"),
    [
        ([1, 2, 3], "3 or 4 columns"),
        ([[0, 1, 1]], "row 1 merges a node that does not exist"),
        ([[1, 4, 1], [2, 3, 2]], "row 1 merges a node that does not exist"),
        ([[1, 2.5, 1], [3, 4, 2]], "row 1 merges a node that does not exist"),
        ([[1, 2, 1], [2, 4, 2]], "merged more than once"),
        ([[1, 2, 1], [3, 4, -2]], "row 2 has a negative height"),
        ([[1, 2, np.nan]], "missing value in row 1"),
        ([[0, 1, 1, 5]], "wrong number of points"),
    ],
)
def test_a_matrix_that_is_no_tree_is_refused(Z, message):
    with pytest.raises(ValueError, match=message):
        inconsistent(Z)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "exactly one"),
        ({"cutoff": 1, "maxclust": 2}, "exactly one"),
        ({"cutoff": 0}, "cutoff must be a positive number, not 0"),
        ({"cutoff": [1, np.nan]}, "cutoff must be a positive number"),
        ({"cutoff": "1"}, "cutoff must be a positive number"),
        ({"cutoff": []}, "one value or a sequence"),
        ({"maxclust": 2.5}, "maxclust must be a positive whole number, not 2.5"),
        ({"maxclust": True}, "maxclust must be a positive whole number"),
        ({"cutoff": 1, "depth": 0}, "depth must be a positive whole number"),
        ({"cutoff": 1, "criterion": "height"}, "criterion must be one of"),
    ],
)
def test_a_bad_cut_is_refused(options, message):
    with pytest.raises(ValueError, match=message):
        cluster(linkage(EIGHT), **options)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: linkage([[1, 1]]), "at least two points"),
        (lambda: linkage([1, 2]), "one distance for each pair"),
        (lambda: linkage([1, -2, 1]), "negative distance at position 2"),
        (lambda: linkage(EIGHT, "nearest"), "method must be one of"),
        (lambda: linkage(EIGHT, "ward", "cityblock"), "needs Euclidean distances"),
        (lambda: merge_steps(CLOUD), "up to 50 points, but X has 80"),
        (lambda: merge_steps(EIGHT, choices=[(1, 2), (1, 3)]), "must join two of the nodes"),
        (lambda: merge_steps([1], choices=[(1, 2), (1, 3)]), "2 points make 1"),
    ],
)
def test_a_bad_tree_request_is_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call()
