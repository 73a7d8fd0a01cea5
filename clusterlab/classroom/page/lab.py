"""The Class page. One session is a student's, a teacher's, or neither's yet."""

from dataclasses import dataclass
from typing import Any

from clusterlab.classroom.page import entry, student, teacher
from clusterlab.classroom.page.entry import Doorstep, EntryScene
from clusterlab.classroom.page.student import StudentScene, Studying
from clusterlab.classroom.page.teacher import Move, Teaching, TeachingScene
from clusterlab.live.common_actions import IN_A_LAB
from clusterlab.live.lab import Lab, Sharing, by_moves
from clusterlab.live.session import Session


@dataclass(frozen=True)
class ClassScene:
    entry: EntryScene | None = None
    student: StudentScene | None = None
    teaching: TeachingScene | None = None


def class_scene(session: Session) -> ClassScene:
    if teaching := teacher.teaching_scene(session):
        return ClassScene(teaching=teaching)
    if studying := student.student_scene(session):
        return ClassScene(student=studying)
    return ClassScene(entry=entry.entry_scene(session))


def leave_class(session: Session) -> None:
    """This screen alone leaves. The room and the answers stay."""
    if (member := student.member_of(session)) and member.room:
        member.seat.leave()
        member.room.for_teacher.ring()
    joining = bool(session.kept(Studying).member)
    for state in (Studying(), Teaching(), Doorstep(joining=joining)):
        session.keep(state)


def click_on(session: Session, move: Move) -> None:
    if member := student.member_of(session):
        student.follow(session, member.seat.record.at + (1 if move == "next" else -1))
    elif session.kept(Teaching).key:
        teacher.step_class(session, move)


@dataclass(frozen=True)
class _Inside:
    """The step's lab, or the exercises. What comes too late for them is dropped."""

    session: Session

    def knows(self, action: str) -> bool:
        return action in IN_A_LAB or action not in self.session.common

    def carry_out(
        self, name: str, arguments: dict[str, Any], gesture: str | None, live: bool
    ) -> None:
        if self.session.kept(Teaching).key:
            teacher.use_board(self.session, name, arguments, gesture, live)
        elif member := student.member_of(self.session):
            member.carry_out(name, arguments, gesture, live)


LAB = Lab(
    address="class",
    folder=__package__,
    title="Live class",
    about="One code to join, and the room's answers on the projector",
    group="Teach",
    scene=class_scene,
    actions=[
        *(entry.start_class, leave_class, click_on),
        *(student.join_class, student.take_seat, student.follow, student.answer_step),
        *(student.restart_step, student.show_step, student.give_row, student.open_my_class_data),
        *(teacher.hold_room, teacher.bring_seats, teacher.steer, teacher.lead, teacher.set_free),
        *(teacher.reveal, teacher.bring_up, teacher.step_board, teacher.remove_student),
        *(teacher.add_to_class, teacher.open_data_in, teacher.collect_work, teacher.end_class),
    ],
    inner=_Inside,
    downloads=None,
    clicker=by_moves("click_on"),
    shows_data=False,
    arrive=entry.arrive,
    query=lambda session: "join=1" * session.kept(Doorstep).joining,
    share=lambda _: Sharing("join=1", "The link opens the form for joining. It holds no code."),
)
