"""What a student can do in this lab."""

from typing import Literal

from pydantic import NonNegativeInt

from clusterlab.labs.first_hub.settings import FirstHubSettings
from clusterlab.live.session import Session
from clusterlab.state import actions as shared
from clusterlab.state.space import Space
from clusterlab.state.workspace import Workspace

Current = Workspace[FirstHubSettings]


def light_start(workspace: Current, move: Literal["next", "back"]) -> Current:
    start = (workspace.settings.start or 1) + (1 if move == "next" else -1)
    return workspace.but(start=min(start, len(Space.of(workspace))) or None if start > 0 else None)


def step_through(session: Session, index: NonNegativeInt) -> None:
    """Open this start in the lab that steps. The other labs keep their own examples."""
    shown = session.workspace
    shared.row_of(shown, index)
    session.open_in(
        "hubs",
        lambda there: shared.change(
            shared.change(shared.borrow(there, shown), first=None), first=index + 1
        ),
    )
