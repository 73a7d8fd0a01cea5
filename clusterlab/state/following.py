"""How a lab's settings follow a change, by what each declares in `lifetimes.py`."""

from collections.abc import Collection
from dataclasses import replace
from itertools import takewhile
from typing import Any

from clusterlab.state import lifetimes
from clusterlab.state.lifetimes import EDIT, NUMBERS, TABLE
from clusterlab.state.space import Space
from clusterlab.state.workspace import S, Workspace


def settled(old: Workspace[S], new: Workspace[S], given: Collection[str] = ()) -> Workspace[S]:
    """`new` without the settings that have lost their meaning. Those just `given` are spared."""
    kind = type(new.settings)
    mortal = new.settings.set_ones().keys() & lifetimes.causes(kind).keys()
    if not mortal:
        return new
    if old.data.awaited != new.data.fingerprint:  # or else the table that they were set for is here
        events = _events(old, new)
        new = new.without(*(lifetimes.ended_by(kind, events) & {*new.settings.reading}) - {*given})
        if TABLE not in events and events & {EDIT, "columns", "sample", "sample_seed"}:
            new = _renumbered(old, new, events)
        new = new.without(*lifetimes.ended_by(kind, events) - {*given})
    unfit = misfits(new)
    return new.without(*unfit, *lifetimes.ended_by(kind, {*unfit})) if unfit else new


def _events(old: Workspace[S], new: Workspace[S]) -> set[str]:
    before, after = vars(old.settings), vars(new.settings)
    events = {name for name in after if after[name] != before[name]}
    events.discard("columns")  # which can be spelled out and yet be the same
    if new.data != old.data:
        events |= {EDIT} if new.origins is not None else {EDIT, NUMBERS, TABLE}
    if new.columns != old.columns:
        events.add("columns")
    return events


def keeps_numbers(old: Workspace[S], new: Workspace[S]) -> bool:
    """Whether this is an edit after which every point still has its number."""
    if new.origins is None:
        return False
    before, after = _rows(old, new)
    return before == after[: len(before)]


def _rows(old: Workspace[S], new: Workspace[S]) -> tuple[list[int], list[Any]]:
    """The points before and after, each as its row in the old table."""
    before, after = Space.of(old).rows.tolist(), Space.of(new).rows.tolist()
    return before, after if new.origins is None else [new.origins[row] for row in after]


def _renumbered(old: Workspace[S], new: Workspace[S], events: set[str]) -> Workspace[S]:
    """Keep each named point on its row. Adds to `events` what happens on the way."""
    before, after = _rows(old, new)
    if before == after:
        return new
    events.add(NUMBERS)
    now = {row: number for number, row in enumerate(after, 1)}
    numbers = {number: now[row] for number, row in enumerate(before, 1) if row in now}
    followed: dict[str, Any] = {}
    for name, what in lifetimes.named(type(new.settings)).items():
        if what == "holders" and name not in events:
            followed[name] = tuple(numbers.get(n, 0) for n in getattr(new.settings, name))
        elif what == "point" and (value := getattr(new.settings, name)) and name not in events:
            if isinstance(value, tuple):
                followed[name] = tuple(numbers[n] for n in takewhile(numbers.__contains__, value))
            else:
                followed[name] = numbers.get(value)
                events |= set() if value in numbers else {name}
    moved = {name: to for name, to in followed.items() if to != getattr(new.settings, name)}
    return replace(new, settings=new.settings.but(**moved)) if moved else new


def misfits(workspace: Workspace[S]) -> list[str]:
    """The settings that name a column, point or link which the data does not have."""
    data, settings = workspace.data, workspace.settings
    named = [
        (name, what, value)
        for name, what in lifetimes.named(type(settings)).items()
        if (value := getattr(settings, name)) and not data.awaited
    ]
    unfit = [
        name
        for name, what, value in named
        if (what == "column" and _largest(value) > len(data.columns))
        or (what == "heading" and value not in data.order)
    ]
    for name, what, value in named:
        if what not in ("column", "heading"):
            points = len(Space.of(workspace.without(*unfit)))
            if (
                (what in ("point", "holders") and _largest(value) > points)
                or (what == "each point" and len(value) != points)
                or (what == "link" and not points < value < 2 * points)
            ):
                unfit.append(name)
    return unfit


def _largest(value: int | tuple[int, ...] | str) -> int:
    return 0 if isinstance(value, str) else max(value) if isinstance(value, tuple) else value
