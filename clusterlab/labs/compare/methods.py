"""One method at a time. Each result is cached apart, and on large data is a job of its own."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.spatial.distance import squareform

from clustering import (
    METHODS,
    Tree,
    adjusted_rand,
    cluster,
    cophenet,
    hub_cluster,
    kmeans,
    needs_matrix,
    pdist,
    silhouette,
)
from clustering.arrays import Floats, Ints
from clusterlab.dataset import MAX_MEASURED
from clusterlab.drawing.same_looks import cluster_looks
from clusterlab.jobs import worker
from clusterlab.labs.compare.caching import is_slow, kept
from clusterlab.runs.density_run import USUAL_MIN_POINTS, clusters_at, suggested_eps
from clusterlab.runs.hub_run import HubRun
from clusterlab.runs.settings import FEWEST_GROUPS, MOST_GROUPS, HubSettings
from clusterlab.runs.tree_run import TreeRun
from clusterlab.state.space import Space

HUBS, K_MEANS, DBSCAN = "hubs", "k-means", "dbscan"
USUAL = (HUBS, K_MEANS, DBSCAN, "single", "average", "ward")
EVERY = (*USUAL, *(method for method in METHODS if method not in USUAL))

_EVERY_STOP = tuple(range(FEWEST_GROUPS, MOST_GROUPS + 1))


@dataclass(frozen=True)
class Trial:
    """A method, with those of the settings that it depends on."""

    space: Space
    method: str
    first: int | None  # the first hub, from 1
    groups: int | None

    @classmethod
    def of(cls, space: Space, method: str, first: int, groups: int | None) -> "Trial":
        starts_from_hubs, finds_number = method in (HUBS, K_MEANS), method in (HUBS, DBSCAN)
        return cls(
            space, method, first if starts_from_hubs else None, None if finds_number else groups
        )


@dataclass(frozen=True, eq=False)
class Clusters:
    trial: Trial
    labels: Ints  # as the method's own lab numbers them; 0 is noise
    order: Ints  # the points, so that each cluster's are neighbours
    hubs: tuple[int, ...] = ()
    stopped: bool = False  # the hubs had not finished

    @cached_property
    def count(self) -> int:
        return int(np.count_nonzero(np.bincount(self.labels)[1:]))

    @cached_property
    def noise(self) -> int:
        return int((self.labels == 0).sum())

    @cached_property
    def looks(self) -> Ints:
        return cluster_looks(self.trial.space, self.labels)

    @cached_property
    def grouping(self) -> bytes:
        """Equal for two results exactly when they differ only in how the clusters are numbered."""
        return np.append(-1, self.looks)[self.labels].tobytes()

    @cached_property
    def agreement(self) -> float | None:
        """Each point of noise is a cluster of its own, since nothing says that they are alike."""
        if (classes := class_numbers(self.trial.space)) is None:
            return None
        apart = self.labels.max() + np.cumsum(self.labels == 0)
        labels = np.where(self.labels > 0, self.labels, apart)
        return adjusted_rand(labels[classes > 0], classes[classes > 0])


def can_run(space: Space, method: str) -> bool:
    if method not in METHODS:
        return not space.as_distances
    return len(space) <= MAX_MEASURED or not needs_matrix(len(space), len(space.columns), method)


@kept(bytes_a_point=8)
def class_numbers(space: Space) -> Ints | None:
    """From 1 in sorted order, and 0 where the class is not known."""
    names = sorted(set(space.classes or ()) - {""})
    if space.classes is None or len(names) < 2:
        return None
    numbers = {name: number for number, name in enumerate(names, 1)}
    return np.array([numbers.get(name, 0) for name in space.classes])


@kept(bytes_a_point=200)
def tree_by(space: Space, method: str) -> TreeRun:
    return TreeRun(space, method, "euclidean", None)


@kept(bytes_a_point=0)
def eps_for(space: Space) -> float:
    return suggested_eps(space, USUAL_MIN_POINTS)


@kept(bytes_a_point=30)
def clusters_of(trial: Trial) -> Clusters:
    space = trial.space
    if trial.method == HUBS:
        last = HubRun(space, HubSettings(first=trial.first)).end
        order = np.lexsort((last.distances, last.labels))
        return Clusters(trial, last.labels, order, last.hubs, not last.last)
    if trial.method == DBSCAN:
        labels = clusters_at(space, eps_for(space), USUAL_MIN_POINTS).labels
    elif trial.method == K_MEANS:
        labels = worker.run(_k_means, space.points, trial.first, trial.groups, large=is_slow(space))
    else:
        run = tree_by(space, trial.method)
        return Clusters(trial, run.ranges("maxclust", 1).labels(trial.groups or 1), run.tree.order)
    return Clusters(trial, labels, np.argsort(labels, kind="stable"))


def first_hubs(points: Floats, first: int, count: int) -> Floats:
    return points[list(hub_cluster(points, first - 1, count).hubs)]


def _k_means(points: Floats, first: int, groups: int) -> Ints:
    return kmeans(points, first_hubs(points, first, groups)).labels


@dataclass(frozen=True, eq=False)
class Silhouettes:
    each: Floats | None = None  # None with fewer than two clusters

    @cached_property
    def mean(self) -> float | None:
        return None if self.each is None else float(self.each.mean())


@kept(bytes_a_point=8)
def silhouettes_of(trial: Trial) -> Silhouettes:
    """Noise scores 0, or a method could win by leaving out whatever fits badly."""
    space, found = trial.space, clusters_of(trial)
    if found.count < 2:
        return Silhouettes()
    if trial.method in METHODS and len(space) > MAX_MEASURED:
        return Silhouettes(_at_every_stop(space, trial.method)[trial.groups or 0])
    each, clustered = np.zeros(len(space)), found.labels > 0
    measured = _distances(space) if space.as_distances else space.points[clustered]
    each[clustered] = worker.run(
        silhouette, measured, found.labels[clustered], large=is_slow(space)
    )
    return Silhouettes(each)


@kept(bytes_a_point=8 * len(_EVERY_STOP))
def _at_every_stop(space: Space, method: str) -> dict[int, Floats]:
    """Measuring a large table takes a while, so one pass serves every stop of the slider."""
    cuts = cluster(tree_by(space, method).tree, maxclust=_EVERY_STOP)
    split = cuts.max(axis=0) > 1
    scores = worker.run(silhouette, space.points, cuts[:, split], large=True)
    return dict(zip(np.array(_EVERY_STOP)[split].tolist(), scores.T, strict=True))


@kept(bytes_a_point=0)
def cophenetic_of(space: Space, method: str) -> float:
    """It is NaN when all the distances, or all the heights, are equal."""
    tree = tree_by(space, method).tree
    return worker.run(_cophenetic, space, tree, large=is_slow(space))


def _cophenetic(space: Space, tree: Tree) -> float:
    try:
        return cophenet(tree, _distances(space))
    except ValueError:
        return np.nan


def _distances(space: Space) -> Floats:
    """Never kept: they take 100 MB at 5,000 points."""
    return squareform(space.points, checks=False) if space.as_distances else pdist(space.points)
