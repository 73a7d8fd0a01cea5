"""What scenes are made of. A scene is a frozen dataclass that says all that a view should draw."""

import base64
import hashlib
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np
from pydantic_core import to_json

from clustering.arrays import Ints

Content = TypeVar("Content", covariant=True)


class Part(Generic[Content]):
    """A large piece of a scene. It is sent only when the browser does not hold it already."""

    __slots__ = ("key", "text")

    def __init__(self, content: Content) -> None:
        self.text = to_json(content, fallback=_encode, inf_nan_mode="null")
        self.key = hashlib.sha256(self.text).hexdigest()[:16]

    @property
    def nbytes(self) -> int:
        return len(self.text)


def written(scene: object) -> tuple[bytes, dict[str, bytes]]:
    """The scene as JSON in which each part is only named, and the JSON of those parts."""
    parts: dict[str, bytes] = {}

    def encode(value: object) -> object:
        if not isinstance(value, Part):
            return _encode(value)
        parts[value.key] = value.text
        return {"$part": value.key}

    return to_json(scene, fallback=encode, inf_nan_mode="null"), parts


def _encode(value: object) -> object:
    if isinstance(value, np.ndarray):
        # As bytes, which keeps every bit of a threshold and is far quicker than digits.
        kind = "f8" if value.dtype.kind == "f" else _narrowest(value)
        return {"$array": [kind, base64.b64encode(value.astype(f"<{kind}").tobytes()).decode()]}
    if isinstance(value, np.generic):
        return value.item()
    raise TypeError(f"a scene cannot hold {type(value).__name__}")


def _narrowest(whole: Ints) -> str:
    most = whole.max(initial=0)
    return "i4" if whole.min(initial=0) < 0 or most >= 2**16 else "u2" if most >= 2**8 else "u1"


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
