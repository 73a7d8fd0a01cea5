"""Hand-ins of simulated students, for the tests and the benchmark of marking."""

from collections.abc import Callable

from clusterlab.exercises import actions as desk
from clusterlab.exercises.assignment import Assignment
from clusterlab.exercises.marking import Step, reached, steps_of
from clusterlab.exercises.work import Reply, Work

HOMEWORK = Assignment(exercises=tuple("12345678"), homework=True, code="abc123", title="Week 3")


def solved(name: str, assignment: Assignment = HOMEWORK) -> Work:
    work = Work(link=assignment.query, name=name)
    for key in assignment.exercises:
        questions = (step.question for step in steps_of(work, key))
        replies = {q.key: Reply(entries=q.form.write(q.solution)) for q in questions}
        work = work.with_sheet(key, replies=replies, explanation=f"Thoughts of {name} on {key}.")
    return work


def answering(work: Work, key: str, question: str, *entries: str) -> Work:
    replies = work.sheet(key).replies | {question: Reply(entries=list(entries))}
    return work.with_sheet(key, replies=replies)


def without_halving(work: Work) -> Work:
    """Each R of the first exercise, doubled."""
    for question, reply in work.sheet("1").replies.items():
        if question.startswith("R "):
            work = answering(work, "1", question, f"{2 * float(reply.entries[0]):.2f}")
    return work


def step_at(work: Work, key: str, question: str) -> Step:
    return next(step for step in steps_of(work, key) if step.question.key == question)


def saved(work: Work, key: str, question: str, entries: list[str] | None = None) -> Work:
    """As the Exercises page saves it. With no entries, it is the solution."""
    asked = step_at(work, key, question).question
    work = desk.enter(work, key, question, entries or asked.form.write(asked.solution))
    return desk.check(work, key, question)


def finished(work: Work, key: str, answer: Callable[[Step], list[str] | None]) -> Work:
    while (index := reached(steps := steps_of(work, key), homework=True)) < len(steps):
        work = saved(work, key, steps[index].question.key, answer(steps[index]))
    return work
