"""What a student can do in this lab."""

from typing import Literal

from pydantic import NonNegativeInt, PositiveInt

from clusterlab.labs.hubs.prediction import objection
from clusterlab.labs.hubs.settings import HubsSettings
from clusterlab.live.session import Session
from clusterlab.runs.hub_run import HubRun
from clusterlab.state import actions as shared
from clusterlab.state.space import Space
from clusterlab.state.workspace import Workspace
from clusterlab.wording import read_number

Current = Workspace[HubsSettings]


def pick_first_hub(workspace: Current, index: NonNegativeInt | None) -> Current:
    """It starts the run again, even from the same point."""
    if index is not None:
        shared.row_of(workspace, index)
    return shared.change(
        shared.change(workspace, first=None), first=None if index is None else index + 1
    )


def type_first_hub(workspace: Current, name: Literal["first"], text: str) -> Current:
    if not text.strip():
        return pick_first_hub(workspace, None)
    number, points = read_number(text), len(Space.of(workspace))
    if number not in range(1, points + 1):
        raise ValueError(f"The first hub is a point's number, from 1 to {points:,}.")
    return pick_first_hub(workspace, int(number) - 1)


def step_hubs(
    workspace: Current, move: Literal["next", "back", "next_phase", "back_phase", "reset"]
) -> Current:
    run = HubRun.of(workspace)
    target = run.moves(run.position).get(move)
    if target is None:
        return workspace
    moved = workspace.but(**run.settings_at(target), prediction=())
    return moved.without("hub_choices") if move == "reset" else moved


def predict_hub(workspace: Current, point: PositiveInt) -> Current:
    run = HubRun.of(workspace)
    hubs, phase = run.position
    if phase == "test" and not objection(run, hubs, (point,)):
        workspace = step_hubs(workspace.but(hub_choices=run.choosing(point)), "next")
    return workspace.but(prediction=(hubs + 1, point))


def let_the_hubs_move(session: Session) -> None:
    """Open k-means with these hubs as its centres."""
    shown = session.workspace
    run = HubRun.of(shown)
    if not run.is_finished(run.position):
        raise ValueError("Finish the run first.")
    start = {"k": run.position.hubs, "first": run.first, "hub_choices": shown.settings.hub_choices}
    session.open_in(
        "k-means",
        lambda there: shared.change(
            shared.borrow(there, shown), **start, draw=None, centres=None, k_step=1
        ),
    )
