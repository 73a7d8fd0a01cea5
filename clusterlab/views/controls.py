"""The Streamlit widgets above a live view. Each shows the workspace and calls one action."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from clusterlab import actions
from clusterlab.dataset import OWN
from clusterlab.gallery import ENTRIES
from clusterlab.lessons.matlab_examples import EXAMPLES
from clusterlab.lessons.wording import shortened
from clusterlab.rescaling import Rescaling
from clusterlab.session import Session
from clusterlab.space import Space
from clusterlab.views.board import drawn_columns
from clusterlab.views.widgets import bound, choice, setting, shows

_MOST_LISTED = 500  # a longer list is sent again with every rerun

METHOD_TITLES = {
    "single": "Single (nearest pair)",
    "complete": "Complete (farthest pair)",
    "average": "Average (all pairs)",
    "weighted": "Weighted average",
    "centroid": "Centroid",
    "median": "Median",
    "ward": "Ward (least spread)",
}
METRIC_TITLES = {
    "euclidean": "Euclidean",
    "squaredeuclidean": "Squared Euclidean",
    "seuclidean": "Standardized Euclidean",
    "mahalanobis": "Mahalanobis",
    "cityblock": "City block",
    "minkowski": "Minkowski",
    "chebychev": "Chebychev",
    "cosine": "Cosine",
    "correlation": "Correlation",
    "spearman": "Spearman",
    "hamming": "Hamming",
    "jaccard": "Jaccard",
}


def control_row() -> DeltaGenerator:
    return st.container(horizontal=True, vertical_alignment="bottom", key="controls")


def data_picker(session: Session) -> None:
    if not shows(session, "data"):
        return
    data = session.workspace.data
    titles = {name: entry.title for name, entry in ENTRIES.items()}
    own = data.edited or data.source == OWN or data.awaited
    if own:
        titles = {OWN: shortened(data.title, 30) if data.source == OWN else "Your points"} | titles
    load = bound(
        "data", OWN if own else data.source, lambda name: session.do(actions.load_data, name=name)
    )
    choice("Data", titles, width=200, filter_mode=None, **load)


def first_hub_picker(session: Session) -> None:
    if not shows(session, "first"):
        return

    def pick(number: int | None) -> None:
        session.do(actions.pick_first_hub, index=number and number - 1)

    space = Space.of(session.workspace)
    if len(space) > _MOST_LISTED:
        typing = bound("first-typed", session.workspace.settings.first, pick)
        st.number_input(
            "First hub", 1, len(space), None, width=160, placeholder="Not picked", **typing
        )
        return
    names = enumerate(space.names or [""] * len(space), 1)
    titles = {n: f"{n} {shortened(name, 30)}" if name else f"Point {n}" for n, name in names}
    first = session.workspace.settings.first
    picking = bound("first", first if first in titles else None, pick)
    choice("First hub", titles, width=160, index=None, placeholder="Not picked", **picking)


def standardize_switch(session: Session) -> None:
    if shows(session, "standardize"):
        st.toggle(
            "Standardize",
            help="Subtract each column's mean and divide by its standard deviation, "
            "so that every column counts equally.",
            **setting(session, "standardize"),
        )


def predict_switch(session: Session) -> None:
    why = "Say what happens next, and have it checked, before it is shown."
    st.toggle("Predict first", help=why, **setting(session, "predict"))


def cluster_on(session: Session) -> None:
    workspace = session.workspace
    headings = dict(enumerate(workspace.data.columns, 1))
    chosen = setting(session, "columns", [column + 1 for column in workspace.columns])
    st.multiselect("Cluster on", list(headings), format_func=headings.__getitem__, **chosen)


def column_picker(session: Session) -> None:
    """Choose the columns to cluster on and to draw, where there is a choice."""
    workspace, space = session.workspace, Space.of(session.workspace)
    if len(workspace.data.columns) <= 2 or not shows(session, "columns"):
        return

    def draw_on(axes: object) -> None:
        session.do(actions.change, axes=axes)

    with st.popover(
        f"Columns: {len(space.columns)} of {len(workspace.data.columns)}",
        key="column-picker",
        type="tertiary",
    ):
        cluster_on(session)
        if len(space.columns) <= 2:
            return
        on_components = workspace.settings.axes == "pca"
        switch = bound("pca", on_components, lambda on: draw_on("pca" if on else None))
        st.toggle("Draw on two principal components", **switch)
        if not on_components:
            x, y = (column + 1 for column in drawn_columns(space, workspace.settings))
            titles = {c + 1: name for c, name in zip(space.columns, space.headings, strict=True)}
            choice("Across", titles, **bound("x", x, lambda n: draw_on((n, x if n == y else y))))
            choice("Up", titles, **bound("y", y, lambda n: draw_on((y if n == x else x, n))))


def method_picker(session: Session) -> None:
    if shows(session, "method"):
        why = "How to measure the distance between two clusters."
        choice(
            "Method",
            METHOD_TITLES,
            help=why,
            width=200,
            filter_mode=None,
            **setting(session, "method"),
        )


def tree_pickers(session: Session, *, predict: bool = False) -> None:
    space = Space.of(session.workspace, takes_distances=True)
    method_picker(session)
    if predict:
        predict_switch(session)
    if space.is_square:
        st.toggle("Read the table as distances", **setting(session, "distances"))
    if space.as_distances:
        return
    standardize_switch(session)
    _metric_picker(session)
    column_picker(session)


def _metric_picker(session: Session) -> None:
    """Folded away, but its button names any metric other than the usual one."""
    metric = session.workspace.settings.metric
    if not shows(session, "metric"):
        return
    label = "Metric" if metric == "euclidean" else f"Metric: {METRIC_TITLES[metric]}"
    with st.popover(label, key="metric-picker", type="tertiary"):
        st.caption("How to measure between two points. Euclidean is the straight line.")
        choice("Metric", METRIC_TITLES, filter_mode=None, **setting(session, "metric"))
        if metric == "minkowski":
            st.number_input("Power p", 0.1, 10.0, step=0.5, format="%g", **setting(session, "p"))


def scaling_pickers(session: Session) -> None:
    rescaling = Rescaling(session.workspace)
    space = rescaling.given
    titles = {c + 1: name for c, name in zip(space.columns, space.headings, strict=True)}
    attribute = setting(session, "attribute", space.columns[rescaling.place] + 1)
    choice("Change the units of", titles, width=180, **attribute)
    method_picker(session)
    groups = setting(session, "groups", rescaling.groups)
    st.number_input("Clusters in the tree", 2, 12, width=130, **groups)


def example_offer(session: Session) -> None:
    """Where the student's data may not show a page's point, offer the data that does."""
    data = session.workspace.data
    if shows(session, "data") and (data.source != session.example or data.edited):
        load = partial(session.do, actions.load_page_example, name=session.example)
        st.button(
            "See this page's example",
            on_click=load,
            help="You can undo this on the Data page.",
        )


def data_shortcuts(session: Session, *names: str) -> None:
    """One click to the data sets that suit a page."""
    if shows(session, "data"):
        with _shortcuts("Try"):
            for name in names:
                load = partial(session.do, actions.load_data, name=name)
                st.button(ENTRIES[name].title, on_click=load, size="small")


@contextmanager
def _shortcuts(caption: str) -> Iterator[None]:
    st.space("stretch")
    with st.container(
        horizontal=True, vertical_alignment="center", gap="xsmall", width="content", key="examples"
    ):
        st.caption(caption, width="content")
        yield


def matlab_examples(session: Session) -> None:
    if not shows(session, "data"):
        return
    with _shortcuts("MATLAB"):
        for number, example in enumerate(EXAMPLES, 1):
            st.button(
                f"Example {number}",
                help=f"From MATLAB's documentation: {example.title}.",
                on_click=session.do,
                args=(actions.load_example,),
                kwargs={"number": number},
                size="small",
            )
