"""What is drawn over the points. Marks name points by index, so they follow a drag."""

from dataclasses import dataclass, field
from typing import Literal

from clustering.arrays import Ints


@dataclass(frozen=True)
class Circles:
    """Circles with a radius in the data's units."""

    at: list[int]
    radius: float
    label: str = ""  # if there is one, a radius is drawn with it
    kind: Literal["circles"] = "circles"


@dataclass(frozen=True)
class Lines:
    style: Literal["spoke", "farthest", "between", "left"]
    start: Ints | list[int]
    end: Ints | list[int]
    labels: list[str] = field(default_factory=list)
    kind: Literal["lines"] = "lines"


@dataclass(frozen=True)
class Rings:
    style: Literal["hub", "farthest", "moved", "beyond", "on-radius"]
    at: Ints | list[int]
    labels: list[str] = field(default_factory=list)
    kind: Literal["rings"] = "rings"


@dataclass(frozen=True)
class Hulls:
    """A loop around each group, given by its outer points in order."""

    loops: list[list[int]]
    kind: Literal["hulls"] = "hulls"


@dataclass(frozen=True)
class Bridge:
    """A line between two places, as drawn, that are not points: the centres of two clusters."""

    ends: list[list[float]]
    label: str
    kind: Literal["bridge"] = "bridge"


@dataclass(frozen=True)
class Triangle:
    """A distance, as the long side of a right triangle."""

    start: int
    end: int
    label: str
    legs: list[str]  # across and up; with none, only the long side is drawn
    kind: Literal["triangle"] = "triangle"


Mark = Circles | Lines | Rings | Hulls | Bridge | Triangle
