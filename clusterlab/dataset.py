"""A table of points, which never changes once made."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from clustering.arrays import Floats, frozen

MAX_POINTS = 3_000
LARGEST_VALUE = 1e15
SMALLEST_VALUE = 1e-15


@dataclass(frozen=True, eq=False)
class Dataset:
    source: str  # its name in the catalogue
    columns: tuple[str, ...]
    values: Floats  # (m, d)
    classes: tuple[str, ...] | None = None  # each point's known class; "" where unknown
    edited: bool = False

    def __post_init__(self) -> None:
        if len(self.values) > MAX_POINTS:
            raise ValueError(f"The board holds up to {MAX_POINTS:,} points.")
        sizes = np.abs(frozen(self.values))
        if not ((sizes <= LARGEST_VALUE) & ((sizes >= SMALLEST_VALUE) | (sizes == 0))).all():
            raise ValueError(
                f"A coordinate must be 0, or between {SMALLEST_VALUE:g} and {LARGEST_VALUE:g} "
                "in size. Use other units."
            )

    def __len__(self) -> int:
        return len(self.values)

    # Equal tables share cached results, whichever student holds them.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dataset) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    @cached_property
    def digest(self) -> str:
        described = repr((self.source, self.columns, self.classes, self.edited)).encode()
        return hashlib.sha256(described + self.values.tobytes()).hexdigest()

    def with_rows(self, values: ArrayLike, origins: Sequence[int | None]) -> "Dataset":
        """An edited copy. `origins` gives each row's index in this table, or None if it is new."""
        table = np.array(values, dtype=np.float64)
        if table.size and table.shape[1:] != (len(self.columns),):
            raise ValueError(f"Each point needs {len(self.columns)} coordinates.")
        classes = self.classes and tuple("" if i is None else self.classes[i] for i in origins)
        return replace(
            self,
            values=table.reshape(-1, len(self.columns)) + 0.0,  # -0.0 becomes 0.0
            classes=classes if classes and any(classes) else None,
            edited=True,
        )
