"""The Class page before a class: the form for joining one, and the form for starting one."""

from dataclasses import dataclass
from urllib.parse import parse_qs

from clusterlab.classroom import keys
from clusterlab.classroom.page.choosing import Menu, contents_of, menu
from clusterlab.classroom.plan import Plan
from clusterlab.course.lessons import LESSONS
from clusterlab.live.scene import Part
from clusterlab.live.session import Session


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
class EntryScene:
    menu: Part[Menu]
    chosen: tuple[str, ...]
    joining: bool
    refusal: str
    founded: Founded | None


def entry_scene(session: Session) -> EntryScene:
    step = session.kept(Doorstep)
    return EntryScene(menu(), step.lessons, step.joining, step.refusal, step.founded)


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
    contents = contents_of(lessons, exercises, questions, placing, hints, link)
    secret = keys.new_secret()
    key = keys.key_of(secret)
    founded = Founded(secret, key, keys.code_of(key), Plan(contents=contents))
    session.kept(Doorstep).founded = founded
