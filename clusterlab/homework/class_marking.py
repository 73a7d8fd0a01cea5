"""The hand-ins on a teacher's desk. Each is marked once, from its answers, as it arrives."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import chain

from clusterlab.exercises.assignment import Assignment
from clusterlab.exercises.marking import steps_of
from clusterlab.exercises.names import plain_name
from clusterlab.exercises.work import Work
from clusterlab.homework.reviews import Reviews
from clusterlab.homework.uploads import MOST_FILES, Received, Refused, receive
from clusterlab.jobs import worker
from clusterlab.runs.mistakes import Mistake
from clusterlab.wording import counted

_QUICK_BYTES = 500_000  # about ten hand-ins, or a small class's zip
_BATCH = 12
_PRACTICE = "It is practice, where hints and solutions are on offer."
# How browsers number a second download: "hand-in (1).html", "hand-in-2.html" or "hand-in 2.html".
_COPY = re.compile(r"(?:\(|hand-in[ -])([0-9]{1,3})\)?\.\w+$")


@dataclass(frozen=True)
class Marked:
    file: str
    work: Work
    marks: dict[str, int]  # for each exercise
    out_of: dict[str, int]  # on a teacher's own points, it depends on the first hub
    answered: int
    mistakes: frozenset[Mistake]
    dated: tuple[int, ...] = ()
    chosen: bool = False  # by the teacher, over the student's other files
    rivals: int = 0  # how many other files its student has, once the pile is sorted

    @classmethod
    def of(cls, file: str, work: Work, dated: tuple[int, ...] = ()) -> "Marked":
        steps = {key: steps_of(work, key) for key in work.assignment.exercises}
        every = [step for exercise in steps.values() for step in exercise]
        return cls(
            file,
            work,
            marks={key: sum(step.right for step in steps[key]) for key in steps},
            out_of={key: len(steps[key]) for key in steps},
            answered=sum(step.answered for step in every),
            mistakes=frozenset(step.slip.mistake for step in every if step.slip),
            dated=dated,
        )

    @property
    def total(self) -> int:
        return sum(self.marks.values())

    @property
    def possible(self) -> int:
        return sum(self.out_of.values())

    def result(self, reviews: Reviews) -> tuple[int, int]:
        """The marks and the most possible. A written answer counts once it has a score."""
        scores = reviews.scores(self.work)
        return self.total + sum(scores), self.possible + len(scores) * reviews.out_of


@dataclass(frozen=True)
class Duplicate(Refused):
    place: int  # in the pile


@dataclass
class Pile:
    marked: list[Marked] = field(default_factory=list)
    refused: list[Refused] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.marked) + len(self.refused)

    def add(self, files: Iterable[tuple[str, bytes]]) -> None:
        files = list(files)
        large = sum(len(content) for _, content in files) > _QUICK_BYTES
        read = worker.run(_read, files, MOST_FILES - len(self), large=large)
        self.refused += [one for one in read if isinstance(one, Refused)]
        self.add_works([one for one in read if isinstance(one, Received)])

    def add_works(self, works: list[Received]) -> None:
        """Dealing each student's problems again takes most of the time, so the cores share it."""
        works = works[:MOST_FILES]
        batches = [works[start : start + _BATCH] for start in range(0, len(works), _BATCH)]
        done = worker.run_each(_mark_all, batches) if len(batches) > 1 else [_mark_all(works)]
        for outcome in chain.from_iterable(done):
            if isinstance(outcome, Marked):
                self.marked.append(outcome)
            else:
                self.refused.append(outcome)

    def choose(self, place: int) -> None:
        """Let this file count for its student, whichever is the latest."""
        student = _student(self.marked[place])
        self.marked = [
            replace(one, chosen=index == place) if _student(one) == student else one
            for index, one in enumerate(self.marked)
        ]

    def assignments(self, start: int = 0) -> dict[Assignment, int]:
        """Each with its number of files, the commonest first."""
        return dict(Counter(one.work.assignment for one in self.marked[start:]).most_common())

    def sort(self, assignment: Assignment | None) -> tuple[list[Marked], list[Refused]]:
        """The hand-ins that count, by name, and every other file with its reason."""
        others, by_name = list(self.refused), dict[str, dict[int, Marked]]()
        for place, one in enumerate(self.marked):
            theirs = one.work.assignment
            if theirs == assignment:
                by_name.setdefault(theirs.identity(one.work.name), {})[place] = one
            else:
                reason = f"It answers another assignment: {theirs.heading}, code {theirs.code}."
                if assignment and theirs.code == assignment.code:
                    reason = "It answers another version of this assignment's link."
                others.append(Refused(one.file, reason))
        counting = []
        for _, copies in sorted(by_name.items()):
            kept = max(reversed(copies.values()), key=lambda one: [*_claims(one).values()])
            counting.append(replace(kept, rivals=len(copies) - 1))
            others += [
                Duplicate(copy.file, _why_not(copy, kept), place)
                for place, copy in copies.items()
                if copy is not kept
            ]
        return counting, others


def get_ready() -> None:
    """Start the workers while the teacher is still looking for the files."""
    worker.warm(__name__)


def _read(files: list[tuple[str, bytes]], room: int) -> list[Received | Refused]:
    read: list[Received | Refused] = []
    for file in receive(files):
        if len(read) >= room:
            full = f"It and any after it were not read: {MOST_FILES:,} files is the most."
            return [*read, Refused(file.file, full)]
        is_practice = isinstance(file, Received) and not file.work.assignment.homework
        read.append(Refused(file.file, _PRACTICE) if is_practice else file)
    return read


def _mark_all(works: list[Received]) -> list[Marked | Refused]:
    return list(map(_mark, works))


def _mark(file: Received) -> Marked | Refused:
    work = file.work
    if not plain_name(work.name):
        return Refused(file.file, "It has no name.")
    try:
        return Marked.of(file.file, work, file.dated)
    except (ValueError, ArithmeticError):
        return Refused(file.file, "Its answers could not be marked. Open it and mark it by hand.")


def _student(one: Marked) -> tuple[Assignment, str]:
    return one.work.assignment, one.work.assignment.identity(one.work.name)


def _claims(one: Marked) -> dict[str, object]:
    """Why a file may count before another of its student's, the strongest reason first.

    The marks are no reason, or handing in several guesses would pay. Files of format 1 hold no
    time, so the later reasons are for them.
    """
    copy = _COPY.search(one.file)
    return {
        "you chose it": one.chosen,
        "it holds the later work": one.work.changed,
        "its name shows that it is the later download": int(copy[1]) if copy else 0,
        "the zip gives it the later date": one.dated,
        "it answers more steps": one.answered,
    }


def _why_not(copy: Marked, kept: Marked) -> str:
    ours, theirs = _claims(kept), _claims(copy)
    why = next((claim for claim in ours if ours[claim] != theirs[claim]), "it was dropped in later")
    words = [f"For {kept.work.name}, {kept.file} counts, because {why}."]
    if copy.work.sheets == kept.work.sheets:
        words.append("This one has the same answers.")
    elif copy.total == kept.total:
        words.append("This one has other answers, for the same mark.")
    else:
        words.append(f"This one would get {copy.total} of {copy.possible}, not {kept.total}.")
    if copy.answered > kept.answered:
        words.append(f"It answers {counted(copy.answered - kept.answered, 'more step')}.")
    if copy.work.id != kept.work.id:
        words.append("They were begun separately, so check that they are one student's.")
    return " ".join(words)
