"""A link can ask a question about its picture. A step of the course has the answer."""

from dataclasses import dataclass

from clusterlab.course.lessons import LESSONS
from clusterlab.course.playing import Play
from clusterlab.course.words import filled, plain
from clusterlab.live.session import Session


@dataclass(frozen=True)
class LinkQuestion:
    text: str
    step: str  # the query of its address


def question(session: Session) -> LinkQuestion | None:
    if asked := session.lab.shows_data and session.workspace.settings.question:
        for lesson in LESSONS.values():
            for number, step in enumerate(lesson.steps, 1):
                if step.belief == asked:
                    text = plain(filled(step.task.prompt, Play(step, session.labs).facts))
                    return LinkQuestion(text, f"lesson={lesson.name}&step={number}")
    return None
