from decimal import Decimal

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from clustering import METHODS, cluster, hub_steps, inconsistent, linkage, pdist, standardize
from tests.engine import exact

# Cuts promise a relative 1e-10, which a shift of a million would use up.
near_zero = exact.typed_points(offsets=("0", "100", "-7.3"))
methods = st.sampled_from(METHODS)


@given(exact.typed_points(most=12), st.integers(0, 11), st.booleans())
def test_hub_steps(points, first, standardized):
    assume(len({tuple(row) for row in points}) > 1)
    first %= len(points)
    ours, theirs = exact.floats(points), points
    if standardized:
        ours, theirs = standardize(ours), exact.standardize(theirs)
    steps = list(hub_steps(ours, first))[1:]
    for step, expected in zip(steps, exact.hub_steps(theirs, first), strict=True):
        hubs, labels, farthest, radius, beyond, on_radius = expected
        assert list(step.hubs) == hubs
        assert step.labels.tolist() == labels
        assert step.farthest.tolist() == farthest
        assert step.radius == pytest.approx(float(radius), rel=1e-7)
        assert step.beyond.tolist() == beyond
        assert step.on_radius.tolist() == on_radius


def assert_same_tree(Z, expected):
    assert Z[:, :2].tolist() == [list(row[:2]) for row in expected]
    assert Z[:, 2] == pytest.approx([float(row[2]) for row in expected], rel=1e-7, abs=1e-9)


@given(exact.typed_points(), methods, st.booleans())
def test_linkage(points, method, standardized):
    ours, theirs = exact.floats(points), points
    if standardized:
        ours, theirs = standardize(ours), exact.standardize(theirs)
    assert_same_tree(linkage(ours, method), exact.linkage(theirs, method))


@given(near_zero, st.sampled_from(METHODS[:4]), st.sampled_from(["cityblock", "chebychev"]))
def test_linkage_of_points_and_of_their_distances(points, method, metric):
    expected = exact.linkage(points, method, metric)
    assert_same_tree(linkage(exact.floats(points), method, metric), expected)
    assert_same_tree(linkage(pdist(exact.floats(points), metric), method), expected)


@given(near_zero, methods, st.integers(1, 5))
def test_inconsistent_and_every_cut_by_it(points, method, depth):
    Z, exact_Z = linkage(exact.floats(points), method), exact.linkage(points, method)
    table = exact.inconsistent(exact_Z, depth)
    np.testing.assert_allclose(inconsistent(Z, depth), np.array(table, dtype=float), atol=1e-7)
    coefficients = [row[3] for row in table]
    for cutoff in {c for c in coefficients if c > 1e-9} | {Decimal("0.5"), Decimal(1)}:
        T = cluster(Z, cutoff=float(cutoff), depth=depth)
        assert T.tolist() == exact.cut(exact_Z, coefficients, cutoff)


@given(near_zero, methods)
def test_every_level_cut(points, method):
    Z, exact_Z = linkage(exact.floats(points), method), exact.linkage(points, method)
    heights = [row[2] for row in exact_Z]
    for cutoff in {h + nudge for h in heights for nudge in (0, Decimal("0.001"))} - {0}:
        T = cluster(Z, cutoff=float(cutoff), criterion="distance")
        assert T.tolist() == exact.cut(exact_Z, heights, cutoff)
    for count in range(1, len(points) + 2):
        assert cluster(Z, maxclust=count).tolist() == exact.at_most(exact_Z, count)
