"""Giving every column its part: clustered, the names, the known classes, or set aside."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from clusterlab.tables.cells.numerals import Floats
from clusterlab.tables.columns.identifiers import (
    heading_words,
    is_headed_as_measure,
    is_identifier,
    is_whole,
    is_written_as_identifier,
)
from clusterlab.tables.marks import CHOSEN, ColumnPart, MarkedColumn

MOST_CLASSES = 12
SPARSE = "Mostly empty"
TEXT, IDENTIFIER = "Text, not numbers", "An ID, not a measure"
_CLASS_CODE = "A code for a class"
_MOST_CODES = 50

_NAME = re.compile(r"(?:^| )(?:names?|nom|nombre|naam|nome|vorname)$")
_BEST_NAME = re.compile(r"(?:(?:what is |enter )?your |full |first |student )?name")
_CLASS = re.compile(
    r"(?:^| )(?:class|label|species|group|type|category|cluster|variety|cultivar|outcome"
    r"|diagnosis|klasse|gruppe|classe)(?: (?:id|no|number|code|name))?$|^(?:classes|labels|target)$"
)
# As in "pupils per class" and "I enjoy this class".
_COUNT = re.compile(r"\b(?:per|in|of|to|hours|minutes|how|many|i|rate|this|the)\b")
_TIME = r".*\d[-/.]\d.*\d:\d\d.*|\d\d?:\d\d(?::\d\d)?(?: ?[APap][Mm])?|.*\d{4}.* \d\d?:\d\d.*"
_LIST_NUMBER = r"[(\[#]?\d+[.):\]]+"


@dataclass(frozen=True)
class Column:
    name: str  # in the table
    heading: str  # in the file
    cells: "pd.Series[str]"  # of a column of numbers, only those that are not plain numbers
    values: Floats | None  # None for text
    mixed: str  # two cells with different units

    @cached_property
    def kinds(self) -> int:
        cells = self.cells[self.cells != ""] if self.values is None else pd.Series(self.values)
        return int(cells.nunique())

    def __len__(self) -> int:
        return len(self.cells if self.values is None else self.values)

    @cached_property
    def words(self) -> str:
        return heading_words(self.heading)

    @property
    def is_headed_as_classes(self) -> bool:
        return bool(_CLASS.search(self.words) and not _COUNT.search(self.words))

    def mostly(self, pattern: str) -> bool:
        cells = self.cells[self.cells != ""].head(200)
        return bool(len(cells) and cells.str.fullmatch(pattern).mean() > 0.8)


def give_parts(
    columns: dict[int, Column], chosen: dict[int, str], format_1: bool
) -> tuple[dict[int, MarkedColumn], list[str]]:
    """The part of each column, by its place in the grid, and the headings of the identifiers."""
    reasons = _reasons(columns, format_1)
    identifiers = [
        columns[i].name for i, why in reasons.items() if why in (IDENTIFIER, _CLASS_CODE)
    ]
    free = {i: column for i, column in columns.items() if i not in chosen and i in reasons}
    given = {part: i for i, part in chosen.items() if i in columns}
    names = given.get("names", _likely_names(free, reasons))
    free = {i: column for i, column in free.items() if i != names}
    classes = given.get("classes", _likely_classes(free, reasons))
    marked = {}
    for i, column in columns.items():
        part: ColumnPart = "names" if i == names else "classes" if i == classes else "aside"
        if (
            part == "aside"
            and chosen.get(i, "aside" if i in reasons else "clustered") == "clustered"
        ):
            marked[i] = MarkedColumn(column.name, "clustered")
        else:
            marked[i] = MarkedColumn(column.name, part, reasons.get(i, CHOSEN))
    if not any(column.part == "clustered" for column in marked.values()):
        raise ValueError("At least one column of numbers must be clustered.")
    return marked, identifiers


def _reasons(columns: dict[int, Column], format_1: bool) -> dict[int, str]:
    """Why a column is not clustered unless the user asks. One column of numbers always is."""
    reasons = {i: _why_text(column) for i, column in columns.items() if column.values is None}
    numeric = {i: column.values for i, column in columns.items() if column.values is not None}
    fullest = max((~np.isnan(values)).sum() for values in numeric.values())
    for position, (i, values) in enumerate(numeric.items()):
        column, others = columns[i], len(columns) - len(reasons) - 1
        is_measure = not format_1 and is_headed_as_measure(column.heading, values)
        if is_identifier(column.heading, values, position, others) and not is_measure:
            reasons[i] = IDENTIFIER
        if format_1 or is_measure or not others:
            continue
        known = values[~np.isnan(values)]
        if column.is_headed_as_classes and column.kinds <= _MOST_CODES and is_whole(known):
            reasons[i] = _CLASS_CODE
        elif is_written_as_identifier(column.heading, values, column.cells) or (
            position == 0 and column.mostly(_LIST_NUMBER) and (np.diff(known) == 1).all()
        ):
            reasons[i] = IDENTIFIER
        elif 2 * len(known) < fullest:
            reasons[i] = SPARSE
    return reasons


def _why_text(column: Column) -> str:
    if column.mixed:
        return "Mixes units"
    if column.mostly(_TIME):
        return "Times of day"
    return "The numbers of the list" if column.mostly(_LIST_NUMBER) else TEXT


def _likely_names(columns: dict[int, Column], reasons: dict[int, str]) -> int | None:
    """A column headed Name, or else the first short texts that tell nearly every row apart."""
    texts = {i: column for i, column in columns.items() if reasons[i] == TEXT}
    texts = {i: column for i, column in texts.items() if not column.mostly("anonymous")}
    best = [i for i, column in texts.items() if _BEST_NAME.fullmatch(column.words)]
    apart = [
        i
        for i, column in texts.items()
        if column.kinds >= 0.9 * len(column) > 1 and not column.mostly(r".{60,}")
    ]
    headed = [
        i
        for i, column in texts.items()
        if _NAME.search(column.words) and 2 * column.kinds > len(column)
    ]
    return next(iter(best + headed + apart), None)


def _likely_classes(columns: dict[int, Column], reasons: dict[int, str]) -> int | None:
    """A column headed as classes, or else the first text with a few values that repeat."""
    few = {
        i: column
        for i, column in columns.items()
        if reasons[i] in (TEXT, _CLASS_CODE) and 2 <= column.kinds <= MOST_CLASSES
    }
    headed = [i for i, one in few.items() if one.is_headed_as_classes and one.kinds < len(one)]
    repeating = [i for i, column in few.items() if 2 * column.kinds <= len(column)]
    return next(iter(headed + repeating), None)
