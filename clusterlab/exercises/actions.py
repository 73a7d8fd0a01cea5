"""The named actions that change a student's Work. The browser calls them by name."""

import secrets
from collections.abc import Callable
from typing import Annotated
from urllib.parse import parse_qsl

from pydantic import Field, NonNegativeInt, ValidationError

from clusterlab.exercises.assignment import Assignment
from clusterlab.exercises.catalogue import SEEDS, forget_variant, read_code
from clusterlab.exercises.marking import Step, is_settled, reached, steps_of
from clusterlab.exercises.names import plain_name
from clusterlab.exercises.work import HAND_IN, Reply, Sheet, Work

_SAME_POINTS = {"3": "4", "4": "3"}


def from_link(query: str) -> Work:
    """A clean start on what a link sets. Raises ValueError."""
    work = Work(link=Assignment.read(query).query)
    code = dict(parse_qsl(query)).get("variant")
    return open_variant(work, code) if code and not work.link else work


def resume_work(_: Work, stored: str) -> Work:
    try:
        return Work.model_validate_json(stored)
    except ValidationError:
        raise ValueError("That work is damaged, or comes from a newer Cluster Lab.") from None


def start_clean(work: Work) -> Work:
    return Work(link=work.link)


def give_name(work: Work, name: str) -> Work:
    personal, identity = work.assignment.personal, work.assignment.identity
    if personal and not plain_name(name):
        raise ValueError("Type your name or your code first.")
    if personal and work.name and identity(name) != identity(work.name):
        raise ValueError("Another name gets other problems. Start clean to change it.")
    return work.but(name=" ".join(name.split()))


def go_to(work: Work, place: str, step: NonNegativeInt | None = None) -> Work:
    work = work.but(at=place)
    return work if step is None or work.place == HAND_IN else work.with_sheet(work.place, step=step)


def new_variant(work: Work, exercise: str) -> Work:
    return open_variant(work, f"{exercise}-{secrets.randbelow(SEEDS)}")


def open_variant(work: Work, code: str) -> Work:
    key, seed = read_code(code)
    if work.assignment.homework or key not in work.assignment.exercises:
        raise ValueError("That variant is no part of this work.")
    if seed == work.seed_of(key):
        return work.but(at=key)
    forget_variant(key, work.seed_of(key))
    sheets = work.sheets | {key: Sheet(seed=seed)}
    twin = _SAME_POINTS.get(key)
    if twin and not (work.sheet(twin).replies or work.sheet(twin).explanation):
        sheets[twin] = Sheet(seed=seed)
    return work.but(at=key, sheets=sheets)


def enter(work: Work, exercise: str, question: str, entries: list[str]) -> Work:
    def entered(step: Step) -> Reply:
        same = step.reply if entries == step.entries else None
        return same.but(checked=False) if same else Reply(entries=entries)

    return _reply(work, exercise, question, entered)


def tap(
    work: Work,
    exercise: str,
    question: str,
    target: str,
    group: Annotated[int, Field(ge=1, le=99)],
) -> Work:
    def tapped(step: Step) -> Reply:
        return Reply(entries=step.question.form.tapped(step.entries, target, group))

    return _reply(work, exercise, question, tapped)


def check(work: Work, exercise: str, question: str) -> Work:
    """In homework this gives no verdict, and goes on to the next step."""

    def checked(step: Step) -> Reply:
        # A final answer is given at this moment. Any other was given when it was entered.
        given = None if step.question.final else step.reply
        return (given or Reply(entries=step.entries)).but(checked=True)

    work = _reply(work, exercise, question, checked)
    if work.assignment.homework and exercise in work.assignment.exercises:
        index = work.sheet(exercise).step
        if reached(steps_of(work, exercise), homework=True) > index:
            return work.with_sheet(exercise, step=index + 1)
    return work


def show_solution(work: Work, exercise: str, question: str) -> Work:
    if work.assignment.homework:
        raise ValueError("Homework shows no solutions.")
    return _reply(work, exercise, question, lambda step: Reply(entries=step.entries, shown=True))


def explain(work: Work, exercise: str, text: str) -> Work:
    same = text == work.sheet(exercise).explanation
    return work if same else work.with_answers(exercise, explanation=text)


def _reply(work: Work, exercise: str, question: str, make: Callable[[Step], Reply]) -> Work:
    """Change the reply to a question, if it is open to the student."""
    assignment = work.assignment
    if exercise not in assignment.exercises or (assignment.personal and not work.name):
        return work
    steps, sheet = steps_of(work, exercise), work.sheet(exercise)
    for index, step in enumerate(steps[: reached(steps, assignment.homework) + 1]):
        closed = step.locked if assignment.homework else is_settled(step, homework=False)
        if step.question.key == question and not closed:
            replies = sheet.replies | {question: (reply := make(step))}
            if (
                step.reply
                and reply.entries == step.reply.entries
                and reply.after == step.reply.after
            ):
                return work.with_sheet(exercise, replies=replies, step=index)
            return work.with_answers(
                exercise, replies=replies | _as_given(steps, index), step=index
            )
    return work


def _as_given(steps: list[Step], changing: int) -> dict[str, Reply]:
    """The replies after a step that is about to change, each with the answers that it followed."""
    return {
        step.question.key: step.reply.but(after={s.question.key: s.entries for s in steps[:index]})
        for index, step in enumerate(steps)
        if index > changing and step.reply and not step.reply.after
    }
