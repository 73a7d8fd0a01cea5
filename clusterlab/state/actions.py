"""The named actions that every lab shares. Each makes a changed copy of a Workspace."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from pydantic import NonNegativeInt

from clusterlab import gallery
from clusterlab.dataset import MAX_EDITED, Dataset, Recipe
from clusterlab.state.following import settled
from clusterlab.state.packing import fits_in_a_tab
from clusterlab.state.space import Space
from clusterlab.state.workspace import S, Workspace
from clusterlab.state.workspaces import as_it_is_meant
from clusterlab.wording import read_number

Point = list[float]


def change(workspace: Workspace[S], **settings: Any) -> Workspace[S]:
    """Change settings, and drop the ones that the change leaves without meaning."""
    changed = workspace.but(**settings)
    given = {name for name, value in changed.settings if value != getattr(workspace.settings, name)}
    return settled(workspace, changed, given | settings.keys())


def type_setting(workspace: Workspace[S], name: str, text: str) -> Workspace[S]:
    return change(workspace, **{name: read_number(text)})


def add_points(workspace: Workspace[S], points: list[Point]) -> Workspace[S]:
    rows = workspace.data.values.tolist()
    if any(len(point) != len(workspace.data.columns) for point in points):
        raise ValueError("That point does not fit this table's columns.")
    return set_rows(workspace, rows + points, [*range(len(rows)), *[None] * len(points)])


def move_point(workspace: Workspace[S], index: NonNegativeInt, point: Point) -> Workspace[S]:
    values = workspace.data.values.copy()
    values[row_of(workspace, index), workspace.columns] = point
    return set_rows(workspace, values, range(len(values)))


def delete_point(workspace: Workspace[S], index: NonNegativeInt) -> Workspace[S]:
    return delete_row(workspace, row_of(workspace, index))


def delete_row(workspace: Workspace[S], row: NonNegativeInt) -> Workspace[S]:
    if row >= len(workspace.data):
        raise ValueError(f"Row {row + 1} is no longer in the table.")
    kept = np.delete(np.arange(len(workspace.data)), row)
    return set_rows(workspace, workspace.data.values[kept], kept.tolist())


def type_cells(
    workspace: Workspace[S],
    row: NonNegativeInt | None,
    column: NonNegativeInt,
    texts: list[list[str]],
) -> Workspace[S]:
    """Type or paste over a block of the table, or under it. An empty cell is a missing value."""
    old, width = workspace.data.values, len(workspace.data.columns)
    row = len(old) if row is None else min(row, len(old))
    if column + max(map(len, texts), default=0) > width:
        raise ValueError(f"That does not fit: a point has {width} coordinates.")
    added = max(row + len(texts) - len(old), 0)
    values = np.vstack([old, np.full((added, width), np.nan)])
    for place, line in enumerate(texts, row):
        numbers = [read_number(text) if text.strip() else np.nan for text in line]
        values[place, column : column + len(line)] = numbers
    if np.array_equal(values, old, equal_nan=True):
        return workspace
    return set_rows(workspace, values, [*range(len(old)), *[None] * added])


def can_edit(data: Dataset) -> bool:
    """Edits are allowed only where they can be kept, and seen."""
    if data.awaited or len(data) > MAX_EDITED:
        return False
    return fits_in_a_tab(data)


def set_rows(workspace: Workspace[S], values: Any, origins: Sequence[int | None]) -> Workspace[S]:
    """Replace the table's rows. `origins` gives each one's old index, or None if it is new."""
    data = workspace.data.with_rows(values, origins) if can_edit(workspace.data) else None
    if data is None or not can_edit(data):
        raise ValueError("This table is too large to edit here. Edit your file, and open it again.")
    # What a text column looks like can change with an edit; what it is for must not.
    roles = {"names": workspace.names, "classes": workspace.classes} if data.text else {}
    edited = Workspace(data, workspace.settings.but(**roles), origins=origins)
    return settled(workspace, edited, roles)


def load_data(workspace: Workspace[S], name: str, recipe: Recipe | None = None) -> Workspace[S]:
    if name not in gallery.ENTRIES:
        raise ValueError("There is no such data set.")
    data, old = gallery.load(name, recipe), workspace.data
    if data.recipe and old.recipe and old.source == name:  # the same shapes, generated anew
        origins = range(len(data)) if len(data) == len(old) else [None] * len(data)
        return settled(workspace, Workspace(data, workspace.settings, True, True, origins))
    return as_it_is_meant(load_table(workspace, data))


def load_table(workspace: Workspace[S], data: Dataset) -> Workspace[S]:
    return settled(workspace, Workspace(data, workspace.settings, loaded=True))


def set_up(workspace: Workspace[S], name: str, /, **settings: Any) -> Workspace[S]:
    """Show an example in this lab alone. The student's data stays as it is, for the others."""
    fresh = type(workspace.settings)(hide=workspace.settings.hide)
    example = Workspace(gallery.load(name), fresh, chosen=False, loaded=True)
    return example.but(**fresh.known(settings))


def borrow(workspace: Workspace[S], lent: Workspace[Any]) -> Workspace[S]:
    """Show what another lab is showing, without making it the student's choice."""
    reading = lent.settings.reading | {"standardize": lent.settings.standardize}
    moved = replace(lent, settings=workspace.settings.model_copy(update=reading))
    moved = settled(workspace, moved, reading)
    return replace(moved, loaded=not lent.chosen)


def row_of(workspace: Workspace[S], index: int) -> int:
    rows = Space.of(workspace).rows
    if index >= len(rows):
        raise ValueError(f"Point {index + 1} is no longer on the board.")
    return int(rows[index])
