"""Array types, and the checks that turn a caller's input into them."""

import math
from collections.abc import Iterable
from numbers import Real
from typing import Any, Literal, TypeGuard, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]

# Distances square their inputs, and squares outside this range overflow or vanish.
LARGEST = 1e150
SMALLEST = 1e-150

_Array = TypeVar("_Array", bound=NDArray[Any])


def frozen(array: _Array) -> _Array:
    """Lock an array that a record is about to share."""
    array.setflags(write=False)
    return array


def as_numbers(values: ArrayLike, name: str) -> Floats:
    """Return finite floats of any shape. The result may share the caller's memory."""
    return _checked(values, name)[0]


def _checked(values: ArrayLike, name: str) -> tuple[Floats, float, float]:
    """The numbers, with the least and the greatest of them."""
    try:
        given = np.asarray(values)
    except ValueError:
        raise ValueError(f"every row of {name} must have the same number of columns") from None
    if given.dtype.kind not in "biuf":
        given = given.astype(object)
        for place, cell in np.ndenumerate(given):
            if not _is_number(cell):
                raise ValueError(f"{name} has {cell!r}{_at(values, place)}, which is not a number")
    numbers = given.astype(np.float64, copy=False)
    low, high = _extremes(numbers)
    if not -LARGEST <= low <= high <= LARGEST or isinstance(values, np.ma.MaskedArray):
        usable = np.abs(numbers) <= LARGEST
        if isinstance(values, np.ma.MaskedArray):
            usable &= ~np.ma.getmaskarray(values)
        if not usable.all():
            place = tuple(np.argwhere(~usable)[0])
            raise ValueError(f"{name} has {_fault(float(numbers[place]))}{_at(values, place)}")
    return numbers, low, high


def _extremes(numbers: Floats) -> tuple[float, float]:
    """The least and the greatest number; both are NaN if any number is."""
    if numbers.size > 1000:
        return float(numbers.min()), float(numbers.max())
    if numbers.size == 0:
        return 0, 0
    # These two start in a quarter of the time.
    return numbers.item(numbers.argmin()), numbers.item(numbers.argmax())


def as_points(points: ArrayLike, name: str, at_least: Literal[1, 2] = 1) -> Floats:
    """Return an (m, d) array with one point in each row."""
    table, low, high = _checked(points, name)
    if table.ndim != 2 and table.size:
        raise ValueError(
            f"{name} must be a table with one point in each row, but its shape is {table.shape}; "
            "write a single attribute as [[1], [2], [5]]"
        )
    if len(table) < at_least:
        needed = "one point" if at_least == 1 else "two points"
        raise ValueError(f"{name} must hold at least {needed}, but has {len(table)}")
    if table.shape[1] == 0:
        raise ValueError(f"{name} must have at least one column")
    if 0 < max(-low, high) < SMALLEST:
        raise ValueError(f"every value in {name} is below {SMALLEST:g}; use smaller units")
    return table


def as_distances(distances: ArrayLike, name: str) -> tuple[Floats, int]:
    """Return a list of distances in `pdist` order, and the number of points behind it."""
    y, low, _ = _checked(distances, name)
    m = (1 + math.isqrt(1 + 8 * y.size)) // 2
    if y.ndim != 1 or m < 2 or m * (m - 1) // 2 != y.size:
        raise ValueError(
            f"{name} must list one distance for each pair of points, as pdist does "
            f"(1, 3, 6, 10, ... values), but its shape is {y.shape}"
        )
    if low < 0:
        raise ValueError(f"{name} has a negative distance at position {y.argmin() + 1}")
    return y, m


def as_points_or_distances(values: ArrayLike, name: str) -> tuple[Floats, int]:
    """Return two or more points, or their distances if `values` is 1-D, and the count of points."""
    if not hasattr(values, "ndim"):
        values = as_numbers(values, name)
    if np.ndim(values) == 1:
        return as_distances(values, name)
    points = as_points(values, name, at_least=2)
    return points, len(points)


def as_count(value: object, name: str) -> int:
    """Return a positive whole number."""
    if not is_whole(value) or int(value) < 1:
        raise ValueError(f"{name} must be a positive whole number, not {_quoted(value)}")
    return int(value)


def as_positive(value: object, name: str) -> float:
    """Return a number above zero, which may be infinite."""
    if isinstance(value, bool) or not isinstance(value, Real) or not float(value) > 0:
        raise ValueError(f"{name} must be a positive number, not {_quoted(value)}")
    return float(value)


def as_row(value: object, name: str, rows: int) -> int:
    """Return a row index, from 0."""
    if not is_whole(value) or not 0 <= int(value) < rows:
        raise ValueError(f"{name} must be a row index from 0 to {rows - 1}, not {_quoted(value)}")
    return int(value)


def as_option(value: object, name: str, options: Iterable[str]) -> str:
    """Return one of `options`, whatever the letter case of `value`."""
    if not isinstance(value, str) or value.lower() not in options:
        raise ValueError(f"{name} must be one of {', '.join(options)}, not {value!r}")
    return value.lower()


def column_ranges(points: Floats) -> tuple[Floats, Floats]:
    """Each column's least and greatest value."""
    rows, columns = points.shape
    if rows > 4096 and points.flags.c_contiguous:
        # NumPy is slow over many short rows, so lay 64 of them side by side first.
        wide = points[: rows - rows % 64].reshape(-1, 64 * columns)
        ends = np.reshape([wide.min(axis=0), wide.max(axis=0)], (-1, columns))
        points = np.concatenate([ends, points[-64:]])
    return points.min(axis=0), points.max(axis=0)


def is_whole(value: object) -> TypeGuard[float]:
    if type(value) is int:
        return True
    return isinstance(value, Real) and not isinstance(value, bool) and float(value).is_integer()


def name_column(table: object, column: int) -> str:
    """Name a column from 1, with its heading when `table` is a DataFrame."""
    headings = getattr(table, "columns", None)
    heading = None if headings is None else headings[column]
    return f"column {column + 1}" + (f" ({heading})" if isinstance(heading, str) else "")


def _is_number(cell: Any) -> bool:
    try:
        float(cell)
    except (TypeError, ValueError, OverflowError):
        return False
    return True


def _fault(value: float) -> str:
    if math.isinf(value):
        return "an infinite value"
    return f"a value beyond {LARGEST:g}" if abs(value) > LARGEST else "a missing value"


def _at(table: object, place: tuple[int, ...]) -> str:
    if len(place) == 2:
        return f" in row {place[0] + 1}, {name_column(table, place[1])}"
    return f" at position {place[0] + 1}" if len(place) == 1 else ""


def _quoted(value: object) -> str:
    return repr(value.item() if isinstance(value, np.generic) else value)
