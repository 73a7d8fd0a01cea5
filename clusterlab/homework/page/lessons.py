"""The course's lessons, for a teacher to present, run as a live class, or print as a plan."""

from dataclasses import dataclass

from clusterlab.course.lessons import PARTS


@dataclass(frozen=True)
class LessonRow:
    name: str
    title: str
    promise: str
    length: str


@dataclass(frozen=True)
class Lessons:
    parts: dict[str, list[LessonRow]]
    joining: str  # the address of the page that shows how to reach the app, in a classroom


def lessons(root: str, in_classroom: bool) -> Lessons:
    parts = {
        part: [LessonRow(one.name, one.title, one.promise, f"{one.minutes} min") for one in listed]
        for part, listed in PARTS.items()
    }
    return Lessons(parts, f"{root}join" if in_classroom else "")
