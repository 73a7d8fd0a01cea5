"""One visitor's state: the workspace, its history, and the requests that change them."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from threading import RLock
from typing import Any

from pydantic import BaseModel, NonNegativeInt, ValidationError
from pydantic_core import core_schema

from clusterlab.drawn import Drawn, Showing
from clusterlab.exercises import actions as desk
from clusterlab.exercises.work import Work
from clusterlab.live.message import File
from clusterlab.state import actions, link
from clusterlab.state.settings import first_fault
from clusterlab.state.workspace import History, Workspace

# It is given the session and the request's arguments. A file that it returns is downloaded.
PageAction = Callable[..., File | None]


class Listed(BaseModel):
    """A file whose bytes follow the message."""

    name: str
    size: NonNegativeInt


class Request(BaseModel):
    """One action from the browser."""

    number: int
    name: str
    arguments: dict[str, Any] = {}
    gesture: str | None = None
    live: bool = False  # the gesture is still going on
    files: list[Listed] = []


@dataclass(eq=False)
class Session:
    history: History
    notices: list[str] = field(default_factory=list)
    # The page's script and the live view's requests run on different threads.
    lock: RLock = field(default_factory=RLock)
    name: str = field(default_factory=lambda: secrets.token_urlsafe(24))  # the visitor's secret
    example: str = "eight-points"  # of the page on show
    root: str = ""  # where others find the app, with a final slash
    going_to: str | None = None  # the page that a live view asked for
    # Large inputs that are no part of the workspace, and whose files the student still has.
    at_hand: dict[str, Any] = field(default_factory=dict)
    work: Work = field(default_factory=Work)  # on the exercises
    work_advice: str = ""  # why the last change to it was refused
    revision: int = 0  # rises with every action
    done: int = 0  # the number of the last request carried out
    presenting: bool = False  # of this screen, so no shared link or saved file holds it
    drawn_from: Drawn | None = None  # at the last rerun
    showing: Showing = Showing.FRAME
    moving: bool = False  # points are being dragged or sprayed
    downloads: dict[int, File] = field(default_factory=dict)  # by request, until they have arrived

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        """An action's arguments are checked. Its session is passed as it is."""
        return core_schema.is_instance_schema(cls)

    @property
    def workspace(self) -> Workspace:
        return self.history.now

    @property
    def to_draw(self) -> Drawn:
        return Drawn(self.workspace, self.notices, self.presenting)

    @property
    def widgets_behind(self) -> bool:
        then, now = self.drawn_from, self.to_draw
        if self.going_to or then is None:
            return True
        return then.as_far_as(self.showing) != now.as_far_as(self.showing)

    def show(self, showing: Showing) -> None:
        """A widget on this page shows that much."""
        self.showing = max(self.showing, showing)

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

    def receive(self, requests: Iterable[Request], own: Mapping[str, PageAction] = {}) -> None:
        """Carry out each request once, however often it is sent."""
        made, self.downloads = self.downloads, {}
        for request in requests:
            if request.number > self.done:
                self.done, self.moving = request.number, request.live and bool(request.gesture)
                if request.name in own:
                    self._carry_out_own(own[request.name], request)
                else:
                    self._carry_out(request)
            elif request.number in made:
                self.downloads[request.number] = made[request.number]

    def _carry_out_own(self, action: PageAction, request: Request) -> None:
        self.notices = []
        try:
            if file := action(self, **request.arguments):
                self.downloads[request.number] = file
        except ValueError as error:
            self.notices = [_refusal(error)]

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


def _refusal(error: ValueError) -> str:
    if isinstance(error, ValidationError):
        return f"That value cannot be used: {first_fault(error)}."
    return str(error)
