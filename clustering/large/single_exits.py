"""Each cluster's exit: the shortest way from one of its points to a point of another."""

import numpy as np

from clustering.arrays import Floats, Ints
from clustering.large.joins import Joins
from clustering.large.neighbours import batches, kd_tree, nearest

_NOBODY = -1
_LISTED = 8  # neighbours kept for every point
_WIDER = 32  # neighbours tried when those are all in the point's own cluster
_CELLS = 1 << 19
_PAIRS_PER_SEARCH = 230  # measured, with the rounds still to come


class ScanIsQuicker(Exception):
    """Searching k-d trees for the exits would take longer than measuring every pair."""


class Exits:
    """Remembers, from round to round, what is known of each point's nearest outsider.

    Clusters only grow, so an outsider stays the nearest for as long as it stays outside, and
    the distance to it remains a lower bound afterwards.
    """

    def __init__(self, points: Floats) -> None:
        self.points, self.tree = points, kd_tree(points)
        self.distances, self.neighbours = nearest(self.tree, points, _LISTED)
        self.outsider = np.full(len(points), _NOBODY)
        self.bound = np.zeros(len(points))  # the distance to the outsider, or less if unknown
        self.listed = np.arange(len(points))  # the points whose lists may still hold an outsider
        self.widened = np.zeros(len(points), dtype=bool)

    def shortest(self, labels: Ints, count: int) -> Joins:
        """The exits of at least a third of the `count` clusters."""
        self.outsider[labels[self.outsider] == labels] = _NOBODY
        rows = self.listed[self.outsider[self.listed] == _NOBODY]
        self._read(rows, self.distances[rows], self.neighbours[rows], labels)
        self.listed = self.listed[self.outsider[self.listed] != _NOBODY]

        known = np.flatnonzero(self.outsider != _NOBODY)
        best = np.full(count, np.inf)
        np.minimum.at(best, labels[known], self.bound[known])
        # The largest cluster would cost the most to search, and the others will reach it.
        best[np.bincount(labels).argmax()] = -1
        for search in (self._widen, self._search_other_clusters):
            doubtful = np.flatnonzero(self.bound < best[labels])
            waiting = np.zeros(count, dtype=bool)
            waiting[labels[doubtful]] = True
            if 3 * (count - 1 - waiting.sum()) >= count:
                best[waiting] = -1
                break
            search(doubtful, labels, best)

        rows = np.flatnonzero((self.outsider != _NOBODY) & (self.bound == best[labels]))
        exit_of = np.full(count, _NOBODY)
        exit_of[labels[rows]] = rows
        rows = exit_of[exit_of != _NOBODY]
        return Joins(rows, self.outsider[rows], self.bound[rows])

    def _read(self, rows: Ints, distances: Floats, neighbours: Ints, labels: Ints) -> None:
        """Take the first outsider from each list of neighbours, or else a bound from its end."""
        outside = labels[neighbours] != labels[rows, None]
        first = np.arange(len(rows)), outside.argmax(axis=1)
        found = outside[first]
        self.outsider[rows] = np.where(found, neighbours[first], _NOBODY)
        beyond_list = np.maximum(distances[:, -1], self.bound[rows])
        self.bound[rows] = np.where(found, distances[first], beyond_list)

    def _widen(self, rows: Ints, labels: Ints, best: Floats) -> None:
        # Deep inside a large cluster that stands well apart, more neighbours would not help.
        small = np.bincount(labels)[labels[rows]] < _WIDER
        rows = rows[~self.widened[rows] & (small | (best[labels[rows]] < 3 * self.bound[rows]))]
        self.widened[rows] = True
        for batch in batches(rows, _CELLS // _WIDER):
            self._read(batch, *nearest(self.tree, self.points[batch], _WIDER), labels)
        rows = rows[self.outsider[rows] != _NOBODY]
        np.minimum.at(best, labels[rows], self.bound[rows])

    def _search_other_clusters(self, rows: Ints, labels: Ints, best: Floats) -> None:
        """Search trees that hold none of a point's own cluster.

        Any two clusters differ in some bit of their numbers. So for each bit, the points with
        a 0 search those with a 1, and the other way round.
        """
        searching = np.unique(labels[rows])
        bits, (count, columns) = len(searching).bit_length(), self.points.shape
        # A search across a gap takes about twice as long with each further column.
        if _PAIRS_PER_SEARCH * len(rows) * bits << columns > count**2:
            raise ScanIsQuicker
        numbers = np.full(len(best), len(searching))  # the settled clusters share one number
        numbers[searching] = np.arange(len(searching))
        numbers = numbers[labels]
        shortest = np.full(len(labels), np.inf)
        for bit in range(bits):
            for side in (0, 1):
                across = (numbers >> bit) & 1 != side
                asking, others = rows[~across[rows]], np.flatnonzero(across)
                if len(asking):
                    self._search(asking, others, labels, best, shortest)
        # No search looked farther than the cluster's exit, so a longer find proves nothing.
        reach = best[labels[rows]]
        self.outsider[rows[shortest[rows] > reach]] = _NOBODY
        self.bound[rows] = reach

    def _search(
        self, rows: Ints, others: Ints, labels: Ints, best: Floats, shortest: Floats
    ) -> None:
        tree = kd_tree(self.points.take(others, axis=0))
        # A few points go first, since any exit that they find cuts the other searches short.
        for part in (rows[::64], rows[4::8], rows):
            limits = best[labels[part]]
            for batch in batches(part[np.argsort(limits, kind="stable")], len(part) // 4 + 256):
                within = best[labels[batch]].max()
                found = nearest(tree, self.points.take(batch, axis=0), 1, within)
                distances, places = found[0][:, 0], found[1][:, 0]
                better = distances < shortest[batch]
                improved = batch[better]
                shortest[improved] = distances[better]
                self.outsider[improved] = others[places[better]]
                np.minimum.at(best, labels[improved], shortest[improved])
