"""A student's place in a run of k-means, and the moves from there."""

from collections import deque
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Literal, cast

import numpy as np

from clustering import HubStep, KMeansStep, column_statistics, hub_cluster, hub_steps, kmeans_steps
from clustering.arrays import Floats, Ints
from clusterlab.jobs import worker
from clusterlab.labs.k_means.settings import KMeansSettings
from clusterlab.runs.board_story import cannot_cluster
from clusterlab.runs.caching import remembered
from clusterlab.state.space import Space
from clusterlab.state.workspace import Workspace

Move = Literal["next", "back", "end", "reset"]
Origin = Literal["hubs", "random", "placed"]

MOST_ROUNDS = 300  # as in scikit-learn
MOST_STEPS = 2 * MOST_ROUNDS + 1
QUICK_DISTANCES = 20_000  # in one assignment; a run with more goes to the worker
_FIRST_FEW = 3  # steps, which are all that a dragged centre needs

_NO_COORDINATES = (
    "This table holds only distances. k-means needs coordinates, to take their means. "
    "The Tree lab can cluster it."
)


class KMeansRun:
    """Position 0 is the start, and position n is the state after n of the engine's steps."""

    def __init__(self, space: Space, settings: KMeansSettings) -> None:
        self.space, self.settings = space, settings
        self.origin: Origin = "hubs" if settings.draw is None else "random"
        if settings.centres is not None:
            self.origin = "placed"
        self.problem = self._problem()

    @classmethod
    def of(cls, workspace: Workspace[KMeansSettings]) -> "KMeansRun":
        return cls(Space.of(workspace, takes_distances=True), workspace.settings)

    @property
    def hub_step(self) -> HubStep:
        """The hub algorithm at k hubs. Raises ValueError if the points are all in one place."""
        settings = self.settings
        return _hubs(self.space, settings.k, settings.first or 1, settings.hub_choices)

    def _problem(self) -> str:
        if self.space.as_distances:
            return _NO_COORDINATES
        try:
            count = len(self.hub_step.hubs)
        except ValueError:
            return cannot_cluster(self.space)
        if count < self.settings.k:
            return (
                f"There are only {count} different points, too few for {self.settings.k} centres. "
                "Choose fewer centres, or add points."
            )
        return ""

    @cached_property
    def start(self) -> Floats:
        """There are fewer than k centres here while the student is still placing them."""
        space, settings, columns = self.space, self.settings, len(self.space.columns)
        if self.problem:
            return np.empty((0, columns))
        if settings.centres is not None:
            count = min(len(settings.centres) // columns, settings.k)
            return np.reshape(settings.centres[: count * columns], (count, columns))
        if settings.draw is not None:
            return random_start(space, settings.k, settings.draw)
        return space.points[list(self.hub_step.hubs)]

    @property
    def placing(self) -> bool:
        return not self.problem and len(self.start) < self.settings.k

    def steps(self, count: int) -> list[KMeansStep]:
        """The first records, up to that many."""
        if self.problem or self.placing or not count:
            return []
        most = _FIRST_FEW if count <= _FIRST_FEW else MOST_STEPS
        return _steps(self.space, self.start.tobytes(), most)[:count]

    @cached_property
    def position(self) -> int:
        asked = self.settings.k_step
        return len(self.steps(MOST_STEPS if asked == "last" else asked))

    @property
    def shown(self) -> KMeansStep | None:
        return self.steps(self.position)[-1] if self.position else None

    def centres_at(self, position: int) -> Floats:
        return self.steps(position)[-1].centres if position else self.start

    @property
    def centres_in_own_units(self) -> Floats:
        """Those on show, with any standardizing undone."""
        centres = self.centres_at(self.position)
        if not self.space.standardized:
            return centres
        means, deviations = column_statistics(self.space.raw)
        return np.asarray(centres * deviations + means)

    def is_finished(self, position: int) -> bool:
        return position == MOST_STEPS or (position > 0 and self.steps(position)[-1].last)

    def moves(self, position: int) -> dict[Move, int | Literal["last"]]:
        """Where each button leads. A button that can do nothing is left out."""
        moves: dict[Move, int | Literal["last"]] = {}
        if not (self.problem or self.placing or self.is_finished(position)):
            moves |= {"next": position + 1, "end": "last"}
        if position:
            moves |= {"back": position - 1, "reset": 0}
        return moves


def random_start(space: Space, k: int, seed: int) -> Floats:
    """k different points. RandomState's stream never changes, and a link holds only the seed."""
    return space.points.take(np.random.RandomState(seed).permutation(_different(space))[:k], axis=0)


@remembered()
def _different(space: Space) -> Ints:
    """The first point at each place."""
    return np.sort(np.unique(space.points, axis=0, return_index=True)[1])


@remembered(bytes_a_point=32)
def _hubs(space: Space, k: int, first: int, choices: tuple[int, ...]) -> HubStep:
    if choices:
        with suppress(ValueError):  # a link's choice may sit on a hub
            steps = hub_steps(space.points, first - 1, [n - 1 for n in choices], n_hubs=k)
            return deque(steps, maxlen=1)[0]
    return hub_cluster(space.points, first - 1, k)


@remembered(bytes_a_point=MOST_ROUNDS)
def _steps(space: Space, start: bytes, most: int) -> list[KMeansStep]:
    centres = np.frombuffer(start).reshape(-1, len(space.columns))
    large = most > _FIRST_FEW and len(space) * len(centres) > QUICK_DISTANCES
    return worker.run(_compact_steps, space.points, centres, most, large=large)


def _compact_steps(points: Floats, centres: Floats, most: int) -> list[KMeansStep]:
    """With one byte for each label, which a move shares with the assignment before it."""
    steps: list[KMeansStep] = []
    for step in islice(kmeans_steps(points, centres), most):
        labels = steps[-1].labels if step.kind == "move" else step.labels.astype(np.uint8)
        steps.append(replace(step, labels=cast(Ints, labels)))
    return steps
