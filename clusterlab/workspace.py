"""The one Workspace that follows a student from page to page, and its undo history."""

from dataclasses import dataclass, field, replace
from typing import Any

from clusterlab.dataset import Dataset
from clusterlab.settings import Settings

MAX_UNDO = 200


@dataclass(frozen=True)
class Workspace:
    data: Dataset
    settings: Settings = field(default_factory=Settings)
    chosen: bool = True  # False while the data is only the page's own example

    def but(self, **settings: Any) -> "Workspace":
        return replace(self, settings=self.settings.but(**settings))

    def misfits(self) -> list[str]:
        """The settings that name a point, column or link which the data does not have."""
        settings, (points, columns) = self.settings, self.data.values.shape
        axes = settings.axes if isinstance(settings.axes, tuple) else ()
        links = range(points + 1, 2 * points)
        fits = {
            "first": (settings.first or 0) <= points,
            "columns": max(settings.columns, default=0) <= columns,
            "axes": max(axes, default=0) <= columns,
            "link": settings.link is None or settings.link in links,
            "branch": settings.branch is None or settings.branch in links,
        }
        return [name for name, fit in fits.items() if not fit]

    def without(self, *names: str) -> "Workspace":
        """Put these settings back to their defaults."""
        return self.but(**{name: Settings.model_fields[name].default for name in names})


@dataclass(frozen=True)
class _Moment:
    workspace: Workspace
    whole: bool  # a load replaced the settings too; an edit touched only the points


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
        return History(changed, (*self.past, _Moment(self.now, loads))[-MAX_UNDO:], (), gesture)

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
            # The first hub is known by its number, so it goes back with the points.
            renumbered = len(restored.data) != len(self.now.data)
            run = restored.settings.model_dump(
                include={"first", "step", "phase"} if renumbered else set()
            )
            settings = self.now.settings.but(**run, link=None, branch=None)
            restored = replace(restored, settings=settings)
        return restored, _Moment(self.now, moment.whole)
