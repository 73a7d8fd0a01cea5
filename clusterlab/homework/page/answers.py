"""Reading the hand-ins: all of one student's answers, and everybody's words on one exercise."""

from dataclasses import dataclass

from clusterlab.exercises.catalogue import EXERCISES, exercise_title
from clusterlab.exercises.marking import Step, steps_of
from clusterlab.exercises.paper.sketch import sketch
from clusterlab.exercises.work import Work
from clusterlab.homework.feedback import remarks, their_figure
from clusterlab.homework.reviews import answer_key

PAGE_LENGTH = 10


@dataclass(frozen=True)
class WrittenAnswer:
    key: str  # of its review
    name: str
    text: str
    figure: str  # SVG


@dataclass(frozen=True)
class MarkedStep:
    prompt: str
    right: bool
    answer: str
    remark: str
    solution: str


@dataclass(frozen=True)
class MarkedExercise:
    title: str
    variant: str
    steps: list[MarkedStep]
    reflection: str
    written: WrittenAnswer


@dataclass(frozen=True)
class Written:
    exercise: str
    reflection: str
    pages: list[str]
    page: int
    answers: list[WrittenAnswer]


def answers(work: Work) -> list[MarkedExercise]:
    return [_exercise(work, key) for key in work.assignment.exercises]


def written(key: str, works: list[Work], page: int) -> Written:
    starts = range(0, len(works), PAGE_LENGTH)
    pages = [f"{start + 1}–{min(start + PAGE_LENGTH, len(works))}" for start in starts]
    page = min(page, len(pages) - 1)
    shown = works[starts[page] :][:PAGE_LENGTH]
    theirs = [_written(work, key, steps_of(work, key)) for work in shown]
    return Written(key, EXERCISES[key].reflection, pages, page, theirs)


def _written(work: Work, key: str, steps: list[Step]) -> WrittenAnswer:
    figure, text = their_figure(steps), work.sheet(key).explanation.strip()
    return WrittenAnswer(answer_key(work, key), work.name, text, sketch(figure) if figure else "")


def _exercise(work: Work, key: str) -> MarkedExercise:
    steps = steps_of(work, key)
    lines = [
        MarkedStep(one.question.prompt, one.right, one.answer or "Not answered", why, one.solution)
        for one, why in zip(steps, remarks(steps), strict=True)
    ]
    return MarkedExercise(
        title=exercise_title(key),
        variant=work.code_of(key) and f"variant {work.code_of(key)}",
        steps=lines,
        reflection=EXERCISES[key].reflection,
        written=_written(work, key, steps),
    )
