"""The board's scene: where each point is drawn, on which axes, and whether it can be dragged."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.spatial.distance import squareform

from clustering import column_statistics, map_from_distances, principal_components
from clustering.arrays import Floats
from clusterlab.dataset import MAX_MEASURED
from clusterlab.runs import board_story
from clusterlab.state.actions import can_edit
from clusterlab.state.settings import Settings
from clusterlab.state.space import Space
from clusterlab.state.workspace import Workspace

SAMPLE = 2_000


@dataclass(frozen=True)
class Axis:
    """A value is drawn at (value - shift) / scale, so that edits stay in the table's units."""

    title: str
    values: Floats
    shift: float = 0
    scale: float = 1

    @property
    def drawn(self) -> Floats:
        return (self.values - self.shift) / self.scale


@dataclass(frozen=True)
class Board:
    subject: str  # the view is fitted again when this changes
    x: Axis
    y: Axis | None  # None for a single attribute
    standardized: bool
    editable: bool
    untouched: bool  # a prepared set, which a near miss should not spoil
    advice: str  # how to edit it, when that is not by hand
    projected: bool
    names: tuple[str, ...] | None
    note: str
    sample: int | None  # the size of a sample to offer

    @property
    def places(self) -> Floats:
        """(m, 2): where each point is drawn."""
        return np.column_stack([self.x.drawn, self.y.drawn if self.y else 0 * self.x.drawn])


def board_scene(space: Space, workspace: Workspace[Settings]) -> Board:
    data, settings, share = workspace.data, workspace.settings, None
    if space.as_distances or (settings.axes == "pca" and len(space.columns) > 2 and len(space)):
        x, y, share = _projected_axes(space)
        axes = [x, y]
    else:
        places = [space.columns.index(column) for column in drawn_columns(space, settings)]
        axes = [_column_axis(space, place) for place in places]

    projected = space.as_distances or len(space.columns) > 2
    notes = [board_story.projected(space, share)] if projected and len(space) else []
    squashed = _squashed(axes, data.edited, projected) if share is None else None
    notes += [squashed] if squashed else []
    allowed = "edit" not in settings.hide and can_edit(data)
    whole = len(axes) == len(data.columns) and len(space) == space.complete
    # A stray click would spoil squashed data, but a student's own edits must never lock the board.
    editable = allowed and whole and not projected and (data.edited or not squashed)
    if editable and space.standardized:
        notes.append(board_story.SHIFTING_AXES)
    return Board(
        subject=repr(
            (
                data.source,
                data.title,
                data.recipe,
                space.columns,
                editable,
                space.needs_sample,
                [a.title for a in axes],
            )
        ),
        x=axes[0],
        y=axes[1] if len(axes) > 1 else None,
        standardized=space.standardized,
        editable=editable,
        untouched=not data.edited,
        advice="Edit these points under Tables, below."
        if allowed and "tables" not in settings.hide and not space.as_distances
        else "",
        projected=projected,
        names=space.names,
        note=" ".join(notes + board_story.constant_columns(space) + board_story.left_out(space)),
        sample=SAMPLE if space.needs_sample or len(space) > MAX_MEASURED else None,
    )


def board_would_help(space: Space) -> bool:
    """Whether adding or moving points is the cure, when there is nothing to cluster."""
    return not (space.awaited or space.needs_sample or space.incomplete.size)


def held_still(board: Board) -> Board:
    """While a student predicts, a tap that misses its point must not add another."""
    return replace(board, editable=False, advice="")


def drawn_columns(space: Space, settings: Settings) -> tuple[int, ...]:
    """The student's two columns, or else the two that vary most, as indices in the table."""
    if len(space.columns) <= 2 or not len(space):
        return space.columns[:2]
    if isinstance(settings.axes, tuple) and {n - 1 for n in settings.axes} <= set(space.columns):
        return tuple(number - 1 for number in settings.axes)
    return tuple(space.columns[index] for index in sorted(space.widest_first[:2]))


def _column_axis(space: Space, place: int) -> Axis:
    name, values = space.titles[place], space.raw[:, place]
    if not space.standardized or not len(values):
        return Axis(name, values)
    (mean,), (deviation,) = column_statistics(values[:, None])
    title = f"standardized {space.described[place].name}"  # its units have gone
    return Axis(title, values, float(mean), float(deviation or 1))


def _projected_axes(space: Space) -> tuple[Axis, Axis, float]:
    if space.as_distances:
        flat, title = map_from_distances(squareform(space.points, checks=False)), "map axis"
    else:
        flat, title = principal_components(space.points), "principal component"
    x, y = (Axis(f"{title} {index + 1}", flat.coordinates[:, index]) for index in (0, 1))
    return x, y, float(flat.shares.sum())


def narrow_and_wide(x: Axis, y: Axis) -> tuple[Axis, Axis, float]:
    """The two axes by their spread, and how many times wider the second is (0 for a line)."""
    narrow, wide = sorted((x, y), key=lambda axis: float(np.ptp(axis.drawn)))
    spread = float(np.ptp(narrow.drawn))
    return narrow, wide, float(np.ptp(wide.drawn)) / spread if spread else 0


def _squashed(axes: list[Axis], edited: bool, projected: bool) -> str | None:
    if len(axes) < 2 or len(axes[0].values) < 2:
        return None
    narrow, wide, ratio = narrow_and_wide(*axes)
    # Clicks that land almost in line are no sign that the columns' units differ. Two of more
    # columns take no clicks, so there a smaller ratio is one.
    limit = 30 if projected else 10_000 if edited and np.ptp(narrow.drawn) < 1 else 100
    return board_story.squashed(narrow.title, wide.title, ratio) if ratio >= limit else None
