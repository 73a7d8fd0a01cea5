"""The silhouette and the spread for each number of clusters, and what they do and do not show."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import squareform

from clustering import cluster, linkage, principal_components, silhouette
from clustering.arrays import Floats, Ints
from clusterlab.live.lab import Call
from clusterlab.profiles.grouping import MOST_OPTIONS, Grouping, Option, count_clusters
from clusterlab.runs.caching import remembered
from clusterlab.state.space import Space
from clusterlab.wording import counted, fixed, listed

_MOST_SCORED = 1_500  # points; the silhouette measures every pair
_LEAST_MEASURED = 5  # points of each cluster, if it has them
_MOST_SCATTERED = 300
_SCATTERINGS = 5
# By custom, a silhouette up to 0.25 shows no structure, and one up to 0.5 a weak one.
_NO_STRUCTURE, _WEAK = 0.25, 0.5
_ABOVE_CHANCE = 0.08
_LEVEL = 0.02  # silhouettes this close are a draw
_LOPSIDED = 0.95
_NOT_ON_SHOW = "The clusters on show are not on these curves."
_SELECT = "Select a number to see its clusters."


@dataclass(frozen=True)
class Count:
    clusters: int
    silhouette: float | None  # one cluster has none
    by_chance: float | None  # the silhouette of evenly scattered points
    spread: float  # per cent of the spread of all the points
    about: str
    call: Call


@dataclass(frozen=True)
class HowMany:
    counts: list[Count]
    current: int  # 0 if the clusters on show are not on the curves
    best: int | None  # None if no number stands out
    verdict: str
    note: str


def how_many(grouping: Grouping) -> HowMany:
    space = grouping.space
    options: dict[int, Option] = {}
    for option in grouping.options() if grouping.options else ():
        if 0 < (clusters := count_clusters(option.labels)) <= MOST_OPTIONS:
            options.setdefault(clusters, option)
    comparable = grouping.metric == "euclidean" and not space.as_distances
    chance = _by_chance(space) if comparable else {}
    packed = tuple(options[k].labels.astype(np.int32).tobytes() for k in sorted(options))
    scores = _scores(space, packed, grouping.metric, grouping.p)
    counts = [
        Count(k, score, chance.get(k), spread, _about(k, score, spread), options[k].call)
        for k, (score, spread) in zip(sorted(options), scores, strict=True)
    ]
    best, verdict = _verdict(counts, options)
    current, notes = count_clusters(grouping.labels), []
    if current not in options or not _same(options[current].labels, grouping.labels):
        current, notes = 0, [_NOT_ON_SHOW, _SELECT] if current else [_SELECT]
    if len(space) > _MOST_SCORED:
        notes.append(f"The silhouettes are of {_MOST_SCORED:,} of the points, chosen at random.")
    return HowMany(counts, current, best, verdict, " ".join(notes))


def _same(labels: Ints, others: Ints) -> bool:
    """Whether they group the points alike, however they number the groups."""
    pairs = np.unique(labels * (others.max() + 1) + others)
    return len(pairs) == len(np.unique(labels)) == len(np.unique(others))


@remembered(bytes_a_point=4 * MOST_OPTIONS)
def _scores(
    space: Space, packed: tuple[bytes, ...], metric: str, p: float | None
) -> list[tuple[float | None, float]]:
    """Each option's silhouette and spread. The labels come as bytes, which a cache can compare."""
    options = [np.frombuffer(labels, np.int32).astype(np.intp) for labels in packed]
    some = _measured(len(space), options)
    split = [index for index, labels in enumerate(options) if np.ptp(labels)]
    silhouettes: dict[int, float] = {}
    if split:
        measured = space.points[some]
        if space.as_distances:
            measured = squareform(measured[:, some], checks=False)
        table = np.column_stack([options[index][some] for index in split])
        means = silhouette(measured, table, metric, p)[:_MOST_SCORED].mean(axis=0)
        silhouettes = dict(zip(split, means.tolist(), strict=True))
    whole = _spread(space, np.ones(len(space), np.intp)) or 1
    return [
        (silhouettes.get(index), 100 * _spread(space, labels) / whole)
        for index, labels in enumerate(options)
    ]


def _measured(count: int, options: list[Ints]) -> Ints:
    """A random sample to score, and after it some points of the clusters that it would miss.

    A cluster of one point changes the score of every point that lies near it.
    """
    shuffled = np.random.default_rng(1).permutation(count)
    taken = np.arange(count) < _MOST_SCORED
    for labels in options:
        for label in np.unique(labels):
            taken[np.flatnonzero(labels[shuffled] == label)[:_LEAST_MEASURED]] = True
    return shuffled[taken]


def _spread(space: Space, labels: Ints) -> float:
    """The sum of the squared distances from each point to its cluster's mean."""
    total = 0.0
    for label in np.unique(labels):
        own = space.points[labels == label]
        if space.as_distances:
            total += (own[:, labels == label] ** 2).sum() / (2 * len(own))
        else:
            total += ((own - own.mean(axis=0)) ** 2).sum()
    return float(total)


@remembered(bytes_a_point=0)
def _by_chance(space: Space) -> dict[int, float]:
    """The silhouettes of Ward's clusters among as many points, scattered evenly over the same box.

    The box lies along the principal components, as in the gap statistic, so that a long, thin
    cloud is compared with another.
    """
    counts = range(2, min(MOST_OPTIONS + 1, len(space)))
    if not counts or not space.has_different_points:
        return {}
    some = space.points[:: 1 + len(space) // _MOST_SCORED]
    sides = np.ptp(principal_components(some, min(some.shape)).coordinates, axis=0)
    dice, scores = np.random.default_rng(1), list[Floats]()
    for _ in range(_SCATTERINGS):
        points = dice.random((min(len(space), _MOST_SCATTERED), len(sides))) * sides
        tree = linkage(points, "ward")
        labels = np.column_stack([cluster(tree, maxclust=count) for count in counts])
        scores.append(silhouette(points, labels).mean(axis=0))
    return dict(zip(counts, np.mean(scores, axis=0).tolist(), strict=True))


def _about(clusters: int, score: float | None, spread: float) -> str:
    scored = "no silhouette" if score is None else f"silhouette {fixed(score, 2)}"
    return f"{counted(clusters, 'cluster')}: {scored}, spread {fixed(spread, 0)}%"


def _verdict(counts: list[Count], options: dict[int, Option]) -> tuple[int | None, str]:
    scores = {one.clusters: one.silhouette for one in counts if one.silhouette is not None}
    if len(scores) < 2:
        return None, "There are too few choices here to compare."
    best = max(scores, key=scores.__getitem__)
    top = fixed(scores[best], 2)
    leads = [one.silhouette - one.by_chance for one in counts if one.silhouette and one.by_chance]
    if scores[best] <= _NO_STRUCTURE:
        return None, f"No number stands out: even the best silhouette, {top}, is low."
    if leads and max(leads) < _ABOVE_CHANCE:
        return None, "No number stands out: evenly scattered points would score about as well."
    sizes = np.bincount(options[best].labels)
    if sizes.max() >= _LOPSIDED * sizes.sum():
        few = counted(int(sizes.sum() - sizes.max()), "point")
        return None, f"{best} clusters score best, {top}, but they only set {few} apart."
    level = [k for k, score in scores.items() if score >= scores[best] - _LEVEL]
    if len(level) > 1:
        return None, f"No one number stands out: {listed(level)} clusters score about {top}."
    if scores[best] <= _WEAK:
        return best, f"{best} clusters score best, but {top} is weak: the clusters lie close."
    return best, f"{best} clusters stand out, with a silhouette of {top}."
