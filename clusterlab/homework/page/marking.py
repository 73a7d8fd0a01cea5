"""The Mark tab: the marks, the mistakes and the answers."""

from dataclasses import dataclass

from clusterlab.exercises.catalogue import exercise_title
from clusterlab.homework.class_marking import Duplicate, Marked
from clusterlab.homework.mark_sheet import commonest_mistakes, percent
from clusterlab.homework.page.answers import MarkedExercise, Written, answers, written
from clusterlab.homework.page.draft import draft_of
from clusterlab.homework.page.hand_ins import HandIns, reviews_of
from clusterlab.homework.reviews import LONGEST_COMMENT, TOP_SCORES, Reviews
from clusterlab.live.message import MAX_UPLOAD_BYTES
from clusterlab.live.scene import Part
from clusterlab.live.session import Session
from clusterlab.wording import counted, listed, one_or_more

_KEPT = {
    True: "The files stay until you close this tab. Your comments and scores stay in this browser.",
    False: "These are too many to keep through a refresh. Your comments and scores are kept.",
}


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
    answers: Part[list[MarkedExercise]]
    written: Part[Written]
    reviews: str  # the key under which the browser stores them
    top_scores: tuple[int, ...] = TOP_SCORES
    longest_comment: int = LONGEST_COMMENT


@dataclass(frozen=True)
class Marking:
    clear: str  # the label of that button, if there are files
    assignments: list[tuple[str, str]]  # queries and titles
    left_out_caption: str
    left_out: list[LeftOut]
    marks: ClassMarks | None
    copy: Part[str]  # of the hand-ins, for the browser to keep
    kept: str
    opening: str
    megabytes: int = MAX_UPLOAD_BYTES // 2**20


def marking(session: Session) -> Marking:
    hand_ins = session.kept(HandIns)
    pile = hand_ins.pile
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
        marks=_class_marks(session, counting) if counting else None,
        copy=hand_ins.copy,
        opening=hand_ins.opening,
        kept=_KEPT[hand_ins.is_copied],
    )


def _class_marks(session: Session, counting: list[Marked]) -> ClassMarks:
    assignment, looking_at = counting[0].work.assignment, session.kept(HandIns).looking_at
    students, reviews = draft_of(session).students, reviews_of(session, assignment)
    names, order = [one.work.name for one in counting], looking_at.get("order", "name")
    rows = {one.work.name: _row(one, reviews) for one in counting}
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
    works, page = [one.work for one in counting], looking_at.get("page", "")[:4]
    for exercise in assignment.exercises if reviews.answers else ():
        waiting = sum(reviews.of(work, exercise).score is None for work in works)
        if 0 < waiting < len(works):
            left = counted(waiting, "written answer")
            notes.append(f"{exercise_title(exercise)}: {left} not scored yet, and so not counted.")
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
        answers=Part(answers(shown.work)),
        written=Part(written(key, works, int(page) if page.isdecimal() else 0)),
        reviews=reviews.assignment,
    )


def _row(one: Marked, reviews: Reviews) -> StudentMarks:
    total, possible = one.result(reviews)
    marks = [f"{total}/{possible}"]
    for key, mark in one.marks.items():
        score = reviews.of(one.work, key).score
        marks.append(f"{mark}/{one.out_of[key]}" + ("" if score is None else f" +{score}"))
    return StudentMarks(one.work.name, one.file, one.rivals > 0, percent(total, possible), marks)
