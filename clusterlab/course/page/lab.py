"""The course, at /learn?lesson=hubs&step=2."""

from typing import Annotated, Literal
from urllib.parse import parse_qsl

from pydantic import Field

from clusterlab.course.lesson import Lesson
from clusterlab.course.lessons import LESSONS
from clusterlab.course.page.place import Place
from clusterlab.course.page.scene import learn_scene
from clusterlab.course.plan import plan
from clusterlab.course.playing import Played
from clusterlab.live.lab import Lab, Sharing, by_moves
from clusterlab.live.message import File
from clusterlab.live.session import Session
from clusterlab.wording import shortened


def open_step(session: Session, lesson: str | None, step: int = 1) -> None:
    """With no lesson, it opens the list of them."""
    session.kept(Place).move(session, _named(lesson) if lesson else None, step)


def answer_step(session: Session, text: str = "") -> None:
    if play := session.kept(Place).play:
        play.answer(text)


def show_step(session: Session) -> None:
    if play := session.kept(Place).play:
        play.show_me()


def restart_step(session: Session) -> None:
    if play := session.kept(Place).play:
        play.start_again()


def step_lesson(session: Session, move: Literal["next", "back"]) -> None:
    """For a clicker: forwards shows the answer, and then goes on."""
    place = session.kept(Place)
    if move == "next" and place.play and not place.play.is_done:
        place.play.show_me()
    elif place.lesson:
        place.move(session, place.lesson, place.number + (1 if move == "next" else -1))


def resume_course(
    session: Session, played: Annotated[dict[str, Played], Field(max_length=300)]
) -> None:
    """Take the progress that the browser has stored, in place of this visit's."""
    place = session.kept(Place)
    place.earlier, place.play = played, None
    place.move(session, place.lesson, place.number)


def download_plan(session: Session, lesson: str) -> File:
    return plan(_named(lesson), session.labs, session.root)


def _named(name: str) -> Lesson:
    if name not in LESSONS:
        raise ValueError(f"There is no lesson called “{shortened(name, 40)}”.")
    return LESSONS[name]


def _arrive(session: Session, query: str) -> None:
    fields = dict(parse_qsl(query))
    step = fields.get("step", "")[:4]
    open_step(session, fields.get("lesson"), int(step) if step.isdecimal() else 1)


def _query(session: Session) -> str:
    place = session.kept(Place)
    return f"lesson={place.lesson.name}&step={place.number}" if place.lesson else ""


LAB = Lab(
    address="learn",
    folder=__package__,
    title="Learn",
    about="A course in short lessons",
    group="Learn",
    scene=learn_scene,
    actions=[
        open_step,
        answer_step,
        show_step,
        restart_step,
        step_lesson,
        resume_course,
        download_plan,
    ],
    inner=lambda session: session.kept(Place).play,
    downloads=None,
    clicker=by_moves("step_lesson"),
    shows_data=False,
    arrive=_arrive,
    query=_query,
    share=lambda session: Sharing(_query(session), "The link opens this step, with no answers."),
)
