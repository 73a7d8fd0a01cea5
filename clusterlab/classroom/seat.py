"""One student in a room. Their own browser and the teacher's each keep a copy of the record."""

import math
import time
from collections.abc import Callable
from threading import RLock
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt

from clusterlab.classroom.plan import MOST_QUESTIONS
from clusterlab.classroom.steps import UNTOUCHED, Task, after_answer, judged, scene_of
from clusterlab.course.lesson import Do
from clusterlab.course.playing import Play, Played
from clusterlab.course.step_scene import StepScene, step_scene
from clusterlab.exercises.work import Work
from clusterlab.live.scene import Part

LONGEST_NAME = 40
LARGEST_NUMBER = 1e12
MOST_BYTES = 100_000
GONE_SECONDS = 120

_Key = Annotated[str, Field(max_length=40)]
Row = Annotated[
    tuple[Annotated[float, Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)], ...],
    Field(max_length=MOST_QUESTIONS),
]


class SeatRecord(BaseModel):
    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    id: Annotated[str, Field(pattern="^[0-9a-f]{16}$")]
    name: Annotated[str, Field(max_length=LONGEST_NAME + 6)]  # a namesake gets a number
    seal: Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
    turn: NonNegativeInt = 0  # counts the changes, so that the later of two copies wins
    at: NonNegativeInt = 0
    # For each step, the answer given before any verdict. These are what the projector shows.
    votes: dict[_Key, Annotated[str, Field(max_length=40)]] = {}
    untold: tuple[_Key, ...] = ()  # the steps whose verdict the student has yet to get
    played: dict[_Key, Played] = {}
    # Each board as it was handed in, before the step drew its own answer over it.
    made: dict[_Key, str] = {}
    row: Row = ()  # their part of the class's data
    row_time: NonNegativeInt = 0  # orders the rows, so that a late one renumbers no point
    work: Work | None = None


class Seat:
    def __init__(self, record: SeatRecord) -> None:
        self.lock = RLock()
        # After a restart the teacher's browser brings every seat, even of those who have left.
        self.heard, self.changed = -math.inf, time.monotonic()
        self._playing: tuple[Task, Play] | None = None  # only once they have touched the lab
        self._take(record)

    def _take(self, record: SeatRecord) -> None:
        stored = Part(record)
        if len(stored.text) > MOST_BYTES:
            raise ValueError(
                f"One student's answers may take {MOST_BYTES // 1000} kB, and this would be more. "
                "Start the step again, with fewer points."
            )
        self.record, self.stored = record, stored

    @property
    def is_gone(self) -> bool:
        """The class no longer waits for them. Their answers stay, and they may come back."""
        return time.monotonic() - self.heard > GONE_SECONDS

    def leave(self) -> None:
        self.heard = -math.inf

    def merge(self, record: SeatRecord) -> None:
        with self.lock:
            if record.turn > self.record.turn:
                self._take(record)
                self._playing = None

    def change(self, **changes: Any) -> None:
        with self.lock:
            if any(getattr(self.record, name) != value for name, value in changes.items()):
                self._take(self.record.model_copy(update=changes | {"turn": self.record.turn + 1}))
                self.changed = time.monotonic()

    def played(self, task: Task) -> Played:
        return self.record.played.get(task.key, UNTOUCHED)

    def scene(self, task: Task) -> StepScene:
        if self._playing and self._playing[0] == task:
            return step_scene(task.key, self._playing[1])
        return scene_of(task, self.played(task))

    def play(self, task: Task, act: Callable[[Play], None]) -> None:
        if not self._playing or self._playing[0] != task:
            self._playing = task, task.play(self.played(task))
        play = self._playing[1]
        act(play)
        if not play.session.moving:
            self.change(played=self.record.played | {task.key: play.played})

    def answer(self, task: Task, text: str, withheld: bool) -> None:
        if isinstance(task.step.task, Do):
            if not (played := self.played(task)).why:
                self.change(made=self.record.made | {task.key: played.query})
            return self.play(task, Play.answer)
        text, record = text.strip()[:40], self.record
        advice = judged(task, text).advice
        if withheld and self.is_untold(task):
            if advice:
                raise ValueError(advice)
            untold = tuple({*record.untold, task.key})
            return self.change(votes=record.votes | {task.key: text}, untold=untold)
        if not advice and self.is_untold(task):
            self.change(votes={task.key: text} | record.votes)
        return self._judge(task, text)

    def is_untold(self, task: Task) -> bool:
        is_new = task.key not in self.record.votes and not self.played(task).shown
        return is_new or task.key in self.record.untold

    def tell(self, task: Task) -> None:
        """Give the verdict that was withheld."""
        if task.key in self.record.untold:
            self.change(untold=tuple(key for key in self.record.untold if key != task.key))
            self._judge(task, self.record.votes.get(task.key, ""))

    def _judge(self, task: Task, text: str) -> None:
        self._playing = None
        played = after_answer(task, self.played(task), text)
        self.change(played=self.record.played | {task.key: played})
