"""A teacher's hand-ins and reviews. Their browser keeps a copy, and brings it back."""

from dataclasses import dataclass, field
from itertools import islice
from typing import Annotated, Literal

from pydantic import BaseModel, Field, NonNegativeInt, TypeAdapter, ValidationError

from clusterlab.exercises.assignment import Assignment
from clusterlab.exercises.paper.hand_in import safe_name
from clusterlab.exercises.work import Work
from clusterlab.homework.archives import QUICK_PAGES
from clusterlab.homework.class_marking import Marked, Pile, get_ready
from clusterlab.homework.feedback import feedback_zip
from clusterlab.homework.mark_sheet import marks_csv, marks_xlsx
from clusterlab.homework.page.draft import draft_of
from clusterlab.homework.reviews import Reviews, assignment_key
from clusterlab.homework.uploads import MOST_FILES, Received
from clusterlab.jobs import worker
from clusterlab.live.message import File
from clusterlab.live.scene import Part
from clusterlab.live.session import Session

Subject = Literal["assignment", "student", "exercise", "order", "page"]
_SHEETS = {"xlsx": marks_xlsx, "csv": marks_csv}
_LONGEST_COPY = 1_500_000  # about 400 hand-ins of eight exercises, which one message can bring back


class _Kept(BaseModel):
    file: str
    work: Work
    dated: tuple[int, ...] = ()
    chosen: bool = False


_COPY: TypeAdapter[list[_Kept]] = TypeAdapter(Annotated[list[_Kept], Field(max_length=MOST_FILES)])


@dataclass
class HandIns:
    """A session's files, and which of them the teacher is looking at."""

    pile: Pile = field(default_factory=Pile)
    looking_at: dict[Subject, str] = field(default_factory=dict)
    copy: Part[str] = field(default_factory=lambda: Part(""))  # for the browser to keep
    is_copied: bool = True
    opening: str = ""  # the tab to open after a live class, until Mark has been seen

    @property
    def assignment(self) -> Assignment | None:
        found = {one.query: one for one in self.pile.assignments()}
        return found.get(self.looking_at.get("assignment", "")) or next(iter(found.values()), None)

    def copy_again(self) -> None:
        kept = [
            _Kept(file=one.file, work=one.work, dated=one.dated, chosen=one.chosen)
            for one in self.pile.marked
        ]
        text = _COPY.dump_json(kept, exclude_defaults=True)
        self.is_copied = len(text) <= _LONGEST_COPY
        self.copy = Part(text.decode() if kept and self.is_copied else "")


def reviews_of(session: Session, assignment: Assignment) -> Reviews:
    reviews, key = session.kept(Reviews), assignment_key(assignment)
    return reviews if reviews.assignment == key else Reviews(assignment=key)


def open_marking(session: Session) -> None:
    session.kept(HandIns).opening = ""
    get_ready()


def add_hand_ins(session: Session, files: list[File]) -> None:
    hand_ins = session.kept(HandIns)
    before = len(hand_ins.pile.marked)
    hand_ins.pile.add((file.name, file.content) for file in files)
    # A batch is what the teacher has come to mark. One stray file is not.
    for assignment, count in islice(hand_ins.pile.assignments(before).items(), 1):
        if count > 1:
            look_at(session, "assignment", assignment.query)
    hand_ins.copy_again()


def collect(session: Session, works: list[Received]) -> None:
    """Put these before the teacher, in place of those collected from the same students before."""
    hand_ins, ids = session.kept(HandIns), {one.work.id for one in works}
    hand_ins.pile.marked = [one for one in hand_ins.pile.marked if one.work.id not in ids]
    hand_ins.pile.add_works(works)
    hand_ins.looking_at["assignment"] = works[0].work.link
    hand_ins.copy_again()
    # The marks hold names, so they do not open by themselves on a projector.
    hand_ins.opening = "Lessons" if session.presenting else "Mark"


def resume_hand_ins(session: Session, stored: str, assignment: str = "") -> None:
    """Work that reached this session first, from a live class, stays."""
    try:
        kept = _COPY.validate_json(stored)
    except ValidationError:
        raise ValueError("The hand-ins could not be brought back. Drop them in again.") from None
    hand_ins = session.kept(HandIns)
    pile, here = hand_ins.pile, {one.work.id for one in hand_ins.pile.marked}
    kept = [one for one in kept if one.work.id not in here]
    pile.add_works([Received(one.file, one.work, one.dated) for one in kept])
    chosen = [(one.file, one.work) for one in kept if one.chosen]
    for place, marked in enumerate(pile.marked):
        if (marked.file, marked.work) in chosen:
            pile.choose(place)
    hand_ins.looking_at.setdefault("assignment", assignment)
    hand_ins.copy_again()


def clear_hand_ins(session: Session) -> None:
    session.keep(HandIns())


def count_hand_in(session: Session, place: NonNegativeInt) -> None:
    hand_ins = session.kept(HandIns)
    if place < len(hand_ins.pile.marked):
        hand_ins.pile.choose(place)
        hand_ins.copy_again()


def look_at(session: Session, subject: Subject, choice: str) -> None:
    looking_at = session.kept(HandIns).looking_at
    looking_at[subject] = choice
    if subject in ("assignment", "exercise"):
        looking_at["page"] = "0"


def keep_reviews(session: Session, reviews: Reviews) -> None:
    session.keep(reviews)


def download_marks(session: Session, ending: Literal["xlsx", "csv"]) -> File:
    assignment, counting = _counting(session)
    missing = draft_of(session).students.missing_from(one.work.name for one in counting)
    sheet = _SHEETS[ending](counting, missing, reviews_of(session, assignment))
    return File(f"{safe_name(assignment.heading, 'marks')}.{ending}", sheet)


def download_feedback(session: Session) -> File:
    assignment, counting = _counting(session)
    reviews, large = reviews_of(session, assignment), len(counting) > QUICK_PAGES
    pages = worker.run(feedback_zip, counting, reviews, session.root, large=large)
    return File(f"{safe_name(assignment.heading, 'feedback')}.zip", pages)


def _counting(session: Session) -> tuple[Assignment, list[Marked]]:
    hand_ins = session.kept(HandIns)
    if not (assignment := hand_ins.assignment):
        raise ValueError("There are no marks to download. Drop in the hand-ins again.")
    return assignment, hand_ins.pile.sort(assignment)[0]
