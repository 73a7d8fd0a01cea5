import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster import hierarchy
from sklearn import metrics
from sklearn.decomposition import PCA

from clustering import (
    adjusted_rand,
    align,
    cluster,
    cophenet,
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
