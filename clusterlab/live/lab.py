"""The one value that each page exports. The rest of the app knows a page only through it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, Protocol

import pandas as pd

from clusterlab.live.action import Action, checked
from clusterlab.live.fields import Control
from clusterlab.state import link
from clusterlab.state.workspaces import Home

if TYPE_CHECKING:
    from clusterlab.live.session import Session

Group = Literal["Learn", "Labs", "Practice", "Teach"]
Press = Literal["next", "back", "next_fine", "back_fine"]  # the fine ones are ↓ and ↑


@dataclass(frozen=True)
class Call:
    """An action with its arguments, for the browser to send."""

    action: str
    arguments: Mapping[str, Any] = field(default_factory=dict)


def by_moves(action: str, **moves: str) -> dict[Any, Call]:
    """A clicker for an action that takes a `move`."""
    every = {"next": "next", "back": "back"} | moves
    return {press: Call(action, {"move": move}) for press, move in every.items()}


@dataclass(frozen=True)
class Listing:
    """One of the tables that are folded away under a lab."""

    caption: str
    frame: pd.DataFrame
    # For the table of points: how many of its last columns are coordinates, to be typed over.
    coordinates: int = 0
    editable: bool = False


@dataclass(frozen=True)
class Download:
    group: str
    label: str
    file_name: str
    make: Callable[[], bytes | str] | None  # None for a picture, which the browser saves itself
    caption: str = ""  # under a picture


class Inner(Protocol):
    """A lab inside a page, such as a lesson's. It takes the actions that the page does not have."""

    def knows(self, action: str) -> bool: ...

    def carry_out(
        self, name: str, arguments: dict[str, Any], gesture: str | None, live: bool
    ) -> None: ...


@dataclass(frozen=True)
class Sharing:
    """What Share offers on a page that has no workspace to share."""

    query: str
    about: str


@dataclass(frozen=True, eq=False, kw_only=True)
class Lab(Home):
    """Its folder holds `view.js`, whose default export draws the scenes."""

    folder: str  # its package
    title: str
    about: str  # the point that it makes
    group: Group | None = "Labs"  # None for the front page
    scene: Callable[[Session], object]
    actions: Sequence[Callable[..., Any]] = ()  # beside those that every page has
    controls: Sequence[Callable[[Session], Iterable[Control]]] = ()
    # Each raises ValueError, with a sentence, while it has nothing to show.
    tables: Mapping[str, Callable[[Session], Sequence[Listing]]] = field(default_factory=dict)
    downloads: Callable[[Session], Sequence[Download]] | None = lambda _: ()
    clicker: Mapping[Press, Call] | None = None  # a page without one cannot be presented
    presented: tuple[str, ...] = ("method", "standardize", "predict")  # the controls that stay
    shows_data: bool = True  # if not, its links leave the data out

    inner: Callable[[Session], Inner | None] | None = None

    # For a page whose address says something else than a workspace.
    arrive: Callable[[Session, str], None] | None = None
    query: Callable[[Session], str] | None = None
    share: Callable[[Session], Sharing | None] | None = None

    @property
    def path(self) -> str:
        return "" if self.address == "start" else self.address

    @property
    def view(self) -> str:
        """Its module's address among the app's files."""
        return f"{self.folder.removeprefix('clusterlab.').replace('.', '/')}/view.js"

    @cached_property
    def own_actions(self) -> dict[str, Action]:
        return checked(self.actions)

    def query_of(self, session: Session) -> str:
        if self.query:
            return self.query(session)
        if self.shows_data:
            return link.write(session.workspace)
        settings = session.workspace.settings
        return link.write_settings(settings.without(*settings.reading))
