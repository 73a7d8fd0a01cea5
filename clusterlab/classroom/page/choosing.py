"""What a teacher can choose for a class to do, when they start it or later."""

from dataclasses import dataclass
from functools import cache
from urllib.parse import urlsplit

from pydantic import ValidationError

from clusterlab.classroom.plan import LONGEST_QUESTION, MOST_QUESTIONS, Contents
from clusterlab.classroom.seat import LONGEST_NAME
from clusterlab.course.lessons import LESSONS
from clusterlab.exercises.assignment import Assignment, new_code
from clusterlab.exercises.catalogue import NUMBERED, exercise_title
from clusterlab.homework.page.offers import minutes
from clusterlab.live.scene import Part
from clusterlab.state.settings import first_fault


@dataclass(frozen=True)
class Tick:
    key: str
    title: str
    about: str


@dataclass(frozen=True)
class Menu:
    lessons: list[Tick]
    exercises: list[Tick]
    questions: tuple[str, ...] = (
        "Minutes from home to school",
        "Hours of sleep last night",
        "Brothers and sisters",
    )
    axes: tuple[str, str] = ("Early bird to night owl", "Indoors to outdoors")
    most_questions: int = MOST_QUESTIONS
    longest_question: int = LONGEST_QUESTION
    longest_name: int = LONGEST_NAME


def contents_of(
    lessons: list[str],
    exercises: list[str],
    questions: list[str],
    placing: bool,
    hints: bool,
    link: str,
) -> Contents:
    """`link` is that of an assignment from the Teacher page, in place of `exercises`."""
    asked = tuple(filter(None, (" ".join(text.split()) for text in questions)))
    try:
        query = _assignment(tuple(exercises), hints, link)
        contents = Contents(lessons=tuple(lessons), questions=asked, placing=placing, link=query)
    except ValidationError as error:
        raise ValueError(f"A class cannot do this: {first_fault(error)}.") from None
    if not contents.parts:
        raise ValueError("Choose something for the class to do first.")
    return contents


def _assignment(exercises: tuple[str, ...], hints: bool, link: str) -> str:
    if link := "".join(link.split()):
        try:
            assignment = Assignment.read(urlsplit(link).query or link)
        except ValueError as error:
            raise ValueError(f"That link could not be opened. {error}") from None
        if not assignment.personal:
            raise ValueError("That is not an assignment's link. Make one on the Teacher page.")
        return assignment.query
    if not exercises:
        return ""
    return Assignment(
        exercises=exercises, homework=not hints, code=new_code(), title="Class work"
    ).query


@cache
def menu() -> Part[Menu]:
    lessons = [Tick(one.name, one.title, f"{one.minutes} min") for one in LESSONS.values()]
    exercises = [Tick(key, exercise_title(key), f"{minutes((key,))} min") for key in NUMBERED]
    return Part(Menu(lessons, exercises))
