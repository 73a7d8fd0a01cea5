"""The teacher in a room: what they can do, and their own view of the class."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import Field, NonNegativeInt, TypeAdapter, ValidationError

from clusterlab.classroom import keys
from clusterlab.classroom.page.choosing import Menu, contents_of, menu
from clusterlab.classroom.page.entry import Doorstep
from clusterlab.classroom.page.projector import (
    Invitation,
    ProjectorScene,
    board_of,
    invitation,
    projector_scene,
)
from clusterlab.classroom.page.screens import open_class_data
from clusterlab.classroom.plan import MOST_REMOVED, Plan, Shown
from clusterlab.classroom.room import Room
from clusterlab.classroom.rooms import ENDED, rooms
from clusterlab.classroom.seat import SeatRecord
from clusterlab.classroom.standing import Standing, commonest_mistake, standing, work_of
from clusterlab.classroom.steps import Task, task_at
from clusterlab.course.words import filled, plain
from clusterlab.exercises.assignment import MOST_STUDENTS
from clusterlab.exercises.work import Work
from clusterlab.homework.archives import QUICK_PAGES, hand_ins_zip
from clusterlab.homework.page.hand_ins import collect, download_marks
from clusterlab.homework.uploads import Received
from clusterlab.jobs import worker
from clusterlab.live.message import File
from clusterlab.live.scene import Part
from clusterlab.live.session import Session
from clusterlab.live.sharing import qr_code
from clusterlab.wording import counted

Move = Literal["next", "back"]
_RECORDS: TypeAdapter[list[SeatRecord]] = TypeAdapter(
    Annotated[list[SeatRecord], Field(max_length=2 * MOST_STUDENTS)]
)
_WAITING = "It will be here when the screen on which you started it is open."
_REVEALS = {"step": ("Show answers", "Show solution"), "survey": ("Show the data",)}


@dataclass
class Teaching:
    key: str = ""  # of the room whose secret this session has shown
    trouble: str = ""  # why it could not be opened


def room_of(session: Session) -> Room:
    if not (room := rooms.find(session.kept(Teaching).key)):
        raise ValueError("This screen is not leading a class.")
    return room


def hold_room(
    session: Session, secret: Annotated[str, Field(max_length=64)], plan: Plan | None = None
) -> None:
    """Lead a room, making it first if need be. A second screen of the teacher's has no plan yet."""
    session.keep(Doorstep())
    session.keep(teaching := Teaching(keys.key_of(secret)))
    try:
        if plan:
            rooms.hold(secret, plan)
    except ValueError as refusal:
        teaching.trouble = str(refusal)


def bring_seats(session: Session, files: list[File]) -> None:
    """The teacher's copy of the answers, which can be too large for a message of its own."""
    room = room_of(session)
    try:
        records = _RECORDS.validate_json(files[0].content)
    except ValidationError:
        raise ValueError("This browser's copy of the answers is damaged.") from None
    records = [one for one in records if one.id not in room.plan.removed]
    rooms.check_space(sum(one.id not in room.seats for one in records))
    for record in records:
        room.seat(record)


def steer(
    session: Session,
    at: NonNegativeInt | None = None,
    paused: bool | None = None,
    locked: bool | None = None,
    names: bool | None = None,
) -> None:
    room = room_of(session)
    at = at and room.plan.within(at)
    given = {"at": at, "paused": paused, "locked": locked, "names": names}
    room.steer(**{name: value for name, value in given.items() if value is not None})


def add_to_class(
    session: Session,
    lessons: list[str],
    exercises: list[str],
    questions: list[str],
    placing: bool = False,
    hints: bool = True,
    link: str = "",
) -> None:
    more = contents_of(lessons, exercises, questions, placing, hints, link)
    room = room_of(session)
    with room.lock:
        room.steer(contents=room.plan.contents.plus(more))
    session.notices.append("Added, at the end of the list of steps.")


def lead(session: Session) -> None:
    room_of(session).steer(free=None)


def set_free(session: Session, span: tuple[NonNegativeInt, NonNegativeInt] | None = None) -> None:
    """With no span, they may go from here to the end of this lesson."""
    room = room_of(session)
    plan = room.plan
    first = plan.within(max(plan.at, 1))
    lesson = plan.stops[first].lesson
    rest = [at for at, stop in enumerate(plan.stops) if lesson and stop.lesson is lesson]
    room.steer(free=span or (first, max(rest, default=first)))


def reveal(session: Session, shown: Shown) -> None:
    room = room_of(session)
    room.spotlight = ""
    room.steer(shown=room.plan.shown | {room.plan.stop.key: shown})


def step_class(session: Session, move: Move) -> None:
    """For a clicker: the answers, the solution, and then the next step."""
    room = room_of(session)
    plan, shown = room.plan, room.plan.shows(room.plan.stop)
    if room.spotlight:
        step_board(session, move)
    elif move == "next" and shown < len(_REVEALS.get(plan.stop.kind, ())):
        reveal(session, 2 if shown else 1)
    else:
        room.steer(at=plan.within(plan.at + (1 if move == "next" else -1)))


def bring_up(session: Session, seat: str) -> None:
    """Put a student's board on the projector, or with "" take it off."""
    room = room_of(session)
    has_board = seat in room.seats and room.plan.stop.step
    with room.lock:
        room.spotlight, room.board = seat if has_board else "", None
    room.for_teacher.ring()


