"""A student's file as a Dataset. A worker makes it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from clusterlab.dataset import OWN, Dataset
from clusterlab.tables import Question, Table, read_table
from clusterlab.tables.marks import Fate, MarkedColumn, MarkedRow

_CELLS_SHOWN = 4_000
_LAST_ROWS = 3
LONGEST_CELL = 200


@dataclass(frozen=True)
class Excerpt:
    """As much of the file's marked grid as a page shows, with what the reader has to say."""

    rows: tuple[tuple[MarkedRow, int | None], ...]  # each with its index in the table
    length: int  # of the whole grid
    columns: tuple[MarkedColumn, ...]
    distances: bool
    notes: tuple[str, ...]
    choices: tuple[Question, ...]


def read_dataset(
    title: str, content: bytes, answers: Mapping[str, str], awaited: str | None = None
) -> tuple[Dataset, Excerpt]:
    """Raises what `read_table` does. `awaited` is the fingerprint that a link is waiting for."""
    if awaited:
        # A link of format 1 knows its table as it was read then.
        with suppress(ValueError):
            table = read_table(content, {**answers, "format": "1"})
            data = replace(_cells(title, table), identifiers=tuple(table.identifiers))
            if data.fingerprint == awaited:
                return data.surveyed(), _excerpt(table)
    table = read_table(content, answers)
    marks = table.marks
    names = list(table.text) if marks.distances else marks.headings("names")
    # As categories, the many empty cells take a byte or two each instead of eight.
    sparse = [name for name, cells in table.spelled.items() if (cells == "").mean() > 0.5]
    data = replace(
        _cells(title, table),
        identifiers=tuple(name for name in marks.headings("aside") if name in table.numbers),
        roles=("".join(map(str, names)), "".join(marks.headings("classes"))),
        spelled=table.spelled.astype(dict.fromkeys(sparse, "category")),
    )
    # A code for the classes stays aside, also when they are no longer the known classes.
    codes = [name for name in marks.headings("classes") if name in table.identifiers]
    return replace(data, identifiers=(*data.identifiers, *codes)).surveyed(), _excerpt(table)


def rows_shown(columns: int) -> int:
    return max(20, min(200, _CELLS_SHOWN // columns))


def _cells(title: str, table: Table) -> Dataset:
    return Dataset.of_frame(OWN, title, table.numbers.join(table.text)[table.order])


def _excerpt(table: Table) -> Excerpt:
    """The first and last rows, and those further down that are left out or have a gap."""
    marks = table.marks
    most, is_data = rows_shown(len(marks.columns)), marks.fates == Fate.DATA
    data_rows = np.flatnonzero(is_data)
    gaps = table.numbers[marks.headings("clustered")].isna().any(axis=1).to_numpy()
    places = {*range(len(marks))[:most], *range(len(marks))[-_LAST_ROWS:]}
    places |= {*np.flatnonzero(~is_data)[:most].tolist()}
    places |= {*data_rows[np.flatnonzero(gaps)[: most // 4]].tolist()}
    rows = []
    for place in sorted(places):
        row = marks.row(place)
        row = replace(row, cells=tuple(cell[:LONGEST_CELL] for cell in row.cells))
        rows.append((row, int(data_rows.searchsorted(place)) if is_data[place] else None))
    notes, choices = tuple(table.notes), tuple(table.choices)
    return Excerpt(tuple(rows), len(marks), marks.columns, marks.distances, notes, choices)
