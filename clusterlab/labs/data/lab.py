"""Choose the data that every other lab uses: from the gallery, or a table of one's own."""

from clusterlab.labs.data.actions import ACTIONS
from clusterlab.labs.data.scene import data_scene
from clusterlab.live.lab import Lab

LAB = Lab(
    address="data",
    folder=__package__,
    title="Data",
    about="Choose other data, or your own",
    scene=data_scene,
    actions=ACTIONS,
)
