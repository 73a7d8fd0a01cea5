"""The numbers that the algorithms see: the chosen columns, standardized if asked."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from clustering import is_distance_table, standardize
from clustering.arrays import Floats
from clusterlab.dataset import Dataset
from clusterlab.workspace import Workspace


@dataclass(frozen=True)
class Space:
    data: Dataset
    columns: tuple[int, ...]  # indices from 0
    standardized: bool
    as_distances: bool = False  # the table holds distances, not points

    @classmethod
    def of(cls, workspace: Workspace, *, takes_distances: bool = False) -> "Space":
        data, settings = workspace.data, workspace.settings
        every = tuple(range(len(data.columns)))
        if takes_distances and settings.distances and is_distance_table(data.values):
            return cls(data, every, standardized=False, as_distances=True)
        chosen = tuple(sorted({number - 1 for number in settings.columns}))
        return cls(data, chosen or every, settings.standardize)

    @property
    def names(self) -> list[str]:
        return [self.data.columns[column] for column in self.columns]

    @cached_property
    def raw(self) -> Floats:
        return self.data.values[:, self.columns]

    @cached_property
    def points(self) -> Floats:
        return standardize(self.raw) if self.standardized and len(self.raw) else self.raw

    @property
    def frame(self) -> pd.DataFrame:
        """The points under their headings, so that the engine's messages can name a column."""
        return pd.DataFrame(self.points, columns=self.names)

    @cached_property
    def constant_columns(self) -> list[str]:
        if len(self.raw) < 2:
            return []
        return [self.names[index] for index in np.flatnonzero(np.ptp(self.raw, axis=0) == 0)]
