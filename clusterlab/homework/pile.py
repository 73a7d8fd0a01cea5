"""The hand-ins on a teacher's desk. Each is marked once, from its answers, as it arrives."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from clusterlab import worker
from clusterlab.exercises.assignment import Assignment, plain_name
from clusterlab.exercises.marking import steps_of
from clusterlab.exercises.mistakes import Mistake
from clusterlab.exercises.work import Work
from clusterlab.homework.uploads import MOST_FILES, Received, Refused, receive
from clusterlab.lessons.wording import counted

_QUICK_BYTES = 500_000  # about ten hand-ins, or a small class's zip


@dataclass(frozen=True)
class Marked:
    file: str
    work: Work
    marks: dict[str, int]  # for each exercise
    out_of: dict[str, int]  # on a teacher's own points, it depends on the first hub
    answered: int
    mistakes: frozenset[Mistake]

    @classmethod
    def of(cls, file: str, work: Work) -> "Marked":
        steps = {key: steps_of(work, key) for key in work.assignment.exercises}
        every = [step for exercise in steps.values() for step in exercise]
        return cls(
            file,
            work,
            marks={key: sum(step.right for step in steps[key]) for key in steps},
            out_of={key: len(steps[key]) for key in steps},
            answered=sum(step.answered for step in every),
            mistakes=frozenset(step.slip.mistake for step in every if step.slip),
        )

    @property
    def total(self) -> int:
        return sum(self.marks.values())

    @property
    def possible(self) -> int:
        return sum(self.out_of.values())


@dataclass
class Pile:
    marked: list[Marked] = field(default_factory=list)
    refused: list[Refused] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.marked) + len(self.refused)

    def add(self, files: Iterable[tuple[str, bytes]]) -> None:
        files = list(files)
        large = sum(len(content) for _, content in files) > _QUICK_BYTES
        for outcome in worker.run(_mark_all, files, MOST_FILES - len(self), large=large):
            if isinstance(outcome, Marked):
                self.marked.append(outcome)
            else:
                self.refused.append(outcome)

    def assignments(self) -> dict[Assignment, int]:
        """Each with its number of files, the commonest first."""
        return dict(Counter(one.work.assignment for one in self.marked).most_common())

    def sort(self, assignment: Assignment | None) -> tuple[list[Marked], list[Refused]]:
        """The hand-ins that count, by name, and every other file with its reason."""
        others, by_name = list(self.refused), dict[str, list[Marked]]()
        for one in self.marked:
            theirs = one.work.assignment
            if theirs == assignment:
                by_name.setdefault(plain_name(one.work.name), []).append(one)
            else:
                reason = f"It answers another assignment: {theirs.heading}, code {theirs.code}."
                if assignment and theirs.code == assignment.code:
                    reason = "It answers another version of this assignment's link."
                others.append(Refused(one.file, reason))
        counting = []
        for _, copies in sorted(by_name.items()):
            # Not the best marks, or handing in several guesses would pay.
            kept = max(reversed(copies), key=lambda one: one.answered)
            counting.append(kept)
            others += [Refused(c.file, _why_not(c, kept)) for c in copies if c is not kept]
        return counting, others


def _mark_all(files: list[tuple[str, bytes]], room: int) -> list[Marked | Refused]:
    outcomes: list[Marked | Refused] = []
    for file in receive(files):
        if len(outcomes) >= room:
            full = f"It and any after it were not read: {MOST_FILES:,} files is the most."
            return [*outcomes, Refused(file.file, full)]
        outcomes.append(_mark(file) if isinstance(file, Received) else file)
    return outcomes


def _mark(file: Received) -> Marked | Refused:
    work = file.work
    if not work.assignment.homework:
        return Refused(file.file, "It is practice, where hints and solutions are on offer.")
    if not plain_name(work.name):
        return Refused(file.file, "It has no name.")
    try:
        return Marked.of(file.file, work)
    except (ValueError, ArithmeticError):
        return Refused(file.file, "Its answers could not be marked. Open it and mark it by hand.")


def _why_not(copy: Marked, kept: Marked) -> str:
    if copy.work.sheets == kept.work.sheets:
        why = "has the same answers"
    elif copy.answered < kept.answered:
        why = f"answers {counted(kept.answered - copy.answered, 'more step')}"
    else:
        why = "answers as many steps and was dropped in later"
    apart = " They were begun separately, so check that they are one student's."
    return f"It is a duplicate for {kept.work.name}. {kept.file} counted, as it {why}." + apart * (
        copy.work.id != kept.work.id
    )
