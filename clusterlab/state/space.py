"""The numbers that the algorithms see: the chosen columns of the usable rows."""

from collections import deque
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

import numpy as np
import pandas as pd

from clustering import is_distance_table, standardize
from clustering.arrays import Floats, Ints, frozen
from clusterlab.dataset import FEW_COLUMNS, MAX_MEASURED, MAX_POINTS, Dataset
from clusterlab.gallery import Column, columns_of
from clusterlab.state.workspace import Workspace

_SMALL_CELLS = 2_000
_MOST_NAMED = 100
_NEGLIGIBLE = 1e-100  # the engine refuses a table of numbers whose squares vanish


class _Choices(NamedTuple):
    columns: tuple[int, ...]
    names: str
    classes: str
    hide_classes: bool
    sample: int | None
    sample_seed: int
    standardize: bool
    distances: bool


@dataclass(frozen=True, eq=False)
class Space:
    """It holds no more of the table than it uses, so that a cache of results stays small."""

    key: tuple[object, ...]  # equal spaces share cached results
    table: str  # its fingerprint
    headings: tuple[str, ...]  # as the file has them, for downloads
    described: tuple[Column, ...]  # the same columns, for the screen
    columns: tuple[int, ...]  # their indices in the table
    rows: Ints  # each point's row in the table
    raw: Floats
    names: tuple[str, ...] | None
    classes: tuple[str, ...] | None  # None also while they are hidden
    withheld: str  # the heading of the hidden classes, which nothing may show or export
    incomplete: Ints  # the rows that are left out for a missing value
    incomplete_names: tuple[str, ...]  # of the first of them, if the table has names
    complete: int  # the number of the others
    awaited: bool
    is_square: bool  # the table can be read as distances
    as_distances: bool
    standardized: bool

    @classmethod
    def of(cls, workspace: Workspace[Any], *, takes_distances: bool = False) -> "Space":
        """Equal ones are one object, or each cached result would hold its own numbers."""
        settings = workspace.settings
        choices = _Choices(
            workspace.columns,
            workspace.names,
            workspace.classes,
            settings.hide_classes,
            settings.sample,
            settings.sample_seed,
            settings.standardize,
            takes_distances and settings.distances,
        )
        data = _tables[workspace.data.fingerprint] = workspace.data
        key = (data.fingerprint, data.source, data.awaited, choices)
        if (space := _spaces.get(key)) is None:
            space = _spaces[key] = cls._make(data, choices)
            if data.size <= _SMALL_CELLS:
                _recent.append(space)
        return space

    @classmethod
    def _make(cls, data: Dataset, settings: _Choices) -> "Space":
        columns = settings.columns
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
        as_distances = is_square and settings.distances
        standardized = settings.standardize and not as_distances
        headings = tuple(data.columns[column] for column in columns)
        described = columns_of(data)
        withheld = settings.classes if settings.hide_classes else ""
        names, classes = (
            data.cells(heading, rows.tolist()) if heading not in ("", withheld) else None
            for heading in (settings.names, settings.classes)
        )
        incomplete = np.flatnonzero(gaps)
        named = incomplete[:_MOST_NAMED].tolist()
        choices = settings._replace(standardize=standardized, distances=as_distances)
        return cls(
            key=(data.fingerprint, data.source, data.awaited, choices),
            table=data.fingerprint,
            headings=headings,
            described=tuple(described[column] for column in columns),
            columns=columns,
            rows=rows,
            raw=frozen(raw),
            names=names,
            classes=classes if classes and any(classes) else None,
            withheld=withheld,
            incomplete=incomplete,
            incomplete_names=data.cells(settings.names, named) if settings.names else (),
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
    def titles(self) -> tuple[str, ...]:
        return tuple(column.title for column in self.described)

    @property
    def abandoned(self) -> bool:
        """Whether its table is gone: its points were moved, say, or its student has left."""
        return self.table not in _tables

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
        return pd.DataFrame(self.points, columns=pd.Index(self.titles, dtype=object), copy=False)

    @cached_property
    def constant_columns(self) -> list[str]:
        if len(self) < 2:
            return []
        return [self.titles[index] for index in np.flatnonzero(np.ptp(self.raw, axis=0) == 0)]


_tables: WeakValueDictionary[str, Dataset] = WeakValueDictionary()
_spaces: WeakValueDictionary[tuple[object, ...], Space] = WeakValueDictionary()
_recent: deque[Space] = deque(maxlen=256)  # kept alive, since one gesture asks many times


def most_points(columns: int) -> int:
    return MAX_POINTS if columns <= FEW_COLUMNS else MAX_MEASURED
