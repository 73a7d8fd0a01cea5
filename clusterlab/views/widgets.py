"""Binding Streamlit's widgets to the workspace, which stays the only holder of state."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from clusterlab.live.session import Session
from clusterlab.state import actions


def bound(key: str, value: object, on_change: Callable[[Any], None]) -> dict[str, Any]:
    """The arguments that make a widget show `value` and report the student's changes."""
    # Even if it holds this already: on a new page the widget would otherwise draw its default.
    st.session_state[key] = value
    return {"key": key, "on_change": lambda: on_change(st.session_state[key])}


def setting(session: Session, name: str, showing: object = ...) -> dict[str, Any]:
    """Bind a widget to a setting. `showing` is its value in effect, where that differs."""
    value = getattr(session.workspace.settings, name) if showing is ... else showing
    return bound(name, value, lambda new: session.do(actions.change, **{name: new}))


def choice(label: str, titles: Mapping[Any, str], **options: Any) -> None:
    st.selectbox(label, list(titles), format_func=titles.__getitem__, **options)


def shows(session: Session, control: str) -> bool:
    """Whether a control is on show: a teacher's link can hide it."""
    return control not in session.workspace.settings.hide
