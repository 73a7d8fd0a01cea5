"""What a class does, and where its teacher has taken it. Every student may know all of this."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, model_validator

from clusterlab.course.lesson import Lesson, Step
from clusterlab.course.lessons import LESSONS
from clusterlab.exercises.assignment import Assignment

MOST_QUESTIONS = 6
LONGEST_QUESTION = 80
MOST_REMOVED = 300

Kind = Literal["lobby", "step", "recap", "survey", "exercises"]
# What the projector shows of a step: how many have answered, their answers, or the solution too.
Shown = Literal[0, 1, 2]
Question = Annotated[str, Field(min_length=1, max_length=LONGEST_QUESTION)]
_Key = Annotated[str, Field(max_length=40)]


class Contents(BaseModel):
    model_config = ConfigDict(frozen=True)

    lessons: Annotated[tuple[str, ...], Field(max_length=20)] = ()
    questions: Annotated[tuple[Question, ...], Field(max_length=MOST_QUESTIONS)] = ()
    placing: bool = False  # the two questions are axes, on which each student places a point
    link: Annotated[str, Field(max_length=4000)] = ""  # an assignment's query
    added: Annotated[tuple[_Key, ...], Field(max_length=22)] = ()  # the parts that came later

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not set(self.lessons) <= set(LESSONS) or len(set(self.lessons)) < len(self.lessons):
            raise ValueError("it should name lessons of this Cluster Lab, and each only once")
        if len(self.questions) == 1 or (self.placing and len(self.questions) != 2):
            raise ValueError("clustering the class needs two axes, or two to six questions")
        if len(set(self.questions)) < len(self.questions):
            raise ValueError("two of the questions are the same")
        Assignment.read(self.link)
        return self

    @property
    def parts(self) -> list[str]:
        """What was added goes last, so that no stop changes its place while students are on it."""
        parts = [
            *self.lessons,
            *["survey"] * bool(self.questions),
            *["exercises"] * bool(self.link),
        ]
        return sorted(parts, key=lambda one: self.added.index(one) if one in self.added else -1)

    def plus(self, more: "Contents") -> "Contents":
        if set(self.parts) & set(more.parts):
            raise ValueError("The class has some of that already.")
        return Contents(
            lessons=self.lessons + more.lessons,
            questions=self.questions or more.questions,
            placing=self.placing or more.placing,
            link=self.link or more.link,
            added=(*self.added, *more.parts),
        )


@dataclass(frozen=True)
class Stop:
    """One screen of a class."""

    key: str  # under which its answers are stored
    kind: Kind
    title: str
    lesson: Lesson | None = None
    step: Step | None = None

    @property
    def label(self) -> str:
        """In a list, under its lesson's title."""
        if self.lesson and self.step:
            return f"{self.lesson.steps.index(self.step) + 1}. {self.step.headline}"
        return "Recap" if self.lesson else self.title


class Plan(BaseModel):
    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    turn: NonNegativeInt = 0  # counts the changes, so that the later of two copies wins
    contents: Contents
    at: NonNegativeInt = 0  # the stop on the projector
    free: tuple[NonNegativeInt, NonNegativeInt] | None = None  # the stops, while students run free
    shown: Annotated[dict[_Key, Shown], Field(max_length=300)] = {}
    paused: bool = False
    locked: bool = False
    names: bool = False  # on the projector
    removed: Annotated[
        tuple[Annotated[str, Field(max_length=16)], ...], Field(max_length=MOST_REMOVED)
    ] = ()

    def but(self, **changes: Any) -> "Plan":
        return Plan.model_validate(vars(self) | changes | {"turn": self.turn + 1})

    @property
    def stops(self) -> tuple[Stop, ...]:
        return _stops(self.contents)

    def within(self, place: int) -> int:
        return min(max(place, 0), len(self.stops) - 1)

    @property
    def stop(self) -> Stop:
        return self.stops[self.within(self.at)]

    @property
    def span(self) -> tuple[int, int]:
        """The first and the last stop at which a student may be."""
        first, last = sorted(map(self.within, self.free or (self.at, self.at)))
        return first, last

    def shows(self, stop: Stop) -> Shown:
        return self.shown.get(stop.key, 0)

    def withholds(self, stop: Stop) -> bool:
        """While the teacher leads, nobody learns whether they are right before the others do."""
        return self.free is None and self.shows(stop) < 2


@lru_cache(maxsize=256)
def _stops(contents: Contents) -> tuple[Stop, ...]:
    lobby = Stop("lobby", "lobby", "Joining")
    return (lobby, *(stop for part in contents.parts for stop in _stops_of(part)))


def _stops_of(part: str) -> list[Stop]:
    if part == "survey":
        return [Stop(part, "survey", "Cluster the class")]
    if part == "exercises":
        return [Stop(part, "exercises", "Exercises")]
    lesson = LESSONS[part]
    steps = (
        Stop(f"{part} {number}", "step", f"{lesson.title} · step {number}", lesson, step)
        for number, step in enumerate(lesson.steps, 1)
    )
    return [*steps, Stop(f"{part} recap", "recap", f"{lesson.title} · recap", lesson)]
