"""Run the hub algorithm by hand."""

from functools import partial

import numpy as np

from clustering import HubStep, hub_steps
from clustering.arrays import Floats
from clusterlab.exercises.figures import GRID, Plot
from clusterlab.exercises.problems.dice import MARGIN, Dice
from clusterlab.exercises.problems.hub_questions import (
    by_hand,
    coordinates,
    narrowest,
    to_decimals,
)
from clusterlab.exercises.question import Problem
from clusterlab.exercises.typed import tell_apart
from clusterlab.runs.hub_run import between_hubs
from clusterlab.runs.next_hub import unit_of

# The middles of three groups, before they are turned, and how many points each has.
_LAYOUTS = (((2, 2), (8, 8), (8, 2)), ((2, 2), (8, 8), (9, 2)), ((1, 3), (9, 6), (4, 9)))
_SIZES = (2, 2, 3)


def on_points(points: Floats, first: int) -> Problem:
    plot = Plot(points, hubs=(first,))
    statement = (
        f"Run the hub algorithm by hand. Point {first + 1} is hub 1. "
        f"Work out distances {to_decimals(unit_of(points))}."
    )
    return Problem(statement, plot, coordinates(points), partial(by_hand, plot, first))


def variant(seed: int) -> Problem:
    """Seven points and three hubs."""
    dice = Dice("hubs", seed)
    while True:
        middles = dice.one_of(_LAYOUTS)
        places = [
            (x + dice.whole(-2, 1), y + dice.whole(-1, 1))
            for (x, y), size in zip(middles, _SIZES, strict=True)
            for _ in range(size)
        ]
        start = places[dice.whole(0, 3)]
        if len(set(places)) < len(places) or min(map(min, places)) < 0:
            continue
        places = dice.shuffled(places)
        points, first = turned(dice, places), places.index(start)
        if _suits(list(hub_steps(points, first))):
            return on_points(points, first)


def turned(dice: Dice, places: list[tuple[int, int]]) -> Floats:
    """The places, mirrored or turned within the grid."""
    points = np.array(places, dtype=np.float64)
    for axis in (0, 1):
        if dice.whole(0, 1):
            points[:, axis] = GRID - points[:, axis]
    return points[:, ::-1].copy() if dice.whole(0, 1) else points


def _suits(steps: list[HubStep]) -> bool:
    """Whether the run is clear, and each named mistake leads somewhere else."""
    if len(steps) != 3 or narrowest(steps) < MARGIN or len(steps[2].moved) < 2:
        return False
    for step in steps[:2]:
        # Measuring everything to this one hub must point clearly at another third hub.
        reach = step.to_new_hub[steps[1].distances > 0].max()
        if reach - step.to_new_hub[steps[2].new_hub] < MARGIN:
            return False
    older, *newest = (length for *_, length in between_hubs(steps))
    return tell_apart((older + sum(newest)) / 6, sum(newest) / 4)
