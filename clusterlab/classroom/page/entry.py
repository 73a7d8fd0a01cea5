"""The Class page before a class: the form for joining one, and the form for starting one."""

from dataclasses import dataclass
from functools import cache
from urllib.parse import parse_qs, urlsplit

from pydantic import ValidationError

from clusterlab.classroom import keys
from clusterlab.classroom.plan import LONGEST_QUESTION, MOST_QUESTIONS, Contents, Plan
from clusterlab.classroom.seat import LONGEST_NAME
from clusterlab.course.lessons import LESSONS
from clusterlab.exercises.assignment import Assignment, new_code
from clusterlab.exercises.catalogue import NUMBERED, exercise_title
from clusterlab.homework.page.offers import minutes
from clusterlab.live.scene import Part
from clusterlab.live.session import Session
from clusterlab.state.settings import first_fault


@dataclass(frozen=True)
class Founded:
    """A new room, for the teacher's browser to hold."""

    secret: str
    key: str
    code: str
    plan: Plan


@dataclass
class Doorstep:
    founded: Founded | None = None
    lessons: tuple[str, ...] = ()  # that a link has chosen
    joining: bool = False  # the visitor came by the students' address
    refusal: str = ""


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


@dataclass(frozen=True)
class EntryScene:
    menu: Part[Menu]
    chosen: tuple[str, ...]
    joining: bool
    refusal: str
    founded: Founded | None


def entry_scene(session: Session) -> EntryScene:
    step = session.kept(Doorstep)
    return EntryScene(_menu(), step.lessons, step.joining, step.refusal, step.founded)


def arrive(session: Session, query: str) -> None:
    fields = parse_qs(query)
    lessons = tuple(name for name in fields.get("lesson", []) if name in LESSONS)
    session.keep(Doorstep(lessons=lessons, joining=bool({"join", "room"} & set(fields))))


def start_class(
    session: Session,
    lessons: list[str],
    exercises: list[str],
    questions: list[str],
    placing: bool = False,
    hints: bool = True,
    link: str = "",
) -> None:
    """`link` is that of an assignment from the Teacher page, in place of `exercises`."""
    asked = tuple(filter(None, (" ".join(text.split()) for text in questions)))
    try:
        query = _assignment(exercises, hints, link)
        contents = Contents(lessons=tuple(lessons), questions=asked, placing=placing, link=query)
    except ValidationError as error:
        raise ValueError(f"This class cannot be started: {first_fault(error)}.") from None
    if contents == Contents():
        raise ValueError("Choose something for the class to do first.")
    secret = keys.new_secret()
    key = keys.key_of(secret)
    founded = Founded(secret, key, keys.code_of(key), Plan(contents=contents))
    session.kept(Doorstep).founded = founded


def _assignment(exercises: list[str], hints: bool, link: str) -> str:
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
        exercises=tuple(exercises), homework=not hints, code=new_code(), title="Class work"
    ).query


@cache
def _menu() -> Part[Menu]:
    lessons = [Tick(one.name, one.title, f"{one.minutes} min") for one in LESSONS.values()]
    exercises = [Tick(key, exercise_title(key), f"{minutes((key,))} min") for key in NUMBERED]
    return Part(Menu(lessons, exercises))
