"""Marking: drop in the files, and read the marks, the mistakes and the answers."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import NonNegativeInt

from clusterlab.exercises.assignment import Assignment
from clusterlab.exercises.catalogue import exercise_title
from clusterlab.exercises.paper.hand_in import safe_name
from clusterlab.homework.class_list import ClassList
from clusterlab.homework.class_marking import Duplicate, Marked, Pile
from clusterlab.homework.mark_sheet import commonest_mistakes, marks_csv, marks_xlsx, percent
from clusterlab.homework.page.answers import MarkedExercise, Written, answers, written
from clusterlab.homework.page.draft import draft_of
from clusterlab.live.message import MAX_UPLOAD_BYTES, File
from clusterlab.live.session import Session
from clusterlab.wording import counted, listed, one_or_more

Subject = Literal["assignment", "student", "exercise", "order"]
_SHEETS = {"xlsx": marks_xlsx, "csv": marks_csv}


@dataclass
class _HandIns:
    """A session's files, and which of them the teacher is looking at."""

    pile: Pile = field(default_factory=Pile)
    looking_at: dict[Subject, str] = field(default_factory=dict)

    @property
    def assignment(self) -> Assignment | None:
        found = {one.query: one for one in self.pile.assignments()}
        return found.get(self.looking_at.get("assignment", "")) or next(iter(found.values()), None)


@dataclass(frozen=True)
class LeftOut:
    file: str
    reason: str
    place: int | None  # for `count_hand_in`, if it could count in place of another


@dataclass(frozen=True)
class StudentMarks:
    name: str
    file: str
    one_of_several: bool
    percent: int
    marks: list[str]  # the total, and then each exercise's


@dataclass(frozen=True)
class ClassMarks:
    assignment: str
    heading: str
    exercises: list[tuple[str, str]]  # keys and titles
    order: str
    rows: list[StudentMarks]
    missing: str
    notes: list[str]
    mistakes: list[tuple[str, int]]
    mistakes_caption: str
    student: StudentMarks
    answers: list[MarkedExercise]
    written: Written


@dataclass(frozen=True)
class Marking:
    clear: str  # the label of that button, if there are files
    assignments: list[tuple[str, str]]  # queries and titles
    left_out_caption: str
    left_out: list[LeftOut]
    marks: ClassMarks | None
    megabytes: int = MAX_UPLOAD_BYTES // 2**20


def marking(session: Session) -> Marking:
    hand_ins = _hand_ins(session)
    pile, students = hand_ins.pile, draft_of(session).students
    counting, others = pile.sort(hand_ins.assignment)
    left_out = [
        LeftOut(one.file, one.reason, one.place if isinstance(one, Duplicate) else None)
        for one in others
    ]
    were = one_or_more(others, "was", "were")
    return Marking(
        clear=f"Clear {counted(len(pile), 'file')}" if pile else "",
        assignments=[
            (one.query, f"{one.heading}, code {one.code} ({counted(count, 'file')})")
            for one, count in pile.assignments().items()
        ],
        left_out_caption=f"{counted(len(others), 'file')} {were} not counted",
        left_out=left_out,
        marks=_class_marks(hand_ins, counting, students) if counting else None,
    )


def add_hand_ins(session: Session, files: list[File]) -> None:
    _hand_ins(session).pile.add((file.name, file.content) for file in files)


def clear_hand_ins(session: Session) -> None:
    session.keep(_HandIns())


def count_hand_in(session: Session, place: NonNegativeInt) -> None:
    pile = _hand_ins(session).pile
    if place < len(pile.marked):
        pile.choose(place)


def look_at(session: Session, subject: Subject, choice: str) -> None:
    _hand_ins(session).looking_at[subject] = choice


def download_marks(session: Session, ending: Literal["xlsx", "csv"]) -> File:
    hand_ins = _hand_ins(session)
    if not (assignment := hand_ins.assignment):
        raise ValueError("There are no marks to download. Drop in the hand-ins again.")
    counting, _ = hand_ins.pile.sort(assignment)
    missing = draft_of(session).students.missing_from(one.work.name for one in counting)
    name = f"{safe_name(assignment.heading, 'marks')}.{ending}"
    return File(name, _SHEETS[ending](counting, missing))


def _hand_ins(session: Session) -> _HandIns:
    return session.kept(_HandIns)


def _class_marks(hand_ins: _HandIns, counting: list[Marked], students: ClassList) -> ClassMarks:
    assignment, looking_at = counting[0].work.assignment, hand_ins.looking_at
    names, order = [one.work.name for one in counting], looking_at.get("order", "name")
    rows = {one.work.name: _row(one) for one in counting}
    shown = next(
        (one for one in counting if one.work.name == looking_at.get("student")), counting[0]
    )
    key = looking_at.get("exercise", "")
    key = key if key in assignment.exercises else assignment.exercises[0]
    missing, notes = students.missing_from(names), []
    if students.names and not missing:
        notes.append("Everybody on the class list has handed in.")
    if students.names and (strangers := students.strangers_among(names)):
        notes.append(f"Marked, but not on the class list: {listed(strangers, len(strangers))}.")
    mistakes = [(mistake.title, count) for mistake, count in commonest_mistakes(counting)]
    how_many = f"How many of the {len(counting)} made each, at least once"
    return ClassMarks(
        assignment=assignment.query,
        heading=f"{assignment.heading}: {counted(len(counting), 'student')} marked",
        exercises=[(key, exercise_title(key)) for key in assignment.exercises],
        order=order,
        rows=sorted(rows.values(), key=lambda row: row.percent if order == "percent" else 0),
        missing=f"Not handed in: {listed(missing, len(missing))}." if missing else "",
        notes=notes,
        mistakes=mistakes,
        mistakes_caption=how_many if mistakes else "No answer was wrong.",
        student=rows[shown.work.name],
        answers=answers(shown.work),
        written=written(key, [one.work for one in counting]),
    )


def _row(one: Marked) -> StudentMarks:
    marks = [f"{mark}/{one.out_of[key]}" for key, mark in one.marks.items()]
    total = f"{one.total}/{one.possible}"
    return StudentMarks(one.work.name, one.file, one.rivals > 0, percent(one), [total, *marks])
