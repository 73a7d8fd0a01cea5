"""Several methods on the same points, with their scores."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from operator import call
from typing import Any

from clustering import METHODS
from clustering.arrays import Ints
from clusterlab.dataset import MAX_MEASURED
from clusterlab.labs.compare import methods
from clusterlab.labs.compare.methods import EVERY, HUBS, USUAL, Clusters, Trial
from clusterlab.labs.compare.settings import CompareSettings
from clusterlab.runs.board_story import cannot_cluster
from clusterlab.runs.settings import MOST_GROUPS
from clusterlab.state.space import Space
from clusterlab.state.workspace import Workspace

DECIMALS = 2  # of a score on screen
_USUAL_GROUPS = 3  # when neither classes nor hubs suggest a number


class NothingToCompare(ValueError):
    """Says why, and what to do about it."""


@dataclass(frozen=True, eq=False)
class Comparison:
    space: Space
    first: int
    groups: int  # that k-means and each tree are asked for
    methods: tuple[str, ...]  # those on show
    results: dict[str, Clusters]  # of those that are ready
    # For each score on show, its value by method. It is None where it has no meaning, and a
    # method is left out while its value is not ready.
    scores: dict[str, dict[str, float | None]]

    @classmethod
    def of(
        cls, workspace: Workspace[CompareSettings], ask: Callable[..., Any] = call
    ) -> "Comparison":
        """Raises NothingToCompare. With `if_ready` to ask with, it has what is ready so far."""
        space, settings = Space.of(workspace, takes_distances=True), workspace.settings
        if not space.has_different_points:
            raise NothingToCompare(cannot_cluster(space))
        first = settings.first or 1
        groups = settings.groups or _suggested_groups(space, first)
        shown = tuple(
            m for m in (EVERY if settings.shows_all else USUAL) if methods.can_run(space, m)
        )

        # Every picture is asked for before any score, so that the pictures come first.
        asked = {m: ask(methods.clusters_of, Trial.of(space, m, first, groups)) for m in shown}
        results = {method: found for method, found in asked.items() if found}
        fits = {m: ask(methods.silhouettes_of, found.trial) for m, found in results.items()}
        scores = {"silhouette": {method: fit.mean for method, fit in fits.items() if fit}}
        if settings.shows_all and len(space) <= MAX_MEASURED:
            values = {
                m: ask(methods.cophenetic_of, space, m) if m in METHODS else math.nan
                for m in results
            }
            scores["cophenetic"] = {
                m: None if math.isnan(v) else v for m, v in values.items() if v is not None
            }
        if methods.class_numbers(space) is not None:
            scores["agreement"] = {method: found.agreement for method, found in results.items()}
        return cls(space, first, groups, shown, results, scores)

    @property
    def classes(self) -> Ints | None:
        return methods.class_numbers(self.space)

    @property
    def large(self) -> bool:
        """Whether there are too many points to measure every distance."""
        return len(self.space) > MAX_MEASURED

    @cached_property
    def complete(self) -> bool:
        return all(len(values) == len(self.methods) for values in self.scores.values())

    @cached_property
    def outcomes(self) -> int:
        """The number of different groupings among the results."""
        return len({result.grouping for result in self.results.values()})

    @cached_property
    def best(self) -> dict[str, list[str]]:
        """The methods with the highest of each score. Scores that read the same on screen tie."""
        return {score: _highest(values) for score, values in self.scores.items() if self.complete}

    def in_detail(self, chosen: str | None) -> str:
        """The student's choice, or else the best at finding the classes, or the best silhouette."""
        liked = [chosen, *self.best.get("agreement", ()), *self.best.get("silhouette", ())]
        return next((m for m in liked if m and m in self.methods), self.methods[0])


def _highest(values: dict[str, float | None]) -> list[str]:
    shown = {method: round(v, DECIMALS) for method, v in values.items() if v is not None}
    return [method for method, value in shown.items() if value == max(shown.values())]


def _suggested_groups(space: Space, first: int) -> int:
    if (classes := methods.class_numbers(space)) is not None:
        return min(int(classes.max()), MOST_GROUPS)
    if space.as_distances:
        return _USUAL_GROUPS
    return min(methods.clusters_of(Trial.of(space, HUBS, first, None)).count, MOST_GROUPS)
