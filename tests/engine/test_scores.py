import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster import hierarchy
from scipy.optimize import linear_sum_assignment
from sklearn import metrics
from sklearn.decomposition import PCA

from clustering import (
    METRICS,
    adjusted_rand,
    align,
    cluster,
    cophenet,
    crosstab,
    distance_shares,
    linkage,
    map_from_distances,
    pdist,
    principal_components,
    silhouette,
)
from tests.cases import EIGHT, IRIS

FLOWERS = IRIS.iloc[:, :4]


def test_cophenet_takes_both_forms_of_z():
    y = pdist(FLOWERS)
    theirs = hierarchy.linkage(y, "average")
    expected = hierarchy.cophenet(theirs, y)[0]
    assert cophenet(linkage(y, "average"), y) == pytest.approx(expected)
    assert cophenet(theirs, y) == pytest.approx(expected)


def test_cophenet_of_more_distances_than_one_block():
    y = pdist(np.random.default_rng(0).normal(size=(600, 2)))
    Z = hierarchy.linkage(y, "average")
    assert cophenet(Z, y) == pytest.approx(hierarchy.cophenet(Z, y)[0], rel=1e-12)


def test_cophenet_refuses_what_has_no_correlation():
    with pytest.raises(ValueError, match="heights in Z are all equal"):
        cophenet(linkage([1, 2, 1]), [1, 2, 1])
    with pytest.raises(ValueError, match="3 points, but Z joins 8"):
        cophenet(linkage(EIGHT), [1, 2, 1])


@pytest.mark.parametrize("count", [2, 5, 40])
def test_silhouette(count):
    labels = cluster(linkage(FLOWERS), maxclust=count)
    expected = metrics.silhouette_samples(FLOWERS, labels, metric="cityblock")
    assert silhouette(FLOWERS, labels, "cityblock") == pytest.approx(expected)


@given(st.lists(st.tuples(st.integers(1, 3), st.sampled_from("abc")), min_size=1, max_size=12))
def test_adjusted_rand(pairs):
    labels, classes = zip(*pairs, strict=True)
    expected = metrics.adjusted_rand_score(labels, classes)
    assert adjusted_rand(labels, classes) == pytest.approx(expected)


def test_principal_components():
    theirs, ours = PCA(2).fit(FLOWERS), principal_components(FLOWERS)
    np.testing.assert_allclose(ours.coordinates, theirs.transform(FLOWERS), atol=1e-9)
    assert ours.shares == pytest.approx(theirs.explained_variance_ratio_)


def test_one_point_projects_to_the_origin():
    assert principal_components([[1, 2, 3]]).coordinates.tolist() == [[0, 0]]


def test_a_map_of_flat_distances_keeps_them():
    assert pdist(map_from_distances(pdist(EIGHT)).coordinates) == pytest.approx(pdist(EIGHT))


def test_align_matches_numbers_and_gives_extra_clusters_new_ones():
    assert align([7, 7, 3, 3, 3, 5], [1, 1, 2, 2, 2, 2]).tolist() == [1, 1, 2, 2, 2, 3]


def test_distance_shares_are_shares_of_the_squared_distances():
    each = [pdist(FLOWERS[[name]], "sqeuclidean").sum() for name in FLOWERS]
    assert distance_shares(FLOWERS) == pytest.approx(np.divide(each, sum(each)))


@pytest.mark.parametrize("count", [3, 60, 1100])
def test_silhouette_in_blocks(count):
    random = np.random.default_rng(count)
    points, labels = random.normal(size=(1500, 3)), random.permutation(1500) % count
    expected = metrics.silhouette_samples(points, labels)
    np.testing.assert_allclose(silhouette(points, labels), expected, atol=1e-7)
    np.testing.assert_allclose(silhouette(pdist(points), labels), expected, atol=1e-7)


@pytest.mark.parametrize("metric", METRICS)
def test_silhouette_of_points_is_that_of_their_distances(metric):
    random = np.random.default_rng(2)
    points, labels = random.integers(4, size=(500, 40)), random.integers(5, size=500)
    expected = silhouette(pdist(points, metric), labels)
    np.testing.assert_allclose(silhouette(points, labels, metric), expected, atol=1e-12)


def test_thousands_of_clusters_are_aligned_and_scored():
    random = np.random.default_rng(4)
    labels = random.integers(1300, size=6000)
    reference = np.where(
        random.random(6000) < 0.5, labels * 7 % 1100, random.integers(9, size=6000)
    )
    counts, aligned = crosstab(labels, reference), align(labels, reference)
    assert counts.size > 1 << 20
    assert (counts == metrics.cluster.contingency_matrix(labels, reference)).all()
    assert adjusted_rand(aligned, labels) == 1
    matched = aligned == np.unique(reference, return_inverse=True)[1] + 1
    assert matched.sum() == counts[linear_sum_assignment(counts, maximize=True)].sum()
    expected = metrics.adjusted_rand_score(labels, reference)
    assert adjusted_rand(labels, reference) == pytest.approx(expected)


@pytest.mark.parametrize("points", [40, 1_600])  # the larger has too many pieces for one table
def test_several_groupings_are_scored_as_each_would_be_alone(points):
    random = np.random.default_rng(points)
    X, labels = random.normal(size=(points, 2)), random.integers(0, [2, 9, 30, 30], (points, 4))
    alone = np.column_stack([metrics.silhouette_samples(X, column) for column in labels.T])
    assert silhouette(X, labels) == pytest.approx(alone)


@pytest.mark.parametrize(
    "labels",
    [[1, 1, np.nan, 2], ["a", "a", np.nan, "b"], np.array([1, 1, np.nan, 2], dtype=object)],
)
def test_a_missing_label_is_refused(labels):
    for score in (adjusted_rand, align, crosstab):
        for pair in ((labels, [1, 1, 2, 2]), ([1, 1, 2, 2], labels)):
            with pytest.raises(ValueError, match=r"missing value .* entry 3"):
                score(*pair)
    with pytest.raises(ValueError, match=r"labels has a missing value .* entry 3"):
        silhouette(EIGHT[:4], labels)
