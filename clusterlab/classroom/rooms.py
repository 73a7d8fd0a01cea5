"""The rooms of one process."""

import time
from collections.abc import Callable
from threading import RLock

from cachetools import TTLCache

from clusterlab.classroom import keys
from clusterlab.classroom.plan import Plan
from clusterlab.classroom.room import Room

MOST_ROOMS = 100
MOST_SEATS = 2_000
IDLE_SECONDS = 600  # an open screen speaks up far more often than this
_ENDED_SECONDS = 24 * 3600
ENDED = "The class has ended."
FULL = "This server has all the classes and students that it takes. Try again later."


class Rooms:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._open = TTLCache[str, Room](MOST_ROOMS, IDLE_SECONDS, clock)
        # Only their keys, so that a second screen of the teacher's does not bring one back.
        self._ended = TTLCache[str, bool](10_000, _ENDED_SECONDS, clock)
        self._lock = RLock()

    def find(self, key: str) -> Room | None:
        with self._lock:
            if room := self._open.get(key):
                self._open[key] = room  # which starts its time again
            return room

    def called(self, code: str) -> Room | None:
        with self._lock:
            return next((room for room in self._open.values() if room.code == code), None)

    def hold(self, secret: str, plan: Plan) -> None:
        """Open a room, or bring it back. Raises ValueError."""
        key = keys.key_of(secret)
        if not (self.find(key) or self.has_ended(key)):
            self._add(Room(secret, plan))
        if room := self.find(key):
            room.merge(plan)

    def _add(self, room: Room) -> None:
        with self._lock:
            if room.key in self._open:
                return
            if self.called(room.code):
                raise ValueError("Another class has this code. Start a new class.")
            if len(self._open) >= MOST_ROOMS:
                # A room that nobody has joined gives way. Its teacher's browser brings it back.
                empty = next((one for one in self._open.values() if not one.seats), None)
                if not empty:
                    raise ValueError(FULL)
                del self._open[empty.key]
            self._open[room.key] = room

    def check_space(self, students: int = 1) -> None:
        with self._lock:
            if sum(len(room.seats) for room in self._open.values()) + students > MOST_SEATS:
                raise ValueError(FULL)

    def end(self, room: Room) -> None:
        with self._lock:
            self._open.pop(room.key, None)
            self._ended[room.key] = True
        room.ring()

    def has_ended(self, key: str) -> bool:
        with self._lock:
            return key in self._ended

    def sweep(self) -> None:
        with self._lock:
            self._open.expire()


rooms = Rooms()
