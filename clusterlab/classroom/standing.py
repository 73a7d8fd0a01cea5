"""How each student is getting on, for the teacher's eyes."""

import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal
from weakref import WeakKeyDictionary

from clusterlab.classroom.plan import Plan
from clusterlab.classroom.seat import Seat, SeatRecord
from clusterlab.classroom.steps import UNTOUCHED, Task, judged, task_at
from clusterlab.course.words import plain
from clusterlab.exercises.catalogue import exercise_title
from clusterlab.exercises.marking import reached, steps_of
from clusterlab.exercises.work import HAND_IN, Work
from clusterlab.live.lab import Lab
from clusterlab.runs.mistakes import Mistake

STUCK_TRIES = 2
STUCK_SECONDS = 120
AWAY_SECONDS = 45  # a screen on show asks for news more often than this

State = Literal["stuck", "working", "wrong", "done", "here", "away"]


@dataclass(frozen=True)
class Standing:
    id: str
    name: str
    at: int
    where: str
    state: State
    mistake: str
    finished: frozenset[str] = frozenset()  # exercises


_known: WeakKeyDictionary[Seat, tuple[SeatRecord, Standing]] = WeakKeyDictionary()


def standing(seat: Seat, plan: Plan, labs: Mapping[str, Lab]) -> Standing:
    record, now = seat.record, time.monotonic()
    if seat not in _known or _known[seat][0] is not record:
        _known[seat] = record, _of_record(record, plan, labs)
    found = _known[seat][1]
    if now - seat.heard > AWAY_SECONDS:
        return replace(found, state="away")
    is_quiet = now - seat.changed > STUCK_SECONDS and not plan.paused
    return replace(found, state="stuck") if is_quiet and found.state == "working" else found


def commonest_mistake(standings: list[Standing]) -> tuple[str, int] | None:
    counts = Counter(one.mistake for one in standings if one.mistake and one.state != "away")
    return counts.most_common(1)[0] if counts else None


def _of_record(record: SeatRecord, plan: Plan, labs: Mapping[str, Lab]) -> Standing:
    at = plan.within(record.at)
    stop = plan.stops[at]
    found = Standing(record.id, record.name, at, stop.title, "here", "")
    if plan.contents.link:
        try:
            on_exercises = _on_exercises(found, work_of(record, plan))
        except (ValueError, ArithmeticError):  # one student's odd answers must not stop the list
            on_exercises = found
        if stop.kind == "exercises":
            return on_exercises
        found = replace(found, finished=on_exercises.finished)
    if task := task_at(stop, labs):
        return _on_a_step(found, record, task)
    if stop.kind == "survey":
        return replace(found, state="done" if record.row else "working")
    return found


def work_of(record: SeatRecord, plan: Plan) -> Work:
    """Blank, unless the record holds this student's work on this class's exercises."""
    work, link = record.work, plan.contents.link
    if work and (work.id, work.name, work.link) == (record.id, record.name, link):
        return work
    return Work(id=record.id, link=link, name=record.name, seed=0)


def _on_a_step(found: Standing, record: SeatRecord, task: Task) -> Standing:
    played, vote = record.played.get(task.key, UNTOUCHED), record.votes.get(task.key)
    mistake = judged(task, vote).mistake if vote is not None else ""
    if task.key in record.untold:
        return replace(found, state="wrong" if mistake else "done", mistake=mistake)
    if played.why:
        missed = mistake if played.answer == vote else ""
        return replace(found, state="wrong" if missed else "done", mistake=missed)
    state: State = "stuck" if played.wrong_tries >= STUCK_TRIES else "working"
    return replace(found, state=state, mistake=plain(played.hint) if played.wrong_tries else "")


def _on_exercises(found: Standing, work: Work) -> Standing:
    homework, keys = work.assignment.homework, work.assignment.exercises
    steps = {key: steps_of(work, key) for key in keys if work.sheet(key).replies}
    finished = frozenset(k for k, all in steps.items() if reached(all, homework) == len(all))
    state: State = "done" if len(finished) == len(keys) else "working"
    if work.place == HAND_IN:
        return replace(found, state=state, finished=finished)
    given = [step for step in steps.get(work.place, []) if step.reply and step.reply.checked]
    slips = [step.slip.mistake for step in given if step.slip and not step.shown]
    mistake = next((one.title for one in reversed(slips) if one is not Mistake.OTHER), "")
    where = exercise_title(work.place)
    return replace(found, where=where, state=state, mistake=mistake, finished=finished)
