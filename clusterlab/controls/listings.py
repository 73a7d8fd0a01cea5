"""The engine's results as tables, in tabs that cost nothing until they are opened."""

from collections.abc import Callable, Mapping

import numpy as np
import pandas as pd
import streamlit as st

from clustering import column_statistics
from clusterlab.drawn import Showing
from clusterlab.labs.compare.comparison import NothingToCompare
from clusterlab.live.session import Session
from clusterlab.runs.hub_run import HubRun, to_each_hub
from clusterlab.runs.tree_run import Cut, NoTree
from clusterlab.state.space import Space
from clusterlab.views.point_table import point_table
from clusterlab.views.widgets import shows


def table_tabs(session: Session, key: str, tabs: Mapping[str, Callable[[Session], None]]) -> None:
    if not shows(session, "tables"):
        return
    with st.expander(
        f"**Tables:** {' · '.join(tabs)}", key=f"{key}-tables", on_change="rerun"
    ) as tables:
        if not tables.open:
            return
        for tab, show in zip(
            st.tabs(list(tabs), key=f"{key}-tab", on_change="rerun"), tabs.values(), strict=True
        ):
            if tab.open:
                session.show(Showing.POINTS if show is point_table else Showing.RESULTS)
                with tab:
                    try:
                        show(session)
                    except NoTree:
                        st.caption("There is no tree yet.")
                    except NothingToCompare:
                        st.caption("There is nothing to compare yet.")


def hub_distances(session: Session) -> None:
    run = HubRun.of(session.workspace)
    steps = run.settled(run.position)
    if not steps:
        st.caption("Pick a first hub to see the distances.")
        return
    headings = [f"To hub {len(step.hubs)} (point {step.new_hub + 1})" for step in steps]
    table = pd.DataFrame(to_each_hub(steps), columns=headings)
    table.insert(0, "Own hub", steps[-1].labels)
    show_points(table, run.space, "Each point's distance to each hub.")


def standardized_table(session: Session) -> None:
    space = Space.of(session.workspace.but(standardize=True))
    if not len(space):
        st.caption("There are no points yet.")
        return
    means, deviations = column_statistics(space.raw)
    columns = pd.DataFrame({"Column": space.headings, "Mean": means, "Deviation": deviations})
    show_table(columns, "The deviation divides by n, the number of points.")
    scores = pd.DataFrame(space.points, columns=[f"z of {name}" for name in space.headings])
    show_points(scores, space, "z = (value − mean) ÷ deviation. Standardize clusters on these.")


def linkage_table(session: Session) -> None:
    Z = Cut.of(session.workspace).run.Z
    table = pd.DataFrame(
        {"Node": Z[:, 0].astype(int), "and node": Z[:, 1].astype(int), "Height": Z[:, 2]}
    )
    m = len(Z) + 1
    _show_links(table, f"One row for each merge, in order. Nodes 1 to {m} are the points.")


def inconsistency_table(session: Session) -> None:
    cut = Cut.of(session.workspace)
    table = pd.DataFrame(cut.inconsistency, columns=["Mean", "Deviation", "Count", "Coefficient"])
    caption = (
        f"Over each link's height and those of the links below it, to depth {cut.settings.depth}."
    )
    _show_links(table.astype({"Count": int}), caption)


def cluster_table(session: Session) -> None:
    cut = Cut.of(session.workspace)
    table = pd.DataFrame({"Cluster": cut.labels})
    if cut.run.space.classes:
        table["Known class"] = cut.run.space.classes
    show_points(table, cut.run.space, "Each point's cluster, numbered as MATLAB numbers them.")


def cutoff_table(session: Session) -> None:
    cut = Cut.of(session.workspace)
    run, criterion = cut.run, cut.settings.criterion
    changes = run.peaks if criterion == "maxclust" else cut.ranges.low[run.tree.points :]
    cutoffs, links = np.unique(changes, return_counts=True)
    table = pd.DataFrame({"Cutoff above": cutoffs, "Clusters": run.tree.points - links.cumsum()})
    show_table(table[::-1], "The number of clusters at each cutoff, from the highest down.")


def show_points(table: pd.DataFrame, space: Space, caption: str) -> None:
    if space.names:
        table.insert(0, "Name", space.names)
    table.insert(0, "Point", np.arange(1, len(space) + 1))
    if len(space) == space.complete and not space.incomplete.size:
        show_table(table, caption)
        return
    # Rows that were left out for a missing value keep their places.
    rows = space.rows if len(space) < space.complete else np.union1d(space.rows, space.incomplete)
    whole = dict.fromkeys(table.select_dtypes("integer").columns, "Int64")
    table = table.astype(whole).set_axis(space.rows).reindex(rows)
    table.insert(0, "Row", table.index + 1)
    show_table(table, caption)


def _show_links(table: pd.DataFrame, caption: str) -> None:
    table.insert(0, "Link", np.arange(len(table)) + len(table) + 2)
    show_table(table, caption)


def show_table(table: pd.DataFrame, caption: str) -> None:
    formats = {
        str(name): st.column_config.NumberColumn(
            format="%.4f" if values.abs().max() >= 0.1 else "%.4g"
        )
        for name, values in table.select_dtypes("float").items()
    }
    st.caption(caption)
    st.dataframe(
        table, hide_index=True, column_config=formats, width="content", placeholder="", alt=caption
    )
