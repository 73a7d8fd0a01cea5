"""The editable table of coordinates."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import streamlit as st

from clusterlab.dataset import MAX_EDITED, Dataset
from clusterlab.jobs import worker
from clusterlab.live.session import Session
from clusterlab.state import actions
from clusterlab.state.space import Space
from clusterlab.views.notices import say
from clusterlab.views.widgets import shows
from clusterlab.wording import counted, read_number

_QUICK_CELLS = 100_000


@dataclass
class _Editing:
    """The editor reports changes against the table that it opened with.

    Opening it anew at each edit would lose the student's place, so that happens only when the
    points change elsewhere.
    """

    key: str
    opened: Dataset
    result: Dataset
    rows: list[int]  # the editor's row behind each row of the result
    cells: pd.DataFrame  # of the table that it opened with, as text


def point_table(session: Session) -> None:
    workspace, data = session.workspace, session.workspace.data
    editing: _Editing | None = st.session_state.get("editing")
    shown = min(len(data), MAX_EDITED)
    if editing is None or editing.result != data or editing.key not in st.session_state:
        st.session_state.editors = st.session_state.get("editors", 0) + 1
        key, large = f"points-{st.session_state.editors}", shown * len(data.columns) > _QUICK_CELLS
        cells = worker.run(data.written, range(shown), large=large)
        editing = _Editing(key, data, data, list(range(shown)), cells)
        st.session_state.editing = editing

    # Text cells, since Streamlit's number cells drop "2,5" without a word. The columns go by
    # position, since a student's own headings could be anything.
    opened, cells = editing.opened, editing.cells
    rows = range(len(cells))
    names = {"Name": opened.cells(workspace.names, rows)} if workspace.names else {}
    table = pd.DataFrame({"Row": [str(row + 1) for row in rows], **names, **cells}, dtype="str")
    headings = {
        key: st.column_config.TextColumn(name, alignment="right")
        for key, name in zip(cells.columns, opened.columns, strict=True)
    }
    counter = "Point" if len(Space.of(workspace)) == len(data) else "Row"
    editable = shows(session, "edit") and actions.can_edit(data)
    st.data_editor(
        table,
        key=editing.key,
        num_rows="dynamic" if editable else "fixed",
        hide_index=True,
        disabled=["Row", "Name"] if editable else True,
        column_config={"Row": st.column_config.TextColumn(counter, width="small"), **headings},
        width=min(150 * len(table.columns) + 10, 1100),
        placeholder="",
        # Streamlit keeps the callback of every editor that there ever was, so it holds no table.
        on_change=partial(_apply, session),
        alt="The coordinates of the points",
    )
    if fault := st.session_state.pop("table_fault", None):
        say(fault, "warning")
    if editable:
        st.caption(
            "Type or paste over any number. Add a point in the last row; select a row to delete it."
        )
    else:
        st.caption(f"Read-only. It shows {shown:,} of {counted(len(data), 'row')}.")


def _apply(session: Session) -> None:
    editing: _Editing = st.session_state.editing
    changes, session.notices = st.session_state[editing.key], []
    try:
        rows = _edited_rows(editing.opened, changes)
    except ValueError as error:
        session.notices = [str(error)]
    else:
        now = {row: index for index, row in enumerate(editing.rows)}
        values, origins = list(rows.values()), [now.get(row) for row in rows]
        if not np.array_equal(np.array(values, dtype=float), editing.result.values, equal_nan=True):
            session.do(actions.set_rows, values=values, origins=origins)
        editing.result, editing.rows = session.workspace.data, list(rows)
    # Open it anew where it no longer shows the truth. The message goes where the student looks.
    if session.notices or changes["deleted_rows"]:
        st.session_state.table_fault, session.notices = " ".join(session.notices), []
        del st.session_state.editing


def _edited_rows(opened: Dataset, changes: Mapping[str, Any]) -> dict[int, list[float]]:
    def row_of(old: list[float], cells: Mapping[str, str | None]) -> list[float]:
        typed = {int(key): text for key, text in cells.items() if key.isdecimal()}
        new = {
            c: read_number(text) if text and text.strip() else np.nan for c, text in typed.items()
        }
        return [new.get(column, value) for column, value in enumerate(old)]

    rows = dict(enumerate(opened.values.tolist()))
    for index, cells in changes["edited_rows"].items():
        rows[index] = row_of(rows[index], cells)  # a cleared cell is a missing value
    for index in changes["deleted_rows"]:
        del rows[index]
    for index, cells in enumerate(changes["added_rows"], len(opened)):
        row = row_of([np.nan] * len(opened.columns), cells)
        if not np.isnan(row).any():  # a new row counts once it is filled in
            rows[index] = row
    return rows
