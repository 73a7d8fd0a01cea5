"""A table of data, which never changes once made."""

import hashlib
import json
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, wraps
from typing import Annotated, TypeVar
from weakref import WeakKeyDictionary

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from pydantic import BaseModel, ConfigDict, Field

from clustering.arrays import Floats, frozen

OWN = "own"  # the source of a table that a student brought
MAX_POINTS = 20_000  # that a page draws and clusters; a larger table needs a sample
FEW_COLUMNS = 6  # with more than these, the limit is MAX_MEASURED
MAX_MEASURED = 5_000  # for whatever needs the distance between every two points
MAX_EDITED = 5_000
MAX_CELLS = 12_000_000
LARGEST_VALUE = 1e30
_MOST_CLASSES = 12
_ROWS_AT_A_TIME = 2_000  # so that a large table is never copied whole


class Recipe(BaseModel):
    """What a generator needs to make the same points again."""

    model_config = ConfigDict(frozen=True)

    size: Annotated[int, Field(ge=10, le=MAX_POINTS)] = 150
    noise: Annotated[float, Field(ge=0, le=3)] = 1
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 1


@dataclass(frozen=True, eq=False)
class Dataset:
    source: str  # its name in the gallery, or OWN
    title: str
    columns: tuple[str, ...]  # the headings of the numeric columns
    values: Floats  # (rows, columns), NaN where a cell is missing
    text: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    order: tuple[str, ...] = ()  # all the headings, as the file had them
    identifiers: tuple[str, ...] = ()  # numeric columns that are not clustered by default
    recipe: Recipe | None = None
    edited: bool = False
    awaited: str | None = None  # stands in for the table with this fingerprint, until it is found
    # The headings of the names and of the known classes, as the reader found them. Built-in
    # tables and those of format 1 have none, and go by what their text columns look like.
    roles: tuple[str, str] | None = None
    # The cells that the file wrote otherwise than we would, such as 00123 or "absent". It has only
    # the columns with such a cell, and "" in their other rows.
    spelled: pd.DataFrame = field(default_factory=pd.DataFrame)

    def __post_init__(self) -> None:
        object.__setattr__(self, "order", self.order or (*self.text, *self.columns))
        if self.values.size > MAX_CELLS:
            raise ValueError(f"The table has more than {MAX_CELLS:,} numeric cells.")
        huge = np.abs(frozen(self.values)) > LARGEST_VALUE
        if huge.any():
            row, column = np.argwhere(huge)[0]
            raise ValueError(
                f"Row {row + 1} of “{self.columns[column]}” is beyond {LARGEST_VALUE:g}, "
                "which is too large to use."
            )

    @classmethod
    def of_frame(cls, source: str, title: str, table: pd.DataFrame) -> "Dataset":
        numbers = table.select_dtypes("number")
        text = {str(name): _shared(table[name].tolist()) for name in table if name not in numbers}
        values = np.ascontiguousarray(numbers, dtype=np.float64)
        return cls(source, title, tuple(numbers.columns), values, text, tuple(table.columns))

    def surveyed(self) -> "Dataset":
        """Work out now what needs every cell, so that the worker spares the server that."""
        _ = self.fingerprint, self._kinds
        return self

    def __len__(self) -> int:
        return len(self.values)

    @property
    def size(self) -> int:
        """The number of cells, of numbers and of text."""
        return len(self) * len(self.order)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dataset) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    @cached_property
    def _identity(self) -> tuple[object, ...]:
        recipe = self.recipe and tuple(self.recipe)
        return self.source, self.title, recipe, self.edited, self.awaited, self.fingerprint

    @cached_property
    def fingerprint(self) -> str:
        """The same for the same cells and headings, whatever the file was called."""
        digest = hashlib.sha256(json.dumps([self.columns, sorted(self.text.items())]).encode())
        for start in range(0, len(self), _ROWS_AT_A_TIME):
            rows = self.values[start : start + _ROWS_AT_A_TIME] + 0.0  # one zero
            digest.update(np.nan_to_num(rows, nan=np.inf).astype("<f8").tobytes())  # and one NaN
        if self.roles:
            digest.update(json.dumps([self.roles, self.identifiers]).encode())
        for name, cells in self.spelled.items():
            digest.update(json.dumps([name, cells.tolist()]).encode())
        return digest.hexdigest()[:24]

    @cached_property
    def likely_names(self) -> str:
        """The first text column that tells nearly every row apart, or ""."""
        if self.roles:
            return self.roles[0]
        return next((name for name, kinds in self._kinds if kinds >= 0.9 * len(self) > 1), "")

    @cached_property
    def likely_classes(self) -> str:
        """The first text column with a few values that repeat, or ""."""
        if self.roles:
            return self.roles[1]
        most = min(_MOST_CLASSES, len(self) / 2)
        return next((name for name, kinds in self._kinds if 2 <= kinds <= most), "")

    @cached_property
    def _kinds(self) -> list[tuple[str, int]]:
        return [(name, len(set(cells) - {""})) for name, cells in self.text.items()]

    def cells(self, heading: str, rows: Sequence[int]) -> tuple[str, ...]:
        """Any column as text, so that numbers too can serve as names or classes."""
        if heading in self.text:
            return tuple(self.text[heading][row] for row in rows)
        return self._respelled(heading, rows, self._digits(heading, rows))

    def as_written(self, heading: str, rows: Sequence[int]) -> tuple[str, ...]:
        """A column as the file had it, with its marks for missing cells and all its digits."""
        if heading in self.text:
            return self._respelled(heading, rows, self.cells(heading, rows))
        numbers = self.values[list(rows), self.columns.index(heading)].tolist()
        texts = ("" if math.isnan(value) else str(value).removesuffix(".0") for value in numbers)
        return self._respelled(heading, rows, texts)

    def _respelled(self, heading: str, rows: Sequence[int], ours: Iterable[str]) -> tuple[str, ...]:
        if heading not in self.spelled:
            return tuple(ours)
        theirs = self.spelled[heading].take(list(rows)).tolist()
        return tuple(spelled or plain for spelled, plain in zip(theirs, ours, strict=True))

    def _digits(self, heading: str, rows: Sequence[int]) -> tuple[str, ...]:
        numbers = self.values[list(rows), self.columns.index(heading)]
        return tuple("" if math.isnan(value) else f"{value:.15g}" for value in numbers.tolist())

    def written(self, rows: Sequence[int]) -> pd.DataFrame:
        """The numeric columns as text, under their positions."""
        texts = (pd.Series(self._digits(name, rows), dtype="str") for name in self.columns)
        return pd.DataFrame({str(index): cells for index, cells in enumerate(texts)})

    def with_rows(self, values: ArrayLike, origins: Sequence[int | None]) -> "Dataset":
        """An edited copy. `origins` gives each row's index in this table, or None if it is new."""
        table = np.array(values, dtype=np.float64)
        if table.size and table.shape[1:] != (len(self.columns),):
            raise ValueError(f"Each point needs {len(self.columns)} coordinates.")
        if len(table) > MAX_EDITED:
            raise ValueError(f"The board holds up to {MAX_EDITED:,} points.")
        text = {
            name: tuple("" if row is None else cells[row] for row in origins)
            for name, cells in self.text.items()
        }
        table = table.reshape(-1, len(self.columns)) + 0.0  # -0.0 becomes 0.0
        spelled = self._still_spelled(table, origins)
        return replace(self, values=table, text=text, spelled=spelled, recipe=None, edited=True)

    def _still_spelled(self, table: Floats, origins: Sequence[int | None]) -> pd.DataFrame:
        """An edited cell loses its spelling, and the others keep theirs."""
        if self.spelled.empty:
            return pd.DataFrame()
        old = np.array([-1 if row is None else row for row in origins], int)
        before = self.values[old]
        changed = (before != table) & ~(np.isnan(before) & np.isnan(table))
        spelled = self.spelled.take(old).reset_index(drop=True)
        for name in self.spelled.columns:
            edited = changed[:, self.columns.index(name)] if name in self.columns else False
            spelled[name] = spelled[name].mask((old < 0) | edited, "")
        return spelled


def _shared(cells: Iterable[str]) -> tuple[str, ...]:
    """One string for all the cells that say the same."""
    first: dict[str, str] = {}
    return tuple(first.setdefault(cell, cell) for cell in cells)


_Result = TypeVar("_Result")


def once_per_table(compute: Callable[[Dataset], _Result]) -> Callable[[Dataset], _Result]:
    """Remember a result for as long as somebody holds its table, and no longer."""
    known: WeakKeyDictionary[Dataset, _Result] = WeakKeyDictionary()

    @wraps(compute)
    def remembered(data: Dataset) -> _Result:
        try:
            return known[data]
        except KeyError:
            result = known[data] = compute(data)
            return result

    return remembered
