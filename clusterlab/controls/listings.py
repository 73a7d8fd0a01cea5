"""The tables that several labs have."""

import numpy as np
import pandas as pd

from clustering import column_statistics
from clusterlab.dataset import MAX_EDITED
from clusterlab.gallery import titles
from clusterlab.live.lab import Listing
from clusterlab.live.session import Session
from clusterlab.state.actions import can_edit
from clusterlab.state.space import Space
from clusterlab.wording import counted

_HOW_TO_EDIT = "Type or paste over any number. Add a point in the last row."


def points(session: Session) -> list[Listing]:
    workspace, data = session.workspace, session.workspace.data
    rows = range(min(len(data), MAX_EDITED))
    table = pd.DataFrame(data.values[:MAX_EDITED], columns=pd.Index(titles(data), dtype=object))
    withheld = Space.of(workspace).withheld
    if withheld in data.columns:
        table.isetitem(data.columns.index(withheld), np.full(len(table), np.nan))
    if workspace.names:
        table.insert(0, "Name", data.cells(workspace.names, rows), allow_duplicates=True)
    counter = "Point" if len(Space.of(workspace)) == len(data) else "Row"
    table.insert(0, counter, np.arange(len(rows)) + 1, allow_duplicates=True)
    editable = session.shows("edit") and can_edit(data) and withheld not in data.columns
    read_only = f"Read-only. It shows {len(rows):,} of {counted(len(data), 'row')}."
    return [Listing(_HOW_TO_EDIT if editable else read_only, table, len(data.columns), editable)]


def standardized(session: Session) -> list[Listing]:
    space = Space.of(session.workspace.but(standardize=True))
    if not len(space):
        raise ValueError("There are no points yet.")
    means, deviations = column_statistics(space.raw)
    columns = pd.DataFrame({"Column": space.titles, "Mean": means, "Deviation": deviations})
    scores = pd.DataFrame(space.points, columns=[f"z of {name}" for name in space.titles])
    return [
        Listing("The deviation divides by n, the number of points.", columns),
        *by_point(scores, space, "z = (value − mean) ÷ deviation. Standardize clusters on these."),
    ]


def by_point(table: pd.DataFrame, space: Space, caption: str) -> list[Listing]:
    """A table that has a row for each point, with their numbers and names put in front."""
    if space.names:
        table.insert(0, "Name", space.names)
    table.insert(0, "Point", np.arange(1, len(space) + 1))
    if len(space) == space.complete and not space.incomplete.size:
        return [Listing(caption, table)]
    # Rows that were left out for a missing value keep their places.
    rows = space.rows if len(space) < space.complete else np.union1d(space.rows, space.incomplete)
    whole = dict.fromkeys(table.select_dtypes("integer").columns, "Int64")
    table = table.astype(whole).set_axis(space.rows).reindex(rows)
    table.insert(0, "Row", table.index + 1)
    return [Listing(caption, table)]
