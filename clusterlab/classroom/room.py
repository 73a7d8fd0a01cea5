"""A room while its class lasts: the plan, the seats, and the news that screens wait for."""

import hmac
import secrets
import time
from threading import RLock
from typing import Any

from clusterlab.classroom import keys
from clusterlab.classroom.news import News
from clusterlab.classroom.plan import Plan
from clusterlab.classroom.seat import LONGEST_NAME, Seat, SeatRecord
from clusterlab.classroom.steps import Task
from clusterlab.course.playing import Play
from clusterlab.exercises.assignment import MOST_STUDENTS
from clusterlab.exercises.names import bare_name, plain_name


class Room:
    def __init__(self, secret: str, plan: Plan) -> None:
        self.secret, self.key, self.plan = secret, keys.key_of(secret), plan
        self.code = keys.code_of(self.key)
        self.seats: dict[str, Seat] = {}  # replaced and never changed, so that any thread may read
        self.for_students, self.for_teacher = News(), News()
        self.lock = RLock()
        self.spotlight = ""  # the seat whose board is on the projector
        self.board: tuple[tuple[Task, object], Play] | None = None  # the projector's own lab

    def steer(self, **changes: Any) -> None:
        with self.lock:
            self.merge(self.plan.but(**changes))

    def merge(self, plan: Plan) -> None:
        with self.lock:
            if plan.turn <= self.plan.turn:
                return
            if plan.at != self.plan.at or not plan.shows(plan.stop):
                self.spotlight = ""
            self.plan = plan
            self.seats = {key: one for key, one in self.seats.items() if key not in plan.removed}
        self.ring()

    def ring(self) -> None:
        self.for_students.ring()
        self.for_teacher.ring()

    def hear_from(self, seat: Seat) -> None:
        was_gone, seat.heard = seat.is_gone, time.monotonic()
        if was_gone:
            self.for_teacher.ring()

    def admit(self, name: str) -> Seat:
        """A new student. Raises ValueError."""
        name = " ".join("".join(c if c.isprintable() else " " for c in name).split())
        if not plain_name(name):
            raise ValueError("Type your name first.")
        if len(name) > LONGEST_NAME:
            raise ValueError(f"A name may have up to {LONGEST_NAME} letters.")
        with self.lock:
            if self.plan.locked:
                raise ValueError("This class is locked. Ask your teacher to unlock it.")
            # The mark sheet, and the numbers of the exercises, go by the name.
            taken = {bare_name(one.record.name) for one in self.seats.values()}
            spellings = (name, *(f"{name} ({n})" for n in range(2, MOST_STUDENTS + 2)))
            name = next(one for one in spellings if bare_name(one) not in taken)
            key, (first, last) = secrets.token_hex(8), self.plan.span
            at = self.plan.at if first <= self.plan.at <= last else first
            seal = keys.seal_of(self.secret, key, name)
            return self.seat(SeatRecord(id=key, name=name, seal=seal, at=at))

    def seat(self, record: SeatRecord) -> Seat:
        """Somebody who was let in before, perhaps by another process. Raises ValueError."""
        if not hmac.compare_digest(record.seal, keys.seal_of(self.secret, record.id, record.name)):
            raise ValueError("That place is not one of this class's. Join again.")
        with self.lock:
            if record.id in self.plan.removed:
                raise ValueError("Your teacher has taken you out of this class.")
            if record.id not in self.seats:
                if len(self.seats) >= MOST_STUDENTS:
                    raise ValueError(f"This class is full: it holds {MOST_STUDENTS} students.")
                self.seats = self.seats | {record.id: Seat(record)}
            seat = self.seats[record.id]
        seat.merge(record)
        self.for_teacher.ring()
        return seat
