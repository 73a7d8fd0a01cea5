"""Ward's tree from centroids and sizes alone.

A merge never brings a cluster closer to a third than the nearer of its halves was. So two clusters
that are each other's cheapest partner will merge whatever happens elsewhere, and all such pairs
can merge at once. For the same reason a partner stays the cheapest until one of the two merges.
"""

import numpy as np
from scipy.spatial.distance import cdist

from clustering.arrays import Floats, Ints
from clustering.large.joins import Joins
from clustering.large.neighbours import kd_tree, tree_pays
from clustering.large.ward_partners import UNKNOWN, Clusters, find_partners


def ward_joins(points: Floats, copies: Ints) -> Joins:
    """The merges of different points, each of which stands for `copies` equal ones."""
    count = len(points)
    # Searches are quicker when neighbours in space are neighbours in memory.
    names = kd_tree(points).indices if tree_pays(points) else np.arange(count)
    clusters = Clusters(
        points[names], copies[names].astype(float), names, np.full(count, UNKNOWN), np.zeros(count)
    )
    # Chance only spreads the merges among tied pairs; the seed makes every run the same.
    random = np.random.default_rng(0)
    joins = []
    while len(clusters) > 1:
        searched = _due(clusters)
        find_partners(clusters, searched)
        first, second = _mutual_pairs(clusters, random)
        clusters, merged = _merge(clusters, first, second)
        joins.append(merged)
        # Along a chain with growing gaps, a whole round finds one pair.
        enough = max(min(len(clusters) // 100, 32), len(searched) // 50)
        if len(first) < enough:
            clusters, merged = _merge_one_by_one(clusters, len(clusters) // 4)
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
    centroids, sizes, partners = clusters.centroids, clusters.sizes, clusters.partners
    joins = Joins(clusters.names[first], clusters.names[second], clusters.costs[first])
    sizes[first] += sizes[second]
    share = sizes[second] / sizes[first]
    centroids[first] += (centroids[second] - centroids[first]) * share[:, None]
    grown, kept = np.zeros(len(clusters), dtype=bool), np.ones(len(clusters), dtype=bool)
    grown[first], kept[second] = True, False
    partners[grown | grown[partners]] = UNKNOWN
    return clusters.only(kept), joins


def _merge_one_by_one(clusters: Clusters, merges: int) -> tuple[Clusters, Joins]:
    """Walk from partner to partner until two choose each other, and merge those."""
    centroids, sizes, names = clusters.centroids, clusters.sizes, clusters.names
    partners, costs = clusters.partners, clusters.costs
    lightness, weights = 1 / sizes, np.empty(len(sizes))
    kept = np.ones(len(sizes), dtype=bool)
    gone = np.zeros(len(sizes))  # infinite for a cluster that has merged into another
    # A partner is out of date when it has merged since it was found.
    found_at, merged_at = [0] * len(sizes), [0] * len(sizes)
    made: list[tuple[int, int, float]] = []
    walk: list[int] = []
    on_walk = [False] * len(sizes)
    while len(made) < merges:
        if not walk:
            walk.append(int(np.where(kept, costs, np.inf).argmin()))
        here = walk[-1]
        partner = int(partners[here])
        if partner == UNKNOWN or merged_at[partner] > found_at[here]:
            row = cdist(centroids[here : here + 1], centroids, "sqeuclidean")[0]
            row /= np.add(lightness, lightness[here], out=weights)
            row += gone
            row[here] = np.inf
            partner = int(row.argmin())
            partners[here], costs[here], found_at[here] = partner, row[partner], len(made)
        on_walk[here] = True
        # Costs fall along the walk, so it can meet itself only among pairs that tie.
        if len(walk) == 1 or (costs[here] < costs[walk[-2]] and not on_walk[partner]):
            walk.append(partner)
            continue
        here, other = walk.pop(), walk.pop()
        on_walk[here] = False
        made.append((names[here], names[other], costs[other]))
        sizes[here] += sizes[other]
        centroids[here] += (centroids[other] - centroids[here]) * (sizes[other] / sizes[here])
        lightness[here], partners[here] = 1 / sizes[here], UNKNOWN
        kept[other], gone[other] = False, np.inf
        merged_at[here] = merged_at[other] = len(made)
    partners[np.array(merged_at)[partners] > found_at] = UNKNOWN
    return clusters.only(kept), Joins(*(np.array(column) for column in zip(*made, strict=True)))
