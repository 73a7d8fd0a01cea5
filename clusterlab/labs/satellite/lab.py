"""A picture is a table of pixels, and a few kinds of pixel can stand in for all of them."""

from clusterlab.labs.satellite import actions
from clusterlab.labs.satellite.scene import satellite_scene
from clusterlab.labs.satellite.settings import SatelliteSettings
from clusterlab.live.lab import Lab, by_moves

LAB = Lab(
    address="satellite",
    folder=__package__,
    title="Satellite",
    about="A few kinds of pixel can stand in for a whole picture",
    settings=SatelliteSettings,
    scene=satellite_scene,
    shows_data=False,
    actions=[actions.step_pixel_hubs, actions.open_photo, actions.drop_photo],
    clicker=by_moves("step_pixel_hubs"),
)
