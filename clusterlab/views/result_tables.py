"""The engine's results as tables, in tabs that cost nothing until they are opened."""

from collections.abc import Callable, Mapping

import numpy as np
import pandas as pd
import streamlit as st

from clusterlab.hub_run import HubRun, to_each_hub
from clusterlab.session import Session
from clusterlab.tree_run import Cut, NoTree


def table_tabs(session: Session, key: str, tabs: Mapping[str, Callable[[Session], None]]) -> None:
    with st.expander(
        f"**Tables:** {' · '.join(tabs)}", key=f"{key}-tables", on_change="rerun"
    ) as tables:
        if not tables.open:
            return
        for tab, show in zip(
            st.tabs(list(tabs), key=f"{key}-tab", on_change="rerun"), tabs.values(), strict=True
        ):
            if tab.open:
                with tab:
                    try:
                        show(session)
                    except NoTree:
                        st.caption("There is no tree yet.")


def hub_distances(session: Session) -> None:
    run = HubRun.of(session.workspace)
    steps = run.settled(run.position)
    if not steps:
        st.caption("Pick a first hub to see the distances.")
        return
    headings = [f"To hub {len(step.hubs)} (point {step.new_hub + 1})" for step in steps]
    table = pd.DataFrame(to_each_hub(steps), columns=headings)
    table.insert(0, "Own hub", steps[-1].labels)
    _show(table, "Point", 1, "Each point's distance to each hub.")


def linkage_table(session: Session) -> None:
    Z = Cut.of(session.workspace).run.Z
    table = pd.DataFrame(
        {"Node": Z[:, 0].astype(int), "and node": Z[:, 1].astype(int), "Height": Z[:, 2]}
    )
    m = len(Z) + 1
    _show(table, "Link", m + 1, f"One row for each merge, in order. Nodes 1 to {m} are the points.")


def inconsistency_table(session: Session) -> None:
    cut = Cut.of(session.workspace)
    table = pd.DataFrame(cut.inconsistency, columns=["Mean", "Deviation", "Count", "Coefficient"])
    caption = (
        f"Over each link's height and those of the links below it, to depth {cut.settings.depth}."
    )
    _show(table.astype({"Count": int}), "Link", len(table) + 2, caption)


def cluster_table(session: Session) -> None:
    table = pd.DataFrame({"Cluster": Cut.of(session.workspace).labels})
    if classes := session.workspace.data.classes:
        table["Known class"] = classes
    _show(table, "Point", 1, "Each point's cluster, numbered as MATLAB's cluster numbers them.")


def _show(table: pd.DataFrame, counter: str, start: int, caption: str) -> None:
    formats = {
        str(name): st.column_config.NumberColumn(
            format="%.4f" if values.abs().max() >= 0.1 else "%.4g"
        )
        for name, values in table.select_dtypes("float").items()
    }
    table.insert(0, counter, np.arange(start, start + len(table)))
    st.caption(caption)
    st.dataframe(table, hide_index=True, column_config=formats, width="content", alt=caption)
