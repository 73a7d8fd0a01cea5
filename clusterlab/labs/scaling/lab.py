"""See what units do to clusters, and how standardizing takes them away."""

from collections.abc import Iterator
from dataclasses import replace

from clusterlab.controls import data, linkage, listings
from clusterlab.labs.scaling import actions, tables
from clusterlab.labs.scaling.rescaling import Rescaling
from clusterlab.labs.scaling.scene import scaling_scene
from clusterlab.labs.scaling.settings import ScalingSettings
from clusterlab.live.fields import Choice, Control, Group, Switch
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
        "attribute", "Column to rescale", data.column_titles(rescaling.given), chosen, "attribute"
    )


def _columns(session: Session) -> Iterator[Control]:
    """Principal components have no units to change, so this lab does not offer them."""
    for menu in data.columns(session):
        assert isinstance(menu, Group)
        kept = [one for one in menu.members if not isinstance(one, Switch) or one.on]
        yield replace(menu, members=kept)


def _side_by_side(session: Session) -> Iterator[Control]:
    settings = session.workspace.settings
    yield Switch("side_by_side", "Side by side", settings.side_by_side)
    if not (settings.side_by_side and settings.trees):
        return
    options = [(count, str(count)) for count in range(FEWEST_GROUPS, MOST_GROUPS + 1)]
    chosen = Rescaling(session.workspace).groups
    groups = Choice("groups", "Clusters in the tree", options, chosen, "groups")
    yield Group("tree", "Tree", [*linkage.method(session), groups], "menu")


LAB = Lab(
    address="scaling",
    folder=__package__,
    title="Scaling",
    about="See how units change the groups",
    settings=ScalingSettings,
    scene=scaling_scene,
    example="towns",
    actions=[actions.step_scaling],
    controls=[
        data.data,
        _attribute,
        _columns,
        _side_by_side,
        data.shortcut("us-counties", only_from="towns"),
    ],
    tables={
        "Points": listings.points,
        "Standardized": listings.standardized,
        "Clusters": tables.scaled_clusters,
    },
    clicker=by_moves("step_scaling"),
)
