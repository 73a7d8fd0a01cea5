"""Every method on the same points, with its scores. Results are cached, and hold no distances."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.spatial.distance import squareform

from clustering import (
    MAX_BY_HAND,
    METHODS,
    HubStep,
    Tree,
    adjusted_rand,
    align,
    cluster,
    cophenet,
    linkage,
    needs_matrix,
    pdist,
    silhouette,
)
from clustering.arrays import Floats, Ints
from clusterlab.dataset import MAX_MEASURED
from clusterlab.jobs import worker
from clusterlab.labs.compare.settings import CompareSettings
from clusterlab.runs.board_story import cannot_cluster
from clusterlab.runs.caching import remembered
from clusterlab.runs.hub_run import MAX_HUBS, HubRun
from clusterlab.runs.settings import FEWEST_GROUPS, MOST_GROUPS, HubSettings, TreeSettings
from clusterlab.runs.tree_run import tree_of
from clusterlab.state.space import Space
from clusterlab.state.workspace import Workspace

HUBS = "hubs"
SCORES = ("silhouette", "cophenetic", "agreement")
DECIMALS = 2  # of a score on screen
_QUICK_CELLS = 3_000  # more go to the worker
_USUAL_GROUPS = 3  # when neither classes nor hubs suggest a number


class NothingToCompare(ValueError):
    """Says why, and what to do about it."""


@dataclass(frozen=True, eq=False)
class Result:
    """What one method found. A score is None where it has no meaning."""

    method: str
    labels: Ints  # numbered to match the other results, so some numbers may be unused
    order: Ints  # the points, so that each cluster's are neighbours
    silhouettes: Floats | None
    cophenetic: float | None
    agreement: float | None

    @cached_property
    def count(self) -> int:
        return len(np.unique(self.labels))

    @cached_property
    def silhouette(self) -> float | None:
        return None if self.silhouettes is None else float(self.silhouettes.mean())


@dataclass(frozen=True, eq=False)
class Comparison:
    space: Space
    groups: int  # that each tree is asked for
    hubs: HubStep | None  # the run's last step; None for a table of distances
    classes: Ints | None  # from 1 in sorted order, and 0 where the class is not known
    results: dict[str, Result]

    @classmethod
    def of(cls, workspace: Workspace[CompareSettings]) -> "Comparison":
        """Raises NothingToCompare."""
        space, settings = Space.of(workspace, takes_distances=True), workspace.settings
        if not space.has_different_points:
            raise NothingToCompare(cannot_cluster(space))
        first = settings.first or 1
        return _compare(space, first, settings.groups or _suggested_groups(space, first))

    @property
    def large(self) -> bool:
        """Whether there are too many points to measure every distance."""
        return len(self.space) > MAX_MEASURED

    @cached_property
    def outcomes(self) -> int:
        """The number of different groupings among the results."""
        return len({_grouping(result.labels) for result in self.results.values()})

    def best(self, score: str) -> list[str]:
        """The methods with the highest score. Scores that read the same on screen tie."""
        values = {method: getattr(result, score) for method, result in self.results.items()}
        shown = {method: round(v, DECIMALS) for method, v in values.items() if v is not None}
        return [method for method, value in shown.items() if value == max(shown.values())]

    def in_detail(self, chosen: str | None) -> Result:
        """The student's choice, or else the best at finding the classes, or the best silhouette."""
        liked = [chosen or "", *self.best("agreement"), *self.best("silhouette"), *METHODS]
        return next(self.results[method] for method in liked if method in self.results)


def _is_slow(space: Space) -> bool:
    return len(space) <= MAX_MEASURED and len(space) * max(len(space.columns), 4) > _QUICK_CELLS


def _distances(space: Space) -> Floats:
    """Never kept: they take 100 MB at 5,000 points."""
    if space.as_distances:
        return squareform(space.points, checks=False)
    try:
        return pdist(space.points)
    except ValueError:
        raise NothingToCompare("These numbers are too large to measure. Try Standardize.") from None


@remembered(bytes_a_point=700)
def _trees(space: Space) -> dict[str, tuple[Tree, float | None]]:
    """Each method's tree and its cophenetic correlation, which no cut changes."""
    if len(space) > MAX_MEASURED:
        methods = (m for m in METHODS if not needs_matrix(len(space), len(space.columns), m))
        return {m: (tree_of(space, TreeSettings(method=m)).tree, None) for m in methods}
    return worker.run(_every_tree, space, large=_is_slow(space))


def _every_tree(space: Space) -> dict[str, tuple[Tree, float | None]]:
    distances, found = _distances(space), {}
    for method in METHODS:
        tree = Tree.read(
            linkage(space.points if _needs_points(space, method) else distances, method)
        )
        found[method] = tree, _cophenetic(tree, distances)
    return found


