"""The named actions: the only ways in which a Workspace changes.

The browser calls those marked `action` by name, so their arguments are checked.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Annotated, Any, Literal, TypeVar

import numpy as np
from pydantic import Field, InstanceOf, NonNegativeInt, PositiveInt, validate_call

from clusterlab import gallery
from clusterlab.dataset import MAX_EDITED, Dataset, Recipe
from clusterlab.labs.merges import run as merge_run
from clusterlab.labs.start import guesses
from clusterlab.labs.tree.matlab_examples import EXAMPLES
from clusterlab.runs import prediction as predictions
from clusterlab.runs.hub_run import HubRun
from clusterlab.runs.tree_run import Cut
from clusterlab.shell import questions
from clusterlab.state.packing import fits_in_a_tab
from clusterlab.state.settings import Settings
from clusterlab.state.space import Space, misfits
from clusterlab.state.workspace import Workspace
from clusterlab.wording import read_number

Current = InstanceOf[Workspace]
Point = list[float]

_Action = TypeVar("_Action", bound=Callable[..., Workspace])
ACTIONS: dict[str, Callable[..., Workspace]] = {}

_RUN = ("first", "step", "phase", "prediction", "hub_choices")
_SELECTION = ("link", "branch", "flips", "prediction")
# The choices that do not depend on the data, and so outlast it.
_LASTING = {
    "standardize",
    "snap",
    "method",
    "criterion",
    "depth",
    "maxclust",
    "predict",
    "hide",
}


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
    values[_row_of(workspace, index), workspace.columns] = point
    return set_rows(workspace, values, range(len(values)))


@action
def delete_point(workspace: Current, index: NonNegativeInt) -> Workspace:
    kept = np.delete(np.arange(len(workspace.data)), _row_of(workspace, index))
    return set_rows(workspace, workspace.data.values[kept], kept.tolist())


def can_edit(data: Dataset) -> bool:
    """Edits are allowed only where they can be kept, and seen."""
    if data.awaited or len(data) > MAX_EDITED:
        return False
    # A number takes at most 25 characters, so a small table of numbers needs no measuring.
    return (not data.text and data.values.size < 50_000) or fits_in_a_tab(data)


def set_rows(workspace: Workspace, values: Any, origins: Sequence[int | None]) -> Workspace:
    """Replace the table's rows. `origins` gives each one's old index, or None if it is new."""
    data = workspace.data.with_rows(values, origins) if can_edit(workspace.data) else None
    if data is None or not can_edit(data):
        raise ValueError("This table is too large to edit here. Edit your file, and open it again.")
    # What a text column looks like can change with an edit; what it is for must not.
    roles = {"names": workspace.names, "classes": workspace.classes} if data.text else {}
    return _follow_first_hub(workspace, Workspace(data, workspace.settings).but(**roles), origins)


@action
def load_data(workspace: Current, name: str, recipe: Recipe | None = None) -> Workspace:
    if name not in gallery.ENTRIES:
        raise ValueError("There is no such data set.")
    return load_table(workspace, gallery.load(name, recipe)).but(**gallery.ENTRIES[name].settings)


def load_table(workspace: Workspace, data: Dataset) -> Workspace:
    if data.fingerprint == workspace.data.awaited:  # the file that a link was waiting for
        found = Workspace(data, workspace.settings)
        return found.without(*misfits(found))
    return Workspace(data, Settings(**workspace.settings.model_dump(include=_LASTING)))


@action
def load_example(workspace: Current, number: Annotated[int, Field(ge=1, le=3)]) -> Workspace:
    return EXAMPLES[number - 1].workspace().but(hide=workspace.settings.hide)


def load_question(workspace: Workspace, name: str) -> Workspace:
    # Not the student's own choice, so the next page still opens on its own example.
    return replace(questions.set_up(name).but(hide=workspace.settings.hide), chosen=False)


@action
def load_page_example(workspace: Current, name: str) -> Workspace:
    return replace(load_data(workspace, name).without("standardize"), chosen=False)


def load_workspace(_: Workspace, saved: Workspace) -> Workspace:
    return saved


def show_example(workspace: Workspace, name: str) -> Workspace:
    """Show a page's own example, unless the student has chosen or edited some data."""
    if workspace.chosen or workspace.data.source == name:
        return workspace
    return replace(load_data(workspace, name), chosen=False)


@action
def change(workspace: Current, **settings: Any) -> Workspace:
    """Change settings, and drop the ones that the change leaves without meaning."""
    old, result = workspace.settings, workspace.but(**settings)
    changed = {name for name, value in result.settings if value != getattr(old, name)}
    stale = set(_SELECTION) if "method" in changed else set()
    if result.columns != workspace.columns:
        changed.add("columns")
        stale |= set() if old.axes == "pca" else {"axes"}
    if changed & {"columns", "standardize", "distances", "metric", "p"}:
        stale |= {"height_cutoff", *_SELECTION}  # heights have new units
    if "attribute" in changed:
        stale.add("units")
    result = result.without(*stale - set(settings))
    result = result.without(*misfits(result))
    if changed & {"columns", "sample", "sample_seed"}:
        return _follow_first_hub(workspace, result, range(len(result.data)))
    return result


