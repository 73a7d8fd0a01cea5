"""The distance between two selected points: its right triangle, and its formula."""

import math
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from clustering.arrays import Floats
from clusterlab.drawing.board.scene import Board
from clusterlab.drawing.marks import Triangle
from clusterlab.state.lifetimes import Names
from clusterlab.state.settings import Numbers
from clusterlab.state.space import Space
from clusterlab.wording import decimals_to_check, equals, number, pythagoras

# The type of a lab's `measure` setting: the two points' numbers, or none.
Pair = Annotated[Numbers, Field(max_length=2), Names("point")]

_MOST_TERMS = 6
_MOST_LETTERS = 4  # in a coordinate; with longer ones the subtractions would not fit a line


@dataclass(frozen=True)
class Measure:
    triangle: Triangle
    title: str
    formula: str


def measure(
    space: Space,
    board: Board,
    pair: tuple[int, ...],
    metric: str = "euclidean",
    length: float | None = None,
) -> Measure | None:
    """`length` is needed for another metric, and for a table that is read as distances."""
    if len(pair) != 2 or max(pair) > len(space):
        return None
    start, end = pair[0] - 1, pair[1] - 1
    here, there = space.points[[start, end]]
    gaps = np.abs(here - there)
    length = math.hypot(*gaps) if length is None else length
    legs = [] if board.projected or len(gaps) < 2 or not gaps.all() else list(map(number, gaps))
    return Measure(
        Triangle(start, end, number(length), legs),
        f"From point {pair[0]} to point {pair[1]}:",
        number(length) if space.as_distances else _formula(here, there, metric, length),
    )


def _formula(here: Floats, there: Floats, metric: str, length: float) -> str:
    gaps = np.abs(here - there).tolist()
    if len(gaps) > _MOST_TERMS or metric not in ("euclidean", "cityblock", "chebychev"):
        return f"{number(length)}, over {len(gaps)} columns" if len(gaps) > 2 else number(length)
    ends = [
        [number(value) for value in sorted(two, reverse=True)]
        for two in zip(here.tolist(), there.tolist(), strict=True)
    ]
    differences = [f"{high} − {f'({low})' if low[0] == '−' else low}" for high, low in ends]
    if len(gaps) == 1:
        return f"{differences[0]} {equals(length)}"
    if metric == "chebychev":
        return f"the largest of ({', '.join(map(number, gaps))}) {equals(length)}"
    if metric == "cityblock":
        shown = decimals_to_check(length, lambda *terms: sum(terms), gaps)
        return f"{' + '.join(number(gap, shown) for gap in gaps)} {equals(length)}"
    worked = pythagoras(gaps, length)
    if len(gaps) > 2 or any(len(text) > _MOST_LETTERS for two in ends for text in two):
        return worked
    return f"√({' + '.join(f'({one})²' for one in differences)}) = {worked}"
