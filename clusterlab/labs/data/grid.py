"""The Data page's main picture: the file's own grid, marked with what became of it."""

import math
import re
from dataclasses import dataclass, field, replace

import numpy as np

from clusterlab import gallery
from clusterlab.dataset import OWN, Dataset
from clusterlab.labs.data.file import reading_in_use
from clusterlab.labs.data.own_table import LONGEST_CELL, Excerpt, rows_shown
from clusterlab.live.scene import Part
from clusterlab.live.session import Session
from clusterlab.state.settings import Settings
from clusterlab.state.space import Space
from clusterlab.state.workspace import Workspace
from clusterlab.tables.columns.parts import TEXT
from clusterlab.tables.marks import CHOSEN, ColumnPart, RowPart

_GAP = "lacks a value"


@dataclass(frozen=True)
class GridColumn:
    title: str
    part: ColumnPart
    why: str  # it is set aside
    numeric: bool
    takes: tuple[ColumnPart, ...]  # the parts that it can be given


@dataclass(frozen=True)
class GridRow:
    number: int | None  # by which `mark_row` knows it, if its part can be changed
    label: str  # its number in the table, or its part
    part: RowPart
    why: str  # it is left out
    cells: tuple[str, ...]
    read_as: dict[int, str]  # by place: the number that words stand for, or "" for a missing one
    after: str = ""  # says how many rows are not shown before the next


@dataclass(frozen=True)
class MarkedGrid:
    columns: list[GridColumn]
    gaps: dict[int, str]  # by place: why rows of data are not among the points
    distances: bool  # so that there is nothing to choose about its columns


@dataclass(frozen=True)
class _Shown:
    """The rows last written out. A click on a column leaves them as they are."""

    key: object = None
    indices: list[int | None] = field(default_factory=list)
    rows: Part[list[GridRow]] = field(default_factory=lambda: Part([]))


def grid_headings(session: Session) -> list[str]:
    """The table's heading for each column of the grid, or "" if it has none."""
    if reading := reading_in_use(session):
        return [column.heading for column in reading.excerpt.columns]
    return list(session.workspace.data.order)


def part_of(workspace: Workspace[Settings], heading: str) -> ColumnPart:
    columns = workspace.data.columns
    if heading in columns and columns.index(heading) in workspace.columns:
        return "clustered"
    return (
        "names"
        if heading == workspace.names
        else "classes"
        if heading == workspace.classes
        else "aside"
    )


def marked_grid(session: Session, space: Space) -> tuple[MarkedGrid, Part[list[GridRow]]]:
    """The marks that a setting can change, and the rows, which are sent only once."""
    workspace, reading = session.workspace, reading_in_use(session)
    data, excerpt = workspace.data, reading.excerpt if reading else None
    whys = [column.why for column in excerpt.columns] if excerpt else [""] * len(data.order)
    columns = [
        _column(workspace, heading, why, in_hand=bool(excerpt))
        for heading, why in zip(grid_headings(session), whys, strict=True)
    ]
    indices, rows = _shown(session, data, excerpt, space.withheld)
    left_out = np.isin([-1 if index is None else index for index in indices], space.incomplete)
    gaps = dict.fromkeys(np.flatnonzero(left_out).tolist(), _GAP)
    return MarkedGrid(columns, gaps, excerpt.distances if excerpt else space.as_distances), rows


def _column(workspace: Workspace[Settings], heading: str, why: str, in_hand: bool) -> GridColumn:
    if not heading:
        return GridColumn("", "aside", why, numeric=False, takes=())
    data, part = workspace.data, part_of(workspace, heading)
    numeric = heading in data.columns
    if not why:
        why = "Not a measurement" if heading in data.identifiers else CHOSEN if numeric else TEXT
    why = why if part == "aside" else ""
    takes: tuple[ColumnPart, ...] = ("clustered", "names", "classes")
    return GridColumn(
        _title(data, heading), part, why, numeric, takes[0 if numeric or in_hand else 1 :]
    )


def _title(data: Dataset, heading: str) -> str:
    """A built-in column has a name for people to read. A student's keeps its heading."""
    if data.source == OWN or heading not in data.columns:
        return heading
    return gallery.titles(data)[data.columns.index(heading)]


def _shown(
    session: Session, data: Dataset, excerpt: Excerpt | None, withheld: str
) -> tuple[list[int | None], Part[list[GridRow]]]:
    """Each row's index in the table, and the rows. They are made once for each table."""
    key = (data.fingerprint, id(excerpt), withheld)
    if session.kept(_Shown).key != key:
        made = _file_rows(data, excerpt) if excerpt else _table_rows(data)
        hidden = [
            place for place, name in enumerate(grid_headings(session)) if name == withheld != ""
        ]
        rows = Part([row if row.part == "headings" else _without(row, hidden) for _, row in made])
        session.keep(_Shown(key, [index for index, _ in made], rows))
    return session.kept(_Shown).indices, session.kept(_Shown).rows


def _without(row: GridRow, places: list[int]) -> GridRow:
    cells = tuple("?" if place in places else cell for place, cell in enumerate(row.cells))
    read_as = {place: text for place, text in row.read_as.items() if place not in places}
    return replace(row, cells=cells, read_as=read_as)


def _file_rows(data: Dataset, excerpt: Excerpt) -> list[tuple[int | None, GridRow]]:
    headings = [] if excerpt.distances else [column.heading for column in excerpt.columns]
    nexts = [*(row.number for row, _ in excerpt.rows[1:]), excerpt.length + 1]
    rows = []
    for (row, index), following in zip(excerpt.rows, nexts, strict=True):
        fixed = excerpt.distances and row.part != "data" and row.why != CHOSEN
        counted = "" if index is None or excerpt.distances else f"{index + 1:,}"
        label = "Headings" if row.part == "headings" else counted
        read_as = {} if index is None else _read_as(data, index, headings, row.cells)
        after = _not_shown(following - row.number - 1)
        number = None if fixed else row.number
        rows.append((index, GridRow(number, label, row.part, row.why, row.cells, read_as, after)))
    return rows


def _table_rows(data: Dataset) -> list[tuple[int | None, GridRow]]:
    shown = range(min(len(data), rows_shown(len(data.order))))
    titles = tuple(_title(data, heading) for heading in data.order)
    rows: list[tuple[int | None, GridRow]] = [
        (None, GridRow(None, "Headings", "headings", "", titles, {}))
    ]
    columns = (data.as_written(heading, shown) for heading in data.order)
    for index, written in enumerate(zip(*columns, strict=True)):
        cells = tuple(cell[:LONGEST_CELL] for cell in written)
        after = _not_shown(len(data) - len(shown)) if index == shown[-1] else ""
        read_as = _read_as(data, index, list(data.order), cells)
        rows.append((index, GridRow(None, f"{index + 1:,}", "data", "", cells, read_as, after)))
    return rows


def _read_as(
    data: Dataset, index: int, headings: list[str], cells: tuple[str, ...]
) -> dict[int, str]:
    values = dict(zip(data.columns, data.values[index].tolist(), strict=True))
    read_as = {}
    for place, (heading, cell) in enumerate(zip(headings, cells, strict=False)):
        if math.isnan(value := values.get(heading, 0)):
            read_as[place] = ""
        elif heading in values and not re.match(r"\W{0,2}\d", cell):
            read_as[place] = f"{value:g}"
    return read_as


def _not_shown(count: int) -> str:
    return f"{count:,} more {'row' if count == 1 else 'rows'}" if count else ""
