"""The hub algorithm of Robert Clason (The Mathematics Teacher, April 1990).

1. Any point may be the first hub.
2. The point that lies farthest from its own hub becomes the next hub.
3. Each point that is strictly closer to the new hub than to its own moves to the new one.
4. R is half the mean distance over all pairs of hubs.
5. If any point is more than R from its own hub, repeat from 2. Otherwise stop.

`_follow_the_rules` is these five rules, in this order.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.distance import cdist

from clustering.arrays import Floats, Ints, as_count, as_points, as_row, frozen
from clustering.rounding import distance_tolerance


def _nobody() -> Ints:
    return np.empty(0, dtype=np.intp)


@dataclass(frozen=True, eq=False)
class HubStep:
    """The state after one more hub is placed. Points are row indices, from 0."""

    hubs: tuple[int, ...]  # oldest first
    labels: Ints  # (m,) k means the k-th hub, from 1
    distances: Floats  # (m,) from each point to its own hub
    to_new_hub: Floats  # (m,) from each point to the newest hub
    last: bool
    radius: float | None = None  # R; one hub has none
    farthest: Ints = field(default_factory=_nobody)  # all that rule 2 allowed as the new hub
    moved: Ints = field(default_factory=_nobody)  # to the new hub, itself included
    stayed: Ints = field(default_factory=_nobody)  # as far from the new hub as from their own
    beyond: Ints = field(default_factory=_nobody)  # more than R from their hubs
    on_radius: Ints = field(default_factory=_nobody)  # exactly R from their hubs

    def __post_init__(self) -> None:
        for value in vars(self).values():
            if isinstance(value, np.ndarray):
                frozen(value)

    @property
    def new_hub(self) -> int:
        return self.hubs[-1]

    @property
    def tied(self) -> Ints:
        """The other points that rule 2 allowed as the new hub."""
        return np.setdiff1d(self.farthest, self.new_hub)


def _follow_the_rules(
    points: Floats, first_hub: int, choices: deque[int], n_hubs: int | None
) -> Iterator[HubStep]:
    # Two distances are equal when they differ by no more than this rounding error.
    tolerance = distance_tolerance(points)

    # Rule 1. Any point may be the first hub.
    hubs = [first_hub]
    labels = np.ones(len(points), dtype=np.intp)
    distances = _distances_to(first_hub, points)
    total_between_hubs = 0.0
    last = n_hubs == 1
    yield HubStep(tuple(hubs), labels, distances, distances, last)

    while not last:
        # Rule 2. The point farthest from its own hub becomes the next hub.
        off_hub = distances > tolerance
        farthest = np.flatnonzero(off_hub & (distances >= distances.max() - tolerance))
        new_hub = choices.popleft() if choices else int(farthest[0])
        if not off_hub[new_hub]:
            raise ValueError(f"choices picks row index {new_hub}, which already sits on a hub")
        hubs.append(new_hub)

        # Rule 3. Each point strictly closer to the new hub moves to it.
        to_new_hub = _distances_to(new_hub, points)
        gain = distances - to_new_hub
        closer = gain > tolerance
        labels = np.where(closer, len(hubs), labels)
        distances = np.where(closer, to_new_hub, distances)

        # Rule 4. R is half the mean distance over all pairs of hubs.
        total_between_hubs += float(to_new_hub[hubs].sum())
        pairs = len(hubs) * (len(hubs) - 1) // 2
        radius = total_between_hubs / pairs / 2

        # Rule 5. If any point is more than R from its own hub, repeat. Otherwise stop.
        beyond = np.flatnonzero(distances > radius + tolerance)
        if n_hubs is None:
            last = len(beyond) == 0 and not choices
        else:
            last = len(hubs) == n_hubs or bool(distances.max() <= tolerance)

        yield HubStep(
            hubs=tuple(hubs),
            labels=labels,
            distances=distances,
            to_new_hub=to_new_hub,
            last=last,
            radius=radius,
            farthest=farthest,
            moved=np.flatnonzero(closer),
            stayed=np.flatnonzero(np.abs(gain) <= tolerance),
            beyond=beyond,
            on_radius=np.flatnonzero(np.abs(distances - radius) <= tolerance),
        )


def _distances_to(hub: int, points: Floats) -> Floats:
    return np.asarray(cdist(points[hub : hub + 1], points)[0])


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
    # A copy, because the caller may change its array between two steps.
    table = np.array(as_points(points, "points", at_least=2), order="C")
    first = as_row(first_hub, "first_hub", len(table))
    if _distances_to(first, table).max() <= distance_tolerance(table):
        raise ValueError("points must hold at least two different points")
    picks = deque(as_row(choice, "each of choices", len(table)) for choice in choices)
    limit = None if n_hubs is None else as_count(n_hubs, "n_hubs")
    return _follow_the_rules(table, first, picks, limit)


def hub_cluster(points: ArrayLike, first_hub: int = 0, n_hubs: int | None = None) -> HubStep:
    """Run the hub algorithm to its end and return the last step: `.hubs`, `.labels`, `.radius`."""
    return deque(hub_steps(points, first_hub, n_hubs=n_hubs), maxlen=1)[0]
