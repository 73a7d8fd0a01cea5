"""Choose the data that every other page uses: from the gallery, or a table of one's own."""

from clusterlab.views.data import data_scene
from clusterlab.views.data_actions import ACTIONS
from clusterlab.views.header import header
from clusterlab.views.live import live_view
from clusterlab.visit import open_session

session = open_session(example="eight-points")
header(session, "data")

live_view("data", session, data_scene, actions=ACTIONS)
