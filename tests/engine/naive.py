"""Replay a tree over the full table of distances, and check each merge against the definition."""

import numpy as np
from scipy.spatial.distance import cdist


def assert_every_merge_is_a_minimum(points, Z, method, rounding=0):
    m = len(points)
    assert Z.shape == (m - 1, 3)
    assert (Z[:, 0] < Z[:, 1]).all()
    assert (np.diff(Z[:, 2]) >= 0).all()
    table = cdist(points, points)
    np.fill_diagonal(table, np.inf)
    # Each cluster's mean is kept from one of its own points, so an offset costs no digits.
    means, sizes = np.zeros(points.shape), np.ones(m)
    place = {node + 1: node for node in range(m)}
    alive = np.ones(m, dtype=bool)
    nearest = table.min(axis=1)
    for node, (first, second, height) in enumerate(Z.tolist(), m + 1):
        i, j = place.pop(first), place.pop(second)
        slack = 1e-9 * height + rounding
        assert abs(table[i, j] - height) <= slack, f"node {node} has the wrong height"
        assert height <= nearest.min() + slack, f"node {node} is not the closest pair"

        place[node], alive[j] = i, False
        if method == "single":
            row = np.minimum(table[i], table[j])
        else:
            total = sizes[i] * means[i] + sizes[j] * (points[j] - points[i] + means[j])
            sizes[i] += sizes[j]
            means[i] = total / sizes[i]
            apart = np.linalg.norm(points - points[i] + (means - means[i]), axis=1)
            row = apart * np.sqrt(2 * sizes * sizes[i] / (sizes + sizes[i]))
        row[~alive] = row[i] = np.inf
        changed = alive & ((nearest == table[i]) | (nearest == table[j]))
        table[i] = table[:, i] = row
        table[j] = table[:, j] = nearest[j] = np.inf
        nearest = np.minimum(nearest, row)
        nearest[changed], nearest[i] = table[changed].min(axis=1), row.min()
