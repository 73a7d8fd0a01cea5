"""Ward's tree from centroids and sizes alone.

A merge never brings a cluster closer to a third than the nearer of its halves was. So two clusters
that are each other's cheapest partner will merge whatever happens elsewhere, and all such pairs
can merge at once. For the same reason a partner stays the cheapest until one of the two merges.
"""

import numpy as np

from clustering.arrays import Floats, Ints
from clustering.large.joins import Joins
from clustering.large.neighbours import kd_tree, tree_pays
from clustering.large.ward_chains import looks_like_chains, pairs_along_chains
from clustering.large.ward_clusters import UNKNOWN, Clusters, cost_of
from clustering.large.ward_partners import find_partners
from clustering.large.ward_walk import merge_one_by_one

_PATIENCE = 3  # slow rounds in a row; the start of a chain takes a few


def ward_joins(points: Floats, copies: Ints) -> Joins:
    """The merges of different points, each of which stands for `copies` equal ones."""
    # Searches are quicker when neighbours in space are neighbours in memory.
    order = kd_tree(points).indices if tree_pays(points) else np.arange(len(points))
    clusters = Clusters.of(points, copies, order)
    # Chance only spreads the merges among tied pairs; the seed makes every run the same.
    random = np.random.default_rng(0)
    joins: list[Joins] = []
    slow_rounds = 0
    while len(clusters) > 1:
        searched = _due(clusters)
        find_partners(clusters, searched)
        first, second = _mutual_pairs(clusters, random)
        if chains := looks_like_chains(clusters, len(first)):
            first, second = max((first, second), pairs_along_chains(clusters), key=np.size)
        clusters, merged = _merge(clusters, first, second)
        joins.append(merged)
        # Where each merge waits for the last, a whole round finds one pair.
        enough = max(min(len(clusters) // 100, 32), len(searched) // 50)
        slow_rounds = slow_rounds + 1 if len(first) < enough else 0
        if slow_rounds > (_PATIENCE if chains else 0):
            clusters, merged = merge_one_by_one(clusters, len(clusters) // 4)
            joins.append(merged)
    first, second, costs = Joins.of(joins)
    return Joins(first, second, np.sqrt(2 * costs))


def _due(clusters: Clusters) -> Ints:
    """The clusters to find partners for. The dearest wait, as theirs would soon be lost again."""
    costs, unknown = clusters.costs, clusters.partners == UNKNOWN
    if len(costs) < 300:
        return np.flatnonzero(unknown)
    # Without a k-d tree a round costs little beside its searches, so more of them wait.
    place = len(costs) // (2 if tree_pays(clusters.centroids) else 6)
    due = costs <= np.partition(costs, place)[place]
    due[clusters.partners[~unknown]] = True
    return np.flatnonzero(unknown & due)


def _mutual_pairs(clusters: Clusters, random: np.random.Generator) -> tuple[Ints, Ints]:
    """Pairs in which neither has a cheaper partner. No cluster is in two."""
    partners, costs = clusters.partners, clusters.costs
    known = np.flatnonzero(partners != UNKNOWN)
    chosen = partners[known]
    first = known[(costs[known] <= costs[chosen]) | (partners[chosen] == known)]
    second = partners[first]
    turn = random.permutation(len(first))
    earliest = np.full(len(clusters), len(first))
    earliest[first] = turn
    np.minimum.at(earliest, second, turn)
    chosen = (earliest[first] == turn) & (earliest[second] == turn)
    return first[chosen], second[chosen]


def _merge(clusters: Clusters, first: Ints, second: Ints) -> tuple[Clusters, Joins]:
    lightnesses = 1 / clusters.sizes[first] + 1 / clusters.sizes[second]
    costs = cost_of(clusters.absorb(first, second), lightnesses)
    joins = Joins(clusters.names[first], clusters.names[second], costs)
    grown, kept = np.zeros(len(clusters), dtype=bool), np.ones(len(clusters), dtype=bool)
    grown[first], kept[second] = True, False
    clusters.partners[grown | grown[clusters.partners]] = UNKNOWN
    return clusters.only(kept), joins
