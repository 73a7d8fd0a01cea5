"""The hub algorithm of Robert Clason (The Mathematics Teacher, April 1990).

1. Any point may be the first hub.
2. The point that lies farthest from its own hub becomes the next hub.
3. Each point that is strictly closer to the new hub than to its own moves to the new one.
4. R is half the mean distance over all pairs of hubs.
5. If any point is more than R from its own hub, repeat from 2. Otherwise stop.

`_follow_the_rules` is these five rules, in this order. Its `search` only spares it the points
that cannot matter.
"""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from clustering.arrays import Bools, Floats, Ints, as_count, as_points, as_row, frozen
from clustering.hub_search import Everywhere, distances_from
from clustering.rounding import distance_tolerance

_NOBODY = frozen(np.empty(0, dtype=np.intp))


@dataclass(frozen=True, eq=False)
class HubStep:
    """The state after one more hub is placed. Points are row indices, from 0.

    What only explains a step is worked out when it is first read.
    """

    hubs: tuple[int, ...]  # oldest first
    labels: Ints  # (m,) k means the k-th hub, from 1
    distances: Floats  # (m,) from each point to its own hub
    last: bool
    radius: float | None  # R; one hub has none
    farthest: Ints  # all that rule 2 allowed as the new hub
    _points: Floats = field(repr=False)
    _tolerance: float = field(repr=False)

    @property
    def new_hub(self) -> int:
        return self.hubs[-1]

    @property
    def tied(self) -> Ints:
        """The other points that rule 2 allowed as the new hub."""
        return self.farthest.compress(self.farthest != self.new_hub)

    @cached_property
    def to_new_hub(self) -> Floats:
        """(m,) from each point to the newest hub."""
        return frozen(distances_from(self._points[self.new_hub], self._points))

    @cached_property
    def moved(self) -> Ints:
        """The points that moved to the new hub, itself included."""
        return _NOBODY if self.radius is None else _rows(self.labels == len(self.hubs))

    @cached_property
    def stayed(self) -> Ints:
        """The points as far from the new hub as from their own."""
        tie = np.abs(self.distances - self.to_new_hub) <= self._tolerance
        return _rows(tie & (self.labels != len(self.hubs)))

    @cached_property
    def beyond(self) -> Ints:
        """The points more than R from their hubs."""
        if self.radius is None:
            return _NOBODY
        return _rows(self.distances > _just_past(self.radius, self._tolerance))

    @cached_property
    def on_radius(self) -> Ints:
        """The points exactly R from their hubs."""
        if self.radius is None:
            return _NOBODY
        return _rows(np.abs(self.distances - self.radius) <= self._tolerance)


def _follow_the_rules(
    points: Floats,
    distances: Floats,
    tolerance: float,
    first_hub: int,
    choices: deque[int],
    n_hubs: int | None,
    every_step: bool,
) -> Iterator[HubStep]:
    """`distances` starts as those to the first hub. Two within `tolerance` are equal."""

    def record(radius: float | None, farthest: Ints) -> HubStep:
        state = frozen(labels.copy()), frozen(distances.copy())
        return HubStep(tuple(hubs), *state, last, radius, frozen(farthest), points, tolerance)

    # Rule 1. Any point may be the first hub.
    hubs = [first_hub]
    labels = np.ones(len(points), dtype=np.intp)
    search = Everywhere(points, distances)
    greatest = search.greatest()
    total_between_hubs = 0.0
    last = n_hubs == 1
    if every_step or last:
        yield record(None, _NOBODY)

    while not last:
        search = search.suited_to(n_hubs or len(hubs))

        # Rule 2. The point farthest from its own hub becomes the next hub.
        farthest = search.at_least(max(greatest - tolerance, math.nextafter(tolerance, math.inf)))
        new_hub = choices.popleft() if choices else int(farthest[0])
        if distances[new_hub] <= tolerance:
            raise ValueError(f"choices picks row index {new_hub}, which already sits on a hub")
        hubs.append(new_hub)

        # Rule 3. Each point strictly closer to the new hub moves to it.
        nearby, to_new_hub = search.around(new_hub)
        closer = distances[nearby] - to_new_hub > tolerance
        moved = nearby[closer]
        labels[moved], distances[moved] = len(hubs), to_new_hub[closer]

        # Rule 4. R is half the mean distance over all pairs of hubs.
        total_between_hubs += float(search.between(hubs).sum())
        pairs = len(hubs) * (len(hubs) - 1) // 2
        radius = total_between_hubs / pairs / 2

        # Rule 5. If any point is more than R from its own hub, repeat. Otherwise stop.
        greatest = search.greatest()
        if n_hubs is None:
            last = greatest <= _just_past(radius, tolerance) and not choices
        else:
            last = len(hubs) == n_hubs or greatest <= tolerance

        if every_step or last:
            yield record(radius, farthest)


def _just_past(radius: float, tolerance: float) -> float:
    """The greatest distance that is not yet more than R."""
    return radius + tolerance


def _rows(chosen: Bools) -> Ints:
    return frozen(chosen.nonzero()[0])


def hub_steps(
    points: ArrayLike,
    first_hub: int = 0,
    choices: Iterable[int] = (),
    *,
    n_hubs: int | None = None,
) -> Iterator[HubStep]:
    """Yield one record for each hub, computing each only when it is asked for.

    `points` is (m, d). `choices` holds a student's picks for hubs 2, 3 and so on, as row
    indices. The run follows them, right or wrong, and goes on by the rules after the last.
    `n_hubs` ignores R and stops at that many hubs, or when every point sits on one.
    """
    return _start(points, first_hub, choices, n_hubs, every_step=True)


def hub_cluster(points: ArrayLike, first_hub: int = 0, n_hubs: int | None = None) -> HubStep:
    """Run the hub algorithm to its end and return the last step: `.hubs`, `.labels`, `.radius`."""
    return next(_start(points, first_hub, (), n_hubs, every_step=False))


def _start(
    points: ArrayLike, first_hub: int, choices: Iterable[int], n_hubs: int | None, every_step: bool
) -> Iterator[HubStep]:
    # A copy, because the caller may change its array while steps are still to be read.
    table = np.array(as_points(points, "points", at_least=2), order="C")
    first = as_row(first_hub, "first_hub", len(table))
    distances, tolerance = distances_from(table[first], table), distance_tolerance(table)
    if distances.max() <= tolerance:
        raise ValueError("points must hold at least two different points")
    picks = deque(as_row(choice, "each of choices", len(table)) for choice in choices)
    limit = None if n_hubs is None else as_count(n_hubs, "n_hubs")
    return _follow_the_rules(table, distances, tolerance, first, picks, limit, every_step)
