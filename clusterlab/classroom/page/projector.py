"""What the room sees. It holds no answer before it is revealed, and no name unless asked."""

from dataclasses import dataclass, replace
from functools import lru_cache

from clusterlab.classroom import class_data, tally
from clusterlab.classroom.page.screens import SurveyScene, labs_for_data, recap_of
from clusterlab.classroom.plan import Kind, Plan
from clusterlab.classroom.room import Room
from clusterlab.classroom.seat import SeatRecord
from clusterlab.classroom.standing import Standing
from clusterlab.classroom.steps import Task, task_at
from clusterlab.course.lesson import Do
from clusterlab.course.playing import Play, Played
from clusterlab.course.step_scene import StepScene, step_scene
from clusterlab.course.words import Run
from clusterlab.exercises.assignment import Assignment
from clusterlab.exercises.catalogue import exercise_title
from clusterlab.live.scene import Part
from clusterlab.live.session import Session
from clusterlab.live.sharing import link_limits, qr_code
from clusterlab.wording import counted


@dataclass(frozen=True)
class Invitation:
    address: str  # to type
    link: str  # which needs no code
    qr_code: str | None
    warning: str


@dataclass(frozen=True)
class ProjectorScene:
    kind: Kind
    count: str
    names: str = ""  # of those who have joined
    step: StepScene | None = None
    votes: list[tally.Votes] | None = None
    wall: list[tally.Outcome] | None = None
    spotlight: str = ""  # whose board this is
    recap: Part[list[list[Run]]] | None = None
    survey: SurveyScene | None = None
    finished: list[tuple[str, int]] | None = None  # each exercise, and how many are through it
    present: int = 0


@lru_cache(maxsize=128)
def invitation(root: str, code: str, key: str) -> Part[Invitation]:
    link = f"{root}class?room={code}&key={key}"
    address = f"{root.removeprefix('http://')}go"
    return Part(Invitation(address, link, qr_code(link), " ".join(link_limits(link))))


def board_of(room: Room, task: Task) -> Play:
    """The projector's lab, which all the teacher's screens share. Hold the room's lock."""
    seat, solved = room.seats.get(room.spotlight), room.plan.shows(room.plan.stop) == 2
    showing = task, seat or solved
    if not room.board or room.board[0] != showing:
        if seat:
            play = task.play(Played(query=tally.board_query(task, seat.record)))
        else:
            play = _solved(room, task) if solved else task.play()
        room.board = showing, play
    return room.board[1]


def _solved(room: Room, task: Task) -> Play:
    """The words speak of "your" board, so it is the class's commonest if they have made any."""
    query = tally.commonest_board(task, [seat.record for seat in room.seats.values()])
    play = task.play(Played(query=query))
    if query:
        play.answer()
    if not play.is_done:
        play.show_me()
    return play


def projector_scene(
    session: Session, room: Room, plan: Plan, standings: list[Standing]
) -> ProjectorScene:
    stop, seats = plan.stop, room.seats.values()
    here = {seat.record.id for seat in seats if not seat.is_gone}
    scene = ProjectorScene(stop.kind, counted(len(here), "student"))
    if task := task_at(stop, session.labs):
        return _at_a_step(scene, room, plan, task, here)
    if stop.lesson:
        return replace(scene, recap=recap_of(stop.lesson))
    if stop.kind == "survey":
        contents, records = plan.contents, class_data.answered(plan.contents, seats)
        is_shown = bool(plan.shows(stop)) and class_data.is_enough(records)
        square = class_data.square(contents, records if is_shown else [])
        survey = SurveyScene(
            contents.questions,
            contents.placing,
            square if contents.placing or is_shown else None,
            labs_for_data(session) if is_shown else [],
            class_data.TOO_FEW if plan.shows(stop) and not is_shown else "",
            [],
        )
        return replace(_with_count(scene, records, here, "answered"), survey=survey)
    if stop.kind == "exercises":
        finished = [
            (exercise_title(key), sum(key in one.finished for one in standings))
            for key in Assignment.read(plan.contents.link).exercises
        ]
        present = len(here | {one.id for one in standings if one.finished})
        return replace(scene, finished=finished, present=present)
    names = (one.name for one in standings if one.id in here)
    return replace(scene, names=", ".join(names) if plan.names else "")


def _with_count(
    scene: ProjectorScene, answered: list[SeatRecord], here: set[str], word: str
) -> ProjectorScene:
    """An answer counts wherever its student is now, but nobody who has gone is waited for."""
    present = len(here | {one.id for one in answered})
    return replace(scene, count=f"{len(answered)} of {present} {word}", present=present)


def _at_a_step(
    scene: ProjectorScene, room: Room, plan: Plan, task: Task, here: set[str]
) -> ProjectorScene:
    records, shown = [seat.record for seat in room.seats.values()], plan.shows(plan.stop)
    answered = [one for one in records if tally.has_answered(task, one)]
    is_doing = isinstance(task.step.task, Do)
    with room.lock:
        step, seat = step_scene(task.key, board_of(room, task)), room.seats.get(room.spotlight)
    word = "done" if is_doing else "answered"
    scene = replace(_with_count(scene, answered, here, word), step=step)
    if seat:
        whose = f"{seat.record.name}'s" if plan.names else "One student's"
        return replace(scene, spotlight=f"{whose} board")
    if is_doing:
        return replace(scene, wall=tally.wall(task, records, plan.names) if shown == 1 else None)
    votes = tally.votes(task, records, plan.names, solution=shown == 2) if shown else None
    return replace(scene, votes=votes)
