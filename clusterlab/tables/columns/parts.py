"""Giving every column its part: clustered, the names, the known classes, or set aside."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from clusterlab.tables.cells.numerals import Floats
from clusterlab.tables.columns.identifiers import (
    heading_words,
    is_identifier,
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
    r"(?:^| )(?:class|label|species|group|type|category|target|cluster|variety|cultivar|outcome"
    r"|diagnosis|klasse|gruppe|classe)(?: (?:id|no|number|code|name))?$|^(?:classes|labels)$"
)
_COUNT = re.compile(r"\b(?:per|in|of|to|many|hours|minutes)\b")  # as in "pupils per class"
_TIME = r".*\d[-/.]\d.*\d:\d\d.*|\d\d?:\d\d(?::\d\d)?(?: ?[APap][Mm])?|.*\d{4}.* \d\d?:\d\d.*"
_LIST_NUMBER = r"[(\[#]?\d+[.):\]]+"


@dataclass(frozen=True)
class Column:
    name: str  # in the table
    heading: str  # in the file
    cells: "pd.Series[str]"
    values: Floats | None  # None for text
    mixed: str  # two cells with different units

    @cached_property
    def kinds(self) -> int:
        return int(self.cells[self.cells != ""].nunique())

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
        known = values[~np.isnan(values)]
        if is_identifier(column.heading, values, position, others):
            reasons[i] = IDENTIFIER
        if format_1 or not others:
            continue
        few = len(np.unique(known)) <= _MOST_CODES
        if column.is_headed_as_classes and few and not (known % 1).any():
            reasons[i] = _CLASS_CODE
        elif is_written_as_identifier(column.heading, values, column.cells) or (
            position == 0 and column.mostly(_LIST_NUMBER) and (np.diff(known) == 1).all()
        ):
            reasons[i] = IDENTIFIER
        elif 4 * len(known) < fullest:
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
    best = [i for i, column in texts.items() if _BEST_NAME.fullmatch(column.words)]
    apart = [
        i
        for i, column in texts.items()
        if column.kinds >= 0.9 * len(column.cells) > 1 and not column.mostly(r".{60,}")
    ]
    headed = [
        i
        for i, column in texts.items()
        if _NAME.search(column.words) and 2 * column.kinds > len(column.cells)
    ]
    return next(iter(best + headed + apart), None)


def _likely_classes(columns: dict[int, Column], reasons: dict[int, str]) -> int | None:
    """A column headed as classes, or else the first text with a few values that repeat."""
    few = {
        i: column
        for i, column in columns.items()
        if reasons[i] in (TEXT, _CLASS_CODE) and 2 <= column.kinds <= MOST_CLASSES
    }
    headed = [
        i for i, one in few.items() if one.is_headed_as_classes and one.kinds < len(one.cells)
    ]
    repeating = [i for i, column in few.items() if 2 * column.kinds <= len(column.cells)]
    return next(iter(headed + repeating), None)
