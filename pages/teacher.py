"""Set work, print it, mark it, and run a lesson."""

from clusterlab.views.live import live_view
from clusterlab.views.teacher import ACTIONS, teacher_scene
from clusterlab.visit import open_session

session = open_session(example="eight-points")

live_view("teacher", session, teacher_scene, actions=ACTIONS)