def _needs_points(space: Space, method: str) -> bool:
    """Whether distances could break a tie otherwise than the Tree page, which gives points."""
    if space.as_distances:
        return False
    own_ties = not needs_matrix(len(space), len(space.columns), "ward")
    return len(space) <= MAX_BY_HAND or (own_ties and method in ("single", "ward"))


def _cophenetic(tree: Tree, distances: Floats) -> float | None:
    try:
        return cophenet(tree, distances)
    except ValueError:  # all the distances, or all the heights, are equal
        return None


@remembered(bytes_a_point=50)
def _last_hub_step(space: Space, first: int) -> HubStep | None:
    steps = [] if space.as_distances else HubRun(space, HubSettings(first=first)).steps(MAX_HUBS)
    return steps[-1] if steps else None


def _class_numbers(space: Space) -> Ints | None:
    names = sorted(set(space.classes or ()) - {""})
    if space.classes is None or len(names) < 2:
        return None
    numbers = {name: number for number, name in enumerate(names, 1)}
    return np.array([numbers.get(name, 0) for name in space.classes])


def _suggested_groups(space: Space, first: int) -> int:
    if (classes := _class_numbers(space)) is not None:
        return min(int(classes.max()), MOST_GROUPS)
    hubs = _last_hub_step(space, first)
    return min(len(hubs.hubs), MOST_GROUPS) if hubs else _USUAL_GROUPS


@remembered(bytes_a_point=250)
def _compare(space: Space, first: int, groups: int) -> Comparison:
    trees, hubs, classes = _trees(space), _last_hub_step(space, first), _class_numbers(space)
    found = {HUBS: (hubs.labels, np.lexsort((hubs.distances, hubs.labels)))} if hubs else {}
    found |= {m: (cluster(tree, maxclust=groups), tree.order) for m, (tree, _) in trees.items()}
    familiar = hubs.labels if classes is None and hubs else classes
    reference = _reference(found["ward"][0], familiar)

    # Methods that agree share their scores.
    grouping_of = {method: _grouping(labels) for method, (labels, _) in found.items()}
    different = {grouping_of[method]: labels for method, (labels, _) in found.items()}
    # Measuring a large table takes a while, so one pass serves every stop of the slider.
    every_stop = tuple(range(FEWEST_GROUPS, MOST_GROUPS + 1))
    silhouettes = _silhouettes(space, first, every_stop if len(space) > MAX_MEASURED else (groups,))
    agreements = {grouping: _agreement(labels, classes) for grouping, labels in different.items()}

    results = {
        method: Result(
            method=method,
            labels=_matched(labels, reference),
            order=order,
            silhouettes=silhouettes.get(grouping_of[method]),
            cophenetic=trees[method][1] if method in trees else None,
            agreement=agreements[grouping_of[method]],
        )
        for method, (labels, order) in found.items()
    }
    return Comparison(space, groups, hubs, classes, results)


@remembered(bytes_a_point=400)
def _silhouettes(space: Space, first: int, counts: tuple[int, ...]) -> dict[bytes, Floats]:
    """For the hubs' clusters, and for each tree cut into each of these numbers of clusters."""
    found = [cut for tree, _ in _trees(space).values() for cut in cluster(tree, maxclust=counts).T]
    if hubs := _last_hub_step(space, first):
        found.append(hubs.labels)
    different = {_grouping(labels): labels for labels in found if labels.max() > 1}
    if not different:
        return {}
    measured = _distances(space) if space.as_distances else space.points
    table = np.column_stack(list(different.values()))
    scores = worker.run(silhouette, measured, table, large=_is_slow(space))
    return dict(zip(different, scores.T, strict=True))


def _agreement(labels: Ints, classes: Ints | None) -> float | None:
    return None if classes is None else adjusted_rand(labels[classes > 0], classes[classes > 0])


def _grouping(labels: Ints) -> bytes:
    """Equal for two results exactly when they differ only in how the clusters are numbered."""
    _, firsts, own = np.unique(labels, return_index=True, return_inverse=True)
    return firsts[own].tobytes()


def _reference(even_cut: Ints, familiar: Ints | None) -> Ints:
    """The grouping whose colours all the pictures follow: one for each cluster of a cut."""
    if familiar is None or familiar.max() > MOST_GROUPS:
        return even_cut
    return familiar if familiar.max() == even_cut.max() else _matched(even_cut, familiar)


def _matched(labels: Ints, reference: Ints) -> Ints:
    """`align`, keeping the reference's own numbers. Its unknown points, 0, get a spare one."""
    reference = np.where(reference > 0, reference, reference.max() + 1)
    used = np.unique(reference)
    spare = sorted(set(range(1, len(used) + labels.max() + 1)) - set(used.tolist()))
    return np.concatenate([used, spare])[align(labels, reference) - 1]
