"""The marks that scenes are made of. Marks name points by index, so they follow a drag."""

from dataclasses import dataclass, field
from typing import Literal

from clustering.arrays import Ints


@dataclass(frozen=True)
class Circles:
    """Circles with a radius in the data's units."""

    at: list[int]
    radius: float
    kind: str = "circles"


@dataclass(frozen=True)
class Lines:
    style: Literal["spoke", "farthest", "between", "left"]
    start: Ints | list[int]
    end: Ints | list[int]
    labels: list[str] = field(default_factory=list)
    kind: str = "lines"


@dataclass(frozen=True)
class Rings:
    style: Literal["hub", "farthest", "moved", "beyond", "on-radius"]
    at: Ints | list[int]
    labels: list[str] = field(default_factory=list)
    kind: str = "rings"


Mark = Circles | Lines | Rings


@dataclass(frozen=True)
class Cell:
    text: str
    style: str = ""
    look: int | None = None


@dataclass(frozen=True)
class Table:
    caption: str
    head: list[Cell]
    rows: list[list[Cell]]
