"""Exercises that check themselves, as practice or as a teacher's homework."""

from clusterlab.exercises.page.scene import exercises_scene
from clusterlab.shell.answer import live_view
from clusterlab.shell.menus import header
from clusterlab.visit import open_session, open_work

session = open_session()
open_work(session)
header(session, "exercises")

live_view("exercises", session, exercises_scene)
