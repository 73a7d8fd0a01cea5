"""The one Workspace that follows a student from page to page, and its undo history."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from clusterlab.dataset import OWN, Dataset
from clusterlab.settings import Settings

MAX_UNDO = 200
MAX_UNDO_CELLS = 25_000_000  # so that a run of large tables cannot fill the memory


@dataclass(frozen=True)
class Workspace:
    data: Dataset
    settings: Settings = field(default_factory=Settings)
    chosen: bool = True  # False while the data is only the page's own example

    def but(self, **settings: Any) -> "Workspace":
        return replace(self, settings=self.settings.but(**settings))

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
        return self.but(**{name: Settings.model_fields[name].default for name in names})


@dataclass(frozen=True)
class _Moment:
    workspace: Workspace
    whole: bool  # a load replaced the settings too; an edit touched only the points


def _cells(moments: tuple[_Moment, ...]) -> int:
    return sum(len(m.workspace.data) * len(m.workspace.data.order) for m in moments)


@dataclass(frozen=True)
class History:
    """Undo steps through edits and loads. Settings changed since an edit stay as they are."""

    now: Workspace
    past: tuple[_Moment, ...] = ()
    future: tuple[_Moment, ...] = ()
    gesture: str | None = None  # all the edits of one drag are one undo step

    def after(self, changed: Workspace, *, loads: bool, gesture: str | None = None) -> "History":
        if changed.data == self.now.data and (not loads or changed == self.now):
            return replace(self, now=changed)
        if gesture is not None and gesture == self.gesture:
            return replace(self, now=changed)
        past = (*self.past, _Moment(self.now, loads))[-MAX_UNDO:]
        while len(past) > 1 and _cells(past) > MAX_UNDO_CELLS:
            past = past[1:]
        return History(changed, past, (), gesture)

    @property
    def displaced(self) -> Workspace | None:
        """The student's own points that a load last replaced, which Undo can bring back."""
        loads = (moment.workspace for moment in reversed(self.past) if moment.whole)
        return next((one for one in loads if one.data.edited or one.data.source == OWN), None)

    def undo(self) -> "History":
        if not self.past:
            return self
        restored, left = self._swap(self.past[-1])
        return History(restored, self.past[:-1], (*self.future, left))

    def redo(self) -> "History":
        if not self.future:
            return self
        restored, left = self._swap(self.future[-1])
        return History(restored, (*self.past, left), self.future[:-1])

    def _swap(self, moment: _Moment) -> tuple[Workspace, _Moment]:
        restored = moment.workspace
        if not moment.whole:
            # Points are known by their numbers, so where those change, what names them goes back.
            before, after = restored.data.values, self.now.data.values
            renumbered = before.shape != after.shape or bool(np.isnan(before + after).any())
            named = {"first", "step", "phase", "columns", "sample", "sample_seed", "guess", "point"}
            run = restored.settings.model_dump(include=named if renumbered else set())
            settings = self.now.settings.but(**run, link=None, branch=None, flips=(), prediction=())
            restored = replace(restored, settings=settings)
        return restored, _Moment(self.now, moment.whole)
