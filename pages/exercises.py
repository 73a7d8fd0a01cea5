"""Exercises that check themselves, as practice or as a teacher's homework."""

from clusterlab.views.exercises import exercises_scene
from clusterlab.views.header import header
from clusterlab.views.live import live_view
from clusterlab.visit import open_session, open_work

session = open_session()
open_work(session)
header(session, "exercises")

live_view("exercises", session, exercises_scene)
