"""The named actions: the only ways in which a Workspace changes.

The browser calls them by name, so `action` checks their arguments.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal, TypeVar

import numpy as np
from pydantic import Field, InstanceOf, NonNegativeInt, validate_call

from clusterlab import catalogue, hub_run, link
from clusterlab.lessons.matlab_examples import EXAMPLES
from clusterlab.settings import Settings
from clusterlab.workspace import Workspace

Current = InstanceOf[Workspace]
Point = list[float]

_Action = TypeVar("_Action", bound=Callable[..., Workspace])
ACTIONS: dict[str, Callable[..., Workspace]] = {}


def action(function: _Action) -> _Action:
    checked = ACTIONS[function.__name__] = validate_call(function)
    return checked


@action
def add_points(workspace: Current, points: list[Point]) -> Workspace:
    rows = workspace.data.values.tolist()
    return set_rows(workspace, rows + points, [*range(len(rows)), *[None] * len(points)])


@action
def move_point(workspace: Current, index: NonNegativeInt, point: Point) -> Workspace:
    values = workspace.data.values.copy()
    values[_existing(workspace, index)] = point
    return set_rows(workspace, values, range(len(values)))


@action
def delete_point(workspace: Current, index: NonNegativeInt) -> Workspace:
    kept = np.delete(np.arange(len(workspace.data)), _existing(workspace, index))
    return set_rows(workspace, workspace.data.values[kept], kept.tolist())


def set_rows(workspace: Workspace, values: Any, origins: Sequence[int | None]) -> Workspace:
    """Replace the points. `origins` gives each one's old index, or None if it is new."""
    edited = Workspace(workspace.data.with_rows(values, origins), workspace.settings)
    first = workspace.settings.first
    if first is not None and first - 1 in origins:
        return edited.but(first=origins.index(first - 1) + 1, link=None, branch=None)
    return edited.without("first", "step", "phase", "link", "branch")


@action
def load_data(workspace: Current, name: str) -> Workspace:
    """Open a built-in data set, keeping the choices that do not depend on the data."""
    if name not in catalogue.CATALOGUE:
        raise ValueError("There is no such data set.")
    kept = {"standardize", "snap", "method", "metric", "p", "criterion", "depth", "maxclust"}
    return Workspace(catalogue.load(name), Settings(**workspace.settings.model_dump(include=kept)))


@action
def load_example(workspace: Current, number: Annotated[int, Field(ge=1, le=3)]) -> Workspace:
    return EXAMPLES[number - 1].workspace()


def load_link(workspace: Workspace, query: str) -> Workspace:
    return link.read(query, workspace.data.source)[0]


def show_example(workspace: Workspace, name: str) -> Workspace:
    """Show a page's own example, unless the student has chosen or edited some data."""
    if workspace.chosen or workspace.data.source == name:
        return workspace
    return replace(load_data(workspace, name), chosen=False)


@action
def change(workspace: Current, **settings: Any) -> Workspace:
    """Change settings, and drop the ones that the change leaves without meaning."""
    changed = {
        name for name, value in settings.items() if getattr(workspace.settings, name, None) != value
    }
    stale: set[str] = set()
    if changed & {"columns", "standardize", "distances", "metric", "p"}:
        stale |= {"height_cutoff", "link", "branch"}  # heights have new units
    if "method" in changed:
        stale |= {"link", "branch"}
    if "columns" in changed and workspace.settings.axes != "pca":
        stale.add("axes")
    result = workspace.without(*stale).but(**settings)
    return result.without(*result.misfits())


@action
def pick_first_hub(workspace: Current, index: NonNegativeInt | None) -> Workspace:
    first = None if index is None else _existing(workspace, index) + 1
    return workspace.without("step", "phase").but(first=first)


@action
def step_hubs(
    workspace: Current, move: Literal["next", "back", "next_phase", "back_phase", "reset"]
) -> Workspace:
    run = hub_run.HubRun.of(workspace)
    target = run.moves(run.position).get(move)
    return workspace if target is None else workspace.but(**run.settings_at(target))


# Undoing one of these brings back the settings as well as the points.
LOADS = {load_data, load_example, load_link}


def _existing(workspace: Workspace, index: int) -> int:
    if index >= len(workspace.data):
        raise ValueError(f"Point {index + 1} is no longer on the board.")
    return index
