"""The numbers that the algorithms see: the chosen columns of the usable rows."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from clustering import is_distance_table, standardize
from clustering.arrays import Floats, Ints
from clusterlab.dataset import FEW_COLUMNS, MAX_MEASURED, MAX_POINTS
from clusterlab.workspace import Workspace

_NEGLIGIBLE = 1e-100  # the engine refuses a table of numbers whose squares vanish


@dataclass(frozen=True, eq=False)
class Space:
    """It holds no more of the table than it uses, so that a cache of results stays small."""

    key: tuple[object, ...]  # equal spaces share cached results
    headings: tuple[str, ...]
    columns: tuple[int, ...]  # their indices in the table
    rows: Ints  # each point's row in the table
    raw: Floats
    names: tuple[str, ...] | None
    classes: tuple[str, ...] | None
    incomplete: Ints  # the rows that are left out for a missing value
    complete: int  # the number of the others
    awaited: bool
    is_square: bool  # the table can be read as distances
    as_distances: bool
    standardized: bool

    @classmethod
    def of(cls, workspace: Workspace, *, takes_distances: bool = False) -> "Space":
        data, settings, columns = workspace.data, workspace.settings, workspace.columns
        gaps = np.isnan(data.values)[:, columns].any(axis=1)
        rows = complete = np.flatnonzero(~gaps)
        if settings.sample and settings.sample < len(rows):
            # RandomState, because its stream never changes and a link holds only the seed.
            shuffled = np.random.RandomState(settings.sample_seed).permutation(rows)
            rows = np.sort(shuffled[: settings.sample])
        if len(rows) > most_points(len(columns)):
            rows = rows[:0]
        raw = data.values[rows[:, None], columns]
        raw[np.abs(raw) < _NEGLIGIBLE] = 0
        is_square = is_distance_table(raw)
        as_distances = is_square and takes_distances and settings.distances
        standardized = settings.standardize and not as_distances
        headings = tuple(data.columns[column] for column in columns)
        names, classes = (
            data.cells(heading, rows.tolist()) if heading else None
            for heading in (workspace.names, workspace.classes)
        )
        choices = (settings.sample, settings.sample_seed, workspace.names, workspace.classes)
        return cls(
            key=(data.fingerprint, data.awaited, columns, choices, as_distances, standardized),
            headings=headings,
            columns=columns,
            rows=rows,
            raw=raw,
            names=names,
            classes=classes if classes and any(classes) else None,
            incomplete=np.flatnonzero(gaps),
            complete=len(complete),
            awaited=bool(data.awaited),
            is_square=is_square,
            as_distances=as_distances,
            standardized=standardized,
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Space) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def needs_sample(self) -> bool:
        return len(self) == 0 < self.complete

    @property
    def has_different_points(self) -> bool:
        return len(self) > 1 and bool((self.points != self.points[0]).any())

    @property
    def widest_first(self) -> list[int]:
        """The places of the columns, from the one that varies most."""
        return [int(place) for place in np.argsort(-self.raw.std(axis=0), kind="stable")]

    @cached_property
    def points(self) -> Floats:
        return standardize(self.raw) if self.standardized and len(self) else self.raw

    @property
    def frame(self) -> pd.DataFrame:
        """The points under their headings, so that the engine's messages can name a column."""
        return pd.DataFrame(self.points, columns=list(self.headings))

    @cached_property
    def constant_columns(self) -> list[str]:
        if len(self) < 2:
            return []
        return [self.headings[index] for index in np.flatnonzero(np.ptp(self.raw, axis=0) == 0)]


def most_points(columns: int) -> int:
    return MAX_POINTS if columns <= FEW_COLUMNS else MAX_MEASURED


def misfits(workspace: Workspace) -> list[str]:
    """The settings that name a column, point or link which the data does not have."""
    data, settings = workspace.data, workspace.settings
    if data.awaited:
        return []
    axes = settings.axes if isinstance(settings.axes, tuple) else ()
    fits = {
        "columns": max(settings.columns, default=0) <= len(data.columns),
        "axes": max(axes, default=0) <= len(data.columns),
        "attribute": (settings.attribute or 0) <= len(data.columns),
        "names": not settings.names or settings.names in data.order,
        "classes": not settings.classes or settings.classes in data.order,
    }
    points = len(Space.of(workspace.without(*(name for name, fit in fits.items() if not fit))))
    links = range(points + 1, 2 * points)
    fits |= {
        "first": (settings.first or 0) <= points,
        "point": (settings.point or 0) <= points,
        "guess": len(settings.guess) in (0, points),
        "link": settings.link is None or settings.link in links,
        "branch": settings.branch is None or settings.branch in links,
    }
    return [name for name, fit in fits.items() if not fit]
