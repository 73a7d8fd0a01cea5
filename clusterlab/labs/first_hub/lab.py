"""Run the hub algorithm from every first hub at once."""

from clusterlab.controls import data, listings
from clusterlab.labs.first_hub import actions, tables
from clusterlab.labs.first_hub.scene import first_hub_scene
from clusterlab.labs.first_hub.settings import FirstHubSettings
from clusterlab.live.lab import Lab, by_moves

LAB = Lab(
    address="first-hub",
    folder=__package__,
    title="First hub",
    about="See whether the start matters",
    settings=FirstHubSettings,
    scene=first_hub_scene,
    example="five-points",
    actions=[actions.light_start, actions.step_through],
    controls=[data.data, data.standardize, data.columns],
    tables={
        "Points": listings.points,
        "Starts": tables.starts,
        "Clusters": tables.outcome_clusters,
    },
    clicker=by_moves("light_start"),
)
