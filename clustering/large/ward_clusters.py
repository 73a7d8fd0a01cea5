"""The clusters that ward has still to merge.

Clusters of sizes a and b, with centroids d apart, cost d² / (1/a + 1/b) to join. Ward's height is
the root of twice that. A cluster's `lightness` is 1 / size, and its partner is its cheapest join.
"""

from dataclasses import dataclass

import numpy as np

from clustering.arrays import Bools, Floats, Ints

UNKNOWN = -1


@dataclass(eq=False)
class Clusters:
    centroids: Floats
    remainders: Floats  # what rounding took from the centroids, so that heights lose no digits
    sizes: Floats
    names: Ints  # one point of each
    partners: Ints  # UNKNOWN until found, and again once either of the two has merged
    costs: Floats  # of joining the partner; a lower bound while that is unknown

    @classmethod
    def of(cls, points: Floats, copies: Ints, order: Ints) -> "Clusters":
        """One cluster for each point, in this order."""
        partners, costs = np.full(len(order), UNKNOWN), np.zeros(len(order))
        sizes = copies[order].astype(np.float64)
        return cls(points[order], np.zeros(points.shape), sizes, order, partners, costs)

    def __len__(self) -> int:
        return len(self.sizes)

    def absorb(self, first: Ints | int, second: Ints | int) -> Floats:
        """Make the first the union of the two. Returns how far apart their centroids were."""
        start, remainder, added = self.centroids[first], self.remainders[first], self.sizes[second]
        gap = (self.centroids[second] - start) + (self.remainders[second] - remainder)
        self.sizes[first] = size = self.sizes[first] + added
        move = remainder + (gap.T * (added / size)).T
        end = start + move
        self.remainders[first] = move - (end - start)
        self.centroids[first] = end
        return np.asarray(gap)

    def only(self, kept: Bools) -> "Clusters":
        rows = np.flatnonzero(kept)
        places = np.full(len(self) + 1, UNKNOWN)  # the extra place keeps UNKNOWN unknown
        places[rows] = np.arange(len(rows))
        return Clusters(
            self.centroids.take(rows, axis=0),
            self.remainders.take(rows, axis=0),
            self.sizes[rows],
            self.names[rows],
            places[self.partners[rows]],
            self.costs[rows],
        )


def cost_of(gaps: Floats, lightnesses: Floats) -> Floats:
    """From the gaps (pairs, columns) between centroids, and the sum of each pair's lightness."""
    return np.asarray(np.einsum("ij,ij->i", gaps, gaps) / lightnesses)
