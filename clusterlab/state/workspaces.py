"""Whose state is it? The data that a student chose is shared, and each lab has its own settings."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from clusterlab import gallery
from clusterlab.dataset import Dataset
from clusterlab.state.following import keeps_numbers, settled
from clusterlab.state.lifetimes import EDIT, NUMBERS, ended_by
from clusterlab.state.settings import Settings
from clusterlab.state.workspace import S, Workspace


@dataclass(frozen=True, eq=False, kw_only=True)
class Home:
    """All that the state needs to know about a lab."""

    address: str
    example: str = "eight-points"
    settings: type[Settings] = Settings

    @cached_property
    def opening(self) -> Workspace[Any]:
        return Workspace(gallery.load(self.example), self.settings(), chosen=False)


@dataclass(frozen=True)
class Place:
    """Where a student left a lab."""

    settings: Settings
    example: Dataset | None  # None while the lab shows the student's data

    @cached_property
    def is_indifferent(self) -> bool:
        """Whether all its settings outlast a point's being moved or added."""
        return not self.settings.set_ones().keys() & ended_by(type(self.settings), {EDIT, NUMBERS})


@dataclass(frozen=True)
class Workspaces:
    places: Mapping[Home, Place]
    yours: Dataset | None = None  # what the student last chose or edited
    reading: Mapping[str, Any] = field(default_factory=dict)  # of that

    @classmethod
    def of_these(cls, labs: Iterable[tuple[Home, Workspace[Any]]]) -> "Workspaces":
        """Those that are `chosen` must have the same data."""
        shown = dict(labs)
        places = {home: _place(workspace) for home, workspace in shown.items()}
        chosen = next((workspace for workspace in shown.values() if workspace.chosen), None)
        return cls(places, chosen.data, chosen.settings.reading) if chosen else cls(places)

    def of(self, home: Home) -> Workspace[Any]:
        place = self.places[home]
        data = self.yours if place.example is None else place.example
        assert data is not None
        return Workspace(data, place.settings, chosen=place.example is None)

    @property
    def your_workspace(self) -> Workspace[Settings] | None:
        return None if self.yours is None else Workspace(self.yours, Settings(**self.reading))

    def after(self, home: Home, changed: Workspace[Any]) -> "Workspaces":
        """The other labs follow only a change to the student's data."""
        old, places = self.of(home), {**self.places, home: _place(changed)}
        reading = changed.settings.reading
        is_new = changed.loaded or (not old.chosen and changed.origins is not None)
        same = changed.data == self.yours and reading == self.reading
        if not changed.chosen or (same and not is_new):
            return replace(self, places=places)
        only_edited = not is_new and reading == self.reading and keeps_numbers(old, changed)
        for other, place in self.places.items():
            if other is home or (only_edited and place.example is None and place.is_indifferent):
                continue
            if place.example is None or is_new:
                theirs = self.of(other)
                origins = changed.origins if theirs.data == old.data else None
                places[other] = _place(following(theirs, replace(changed, origins=origins)))
        return Workspaces(places, changed.data, reading)


def following(workspace: Workspace[S], leader: Workspace[Any]) -> Workspace[S]:
    """A lab's workspace with another's data, read in the same way."""
    reading = leader.settings.reading
    settings = workspace.settings
    settings = settings if settings.reading == reading else settings.model_copy(update=reading)
    moved = settled(workspace, replace(leader, settings=settings), reading)
    is_other = leader.origins is None and leader.data != workspace.data
    if is_other and not workspace.data.awaited:
        meant = as_it_is_meant(moved)
        return replace(meant, settings=meant.settings.model_copy(update=reading))
    return moved


def as_it_is_meant(workspace: Workspace[S]) -> Workspace[S]:
    """With the settings that show what a built-in data set is for."""
    entry = None if workspace.data.edited else gallery.ENTRIES.get(workspace.data.source)
    return workspace.but(**workspace.settings.known(entry.settings)) if entry else workspace


def _place(workspace: Workspace[Any]) -> Place:
    return Place(workspace.settings, None if workspace.chosen else workspace.data)
