"""Set work, print it, mark it, and run a lesson."""

from clusterlab.homework.page.lab import ACTIONS, teacher_scene
from clusterlab.shell.answer import live_view
from clusterlab.visit import open_session

session = open_session(example="eight-points")

live_view("teacher", session, teacher_scene, actions=ACTIONS)
