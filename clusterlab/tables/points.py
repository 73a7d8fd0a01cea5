"""Pasted points: `(1, 2)`, `A(1, 2) B(3, 4)`, `[[1, 2], [3, 4]]`, or a list for each axis."""

import io
import re
from collections.abc import Iterator

from clusterlab.tables.grid import Row
from clusterlab.tables.limits import MARGIN, MAX_COLUMNS, MAX_ROWS

_POINT = re.compile(r"(?:\b(\w{1,30})[ =:]{0,3})?[(\[{]([^()\[\]{}]+)[)\]}]")
_TWO_NUMBERS = re.compile(r"\d\.?[,;\s]+[-+−.]*\d")
_BETWEEN_POINTS = re.compile(r"(?:[^\W\d]\w*\s*[=:(])?(?:[\s,;.()\[\]{}]|and)*")
_AXIS = re.compile(r"([xyzXYZ]) *[=:] *[(\[]?([^()\[\]=]+)[)\]]?;?")


def split_axes(text: str) -> list[Row]:
    """The rows that lines such as `x = 1, 3` and `y = 2, 4` make; none for any other text."""
    lines = [_AXIS.fullmatch(line.strip()) for line in text.strip().split("\n", 3)]
    axes = {line[1]: _coordinates(line[2], MAX_ROWS) for line in lines if line}
    if not 2 <= len(axes) == len(lines):
        return []
    if len({len(values) for values in axes.values()}) > 1:
        raise ValueError(f"The lists for {' and '.join(axes)} have different lengths.")
    return [(1, list(axes)), *((1, list(point)) for point in zip(*axes.values(), strict=True))]


def holds_points(sample: str) -> bool:
    """Whether at least half of the lines with numbers are nothing but points."""
    lines = [line for line in sample.split("\n") if re.search(r"\d", line)]
    # The sample may end in the middle of a point.
    points = [line for line in lines if _is_points(re.sub(r"[(\[][^()\[\]]*$", "", line))]
    return bool(points) and 2 * len(points) >= len(lines)


def split_points(text: str) -> Iterator[Row]:
    """One row for each point: its name, which may be empty, and its coordinates."""
    for number, line in enumerate(io.StringIO(text), 1):
        if not _is_points(line):
            # A title, a heading such as (x, y), or a point without its brackets.
            bare = line.strip().removeprefix("(").removesuffix(")")
            yield number, ["", *_coordinates(bare)] if re.search(r"[,;]|^[-\d]", bare) else [line]
            continue
        for point in _POINT.finditer(line):
            name = "" if point[1] in (None, "and") else point[1]
            yield number, [name, *_coordinates(point[2])]


def _is_points(line: str) -> bool:
    first = _POINT.search(line)
    if first is None or not _TWO_NUMBERS.search(line, first.start(2)):
        return False
    return bool(_BETWEEN_POINTS.fullmatch(_POINT.sub("", line).strip()))


def _coordinates(inside: str, limit: int = MAX_COLUMNS) -> list[str]:
    # In (1,5; 2,5) and (1,5, 2,5) the bare commas are decimal commas.
    separator = next((mark for mark in (";", ", ", ",") if mark in inside), None)
    return inside.strip().split(separator, limit + MARGIN)
