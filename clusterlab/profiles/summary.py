"""The statistics of each cluster, in the table's own units."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from clustering import column_statistics
from clustering.arrays import Floats, Ints
from clusterlab.state.space import Space

MOST_CLUSTERS = 12
_MOST_COLUMNS = 8


@dataclass(frozen=True, eq=False)
class Summary:
    space: Space
    labels: Ints

    @cached_property
    def members(self) -> dict[int, Ints]:
        """The points of the largest clusters, in the order of the clusters' numbers."""
        sizes = np.bincount(self.labels)[1:]
        largest = np.argsort(-sizes, kind="stable")[:MOST_CLUSTERS]
        shown = sorted(int(index) + 1 for index in largest if sizes[index])
        return {label: np.flatnonzero(self.labels == label) for label in shown}

    @cached_property
    def overall(self) -> tuple[Floats, Floats]:
        """Each column's mean and deviation over all the points."""
        return column_statistics(self.space.raw)

    def means(self, label: int) -> Floats:
        return np.asarray(self.space.raw[self.members[label]].mean(axis=0))

    def scores(self, label: int) -> Floats:
        """How many deviations the cluster's means lie above those of all the points."""
        means, deviations = self.overall
        return (self.means(label) - means) / np.where(deviations > 0, deviations, np.inf)

    @cached_property
    def separation(self) -> Floats:
        """The share of each column's variance that lies between the clusters, not within them."""
        clustered = self.labels > 0
        values, labels = self.space.raw[clustered], self.labels[clustered]
        means, deviations = column_statistics(values)
        sums = np.column_stack([np.bincount(labels, column) for column in (values - means).T])
        between = (sums**2 / np.maximum(np.bincount(labels), 1)[:, None]).sum(axis=0) / len(values)
        return np.asarray(between / np.where(deviations > 0, deviations**2, np.inf))

    @cached_property
    def telling(self) -> list[int]:
        """The places of the columns that separate the clusters best, the best first."""
        if self.space.as_distances:
            return []
        best_first = np.argsort(-self.separation.round(9), kind="stable")
        return [int(place) for place in best_first[:_MOST_COLUMNS]]

    def remoteness(self, label: int) -> Floats:
        """How far each member is from the cluster's mean, or else from its fellows on average."""
        members, points = self.members[label], self.space.points
        if self.space.as_distances:
            return np.asarray(points[np.ix_(members, members)].mean(axis=1))
        return np.asarray(np.linalg.norm(points[members] - points[members].mean(axis=0), axis=1))
