"""Ward's merges one at a time, for when few pairs are ready at once."""

import math

import numpy as np
from scipy.spatial.distance import cdist

from clustering.arrays import Floats
from clustering.large.joins import Joins
from clustering.large.ward_clusters import UNKNOWN, Clusters, cost_of


def merge_one_by_one(clusters: Clusters, merges: int) -> tuple[Clusters, Joins]:
    """Walk from partner to partner until two choose each other, and merge those."""
    partners, costs, count = clusters.partners, clusters.costs, len(clusters)
    nearby = _Neighbourhood(clusters)
    # A partner is out of date when it has merged since it was found.
    found_at, merged_at, passed_at = [0] * count, [0] * count, [-1] * count
    pairs = np.empty((merges, 2), dtype=np.intp)
    gaps, lightnesses = np.empty((merges, clusters.centroids.shape[1])), np.empty(merges)
    walk, done = [int(costs.argmin())], 0
    while done < merges:
        here = walk[-1]
        partner = partners.item(here)
        if partner == UNKNOWN or merged_at[partner] > found_at[here]:
            partner, costs[here] = nearby.cheapest(here)
            partners[here], found_at[here] = partner, done
        passed_at[here] = done
        # Costs fall along the walk, so it can meet itself only among pairs that tie.
        if len(walk) == 1 or (costs[here] < costs[walk[-2]] and passed_at[partner] != done):
            walk.append(partner)
            continue
        other = walk[-2]
        pairs[done], lightnesses[done] = (
            (here, other),
            nearby.lightness[here] + nearby.lightness[other],
        )
        gaps[done] = clusters.absorb(here, other)
        nearby.merged(here, other)
        done += 1
        merged_at[here] = merged_at[other] = done
        # Going back along the walk would ask a large cluster again after each small merge near it.
        partners[here], walk = UNKNOWN, [here]
    partners[np.array(merged_at)[partners] > found_at] = UNKNOWN
    kept = np.ones(count, dtype=bool)
    kept[pairs[:, 1]] = False
    first, second = clusters.names[pairs.T]
    return clusters.only(kept), Joins(first, second, cost_of(gaps, lightnesses))


class _Neighbourhood:
    """The clusters in a ball around the walk. A partner can mostly be proved among these alone."""

    def __init__(self, clusters: Clusters) -> None:
        self.clusters, self.lightness = clusters, 1 / clusters.sizes
        self.lightest = float(self.lightness.max())
        self.size = min(3 * math.isqrt(len(clusters)), len(clusters) - 1)
        self.places: dict[int, int] = {}  # of the clusters in the ball, which starts empty
        self.inside, self.centroids, self.radius = clusters.names[:0], clusters.centroids[:0], 0.0

    def cheapest(self, here: int) -> tuple[int, float]:
        """A cluster's partner, and its cost."""
        centroid, lightness = self.clusters.centroids[here], self.lightness.item(here)
        if (place := self.places.get(here)) is not None:
            squares = _squares(centroid, self.centroids)
            # The last of these centroids is the ball's middle.
            room = max(self.radius - math.sqrt(squares[-1]), 0)
            costs = squares[:-1] / (self.lightness.take(self.inside) + lightness)
            costs[place] = np.inf
            best = costs.argmin()
            if costs.item(best) * (lightness + self.lightest) < room * room:
                return self.inside.item(best), costs.item(best)

        squares = _squares(centroid, self.clusters.centroids)
        nearest = squares.argpartition(self.size)
        self.inside, self.radius = nearest[: self.size], math.sqrt(squares[nearest[self.size]])
        self.centroids = self.clusters.centroids.take(np.append(self.inside, here), axis=0)
        self.places = dict(zip(self.inside.tolist(), range(self.size), strict=True))
        squares /= self.lightness + lightness
        squares[here] = np.inf
        best = squares.argmin()
        return int(best), squares.item(best)

    def merged(self, grown: int, gone: int) -> None:
        self.lightness[grown] = 1 / self.clusters.sizes[grown]
        self.clusters.centroids[gone] = np.inf
        if gone in self.places:
            self.centroids[self.places[gone]] = np.inf
        if grown in self.places:
            self.centroids[self.places[grown]] = self.clusters.centroids[grown]
        else:
            self.places = {}  # it may have moved into the ball


def _squares(centroid: Floats, centroids: Floats) -> Floats:
    return np.asarray(cdist(centroid[None], centroids, "sqeuclidean")[0])
