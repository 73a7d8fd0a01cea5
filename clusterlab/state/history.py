"""Undo steps through edits and loads. Settings changed since an edit stay as they are."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from clusterlab.dataset import OWN
from clusterlab.state import lifetimes
from clusterlab.state.difference import Difference
from clusterlab.state.lifetimes import EDIT, NUMBERS
from clusterlab.state.workspace import Workspace
from clusterlab.state.workspaces import Home, Place, Workspaces

MAX_UNDO = 200
MAX_UNDO_CELLS = 25_000_000  # so that a run of large tables cannot fill the memory


@dataclass(frozen=True, slots=True)
class _Moment:
    """The state before a step."""

    state: Workspaces
    changed: frozenset[Home]  # the labs that the step touched
    load: bool  # it replaced a table, and did not only edit it
    # Under a later moment, an edit keeps only how its table differs from that one's.
    difference: Difference | None = None

    def restore(self, now: Workspaces) -> Workspaces:
        then = self.state
        renumbered = self.load or _renumbered(then, now)
        reading = then.reading if renumbered else now.reading
        places = dict(now.places)
        for home, place in now.places.items():
            if home in self.changed or (place.example is None and then.yours != now.yours):
                before = then.places[home]
                other = self.load or then.of(home).data.source != now.of(home).data.source
                places[home] = before if other else _unedited(before, place, renumbered)
            if places[home].example is None:
                places[home] = Place(places[home].settings.model_copy(update=reading), None)
        return Workspaces(places, then.yours, reading)


def _renumbered(then: Workspaces, now: Workspaces) -> bool:
    if then.yours is None or now.yours is None:
        return True
    before, after = then.yours.values, now.yours.values
    return before.shape != after.shape or bool(np.isnan(before + after).any())


def _unedited(then: Place, now: Place, renumbered: bool) -> Place:
    """Points are known by their numbers, so where those go back, what names them does too."""
    kind = type(now.settings)
    naming = {name for name, what in lifetimes.named(kind).items() if what in ("point", "holders")}
    back = naming | lifetimes.ended_by(kind, {NUMBERS, *naming}) if renumbered else set()
    settings = now.settings.model_copy(update={name: getattr(then.settings, name) for name in back})
    return Place(settings.without(*lifetimes.ended_by(kind, {EDIT})), then.example)


_Stack = tuple[_Moment, ...]


def _pushed(stack: _Stack, moment: _Moment) -> _Stack:
    if stack and not (top := stack[-1]).load:
        under, over = top.state.yours, moment.state.yours
        if under is not None and over is not None and (difference := Difference.of(under, over)):
            covered = replace(top, state=replace(top.state, yours=None), difference=difference)
            stack = (*stack[:-1], covered)
    return (*stack, moment)


def _popped(stack: _Stack) -> tuple[_Moment, _Stack]:
    moment, rest = stack[-1], stack[:-1]
    if rest and (top := rest[-1]).difference and (over := moment.state.yours) is not None:
        state = replace(top.state, yours=top.difference.restore(over))
        rest = (*rest[:-1], replace(top, state=state, difference=None))
    return moment, rest


def _cells(stack: _Stack) -> int:
    tables = (one.difference.middle if one.difference else one.state.yours for one in stack)
    return sum({id(table): table.size for table in tables if table is not None}.values())


@dataclass(frozen=True)
class History:
    now: Workspaces
    past: _Stack = ()
    future: _Stack = ()
    gesture: str | None = None  # all the edits of one drag are one undo step

    def after(self, home: Home, changed: Workspace[Any], gesture: str | None = None) -> "History":
        old, state = self.now.of(home), self.now.after(home, changed)
        if state == self.now or (changed.data == old.data and not changed.loaded):
            return replace(self, now=state)
        if gesture is not None and gesture == self.gesture:
            return replace(self, now=state)
        displaces = not old.chosen and self.now.yours is not None
        return replace(self.step_to(state, load=changed.loaded or displaces), gesture=gesture)

    def step_to(self, state: Workspaces, *, load: bool = True) -> "History":
        now = self.now
        changed = frozenset(h for h, place in state.places.items() if place != now.places[h])
        past = _pushed(self.past, _Moment(now, changed, load))[-MAX_UNDO:]
        while len(past) > 1 and _cells(past) > MAX_UNDO_CELLS:
            past = past[1:]
        return History(state, past)

    @property
    def displaced(self) -> Workspaces | None:
        """The student's own points that a load last replaced, which Undo can bring back."""
        for moment in reversed(self.past):
            data = moment.state.yours if moment.load else None
            if data is not None and (data.edited or data.source == OWN) and data != self.now.yours:
                return moment.state
        return None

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

    def _step(self, ahead: _Stack, behind: _Stack) -> tuple[Workspaces, _Stack, _Stack]:
        moment, ahead = _popped(ahead)
        return moment.restore(self.now), ahead, _pushed(behind, replace(moment, state=self.now))
