"""Exercises that check themselves, as practice or as a teacher's homework."""

from clusterlab.session import open_session, open_work
from clusterlab.views.exercises import exercises_scene
from clusterlab.views.header import header
from clusterlab.views.live import live_view

session = open_session()
open_work(session)
header(session, "exercises")

live_view("exercises", session, exercises_scene)
