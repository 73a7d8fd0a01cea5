"""Change one attribute's units, and compare raw clusters with standardized ones."""

from collections.abc import Iterator

from clusterlab.controls import data, linkage, listings
from clusterlab.labs.scaling import actions, tables
from clusterlab.labs.scaling.rescaling import Rescaling
from clusterlab.labs.scaling.scene import scaling_scene
from clusterlab.labs.scaling.settings import ScalingSettings
from clusterlab.live.fields import Choice, Control
from clusterlab.live.lab import Lab, by_moves
from clusterlab.live.session import Session
from clusterlab.runs.settings import (
    FEWEST_GROUPS,
    MOST_GROUPS,
)


def _attribute(session: Session) -> Iterator[Control]:
    rescaling = Rescaling(session.workspace)
    chosen = rescaling.given.columns[rescaling.place] + 1
    yield Choice(
        "attribute", "Change the units of", data.column_titles(rescaling.given), chosen, "attribute"
    )


def _groups(session: Session) -> Iterator[Control]:
    options = [(count, str(count)) for count in range(FEWEST_GROUPS, MOST_GROUPS + 1)]
    chosen = Rescaling(session.workspace).groups
    yield Choice("groups", "Clusters in the tree", options, chosen, "groups")


LAB = Lab(
    address="scaling",
    folder=__package__,
    title="Scaling",
    about="See how units change the groups",
    settings=ScalingSettings,
    scene=scaling_scene,
    example="towns",
    actions=[actions.step_units],
    controls=[
        data.data,
        _attribute,
        linkage.method,
        _groups,
        data.columns,
        data.shortcut("penguins", only_from="towns"),
    ],
    tables={
        "Points": listings.points,
        "Standardized": listings.standardized,
        "Clusters": tables.scaled_clusters,
    },
    clicker=by_moves("step_units"),
)
