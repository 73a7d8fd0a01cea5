"""The file's own grid, marked with what became of each row and each column."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, get_args

import numpy as np

from clusterlab.tables.grid import Grid, Ints

RowPart = Literal["headings", "data", "out"]
ColumnPart = Literal["clustered", "names", "classes", "aside"]
ROW_PARTS: tuple[RowPart, ...] = get_args(RowPart)
COLUMN_PARTS: tuple[ColumnPart, ...] = get_args(ColumnPart)
CHOSEN = "Your choice"


class Fate(IntEnum):
    """What became of a row. All but the first two are reasons for leaving it out."""

    DATA = 0
    HEADINGS = 1
    ABOVE = 2
    REPEAT = 3
    BELOW = 4
    CHOSEN = 5


FATES = {"data": Fate.DATA, "headings": Fate.HEADINGS, "out": Fate.CHOSEN}
_WHY = {
    Fate.ABOVE: "Above the data",
    Fate.REPEAT: "Repeats the headings",
    Fate.BELOW: "A total or a note",
    Fate.CHOSEN: CHOSEN,
}
_NOTES = {
    Fate.ABOVE: "Skipped above the data",
    Fate.REPEAT: "Left out because the headings are repeated",
    Fate.BELOW: "Left out as totals or notes",
    Fate.CHOSEN: "Left out as you chose",
}


@dataclass(frozen=True)
class MarkedRow:
    number: int  # among the rows that are not blank, from 1
    line: int  # in the file
    part: RowPart
    why: str  # it was left out
    cells: tuple[str, ...]


@dataclass(frozen=True)
class MarkedColumn:
    heading: str  # in the table; "" if the column has nothing in the rows of data
    part: ColumnPart
    why: str = ""  # it is not clustered


@dataclass(frozen=True)
class Marks:
    grid: Grid
    fates: Ints
    columns: tuple[MarkedColumn, ...]
    distances: bool = False  # the rows and the columns are the same items

    def __len__(self) -> int:
        return len(self.grid)

    def row(self, place: int) -> MarkedRow:
        """The row at this place among those that are not blank, from 0."""
        fate = Fate(int(self.fates[place]))
        part = next((part for part in ROW_PARTS if FATES[part] == fate), ROW_PARTS[-1])
        cells = tuple(self.grid.words(self.grid.codes[place]))
        return MarkedRow(place + 1, int(self.grid.lines[place]), part, _WHY.get(fate, ""), cells)

    def headings(self, part: ColumnPart) -> list[str]:
        """Of the columns that have this part."""
        return [column.heading for column in self.columns if column.part == part and column.heading]


def left_out_notes(grid: Grid, fates: Ints) -> list[str]:
    left_out = ((words, np.flatnonzero(fates == fate)) for fate, words in _NOTES.items())
    return [f"{words}: {grid.describe(rows)}." for words, rows in left_out if len(rows)]
