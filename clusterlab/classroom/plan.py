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


class Contents(BaseModel):
    model_config = ConfigDict(frozen=True)

    lessons: Annotated[tuple[str, ...], Field(max_length=20)] = ()
    questions: Annotated[tuple[Question, ...], Field(max_length=MOST_QUESTIONS)] = ()
    placing: bool = False  # the two questions are axes, on which each student places a point
    link: Annotated[str, Field(max_length=4000)] = ""  # an assignment's query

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
    shown: Annotated[dict[Annotated[str, Field(max_length=40)], Shown], Field(max_length=300)] = {}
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
    stops = [Stop("lobby", "lobby", "Joining")]
    for lesson in (LESSONS[name] for name in contents.lessons):
        stops += [
            Stop(f"{lesson.name} {number}", "step", f"{lesson.title} {number}", lesson, step)
            for number, step in enumerate(lesson.steps, 1)
        ]
        stops.append(Stop(f"{lesson.name} recap", "recap", f"{lesson.title}: recap", lesson))
    if contents.questions:
        stops.append(Stop("survey", "survey", "Cluster the class"))
    if contents.link:
        stops.append(Stop("exercises", "exercises", "Exercises"))
    return tuple(stops)