def step_board(session: Session, move: Move) -> None:
    task = task_at(room_of(session).plan.stop, session.labs)
    if task and task.lab.clicker:
        call = task.lab.clicker[move]
        use_board(session, call.action, dict(call.arguments))


def use_board(
    session: Session,
    name: str,
    arguments: dict[str, Any],
    gesture: str | None = None,
    live: bool = False,
) -> None:
    """An action of the projector's lab. It is not judged, so it gives no solution away."""
    room = room_of(session)
    if task := task_at(room.plan.stop, session.labs):
        with room.lock:
            lab = board_of(room, task).session
            if lab.knows(name):
                lab.moving = live and bool(gesture)
                lab.carry_out(name, arguments, gesture)
        room.for_teacher.ring()


def remove_student(session: Session, seat: str) -> None:
    room = room_of(session)
    if seat in room.seats:
        room.steer(removed=(*room.plan.removed, seat)[-MOST_REMOVED:])


def open_data_in(session: Session, address: str) -> None:
    open_class_data(session, room_of(session), address)


def collect_work(session: Session) -> None:
    """Take the exercises to the Teacher page's mark sheet."""
    if not _collect(session, room_of(session)):
        raise ValueError("Nobody has begun the exercises yet.")


def end_class(session: Session) -> File | None:
    room = room_of(session)
    works = _collect(session, room)
    file = _to_keep(session, works) if works else None
    rooms.end(room)
    return file


def _to_keep(session: Session, works: list[Work]) -> File:
    """Or the work would end with the teacher's tab. Mark takes no files of practice."""
    if not works[0].assignment.homework:
        return download_marks(session, "xlsx")
    pages = worker.run(hand_ins_zip, works, large=len(works) > QUICK_PAGES)
    return File(f"class-{room_of(session).code}_hand-ins.zip", pages)


def _collect(session: Session, room: Room) -> list[Work]:
    """Whoever has answered nothing gets a row too, since they were there."""
    seats = room.seats.values() if room.plan.contents.link else ()
    works = [work_of(seat.record, room.plan) for seat in seats]
    if not any(work.changed for work in works):
        return []
    collect(session, [Received(f"{work.name} in class {room.code}", work) for work in works])
    session.going_to = "teacher"
    return works


def _last_words(plan: Plan) -> str:
    if not plan.contents.link:
        return "End the class? Its answers are deleted."
    return (
        "End the class? Its exercises go to Mark on the Teacher page, and to your downloads. "
        "All other answers are deleted."
    )


@dataclass(frozen=True)
class OwnView:
    """For the teacher alone, so it is left out while they present."""

    students: list[Standing]
    mistake: str
    notes: str
    second_screen: tuple[str, str | None] | None  # a link and its QR code, while that is unfolded


@dataclass(frozen=True)
class Leading:
    code: str
    plan: Plan  # these two are for the browser to store
    seats: list[Part[SeatRecord]]
    invitation: Part[Invitation]
    stops: Part[list[tuple[str, str, str]]]  # titles, labels, and their lessons' titles
    span: tuple[int, int]
    shown: Shown
    reveals: tuple[str, ...]  # the labels of the buttons
    projector: ProjectorScene
    own: OwnView | None
    menu: Part[Menu]
    parts: list[str]  # that the class has already
    ending: str  # the question before it is ended


@dataclass(frozen=True)
class TeachingScene:
    key: str
    stamp: str  # "" while the room is away
    ended: bool
    notice: str  # while there is no room to show
    room: Leading | None


def teaching_scene(session: Session) -> TeachingScene | None:
    teaching = session.kept(Teaching)
    if not (key := teaching.key):
        return None
    if not (room := rooms.find(key)):
        if rooms.has_ended(key):
            return TeachingScene(key, "", True, ENDED if session.presenting else "", None)
        return TeachingScene(key, "", False, teaching.trouble or _WAITING, None)
    stamp, plan, seats = room.for_teacher.stamp, room.plan, room.seats.values()
    standings = [standing(seat, plan, session.labs) for seat in seats]
    standings.sort(key=lambda one: one.name.casefold())
    leading = Leading(
        code=room.code,
        plan=plan,
        seats=[seat.stored for seat in seats],
        invitation=invitation(session.root, room.code, key),
        stops=Part([(s.title, s.label, s.lesson.title if s.lesson else "") for s in plan.stops]),
        span=plan.span,
        shown=plan.shows(plan.stop),
        reveals=_REVEALS.get(plan.stop.kind, ()),
        projector=projector_scene(session, room, plan, standings),
        own=None if session.presenting else _own_view(session, room, standings),
        menu=menu(),
        parts=plan.contents.parts,
        ending=_last_words(plan),
    )
    return TeachingScene(key, stamp, False, "", leading)


def _own_view(session: Session, room: Room, standings: list[Standing]) -> OwnView:
    mistake, task = commonest_mistake(standings), task_at(room.plan.stop, session.labs)
    link = f"{session.root}class?teach={room.code}&secret={room.secret}"
    return OwnView(
        standings,
        f"{counted(mistake[1], 'student')}: {mistake[0]}" if mistake else "",
        _notes(task) if task else "",
        (link, _qr_code(link)) if "phone" in session.unfolded.more else None,
    )


_qr_code = lru_cache(maxsize=4)(qr_code)


@lru_cache(maxsize=128)
def _notes(task: Task) -> str:
    return plain(filled(task.step.notes, task.play().facts))
