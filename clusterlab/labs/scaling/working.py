"""The arithmetic beside the picture, for one point and one attribute."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from clustering.arrays import Floats
from clusterlab.labs.scaling.rescaling import Rescaling
from clusterlab.labs.scaling.story import score_arithmetic
from clusterlab.state.space import Space
from clusterlab.wording import equals, number, pythagoras

_MOST_SIDES = 4  # of a distance that is written out
_MOST_TERMS = 3


@dataclass(frozen=True)
class Line:
    about: str
    formula: str


def nearest_to(space: Space, point: int) -> int:
    distances = np.linalg.norm(space.points - space.points[point], axis=1)
    distances[point] = np.inf
    return int(distances.argmin())


def nearest(rescaling: Rescaling, space: Space) -> list[Line]:
    point = rescaling.point
    other = nearest_to(space, point)
    gaps = space.points[other] - space.points[point]
    length = float(np.linalg.norm(gaps))
    formula = pythagoras(gaps, length) if len(gaps) <= _MOST_SIDES else f"distance {equals(length)}"
    about = f"Nearest to {rescaling.point_name(point)}: {rescaling.point_name(other)}"
    return [Line(about, formula)]


def mean(rescaling: Rescaling) -> list[Line]:
    values, (centre, _) = rescaling.values, rescaling.statistics(rescaling.place)
    formula = f"({_sum(values)}) ÷ {len(values):,} {equals(centre, 2)}"
    return [Line(f"The mean of {rescaling.name}", formula)]


def gap(rescaling: Rescaling) -> list[Line]:
    value, centre = (
        float(rescaling.values[rescaling.point]),
        rescaling.statistics(rescaling.place)[0],
    )
    return [
        Line(
            f"The gap between {rescaling.point_name(rescaling.point)} and the mean",
            f"{number(value, 2)} − {_term(centre)} {equals(value - centre, 2)}",
        ),
    ]


def deviation(rescaling: Rescaling) -> list[Line]:
    centre, spread = rescaling.statistics(rescaling.place)
    gaps = np.abs(rescaling.values - centre)
    return [
        Line(
            f"The deviation of {rescaling.name}",
            f"√(({_sum(gaps, '²')}) ÷ {len(gaps):,}) {equals(spread, 2)}",
        )
    ]


def scores(rescaling: Rescaling, places: Sequence[int]) -> list[Line]:
    point = rescaling.point
    return [
        Line(
            f"Standardizing {rescaling.point_name(point)}: {rescaling.name_of(place)}",
            score_arithmetic(float(rescaling.raw.raw[point, place]), *rescaling.statistics(place)),
        )
        for place in places
    ]


def _sum(values: Floats, power: str = "") -> str:
    """A long sum shows its first and last terms."""
    is_short = len(values) <= _MOST_TERMS
    terms = [_term(value) + power for value in (values if is_short else values[[0, -1]])]
    return (" + " if is_short else " + … + ").join(terms)


def _term(value: float) -> str:
    return f"({number(value, 2)})" if value < 0 else number(value, 2)
