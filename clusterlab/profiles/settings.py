"""The clusters' names, and the selected cluster.

A cluster's number changes with the cut, so each of these is held by one of the cluster's points.
"""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveInt

from clustering.arrays import Ints
from clusterlab.state.following import misfits
from clusterlab.state.lifetimes import TABLE, DependsOn, Names
from clusterlab.state.settings import COMMAS, Settings
from clusterlab.state.workspace import Workspace

LONGEST_NAME = 40
_MOST_NAMES = 40


class ProfileSettings(Settings):
    cluster_of: Annotated[PositiveInt | None, Names("point")] = None  # the selected cluster
    named: Annotated[
        tuple[NonNegativeInt, ...], COMMAS, Field(max_length=_MOST_NAMES), Names("holders")
    ] = ()
    # A line for each of those points.
    cluster_names: Annotated[
        str, Field(max_length=_MOST_NAMES * (LONGEST_NAME + 1)), DependsOn(TABLE)
    ] = ""

    @property
    def names_by_point(self) -> dict[int, str]:
        pairs = zip(self.named, self.cluster_names.splitlines(), strict=False)
        return {point: name for point, name in pairs if point and name}


def name_cluster(
    workspace: Workspace[ProfileSettings],
    point: PositiveInt,
    name: str,
    replacing: Sequence[PositiveInt] = (),
) -> Workspace[ProfileSettings]:
    """Name this point's cluster. `replacing` are the points that hold its present name."""
    name = " ".join(name.split())
    if len(name) > LONGEST_NAME:
        raise ValueError(f"A cluster's name can have up to {LONGEST_NAME} letters.")
    held = workspace.settings.names_by_point
    names = {other: text for other, text in held.items() if other not in (point, *replacing)}
    if name:
        names[point] = name
    if len(names) > _MOST_NAMES:
        raise ValueError(f"Up to {_MOST_NAMES} clusters can have names. Remove one first.")
    changed = workspace.but(named=tuple(names), cluster_names="\n".join(names.values()))
    if "named" in misfits(changed):
        raise ValueError(f"Point {point} is no longer on the board.")
    return changed


def name_holders(settings: ProfileSettings, labels: Ints) -> dict[int, list[int]]:
    """For each named cluster, the points that hold its names, from 1."""
    holders: dict[int, list[int]] = {}
    for point in settings.names_by_point:
        if point <= len(labels) and labels[point - 1]:
            holders.setdefault(int(labels[point - 1]), []).append(point)
    return holders


def cluster_names(settings: ProfileSettings, labels: Ints) -> dict[int, str]:
    """By the clusters' numbers. Two named clusters that have merged keep both names."""
    names = settings.names_by_point
    return {
        label: " + ".join(dict.fromkeys(names[point] for point in points))
        for label, points in name_holders(settings, labels).items()
    }
