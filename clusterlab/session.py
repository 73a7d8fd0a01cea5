"""One visitor's state: the workspace, its history, and the requests that change them."""

import secrets
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from threading import RLock
from typing import Any
from urllib.parse import urlencode

import numpy as np
import streamlit as st
from pydantic import BaseModel, ValidationError

from clusterlab import actions
from clusterlab.codec import link
from clusterlab.dataset import Dataset
from clusterlab.exercises import desk
from clusterlab.exercises.work import Work
from clusterlab.settings import first_fault
from clusterlab.workspace import History, Workspace

# The settings that no widget shows.
_IN_LIVE_VIEWS_ONLY = {
    *("step", "phase", "merges", "flips", "prediction", "guess", "revealed", "snap"),
    *("criterion", "height_cutoff", "coefficient_cutoff", "depth", "maxclust", "link", "branch"),
    *("units", "point", "pixel_hubs", "pixel_cluster"),
}


class Request(BaseModel):
    """One action from the browser."""

    number: int
    name: str
    arguments: dict[str, Any] = {}
    gesture: str | None = None
    live: bool = False  # the gesture is still going on


@dataclass(eq=False)
class Session:
    history: History
    notices: list[str] = field(default_factory=list)
    # The page's script and the live view's requests run on different threads.
    lock: RLock = field(default_factory=RLock)
    name: str = field(default_factory=lambda: secrets.token_urlsafe(24))  # the visitor's secret
    example: str = "eight-points"  # of the page on show
    going_to: str | None = None  # the page that a live view asked for
    # Large inputs that are no part of the workspace, and whose files the student still has.
    at_hand: dict[str, Any] = field(default_factory=dict)
    work: Work = field(default_factory=Work)  # on the exercises
    work_advice: str = ""  # why the last change to it was refused
    revision: int = 0  # rises with every action
    done: int = 0  # the number of the last request carried out
    presenting: bool = False  # of this screen, so no shared link or saved file holds it
    drawn_from: tuple[Workspace, list[str], bool] | None = None
    shows_results: bool = False  # a table or a menu is open, and follows every setting
    moving: bool = False  # points are being dragged or sprayed

    @property
    def workspace(self) -> Workspace:
        return self.history.now

    def note_widgets(self) -> None:
        """Remember what the page's widgets have just been drawn from."""
        self.drawn_from = self.workspace, self.notices, self.presenting

    @property
    def widgets_behind(self) -> bool:
        """Whether the page needs a rerun, which costs the server more than most scenes do."""
        if self.going_to or self.drawn_from is None:
            return True
        (then, *frame), now = self.drawn_from, self.workspace
        changed = {name for name, value in now.settings if value != getattr(then.settings, name)}
        unseen = set() if self.shows_results else _IN_LIVE_VIEWS_ONLY
        reframed = frame != [self.notices, self.presenting]
        same = then.data == now.data or (
            not self.shows_results and _only_moved(then.data, now.data)
        )
        return reframed or not same or bool(changed - unseen)

    def do(
        self, action: Callable[..., Workspace], gesture: str | None = None, /, **arguments: Any
    ) -> None:
        """Apply an action. If it is refused, say why and keep everything as it was."""
        with self.lock:
            self.revision += 1
            try:
                changed = action(self.workspace, **arguments)
            except ValueError as error:
                self.notices = [_refusal(error)]
            else:
                loads = action in actions.LOADS
                self.history = self.history.after(changed, loads=loads, gesture=gesture)
                # A refusal in mid-gesture must outlast the gesture's end.
                self.notices = self.notices if gesture else []

    def receive(self, requests: Iterable[Request]) -> None:
        """Carry out each request once, however often it is sent."""
        for request in requests:
            if request.number > self.done:
                self.done, self.moving = request.number, request.live and bool(request.gesture)
                self._carry_out(request)

    def _carry_out(self, request: Request) -> None:
        if request.name == "undo":
            self.undo()
        elif request.name == "redo":
            self._become(self.history.redo())
        elif request.name == "go":
            self.going_to = str(request.arguments.get("page"))
            self.revision += 1
        elif request.name == "present":
            self.present(bool(request.arguments.get("on")))
        elif request.name == "resume":
            self._resume(**request.arguments)
        elif request.name in actions.ACTIONS:
            self.do(actions.ACTIONS[request.name], request.gesture, **request.arguments)
        elif request.name in desk.ACTIONS:
            self._work_on(desk.ACTIONS[request.name], request.arguments)

    def _work_on(self, action: Callable[..., Work], arguments: dict[str, Any]) -> None:
        # The revision stays: no widget shows this work, so none needs a rerun.
        try:
            self.work, self.work_advice = action(self.work, **arguments), ""
        except ValueError as error:
            self.work_advice = _refusal(error)

    def present(self, on: bool) -> None:
        self.presenting = on
        self.revision += 1

    def undo(self) -> None:
        self._become(self.history.undo())

    def _resume(
        self,
        query: str,
        table: str | None = None,
        earlier_query: str | None = None,
        earlier_table: str | None = None,
    ) -> None:
        """Take the work that the browser has kept through a refresh or a restart."""
        workspace, problems = link.read(query, self.example, table)
        history = History(workspace)
        if earlier_query:
            earlier = link.read(earlier_query, self.example, earlier_table)[0]
            history = History(earlier).after(workspace, loads=True)
        self._become(history, problems)

    def _become(self, history: History, notices: Iterable[str] = ()) -> None:
        with self.lock:
            self.history, self.notices = history, list(notices)
            self.revision += 1


def _only_moved(then: Dataset, now: Dataset) -> bool:
    """Whether the points of a board have new places, and nothing else about it is new."""
    outlines = [
        (data.source, data.title, data.edited, data.text, data.columns, len(data))
        for data in (then, now)
        if len(data.columns) <= 2 and not np.isnan(data.values).any()
    ]
    return now.edited and len(outlines) == 2 and outlines[0] == outlines[1]


def _refusal(error: ValueError) -> str:
    if isinstance(error, ValidationError):
        return f"That value cannot be used: {first_fault(error)}."
    return str(error)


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
    session.shows_results = False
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
