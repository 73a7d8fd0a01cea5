"""A student in a room: what they can do, and their screen."""

import time
from dataclasses import dataclass, replace
from typing import Any

from clusterlab.classroom import class_data
from clusterlab.classroom.page.entry import Doorstep
from clusterlab.classroom.page.screens import SurveyScene, labs_for_data, open_class_data, recap_of
from clusterlab.classroom.plan import Kind, Plan, Stop
from clusterlab.classroom.room import Room
from clusterlab.classroom.rooms import ENDED, rooms
from clusterlab.classroom.seat import Seat, SeatRecord
from clusterlab.classroom.standing import work_of
from clusterlab.classroom.steps import Task, task_at
from clusterlab.course.playing import Play
from clusterlab.course.step_scene import StepScene
from clusterlab.course.words import Run
from clusterlab.exercises.page import lab as exercises
from clusterlab.exercises.page.scene import Desk, ExercisesScene, exercises_scene
from clusterlab.live.scene import Part
from clusterlab.live.session import Session
from clusterlab.state.data_fields import number_text

_ANSWER_IS_IN = [Run("Your answer is in. You can change it until your teacher shows the solution.")]
_REMOVED = "Your teacher has taken you out of this class."


class Member:
    """While the room is away, as after a restart, a student carries on by the last plan."""

    def __init__(self, session: Session, key: str, code: str, plan: Plan, seat: Seat) -> None:
        self.session, self.key, self.code, self.plan, self.seat = session, key, code, plan, seat
        self.room: Room | None = None
        self.stamp = ""  # of the news that `plan` is no older than
        self.over = ""  # why they are in the class no longer

    def catch_up(self) -> None:
        self.room = room = rooms.find(self.key)
        record = self.seat.record
        if room is None:
            self.stamp, self.over = "", ENDED if rooms.has_ended(self.key) else self.over
            return
        self.stamp, self.plan = room.for_students.stamp, room.plan
        if record.id in self.plan.removed:
            self.over = _REMOVED
        elif room.seats.get(record.id) is not self.seat:
            try:
                self.seat = room.seat(record)
            except ValueError as refusal:
                self.over = str(refusal)

    @property
    def stop(self) -> Stop:
        return self.plan.stops[self.plan.within(self.seat.record.at)]

    @property
    def task(self) -> Task | None:
        return task_at(self.stop, self.session.labs)

    def carry_out(
        self, name: str, arguments: dict[str, Any], gesture: str | None, live: bool
    ) -> None:
        """An action of the step's lab, or of the exercises."""
        with self.seat.lock:
            if self.stop.kind == "exercises" and (action := exercises.LAB.own_actions.get(name)):
                self.settle_work()
                action.function(self.session, **action.check(arguments))
                self.settle_work()
            elif task := self.task:

                def act(play: Play) -> None:
                    if play.knows(name):
                        play.carry_out(name, arguments, gesture, live)

                self.seat.play(task, act)

    def settle_work(self) -> None:
        """The exercises work on the session's desk. It and the seat both get the later work."""
        record, on_desk = self.seat.record, self.session.kept(Desk).work
        kept = work_of(record, self.plan)
        theirs = (on_desk.id, on_desk.name, on_desk.link) == (kept.id, kept.name, kept.link)
        if theirs and on_desk.changed >= kept.changed:
            self.seat.change(work=on_desk)
        else:
            self.session.keep(Desk(kept))


@dataclass
class Studying:
    member: Member | None = None
    told: int = -1  # the turn of the record that the teacher has been told of


def member_of(session: Session) -> Member | None:
    if member := session.kept(Studying).member:
        member.catch_up()
    return member if member and not member.over else None


def join_class(session: Session, key: str, name: str) -> None:
    doorstep, room = session.kept(Doorstep), rooms.find(key)
    try:
        if not room:
            raise ValueError("That class is not open just now. Check the code with your teacher.")
        rooms.check_space()
        seat = room.admit(name)
    except ValueError as refusal:
        doorstep.refusal = str(refusal)
    else:
        doorstep.refusal = ""
        session.keep(Studying(Member(session, key, room.code, room.plan, seat)))


def take_seat(session: Session, key: str, code: str, plan: Plan, record: SeatRecord) -> None:
    """Carry on from what the browser has stored."""
    session.keep(Studying(Member(session, key[:40], code[:10], plan, Seat(record))))


