"""Circle the groups that you see, and then see what an algorithm makes of the same points."""

from clusterlab.controls import listings
from clusterlab.labs.start import actions, tables
from clusterlab.labs.start.scene import start_scene
from clusterlab.labs.start.settings import StartSettings
from clusterlab.live.lab import Call, Lab

LAB = Lab(
    address="start",
    folder=__package__,
    title="Start",
    about="Find groups by eye",
    settings=StartSettings,
    scene=start_scene,
    group=None,
    actions=[actions.group_points, actions.clear_groups],
    tables={"Groups": tables.groups, "Points": listings.points},
    clicker={
        "next": Call("change", {"revealed": True}),
        "back": Call("change", {"revealed": False}),
    },
)