@action
def type_setting(
    workspace: Current,
    name: Literal["cutoff", "depth", "maxclust", "units", "p", "first"],
    text: str,
) -> Workspace:
    if name != "first":
        return change(workspace, **{name: read_number(text)})
    if not text.strip():
        return pick_first_hub(workspace, None)
    number, points = read_number(text), len(Space.of(workspace))
    if number not in range(1, points + 1):
        raise ValueError(f"The first hub is a point's number, from 1 to {points:,}.")
    return pick_first_hub(workspace, int(number) - 1)


@action
def pick_first_hub(workspace: Current, index: NonNegativeInt | None) -> Workspace:
    if index is None:
        return workspace.without(*_RUN)
    _row_of(workspace, index)
    return workspace.without(*_RUN).but(first=index + 1)


@action
def group_points(
    workspace: Current, members: list[NonNegativeInt], look: NonNegativeInt | None
) -> Workspace:
    points = len(Space.of(workspace))
    return workspace.but(guess=guesses.regrouped(workspace.settings.guess, points, members, look))


@action
def clear_groups(workspace: Current) -> Workspace:
    return workspace.without("guess", "revealed")


@action
def keep_data(workspace: Current) -> Workspace:
    """Take a page's example along to the next page."""
    return replace(workspace, chosen=True)


@action
def step_hubs(
    workspace: Current, move: Literal["next", "back", "next_phase", "back_phase", "reset"]
) -> Workspace:
    run = HubRun.of(workspace)
    target = run.moves(run.position).get(move)
    if target is None:
        return workspace
    moved = workspace.but(**run.settings_at(target), prediction=())
    return moved.without("hub_choices") if move == "reset" else moved


@action
def step_merges(workspace: Current, move: Literal["next", "back", "end", "reset"]) -> Workspace:
    run = merge_run.run_of(workspace)
    here = merge_run.position(run, workspace.settings)
    target = merge_run.moves(run, here).get(move, here)
    moved = workspace.but(merges="last" if target == len(run.merges) else target, prediction=())
    return moved.without("merge_choices") if move == "reset" else moved


@action
def step_cut(workspace: Current, move: Literal["next", "back"]) -> Workspace:
    name = "maxclust" if workspace.settings.criterion == "maxclust" else "cutoff"
    return workspace.but(**{name: Cut.of(workspace).next_value(finer=move == "next")})


@action
def predict_hub(workspace: Current, point: PositiveInt) -> Workspace:
    run = HubRun.of(workspace)
    hubs, phase = run.position
    if phase == "test" and not predictions.objection(predictions.hub_question(run, hubs), (point,)):
        workspace = step_hubs(workspace.but(hub_choices=run.choosing(point)), "next")
    return workspace.but(prediction=(hubs + 1, point))


@action
def predict_merge(workspace: Current, places: tuple[PositiveInt, PositiveInt]) -> Workspace:
    run = merge_run.run_of(workspace)
    done = merge_run.position(run, workspace.settings)
    pair = merge_run.pair_at(run, done, places)
    if pair and pair in run.merges[done].smallest:
        if pair != run.merges[done].pair:
            workspace = workspace.but(merge_choices=merge_run.choosing(run, done, pair))
        workspace = step_merges(workspace, "next")
    return workspace.but(prediction=(done + 1, *places))


# Undoing one of these brings back the settings as well as the points.
LOADS = {load_data, load_table, load_example, load_question, load_page_example, load_workspace}


def _row_of(workspace: Workspace, index: int) -> int:
    rows = Space.of(workspace).rows
    if index >= len(rows):
        raise ValueError(f"Point {index + 1} is no longer on the board.")
    return int(rows[index])


def _follow_first_hub(old: Workspace, new: Workspace, origins: Sequence[int | None]) -> Workspace:
    """Keep the student's hubs on the same rows, although the points may have new numbers."""
    new = new.without(*_SELECTION, *misfits(new.without(*_RUN)))
    new = new if new.settings.guess else new.without("revealed")
    if old.data.awaited:
        return new.without(*_RUN)
    before, after = Space.of(old).rows.tolist(), [origins[row] for row in Space.of(new).rows]
    if before == after:
        return new
    now = {row: number for number, row in enumerate(after, 1)}
    numbers = {number: now[row] for number, row in enumerate(before, 1) if row in now}
    new = new.without("merge_choices")
    if old.settings.first not in numbers:
        return new.without(*_RUN)
    choices = takewhile(numbers.__contains__, old.settings.hub_choices)
    return new.but(first=numbers[old.settings.first], hub_choices=[numbers[n] for n in choices])
