"""Finding a visitor's Session in Streamlit's state, or starting one from their link."""

from dataclasses import replace
from threading import RLock
from urllib.parse import urlencode, urlsplit

import streamlit as st

from clusterlab.drawn import Showing
from clusterlab.exercises import actions as desk
from clusterlab.live.session import Session
from clusterlab.live.sharing import app_root
from clusterlab.state import actions, link
from clusterlab.state.workspace import History


def visitor_lock() -> RLock:
    """Held while a page runs, so that all its parts show the same workspace."""
    lock: RLock = st.session_state.setdefault("lock", RLock())
    return lock


def open_session(example: str | None = None) -> Session:
    """The visitor's session, showing the link's data, else their own, else the page's example.

    A page that has no example leaves the data as it is.
    """
    if "session" not in st.session_state:
        first = example or Session.example
        workspace, problems = link.read(_query(), first)
        st.session_state.session = Session(
            History(workspace), problems, visitor_lock(), example=first
        )
        st.session_state.session.presenting = st.query_params.get("present") == "1"
    session: Session = st.session_state.session
    session.root = app_root(urlsplit(st.context.url or "").path.rpartition("/")[2])
    session.showing = Showing.FRAME
    if example and session.example != example:
        shown = actions.show_example(session.workspace, example)
        session.example, session.history = example, replace(session.history, now=shown)
        session.revision += 1
    return session


def open_work(session: Session) -> None:
    """Take up the assignment in the link, on the visitor's first arrival."""
    if "work_opened" not in st.session_state and not session.work.begun:
        try:
            session.work = desk.from_link(_query())
        except ValueError as error:
            session.notices = [f"This link could not be opened, so this is practice. {error}"]
    st.session_state.work_opened = True


def _query() -> str:
    return urlencode(st.query_params.to_dict(), safe=",")
