"""What a lab hands over to have its clusters described."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from clustering.arrays import Ints
from clusterlab.drawing.same_looks import cluster_looks
from clusterlab.live.lab import Call
from clusterlab.runs.caching import remembered
from clusterlab.runs.tree_run import Cut, CutoffRange, TreeRun
from clusterlab.state.space import Space

MOST_OPTIONS = 10  # "How many?" looks at up to this many clusters


@dataclass(frozen=True, eq=False)
class Option:
    """Clusters that the lab could show instead, and the action that shows them."""

    labels: Ints
    call: Call


@dataclass(frozen=True, eq=False)
class Grouping:
    space: Space
    labels: Ints  # from 1; 0 is in no cluster
    looks: Sequence[int] | Ints | None = None  # of cluster 1, 2, ...; None is `cluster_looks`
    options: Callable[[], Iterable[Option]] | None = None  # called only while "How many?" is open
    metric: str = "euclidean"
    p: float | None = None

    def look(self, label: int) -> int:
        return int((self._usual_looks if self.looks is None else self.looks)[label - 1])

    @cached_property
    def _usual_looks(self) -> Ints:
        return cluster_looks(self.space, self.labels)

    @classmethod
    def of_cut(cls, cut: Cut) -> "Grouping":
        run = cut.run
        return cls(run.space, cut.labels, None, partial(_level_cuts, cut), run.metric, run.p)


def count_clusters(labels: Ints) -> int:
    return int(np.count_nonzero(np.bincount(labels)[1:]))


@remembered(bytes_a_point=0)
def _highest_cuts(run: TreeRun) -> list[CutoffRange]:
    return run.every_cut("distance", 1)[:MOST_OPTIONS]


def _level_cuts(cut: Cut) -> Iterator[Option]:
    """A student who is cutting by height stays with that."""
    run = cut.run
    if cut.settings.criterion == "distance":
        for one in _highest_cuts(run):
            labels = run.ranges("distance", 1).labels(one.example)
            yield Option(labels, Call("change", {"cutoff": one.example}))
        return
    for most in range(1, MOST_OPTIONS + 1):
        labels = run.ranges("maxclust", 1).labels(most)
        yield Option(labels, Call("change", {"criterion": "maxclust", "maxclust": most}))
