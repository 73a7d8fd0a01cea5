import tracemalloc

import numpy as np
import pytest
from scipy.cluster import hierarchy

from benchmarks import shapes
from clustering import MAX_MATRIX_POINTS, METHODS, Tree, cluster, linkage, needs_matrix
from clustering.large import single, ward
from clustering.large.build import tree_without_matrix
from clustering.large.ward_clusters import Clusters
from clustering.large.ward_walk import merge_one_by_one
from clustering.rounding import distance_tolerance
from tests.engine.naive import assert_every_merge_is_a_minimum

both_methods = pytest.mark.parametrize("method", ["ward", "single"])


def tenths(count, columns):
    """A grid whose equal distances differ in their last places."""
    return shapes.grid(count, columns) / 10 + 0.3


def few_values(count, columns):
    return np.floor(shapes.uniform(count, columns) * (30 if columns < 4 else 2))


def heavy_tails(count, columns):
    return shapes.normal(count, columns) / shapes.uniform(count, 1) ** 2


def doubling_gaps(count, columns):
    return np.geomspace(1e-100, 1e100, count)[:, None] * np.ones(columns)


def heavy_and_light(count, columns):
    """Half the rows are copies of a few, so the cheapest partner is seldom the nearest."""
    points = shapes.normal(count, columns)
    points[: count // 2] = points[np.arange(count // 2) % 20]
    return points


def two_offsets(count, columns):
    """No one shift brings both halves near zero, so centroids are rounded."""
    return shapes.uniform(count, columns) + 1e7 * (np.arange(count) % 2 - 0.5)[:, None]


def assert_same_tree(Z, theirs):
    np.testing.assert_array_equal(Z[:, :2], np.sort(theirs[:, :2], axis=1) + 1)
    np.testing.assert_allclose(Z[:, 2], theirs[:, 2], rtol=1e-9)


@both_methods
@pytest.mark.parametrize(
    ("shape", "columns"),
    [
        (shapes.normal, 1),
        (shapes.uniform, 2),
        (shapes.far_blobs, 3),
        (shapes.normal, 6),
        (two_offsets, 2),
        (shapes.chain, 2),
    ],
)
def test_without_ties_the_tree_is_scipys(method, shape, columns):
    points = shape(3000, columns)
    before = points.copy()
    assert not needs_matrix(*points.shape, method)
    assert_same_tree(linkage(points, method), hierarchy.linkage(points, method))
    assert (points == before).all()


@both_methods
@pytest.mark.parametrize("shape", [shapes.normal, shapes.specks, shapes.offset, heavy_tails])
def test_without_ties_in_many_columns(method, shape):
    points = shape(700, 50)
    assert_same_tree(tree_without_matrix(points, method), hierarchy.linkage(points, method))


@both_methods
@pytest.mark.parametrize(("count", "columns"), [(1200, 2), (400, 6)])
@pytest.mark.parametrize(
    "shape", [*shapes.AWKWARD, tenths, few_values, heavy_tails, doubling_gaps, heavy_and_light]
)
def test_every_merge_is_a_true_minimum(method, shape, count, columns):
    points = shape(count, columns)
    assert_every_merge_is_a_minimum(points, tree_without_matrix(points, method), method)


@both_methods
def test_points_a_few_last_places_apart_merge_in_order_to_within_rounding(method):
    points = shapes.duplicates(600, 2) * (1 + 1e-15 * shapes.normal(600, 2))
    Z = tree_without_matrix(points, method)
    assert_every_merge_is_a_minimum(points, Z, method, distance_tolerance(points))


@both_methods
def test_the_naive_check_notices_a_merge_out_of_turn(method):
    Z = np.array([[2, 3, 2], [1, 4, 2 if method == "single" else 2.31]])
    with pytest.raises(AssertionError, match="not the closest pair"):
        assert_every_merge_is_a_minimum(np.array([[0.0], [1], [3]]), Z, method)


@pytest.mark.parametrize("shape", [shapes.specks, shapes.far_blobs, shapes.collinear, shapes.grid])
def test_single_finds_the_exits_across_wide_gaps(shape, monkeypatch):
    # At this size the search would give way to the scan.
    monkeypatch.setattr("clustering.large.single_exits._PAIRS_PER_SEARCH", 0)
    monkeypatch.delattr(single, "_grow_one_cluster")
    points = shape(1000, 2)
    points[:, 0] += 1000 * (np.arange(1000) // 250)
    assert_every_merge_is_a_minimum(points, tree_without_matrix(points, "single"), "single")


@pytest.mark.parametrize("shape", [tenths, few_values, shapes.normal, shapes.specks])
def test_ward_may_merge_one_by_one_at_any_time(shape, monkeypatch):
    nobody = np.empty(0, dtype=np.intp)
    pairs = ward._mutual_pairs
    monkeypatch.setattr(
        ward, "_mutual_pairs", lambda c, r: (nobody, nobody) if len(c) >= 100 else pairs(c, r)
    )
    points = shape(900, 2)
    assert_every_merge_is_a_minimum(points, tree_without_matrix(points, "ward"), "ward")


def test_a_ring_of_partners_that_tie_in_rounding_merges_each_cluster_once():
    corners = np.vstack([np.eye(3), [[9, 9, 9]]])
    ring = Clusters.of(corners, np.ones(4), np.arange(4))
    ring.partners[:], ring.costs[:] = [1, 2, 0, 0], [1 + 4e-16, 1 + 2e-16, 1, 113]
    left, joins = merge_one_by_one(ring, 3)
    assert left.sizes.tolist() == [4]
    assert joins.heights[:2] == pytest.approx([1, 1])


@both_methods
@pytest.mark.parametrize("unit", [2.0**-480, 2.0**480])
def test_extreme_units_change_only_the_heights(method, unit):
    points = shapes.normal(1000, 2)
    expected = tree_without_matrix(points, method) * [1, 1, unit]
    np.testing.assert_array_equal(tree_without_matrix(points * unit, method), expected)


@both_methods
def test_the_smallest_gaps_survive_beside_the_largest_values(method):
    points = np.geomspace(1e-145, 1e145, 200)[:, None] * np.ones(2)
    assert_same_tree(tree_without_matrix(points, method), hierarchy.linkage(points, method))


@both_methods
@pytest.mark.parametrize("shape", [shapes.rounded, shapes.grid, shapes.duplicates, shapes.uniform])
def test_at_middle_sizes_the_tree_is_scipys_even_with_ties(method, shape):
    points = shape(1300, 2)
    assert_same_tree(linkage(points, method), hierarchy.linkage(points, method))


@pytest.mark.parametrize("seed", range(6))
def test_ward_takes_uneven_chains_many_pairs_at_a_time(seed, monkeypatch):
    monkeypatch.delattr(ward, "merge_one_by_one")
    random = np.random.default_rng(seed)
    gaps = np.cumsum(random.exponential(size=(200, 2)) ** (1 + seed % 3), axis=0)
    points = np.vstack([np.cumsum(gaps, axis=0), [-30, 0] - np.cumsum(gaps * 1.3, axis=0)])
    assert_same_tree(tree_without_matrix(points, "ward"), hierarchy.linkage(points, "ward"))


@both_methods
def test_one_point_many_times(method):
    Z = linkage(np.full((3000, 2), 7.5), method)
    assert Tree.read(Z).sizes[-1] == 3000
    assert not Z[:, 2].any()


@both_methods
def test_heights_too_large_to_store_are_refused(method):
    with pytest.raises(ValueError, match="too large to compute"):
        linkage(np.sign(shapes.normal(3000, 2)) * 1e150, method)


@both_methods
@pytest.mark.parametrize(("count", "columns"), [(31_000, 2), (6_000, 12)])
def test_no_matrix_is_held(method, count, columns):
    points = shapes.normal(count, columns)
    tracemalloc.start()
    try:
        Z = linkage(points, method, "minkowski", 2)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 30e6  # the matrix of 6,000 points takes 144 MB
    assert cluster(Z, maxclust=4).max() == 4


def test_needs_matrix():
    assert [m for m in METHODS if not needs_matrix(20_000, 3, m)] == ["single", "ward"]
    assert not needs_matrix(20_000, 5_000, "WARD")
    assert needs_matrix(2_999, 3, "ward")
    assert not needs_matrix(2_999, 3, "single")
    assert needs_matrix(5_999, 9, "ward")
    assert needs_matrix(20_000, 3, "single", "cityblock")
    assert needs_matrix(20_000, 3, "single", "minkowski", 3)
    with pytest.raises(ValueError, match="needs Euclidean distances"):
        needs_matrix(20_000, 3, "ward", "cosine")
    with pytest.raises(ValueError, match="points must be a positive whole number"):
        needs_matrix(0, 3)


@pytest.mark.parametrize("options", [("average",), ("centroid",), ("single", "cosine")])
def test_a_matrix_over_the_limit_is_refused_with_the_methods_that_work(options):
    with pytest.raises(ValueError, match="limit is 30,000 rows; ward and single with the euclid"):
        linkage(np.ones((MAX_MATRIX_POINTS + 1, 2)), *options)


@pytest.mark.parametrize("method", ["single", "centroid", "ward"])
@pytest.mark.parametrize("shape", [shapes.normal, shapes.chain])
def test_the_walks_over_a_large_tree(method, shape):
    theirs = hierarchy.linkage(shape(600, 2), method)
    tree = Tree.read(hierarchy.to_mlab_linkage(theirs))
    assert tree.sizes[600:].tolist() == theirs[:, 3].tolist()
    assert tree.order.tolist() == hierarchy.leaves_list(theirs).tolist()
    left, right = tree.children.T
    assert (tree.starts[left] == tree.starts[600:]).all()
    assert (tree.starts[right] == tree.starts[left] + tree.sizes[left]).all()
    assert tree.peaks(tree.heights).tolist() == hierarchy.maxdists(theirs).tolist()
    table = hierarchy.inconsistent(theirs, 3)
    assert tree.peaks(table[:, 3]).tolist() == hierarchy.maxinconsts(theirs, table).tolist()
