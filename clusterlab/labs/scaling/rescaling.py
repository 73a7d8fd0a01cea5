"""The same data in other units and standardized, with both algorithms' clusters for each."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from clustering import align, column_statistics
from clustering.arrays import Floats, Ints
from clusterlab.drawing.board.scene import drawn_columns
from clusterlab.labs.scaling.settings import ScalingSettings
from clusterlab.runs.caching import remembered
from clusterlab.runs.hub_run import HubRun
from clusterlab.runs.settings import CutSettings, HubSettings
from clusterlab.runs.tree_run import Cut
from clusterlab.state.space import Space
from clusterlab.state.workspace import Workspace
from clusterlab.wording import number, shortened


@dataclass(frozen=True)
class Contrast:
    """One algorithm's clusters. The raw ones are numbered to match the standardized ones."""

    raw: Ints
    standardized: Ints

    @property
    def changed(self) -> Ints:
        return np.flatnonzero(self.raw != self.standardized)


class Rescaling:
    def __init__(self, workspace: Workspace[ScalingSettings]) -> None:
        self.settings = settings = workspace.settings
        self.given = given = Space.of(workspace.but(standardize=False))
        self.standardized = Space.of(workspace.but(standardize=True))
        # The attribute whose units change: the student's, or else the one that dominates.
        if settings.attribute and settings.attribute - 1 in given.columns:
            self.place = given.columns.index(settings.attribute - 1)
        else:
            self.place = given.widest_first[0] if len(given) else 0
        factors = np.where(np.arange(len(given.columns)) == self.place, settings.units, 1)
        self.raw = replace(
            given, raw=given.raw * factors, key=(given.key, self.place, settings.units)
        )
        classes = len(set(given.classes or ()))
        self.groups = settings.groups or (classes if 2 <= classes <= 12 else 2)
        self.point = (settings.point or 1) - 1
        # The pictures keep the same two columns, whatever the slider does to their spread.
        self.drawn = [given.columns.index(column) for column in drawn_columns(given, settings)]

    @property
    def name(self) -> str:
        return self.name_of(self.place)

    @property
    def values(self) -> Floats:
        return self.raw.raw[:, self.place]

    def name_of(self, place: int) -> str:
        return shortened(self.given.described[place].name, 30)

    def title_of(self, place: int) -> str:
        title, units = shortened(self.given.titles[place], 40), self.settings.units
        return f"{title} × {number(units)}" if place == self.place and units != 1 else title

    def point_name(self, point: int) -> str:
        name = self.given.names[point] if self.given.names else ""
        return shortened(name, 24) or f"point {point + 1}"

    def statistics(self, place: int) -> tuple[float, float]:
        """An attribute's mean and deviation, in the units that the slider gives."""
        means, deviations = self._statistics
        return float(means[place]), float(deviations[place])

    @cached_property
    def _statistics(self) -> tuple[Floats, Floats]:
        return column_statistics(self.raw.raw)

    @cached_property
    def by_hubs(self) -> Contrast:
        first = self.settings.first or 1
        return _contrast(*(_hub_labels(space, first) for space in (self.raw, self.standardized)))

    @cached_property
    def by_tree(self) -> Contrast:
        """Raises NoTree."""
        cut = CutSettings(method=self.settings.method, criterion="maxclust", maxclust=self.groups)
        return _contrast(*(Cut.on(space, cut).labels for space in (self.raw, self.standardized)))


@remembered()
def _hub_labels(space: Space, first: int) -> Ints:
    return HubRun(space, HubSettings(first=first)).end.labels


def _contrast(raw: Ints, standardized: Ints) -> Contrast:
    return Contrast(align(raw, standardized), standardized)
