"""What scenes are made of. Marks name points by index, so they follow a drag."""

import base64
import hashlib
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np
from pydantic_core import to_json

from clustering.arrays import Ints

Scene = dict[str, Any]


@dataclass(frozen=True)
class Part:
    """A large piece of a scene. It is sent only when the browser does not hold it already."""

    key: str
    text: str

    @classmethod
    def of(cls, content: object) -> "Part":
        text = to_json(content, fallback=_encode, inf_nan_mode="null")
        return cls(hashlib.sha256(text).hexdigest()[:16], text.decode())


def _encode(value: object) -> object:
    if isinstance(value, np.ndarray):
        # As bytes, which keeps every bit of a threshold and is far quicker than digits.
        kind = "f8" if value.dtype.kind == "f" else _narrowest(value)
        return {kind: base64.b64encode(value.astype(f"<{kind}").tobytes()).decode()}
    if isinstance(value, np.generic):
        return value.item()
    raise TypeError(f"a scene cannot hold {type(value).__name__}")


def _narrowest(whole: Ints) -> str:
    most = whole.max(initial=0)
    return "i4" if whole.min(initial=0) < 0 or most >= 2**16 else "u2" if most >= 2**8 else "u1"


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


@dataclass(frozen=True)
class Hulls:
    """A loop around each group, given by its outer points in order."""

    loops: list[list[int]]
    kind: str = "hulls"


@dataclass(frozen=True)
class Bridge:
    """A line between two places, as drawn, that are not points: the centres of two clusters."""

    ends: list[list[float]]
    label: str
    kind: str = "bridge"


Mark = Circles | Lines | Rings | Hulls | Bridge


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
