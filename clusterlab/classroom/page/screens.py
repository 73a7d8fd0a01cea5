"""What a student's screen and the projector have in common."""

from dataclasses import dataclass
from functools import cache

from clusterlab.classroom import class_data
from clusterlab.classroom.plan import Contents
from clusterlab.classroom.room import Room
from clusterlab.course.lesson import Lesson
from clusterlab.course.words import Run, runs
from clusterlab.live.scene import Part
from clusterlab.live.session import Session
from clusterlab.state import actions


@dataclass(frozen=True)
class SurveyScene:
    questions: tuple[str, ...]
    placing: bool
    square: class_data.Square | None
    labs: list[tuple[str, str]]  # in which the data can be opened, once it is shown
    note: str
    row: list[str]  # the student's own answers


def labs_for_data(session: Session) -> list[tuple[str, str]]:
    labs = session.labs.values()
    return [(lab.address, lab.title) for lab in labs if lab.group == "Labs" and lab.shows_data]


def open_class_data(session: Session, room: Room, address: str, yours: str = "") -> None:
    contents: Contents = room.plan.contents
    data = class_data.dataset(contents, class_data.answered(contents, room.seats.values()), yours)
    if address in dict(labs_for_data(session)):
        session.open_in(address, actions.load_table, data=data)


@cache
def recap_of(lesson: Lesson) -> Part[list[list[Run]]]:
    return Part([runs(line) for line in lesson.recap])
