"""One visitor's state on the server. Their browser holds enough to make it again."""

import logging
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from threading import RLock
from typing import Any, TypeVar

from pydantic import ValidationError

from clusterlab.jobs.waiting import Waiter
from clusterlab.live.action import Action
from clusterlab.live.lab import Lab
from clusterlab.live.message import File, Request, Unfolded
from clusterlab.state.history import History
from clusterlab.state.settings import first_fault
from clusterlab.state.workspace import Workspace
from clusterlab.state.workspaces import Workspaces

FAILED = "Something went wrong on this page. Your work is kept: try again, or open another page."

_Kept = TypeVar("_Kept")
_log = logging.getLogger(__name__)


@dataclass(eq=False)
class Session:
    labs: Mapping[str, Lab]
    common: Mapping[str, Action]  # the actions that every page has
    lab: Lab  # the page on show, or the one on which the request in hand was made
    history: History
    notices: list[str] = field(default_factory=list)
    root: str = ""  # where others find the app, with a final slash
    in_classroom: bool = False  # the server has an address for a room to join
    presenting: bool = False  # of this screen, so no shared link or saved file holds it
    unfolded: Unfolded = field(default_factory=Unfolded)
    # In a lesson: the pieces of the lab that the step needs. None is the whole lab.
    pieces: tuple[str, ...] | None = None
    moving: bool = False  # points are being dragged or sprayed
    progress: str = ""  # how far a long action has got
    going_to: str | None = None  # the page that an action has asked for
    done: int = 0  # the number of the last request carried out
    downloads: dict[int, File] = field(default_factory=dict)  # by request, until they have arrived
    unknown: list[str] = field(default_factory=list)  # the last message's actions that do not exist
    waiter: Waiter = field(default_factory=Waiter)
    lock: RLock = field(default_factory=RLock)
    _kept: dict[type, Any] = field(default_factory=dict)
    _shown: tuple[Workspaces, Lab, Workspace[Any]] | None = None  # one answer asks for it often

    @property
    def workspace(self) -> Workspace[Any]:
        now, lab = self.history.now, self.lab
        if not self._shown or self._shown[0] is not now or self._shown[1] is not lab:
            self._shown = now, lab, now.of(lab)
        return self._shown[2]

    def kept(self, kind: type[_Kept]) -> _Kept:
        """A page's own state beside its workspace, made at the first asking."""
        if kind not in self._kept:
            self._kept[kind] = kind()
        kept: _Kept = self._kept[kind]
        return kept

    def keep(self, state: object) -> None:
        self._kept[type(state)] = state

    def shows(self, control: str) -> bool:
        """Whether a control is on show: a teacher's link can hide it."""
        return control not in self.workspace.settings.hide

    def do(
        self, action: Callable[..., Workspace[Any]], gesture: str | None = None, /, **arguments: Any
    ) -> None:
        self.history = self.history.after(self.lab, action(self.workspace, **arguments), gesture)

    def open_in(
        self, address: str, action: Callable[..., Workspace[Any]], **arguments: Any
    ) -> None:
        """Apply an action to another lab's workspace, and go there."""
        if address in self.labs:  # inside a lesson it is not
            self.lab, self.going_to = self.labs[address], address
            self.do(action, **arguments)

    def receive(self, requests: Iterable[Request]) -> None:
        """Carry out each request once, however often it is sent."""
        made, self.downloads, self.unknown = self.downloads, {}, []
        earlier, self.notices = self.notices, []
        for request in requests:
            if request.number > self.done:
                # A refusal in mid-gesture must outlast the gesture's end.
                earlier = earlier if request.gesture else []
                self.done, self.moving = request.number, request.live and bool(request.gesture)
                self._attempt(request)
            elif request.number in made:
                self.downloads[request.number] = made[request.number]
        self.notices = list(dict.fromkeys(self.notices or earlier))

    def knows(self, action: str) -> bool:
        return action in self.lab.own_actions or action in self.common

    def carry_out(self, name: str, arguments: dict[str, Any], gesture: str | None = None) -> Any:
        """Raises KeyError for an unknown action, and ValueError for a refusal."""
        action = self.lab.own_actions.get(name) or self.common[name]
        if action.on_workspace:
            return self.do(action.function, gesture, **action.check(arguments))
        return action.function(self, **action.check(arguments))

    def _attempt(self, request: Request) -> None:
        """If it is refused or fails, say so and keep everything as it was."""
        name, self.lab = request.name, self.labs.get(request.page, self.lab)
        inner = self.lab.inner(self) if self.lab.inner else None
        try:
            if inner and name not in self.lab.own_actions and inner.knows(name):
                inner.carry_out(name, request.arguments, request.gesture, request.live)
            elif request.page not in self.labs or not self.knows(name):
                self.unknown.append(f"{request.page[:40]} has no action {name[:40]}")
                self.notices.append(FAILED)
            elif file := self.carry_out(name, request.arguments, request.gesture):
                self.downloads[request.number] = file
        except ValueError as error:
            self.notices.append(refusal(error))
        except Exception:
            _log.exception("The action %s failed.", request.name)
            self.notices.append(FAILED)
        finally:
            self.progress = ""


def refusal(error: ValueError) -> str:
    if isinstance(error, ValidationError):
        return f"That value cannot be used: {first_fault(error)}."
    return str(error)
