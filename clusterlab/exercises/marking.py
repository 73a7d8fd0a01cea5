"""Following a student through a problem, and marking each step."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from clusterlab.exercises.figures import Figure, Given
from clusterlab.exercises.forms import Entries, HubGroups
from clusterlab.exercises.question import Problem, Question
from clusterlab.exercises.work import Reply, Work
from clusterlab.runs.mistakes import Slip


@dataclass(frozen=True)
class Step:
    problem: Problem
    question: Question
    reply: Reply | None

    @cached_property
    def as_given(self) -> "Step | None":
        """This step as it stood when it was answered, if an earlier answer has changed since."""
        if not (self.reply and self.reply.after):
            return None
        key = self.question.key
        then = self.reply.after | {key: self.reply.entries}
        steps = _steps(self.problem, {name: Reply(entries=then[name]) for name in then})
        return next((step for step in steps if step.question.key == key and step.answered), None)

    @cached_property
    def entries(self) -> Entries:
        form = self.question.form
        if isinstance(form, HubGroups) and (then := self.as_given):
            assert isinstance(then.question.form, HubGroups)
            return form.with_moves(then.question.form.moves(then.value))
        return self.reply.entries if self.reply else form.blank

    @cached_property
    def _reading(self) -> tuple[Any, str]:
        try:
            return self.question.form.read(self.entries), ""
        except ValueError as error:
            return None, str(error)

    @property
    def value(self) -> Any:
        return self._reading[0]

    @property
    def advice(self) -> str:
        """Why the entries cannot be read, or ""."""
        return self._reading[1]

    @property
    def answered(self) -> bool:
        return self.reply is not None and not self.advice

    @cached_property
    def slip(self) -> Slip | None:
        """An answer that was right when it was given stays right."""
        slip = self.question.judge(self.value) if self.answered else None
        return None if slip and self.as_given and self.as_given.right else slip

    @property
    def shown(self) -> bool:
        return bool(self.reply and self.reply.shown)

    @property
    def locked(self) -> bool:
        """In homework: whether it was saved for good."""
        return bool(self.question.final and self.answered and self.reply and self.reply.checked)

    @property
    def right(self) -> bool:
        """Whether it earns its mark."""
        return self.answered and self.slip is None and not self.shown

    @property
    def answer(self) -> str:
        """The student's answer as a line of text. What cannot be read stays as it was typed."""
        if self.answered:
            return self.question.form.say(self.entries)
        typed = self.question.form.kind in ("numbers", "build")
        return "; ".join(text for text in self.entries if typed and text.strip())

    @property
    def solution(self) -> str:
        form = self.question.form
        return form.say(form.write(self.question.solution))

    @property
    def given(self) -> Given | None:
        given = self.question.given or self.problem.given
        return given if given and given.rows else None

    def figure(self, entries: Entries | None = None) -> Figure | None:
        """With these entries drawn on it, or else the student's."""
        figure = self.question.figure or self.problem.figure
        with suppress(ValueError):
            return figure and self.question.form.shown_on(figure, entries or self.entries)
        return figure


def follow(problem: Problem, replies: Mapping[str, Reply]) -> list[Step]:
    """Every step, each asked from the answers before it. A gap is filled with the solution."""
    return list(_steps(problem, replies))


def _steps(problem: Problem, replies: Mapping[str, Reply]) -> Iterator[Step]:
    script, value = problem.script(), None
    with suppress(StopIteration):
        while True:
            question = script.send(value)
            step = Step(problem, question, replies.get(question.key))
            if step.reply and question.form.is_outdated(step.entries):
                step = Step(problem, question, None)
            yield step
            value = step.value if step.answered and not step.shown else question.solution


def steps_of(work: Work, key: str) -> list[Step]:
    return follow(work.problem(key), work.sheet(key).replies)


def is_settled(step: Step, homework: bool) -> bool:
    """Whether the student may go past it. Homework takes any answer; practice, a right one."""
    if homework:
        return step.answered and (step.locked or not step.question.final)
    return step.shown or bool(step.reply and step.reply.checked and step.right)


def reached(steps: list[Step], homework: bool) -> int:
    """The first step that is not settled, or one past the last."""
    return next((i for i, step in enumerate(steps) if not is_settled(step, homework)), len(steps))
