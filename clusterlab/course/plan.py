"""A lesson as a plan to print: its aims, and each step's time, words, answer and notes."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate

from clusterlab.course.lesson import Choose, Lesson, Number, Step, Tap, Vote
from clusterlab.course.playing import Play
from clusterlab.course.words import filled, plain
from clusterlab.exercises.catalogue import exercise_title
from clusterlab.exercises.paper.templating import render
from clusterlab.live.lab import Lab
from clusterlab.live.message import File
from clusterlab.wording import listed, number


@dataclass(frozen=True)
class _Stage:
    minutes: str
    headline: str
    words: str
    prompt: str
    answer: str
    why: str
    slips: list[str]
    notes: str


def plan(lesson: Lesson, labs: Mapping[str, Lab], root: str) -> File:
    ends = list(accumulate(step.minutes for step in lesson.steps))
    stages = [_stage(step, labs, end) for step, end in zip(lesson.steps, ends, strict=True)]
    page = render(
        "plan.html",
        lesson=lesson,
        stages=stages,
        address=f"{root}learn?lesson={lesson.name}",
        recap=[plain(line) for line in lesson.recap],
        exercises=[exercise_title(key) for key in lesson.exercises],
    )
    return File(f"{lesson.name}-plan.html", page.encode())


def _stage(step: Step, labs: Mapping[str, Lab], end: int) -> _Stage:
    play, task = Play(step, labs), step.task
    answer, slips = "", []

    def say(text: str) -> str:
        return plain(filled(text, play.facts))

    match task:
        case Vote() | Choose():
            answer = " or ".join(say(one.text) for one in task.options if one.right)
            slips = [say(f"“{one.text}” {one.reply}") for one in task.options if not one.right]
        case Tap():
            answer = f"Point {listed(sorted(task.right(play.set_up))).replace(' and ', ' or ')}"
        case Number():
            answer = play.solution
            mistakes = task.mistakes(play.set_up).items()
            slips = [say(f"{number(value, 2)}: {hint}") for hint, value in mistakes]
    play.show_me()
    return _Stage(
        f"{end - step.minutes}–{end}",
        say(step.headline),
        say(step.words),
        say(task.prompt),
        answer=answer or (play.outcome and f"For example, {play.outcome}"),
        why=plain(play.played.why),
        slips=slips,
        notes=say(step.notes),
    )
