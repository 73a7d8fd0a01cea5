"""The tables under a lab, a page of rows at a time. They cost nothing until they are opened."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from clustering.arrays import Ints
from clusterlab.live.lab import Listing
from clusterlab.live.session import Session

_CELLS_A_PAGE = 1_500
_ROWS_A_PAGE = (10, 50)  # at least and at most


@dataclass(frozen=True)
class Rows:
    """One page of a Listing."""

    caption: str
    head: list[str]
    cells: list[list[str]]
    rows: list[int]  # the index of each in the whole table
    coordinates: int  # the number of last columns that can be typed over
    page: int
    pages: int
    place: str  # which rows these are, in words


@dataclass(frozen=True)
class TablesScene:
    titles: list[str]
    shown: list[Rows]
    message: str = ""  # why none is


def tables(session: Session) -> TablesScene | None:
    offered, unfolded = session.lab.tables, session.unfolded
    if not offered or not session.shows("tables"):
        return None
    if unfolded.table is None or unfolded.table not in offered:
        return TablesScene(list(offered), [])
    try:
        *above, last = offered[unfolded.table](session)
    except ValueError as nothing:
        return TablesScene(list(offered), [], str(nothing))
    shown = [
        *(_rows(one, 0, 0) for one in above),
        _rows(last, unfolded.table_page, unfolded.table_order),
    ]
    return TablesScene(list(offered), shown)


def _rows(listing: Listing, page: int, order: int) -> Rows:
    frame = listing.frame
    width, (least, most) = frame.shape[1], _ROWS_A_PAGE
    size = min(max(_CELLS_A_PAGE // width, least), most)
    pages = max(math.ceil(len(frame) / size), 1)
    page = min(page, pages - 1)
    rows = np.arange(len(frame))
    if 0 < abs(order) <= width and not listing.coordinates:
        key = frame.iloc[:, abs(order) - 1].reset_index(drop=True)
        rows = key.sort_values(ascending=order > 0, kind="stable").index.to_numpy()
    rows = rows[page * size : (page + 1) * size]
    exact = range(width - listing.coordinates, width)
    columns = [_texts(one, rows, exact=c in exact) for c, (_, one) in enumerate(frame.items())]
    return Rows(
        listing.caption,
        [str(heading) for heading in frame.columns],
        [list(row) for row in zip(*columns, strict=True)],
        rows.tolist(),
        listing.coordinates if listing.editable else 0,
        page,
        pages,
        f"Rows {page * size + 1:,} to {page * size + len(rows):,} of {len(frame):,}",
    )


def _texts(column: "pd.Series[Any]", rows: Ints, *, exact: bool) -> list[str]:
    """A column keeps one number of decimals on all its pages."""
    values, style = column.array, ""
    if column.dtype.kind == "f":
        style = ".15g" if exact else ".4f" if (np.abs(np.asarray(values)) >= 0.1).any() else ".4g"
    shown = values.take(rows)
    return [
        "" if gap else format(cell, style)
        for cell, gap in zip(shown.tolist(), shown.isna(), strict=True)
    ]
