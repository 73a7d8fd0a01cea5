"""The one Workspace that follows a student from page to page, and its undo history."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from clusterlab.dataset import OWN, Dataset
from clusterlab.difference import Difference
from clusterlab.settings import Settings

MAX_UNDO = 200
MAX_UNDO_CELLS = 25_000_000  # so that a run of large tables cannot fill the memory


@dataclass(frozen=True)
class Workspace:
    data: Dataset
    settings: Settings = field(default_factory=Settings)
    chosen: bool = True  # False while the data is only the page's own example

    def but(self, **settings: Any) -> "Workspace":
        """With other settings. A choice of columns or classes never clusters the known classes."""
        changed = replace(self, settings=self.settings.but(**settings))
        if not {"columns", "classes"} & set(settings) or changed.classes not in self.data.columns:
            return changed
        known = self.data.columns.index(changed.classes)
        same = (changed.classes, changed.columns) == (self.classes, self.columns)
        if same or known not in changed.columns:
            return changed
        if changed.columns == (known,):
            raise ValueError(
                f"“{changed.classes}” cannot be the known classes and also the only column to "
                "cluster on."
            )
        others = tuple(index + 1 for index in changed.columns if index != known)
        return replace(changed, settings=changed.settings.but(columns=others))

    @property
    def names(self) -> str:
        """The heading of the column of names, or ""."""
        if self.data.awaited:
            return ""
        return self.data.likely_names if self.settings.names is None else self.settings.names

    @property
    def classes(self) -> str:
        """The heading of the column of known classes, or ""."""
        if self.data.awaited:
            return ""
        return self.data.likely_classes if self.settings.classes is None else self.settings.classes

    @property
    def columns(self) -> tuple[int, ...]:
        """The indices of the columns to cluster on."""
        every = range(len(self.data.columns))
        if self.settings.columns and not self.data.awaited:
            return tuple(index for index in every if index + 1 in self.settings.columns)
        aside = {self.names, self.classes, *self.data.identifiers}
        return tuple(i for i in every if self.data.columns[i] not in aside) or tuple(every)

    def without(self, *names: str) -> "Workspace":
        """Put these settings back to their defaults."""
        defaults = {name: Settings.model_fields[name].default for name in names}
        return replace(self, settings=self.settings.but(**defaults))


# Points are known by their numbers, so where an undo changes those, these settings go back too.
_NAMING_POINTS = (
    *("first", "step", "phase", "hub_choices", "merge_choices"),
    *("columns", "sample", "sample_seed", "guess", "point"),
)


@dataclass(frozen=True, slots=True)
class _Edit:
    """What an edit replaced. A load replaces the settings too, so its moment is a Workspace."""

    data: Dataset
    chosen: bool
    naming_points: tuple[Any, ...]

    @classmethod
    def of(cls, workspace: Workspace) -> "_Edit":
        naming = tuple(getattr(workspace.settings, name) for name in _NAMING_POINTS)
        return cls(workspace.data, workspace.chosen, naming)

    def restore(self, now: Workspace) -> Workspace:
        before, after = self.data.values, now.data.values
        renumbered = before.shape != after.shape or bool(np.isnan(before + after).any())
        run = dict(zip(_NAMING_POINTS, self.naming_points, strict=True)) if renumbered else {}
        settings = now.settings.but(**run, link=None, branch=None, flips=(), prediction=())
        return Workspace(self.data, settings, self.chosen)


@dataclass(frozen=True, slots=True)
class _CoveredEdit:
    """An edit under another moment, which keeps only how its table differs from that one's."""

    difference: Difference
    chosen: bool
    naming_points: tuple[Any, ...]


_Moment = Workspace | _Edit
_Stack = tuple[_Moment | _CoveredEdit, ...]


def _pushed(stack: _Stack, moment: _Moment) -> _Stack:
    top = stack[-1] if stack else None
    if isinstance(top, _Edit) and (difference := Difference.of(top.data, moment.data)):
        stack = (*stack[:-1], _CoveredEdit(difference, top.chosen, top.naming_points))
    return (*stack, moment)


def _popped(stack: _Stack) -> tuple[_Moment, _Stack]:
    moment, rest = stack[-1], stack[:-1]
    assert not isinstance(moment, _CoveredEdit)
    if rest and isinstance(top := rest[-1], _CoveredEdit):
        data = top.difference.restore(moment.data)
        rest = (*rest[:-1], _Edit(data, top.chosen, top.naming_points))
    return moment, rest


def _cells(stack: _Stack) -> int:
    tables = (one.difference.middle if isinstance(one, _CoveredEdit) else one.data for one in stack)
    return sum({id(table): table.size for table in tables}.values())


@dataclass(frozen=True)
class History:
    """Undo steps through edits and loads. Settings changed since an edit stay as they are."""

    now: Workspace
    past: _Stack = ()
    future: _Stack = ()
    gesture: str | None = None  # all the edits of one drag are one undo step

    def after(self, changed: Workspace, *, loads: bool, gesture: str | None = None) -> "History":
        if changed.data == self.now.data and (not loads or changed == self.now):
            return replace(self, now=changed)
        if gesture is not None and gesture == self.gesture:
            return replace(self, now=changed)
        past = _pushed(self.past, self.now if loads else _Edit.of(self.now))[-MAX_UNDO:]
        while len(past) > 1 and _cells(past) > MAX_UNDO_CELLS:
            past = past[1:]
        return History(changed, past, (), gesture)

    @property
    def displaced(self) -> Workspace | None:
        """The student's own points that a load last replaced, which Undo can bring back."""
        loads = (moment for moment in reversed(self.past) if isinstance(moment, Workspace))
        own = (one for one in loads if one.data.edited or one.data.source == OWN)
        return next((one for one in own if one.data != self.now.data), None)

    def undo(self) -> "History":
        if not self.past:
            return self
        restored, past, future = self._step(self.past, self.future)
        return History(restored, past, future)

    def redo(self) -> "History":
        if not self.future:
            return self
        restored, future, past = self._step(self.future, self.past)
        return History(restored, past, future)

    def _step(self, ahead: _Stack, behind: _Stack) -> tuple[Workspace, _Stack, _Stack]:
        moment, ahead = _popped(ahead)
        if isinstance(moment, Workspace):
            return moment, ahead, _pushed(behind, self.now)
        return moment.restore(self.now), ahead, _pushed(behind, _Edit.of(self.now))