def follow(session: Session, to: int | None = None) -> None:
    """Go to a stop, or as near to it as the teacher allows.

    The teacher's moves take effect only through this, so an answer that is still on its way goes
    to the step on which it was given.
    """
    if member := member_of(session):
        plan, (first, last) = member.plan, member.plan.span
        with member.seat.lock:
            if member.stop.kind == "exercises":
                member.settle_work()  # the browser may just have sent again what it had stored
            member.seat.change(at=min(max(plan.at if to is None else to, first), last))


def answer_step(session: Session, text: str = "") -> None:
    if (member := member_of(session)) and (task := member.task):
        with member.seat.lock:
            member.seat.answer(task, text, member.plan.withholds(member.stop))


def restart_step(session: Session) -> None:
    if (member := member_of(session)) and (task := member.task):
        with member.seat.lock:
            member.seat.play(task, Play.start_again)


def show_step(session: Session) -> None:
    if (member := member_of(session)) and (task := member.task):
        if member.plan.withholds(member.stop):
            raise ValueError("Your teacher will show the solution.")
        with member.seat.lock:
            member.seat.play(task, Play.show_me)


def give_row(session: Session, texts: list[str]) -> None:
    if (member := member_of(session)) and member.stop.kind == "survey":
        row = class_data.read_row(member.plan.contents, texts)
        member.seat.change(row=row, row_time=member.seat.record.row_time or time.time_ns() // 10**6)


def open_my_class_data(session: Session, address: str) -> None:
    member = member_of(session)
    if member and member.room and member.plan.shown.get("survey"):
        open_class_data(session, member.room, address, member.seat.record.id)


@dataclass(frozen=True)
class StudentScene:
    key: str
    code: str
    plan: Part[Plan]  # these two are for the browser to store
    record: Part[SeatRecord]
    stamp: str  # "" while the room is away
    over: str
    at: int
    span: tuple[int, int]
    kind: Kind
    title: str
    paused: bool
    can_show: bool = False
    step: StepScene | None = None
    recap: Part[list[list[Run]]] | None = None
    survey: SurveyScene | None = None
    exercises: ExercisesScene | None = None


def student_scene(session: Session) -> StudentScene | None:
    studying = session.kept(Studying)
    if not (member := studying.member):
        return None
    member.catch_up()
    plan, seat = member.plan, member.seat
    with seat.lock:
        shown = {} if member.over or plan.paused else _shown(member)
        record, stored, stop = seat.record, seat.stored, member.stop
    if member.room:
        member.room.hear_from(seat)
    if member.room and studying.told != record.turn:
        studying.told = record.turn
        member.room.for_teacher.ring()
    return StudentScene(
        *(member.key, member.code, Part(plan), stored, member.stamp, member.over),
        *(plan.within(record.at), plan.span, stop.kind, stop.title, plan.paused),
        **shown,
    )


def _shown(member: Member) -> dict[str, Any]:
    stop, seat = member.stop, member.seat
    if task := member.task:
        withheld = member.plan.withholds(stop)
        if not withheld:
            seat.tell(task)
        step = seat.scene(task)
        if task.key in seat.record.untold:
            answer = seat.record.votes.get(task.key, "")
            verdict = replace(step.verdict, tone="shown", words=_ANSWER_IS_IN, answer=answer)
            step = replace(step, verdict=verdict)
        return {"step": step, "can_show": not withheld and not step.verdict.done}
    if stop.lesson:
        return {"recap": recap_of(stop.lesson)}
    if stop.kind == "survey":
        return {"survey": _survey(member)}
    if stop.kind == "exercises":
        member.settle_work()
        return {"exercises": exercises_scene(member.session)}
    return {}


def _survey(member: Member) -> SurveyScene:
    contents, record = member.plan.contents, member.seat.record
    everybody = class_data.answered(contents, member.room.seats.values() if member.room else [])
    is_shown = bool(member.plan.shows(member.stop)) and class_data.is_enough(everybody)
    records = everybody if is_shown else class_data.answered(contents, [member.seat])
    square = class_data.square(contents, records, record.id)
    note = "Tap the square to place your point." if contents.placing else ""
    if square.yours is not None:
        note = f"You are point {square.yours + 1}." if is_shown else "Your answer is in."
    return SurveyScene(
        contents.questions,
        contents.placing,
        square if contents.placing or is_shown else None,
        labs_for_data(member.session) if is_shown else [],
        f"{note} The class will see the numbers, but not whose they are.".strip(),
        [number_text(value) for value in record.row],
    )
