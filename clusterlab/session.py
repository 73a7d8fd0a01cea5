"""One visitor's state: the workspace with its history, and the messages from their browser."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import urlencode

import streamlit as st
from pydantic import BaseModel, ValidationError

from clusterlab import actions, link
from clusterlab.workspace import History, Workspace


class Request(BaseModel):
    """One action from the browser."""

    number: int
    name: str
    arguments: dict[str, Any] = {}
    gesture: str | None = None
    live: bool = False  # the gesture is still going on


class Message(BaseModel):
    """All the browser's requests that it has not yet seen answered. Repeats do no harm."""

    session: str
    number: int
    requests: list[Request]
    held: list[str]  # the parts of the scene that it already has


@dataclass
class Session:
    history: History
    notices: list[str] = field(default_factory=list)
    name: str = field(default_factory=lambda: secrets.token_hex(8))
    answered: int = 0  # the last message
    done: int = 0  # the last request
    held: frozenset[str] = frozenset()
    moving: bool = False  # points are being dragged or sprayed

    @property
    def workspace(self) -> Workspace:
        return self.history.now

    def do(
        self, action: Callable[..., Workspace], gesture: str | None = None, /, **arguments: Any
    ) -> None:
        """Apply an action. If it is refused, say why and keep everything as it was."""
        self.notices = []
        try:
            changed = action(self.workspace, **arguments)
            if changed.data != self.workspace.data and len(link.write(changed)) > link.MAX_LENGTH:
                raise ValueError(
                    "These points have too many digits to keep. Round them, or use fewer."
                )
        except ValidationError as error:
            self.notices = [f"That value cannot be used. {error.errors()[0]['msg']}."]
        except ValueError as error:
            self.notices = [str(error)]
        else:
            self.history = self.history.after(
                changed, loads=action in actions.LOADS, gesture=gesture
            )

    def receive(self, message: Message) -> None:
        if message.session != self.name:
            return  # meant for a session that has ended; the browser will send it again
        self.answered, self.held = message.number, frozenset(message.held)
        for request in message.requests:
            if request.number > self.done:
                self.done, self.moving = request.number, request.live and bool(request.gesture)
                self._carry_out(request)

    def _carry_out(self, request: Request) -> None:
        if request.name in ("undo", "redo"):
            self.history, self.notices = getattr(self.history, request.name)(), []
        elif request.name == "resume":  # the server restarted, and the browser has the work
            query = str(request.arguments.get("query"))
            self.history = History(actions.load_link(self.workspace, query))
        elif request.name in actions.ACTIONS:
            self.do(actions.ACTIONS[request.name], request.gesture, **request.arguments)


def open_session(example: str) -> Session:
    """The visitor's session, showing the link's data, else their own, else the page's example."""
    if "session" not in st.session_state:
        workspace, problems = link.read(urlencode(st.query_params.to_dict()), example)
        st.session_state.session = Session(History(workspace), problems)
    session: Session = st.session_state.session
    session.history = replace(session.history, now=actions.show_example(session.workspace, example))
    return session
