"""Where a student is in the course, and what they have played."""

from dataclasses import dataclass, field

from clusterlab.course.lesson import Lesson
from clusterlab.course.playing import Play, Played
from clusterlab.live.session import Session


def key_of(lesson: Lesson, number: int) -> str:
    return f"{lesson.name} {number}"


@dataclass
class Place:
    lesson: Lesson | None = None  # None at the list of lessons
    number: int = 1  # of the step, from 1. One past the last is the recap
    play: Play | None = None
    earlier: dict[str, Played] = field(default_factory=dict)  # the other steps, by key

    @property
    def key(self) -> str:
        return key_of(self.lesson, self.number) if self.lesson else ""

    @property
    def played(self) -> dict[str, Played]:
        return self.earlier | ({self.key: self.play.played} if self.play else {})

    def move(self, session: Session, lesson: Lesson | None, number: int) -> None:
        self.earlier, self.lesson, self.play = self.played, lesson, None
        if lesson:
            self.number = min(max(number, 1), len(lesson.steps) + 1)
            if self.number <= len(lesson.steps):
                step = lesson.steps[self.number - 1]
                self.play = Play(step, session.labs, self.earlier.get(self.key))
