"""A teacher and their students, driven from Python as their browsers would."""

import json

from clusterlab.classroom.plan import Plan
from clusterlab.classroom.rooms import rooms
from clusterlab.classroom.steps import task_at
from clusterlab.live.message import File
from clusterlab.shell.site import LABS
from tests.visiting import Visitor


class Teacher(Visitor):
    def __init__(self, *lessons, exercises=(), questions=(), **more):
        super().__init__("class")
        self.ask("start_class", lessons=lessons, exercises=exercises, questions=questions, **more)
        founded = self.scene["entry"]["founded"]
        self.secret, self.key = founded["secret"], founded["key"]
        self.ask("hold_room", secret=self.secret, plan=founded["plan"])

    @property
    def room(self):
        return self.unfold().scene["teaching"]["room"]

    @property
    def projector(self):
        return self.room["projector"]

    def turn_to(self, wanted, *students):
        """`wanted` is a stop's key, or a kind of task. Returns the step's Task, if it is one."""
        stops = Plan.model_validate(self.room["plan"]).stops
        fits = (s.key == wanted or (s.step and type(s.step.task) is wanted) for s in stops)
        at = next(index for index, does in enumerate(fits) if does)
        self.ask("steer", at=at)
        for student in students:
            student.ask("follow")
        return task_at(stops[at], LABS)

    def come_back(self):
        """In a new session, with what the browser holds."""
        room = self.scene["teaching"]["room"]
        Visitor.__init__(self, "class")
        self.ask("hold_room", secret=self.secret, plan=room["plan"])
        self.ask("bring_seats", files=[File("seats.json", json.dumps(room["seats"]).encode())])


class Student(Visitor):
    def __init__(self, teacher, name):
        super().__init__("class", "join=1")
        self.ask("join_class", key=teacher.key, name=name)

    @property
    def screen(self):
        return self.unfold().scene["student"]

    @property
    def verdict(self):
        return self.screen["step"]["verdict"]

    def come_back(self, **forged):
        held = {name: self.scene["student"][name] for name in ("key", "code", "plan", "record")}
        Visitor.__init__(self, "class")
        self.ask("take_seat", **held | {"record": held["record"] | forged})


def restart_server():
    rooms.__init__()
