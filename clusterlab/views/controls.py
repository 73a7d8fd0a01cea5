"""The Streamlit widgets above a live view. Each shows the workspace and calls one action."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from clustering import is_distance_table
from clusterlab import actions
from clusterlab.catalogue import CATALOGUE
from clusterlab.lessons.matlab_examples import EXAMPLES
from clusterlab.session import Session
from clusterlab.space import Space
from clusterlab.views.board import drawn_columns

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


def control_row() -> Any:
    return st.container(horizontal=True, vertical_alignment="bottom", key="controls")


def _bound(key: str, value: object, on_change: Callable[[Any], None]) -> dict[str, Any]:
    """The arguments that make a widget show `value` and report the student's changes."""
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return {"key": key, "on_change": lambda: on_change(st.session_state[key])}


def _setting(session: Session, name: str) -> dict[str, Any]:
    value = getattr(session.workspace.settings, name)
    return _bound(name, value, lambda new: session.do(actions.change, **{name: new}))


def _choice(label: str, titles: Mapping[Any, str], width: int, **options: Any) -> None:
    st.selectbox(label, list(titles), format_func=titles.__getitem__, width=width, **options)


def data_picker(session: Session) -> None:
    data = session.workspace.data
    titles = {"edited": "Your points"} if data.edited else {}
    titles |= {name: entry.title for name, entry in CATALOGUE.items()}
    showing = "edited" if data.edited else data.source
    load = _bound("data", showing, lambda name: session.do(actions.load_data, name=name))
    _choice("Data", titles, 200, filter_mode=None, **load)


def first_hub_picker(session: Session) -> None:
    def pick(number: int | None) -> None:
        session.do(actions.pick_first_hub, index=number and number - 1)

    titles = {number: f"Point {number}" for number in range(1, len(session.workspace.data) + 1)}
    bound = _bound("first", session.workspace.settings.first, pick)
    _choice("First hub", titles, 150, index=None, placeholder="Not picked", **bound)


def standardize_switch(session: Session) -> None:
    st.toggle(
        "Standardize",
        help="Subtract each column's mean and divide by its standard deviation, "
        "so that every column counts equally.",
        **_setting(session, "standardize"),
    )


def column_picker(session: Session) -> None:
    """Choose the columns to cluster on and to draw, where there is a choice."""
    data, settings = session.workspace.data, session.workspace.settings
    if len(data.columns) <= 2:
        return
    space = Space.of(session.workspace)
    names = dict(enumerate(data.columns, 1))
    chosen = [column + 1 for column in space.columns]

    def change(**changes: object) -> None:
        session.do(actions.change, **changes)

    with st.popover(f"Columns: {len(chosen)} of {len(names)}"):
        bound = _bound("columns", chosen, lambda new: change(columns=tuple(sorted(new))))
        st.multiselect("Cluster on", list(names), format_func=names.__getitem__, **bound)
        if len(chosen) <= 2:
            return
        on_components = settings.axes == "pca"
        bound = _bound("pca", on_components, lambda on: change(axes="pca" if on else None))
        st.toggle("Draw on two principal components", **bound)
        if not on_components:
            x, y = (column + 1 for column in drawn_columns(space, settings))
            titles = {number: names[number] for number in chosen}
            _choice(
                "Across",
                titles,
                300,
                **_bound("x", x, lambda n: change(axes=(n, x if n == y else y))),
            )
            _choice(
                "Up", titles, 300, **_bound("y", y, lambda n: change(axes=(y if n == x else x, n)))
            )


def tree_pickers(session: Session) -> None:
    workspace = session.workspace
    _choice("Method", METHOD_TITLES, 200, filter_mode=None, **_setting(session, "method"))
    if is_distance_table(workspace.data.values):
        st.toggle("Read the table as distances", **_setting(session, "distances"))
        if workspace.settings.distances:
            return
    _choice("Metric", METRIC_TITLES, 180, filter_mode=None, **_setting(session, "metric"))
    if workspace.settings.metric == "minkowski":
        st.number_input(
            "Power p", 0.1, 10.0, step=0.5, width=80, format="%g", **_setting(session, "p")
        )
    standardize_switch(session)
    column_picker(session)


def matlab_examples(session: Session) -> None:
    st.space("stretch")
    with st.container(
        horizontal=True, vertical_alignment="center", gap="xsmall", width="content", key="examples"
    ):
        st.caption("MATLAB", width="content")
        for number, example in enumerate(EXAMPLES, 1):
            st.button(
                f"Example {number}",
                help=f"From MATLAB's documentation: {example.title}.",
                on_click=session.do,
                args=(actions.load_example,),
                kwargs={"number": number},
                size="small",
            )
