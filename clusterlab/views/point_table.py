"""The editable table of coordinates."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import streamlit as st

from clusterlab import actions
from clusterlab.dataset import Dataset
from clusterlab.session import Session


@dataclass
class _Editing:
    """The editor reports changes against the table that it opened with.

    Opening it anew at each edit would lose the student's place, so that happens only when the
    points change elsewhere.
    """

    key: str
    opened: Dataset
    result: Dataset


def point_table(session: Session) -> None:
    editing: _Editing | None = st.session_state.get("editing")
    data = session.workspace.data
    if editing is None or editing.result != data or editing.key not in st.session_state:
        st.session_state.editors = st.session_state.get("editors", 0) + 1
        editing = _Editing(f"points-{st.session_state.editors}", data, data)
        st.session_state.editing = editing

    opened = editing.opened
    table = pd.DataFrame(opened.values, columns=[str(i) for i in range(len(opened.columns))])
    table.insert(0, "point", pd.Series(range(1, len(table) + 1), dtype="Int64"))
    headings = {
        str(i): st.column_config.NumberColumn(name, format="plain")
        for i, name in enumerate(opened.columns)
    }
    st.caption(
        "Type or paste over any number. Add a point in the last row; select a row to delete it."
    )
    st.data_editor(
        table,
        key=editing.key,
        num_rows="dynamic",
        hide_index=True,
        disabled=["point"],
        column_config={"point": st.column_config.NumberColumn("Point", width="small"), **headings},
        width=min(160 + 150 * len(opened.columns), 1100),
        placeholder="",
        on_change=lambda: _apply(session, editing),
        alt="The coordinates of the points",
    )


def _apply(session: Session, editing: _Editing) -> None:
    changes, opened = st.session_state[editing.key], editing.opened
    columns = [str(index) for index in range(len(opened.columns))]
    rows: dict[int, list[float | None]] = dict(enumerate(opened.values.tolist()))
    for index, cells in changes["edited_rows"].items():
        rows[int(index)] = [
            cells.get(c, old) for c, old in zip(columns, rows[int(index)], strict=True)
        ]
    for index in changes["deleted_rows"]:
        del rows[index]
    if any(None in row for row in rows.values()):
        session.notices = [
            "A coordinate cannot be blank, so it was put back. "
            "To remove a point, select its row and delete that."
        ]
        del st.session_state.editing
        return

    # A new row counts once all its cells are filled in.
    added = [[cells.get(column) for column in columns] for cells in changes["added_rows"]]
    complete = [row for row in added if None not in row]
    values = np.array([*rows.values(), *complete], dtype=np.float64)
    origins = [*rows, *[None] * len(complete)]
    session.do(actions.set_rows, values=values, origins=origins)
    editing.result = session.workspace.data
    # With more or fewer points, the editor's row numbers are no longer the workspace's.
    if session.notices or complete or changes["deleted_rows"]:
        del st.session_state.editing
