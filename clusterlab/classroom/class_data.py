"""Cluster the class: the students' numbers as a table with no names, and as a picture."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from clusterlab.classroom.plan import Contents
from clusterlab.classroom.seat import LARGEST_NUMBER, Seat, SeatRecord
from clusterlab.classroom.wild import tame_range
from clusterlab.dataset import OWN, Dataset
from clusterlab.wording import number, read_number, shortened

SIDE = 10  # of the square in which a point is placed
FEWEST_ROWS = 3
TOO_FEW = f"The data is shown once {FEWEST_ROWS} students have answered."


@dataclass(frozen=True)
class SquareAxis:
    title: str
    low: str
    high: str


@dataclass(frozen=True)
class Square:
    """The answers to the first two questions."""

    across: SquareAxis
    up: SquareAxis
    places: list[tuple[float, float]]  # each from 0 to 1
    yours: int | None  # an index


def read_row(contents: Contents, texts: list[str]) -> tuple[float, ...]:
    if len(texts) != len(contents.questions):
        raise ValueError("Answer every question.")
    row = []
    for question, text in zip(contents.questions, texts, strict=True):
        try:
            row.append(read_number(text))
        except ValueError as error:
            why = f"{error} " if text.strip() else ""
            raise ValueError(f"{why}Type one number for “{shortened(question, 40)}”.") from None
    if not all(abs(value) <= LARGEST_NUMBER for value in row):
        raise ValueError("One of those numbers is far too large.")
    if contents.placing:  # as shares of the square's side
        return tuple(round(min(max(share, 0), 1) * SIDE, 1) for share in row)
    return tuple(row)


def answered(contents: Contents, seats: Iterable[Seat]) -> list[SeatRecord]:
    """In the order of the points."""
    records = (seat.record for seat in seats)
    whole = (one for one in records if len(one.row) == len(contents.questions))
    return sorted(whole, key=lambda one: (one.row_time, one.id))


def is_enough(records: list[SeatRecord]) -> bool:
    """With fewer, a student could tell whose the other numbers are."""
    return len(records) >= FEWEST_ROWS


def dataset(contents: Contents, records: list[SeatRecord], yours: str = "") -> Dataset:
    if not is_enough(records):
        raise ValueError(TOO_FEW)
    values = np.array([one.row for one in records], dtype=np.float64)
    if yours not in [one.id for one in records]:
        return Dataset(OWN, "Our class", contents.questions, values)
    heading = "Who" if "Who" not in contents.questions else "Whose point"
    who = tuple("you" if one.id == yours else "" for one in records)
    return Dataset(
        OWN, "Our class", contents.questions, values, {heading: who}, roles=(heading, "")
    )


def square(contents: Contents, records: list[SeatRecord], yours: str = "") -> Square:
    (across, xs), (up, ys) = (
        _axis(contents.questions[axis], [one.row[axis] for one in records], contents.placing)
        for axis in (0, 1)
    )
    own = next((index for index, one in enumerate(records) if one.id == yours), None)
    return Square(across, up, list(zip(xs, ys, strict=True)), own)


def _axis(title: str, values: list[float], placing: bool) -> tuple[SquareAxis, list[float]]:
    """And each value's place on it. A wild one lies at an end, whose label then says so."""
    low, high = tame_range(values) if values and not placing else (0, SIDE)
    first = number(low) + " or less" * any(value < low for value in values)
    last = number(high) + " or more" * any(value > high for value in values)
    if high == low:
        places = [0.5 if value == low else float(value > low) for value in values]
    else:
        places = [round(min(max((value - low) / (high - low), 0), 1), 3) for value in values]
    return SquareAxis(title, first, last), places
