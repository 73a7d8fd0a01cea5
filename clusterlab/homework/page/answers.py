"""Reading the hand-ins: all of one student's answers, and everybody's words on one exercise."""

from dataclasses import dataclass

from clusterlab.exercises.catalogue import EXERCISES, exercise_title
from clusterlab.exercises.marking import Step, steps_of
from clusterlab.exercises.work import Work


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
    explanation: str


@dataclass(frozen=True)
class Written:
    exercise: str
    reflection: str
    explanations: list[tuple[str, str]]  # each after its student's name


def answers(work: Work) -> list[MarkedExercise]:
    return [_exercise(work, key) for key in work.assignment.exercises]


def written(key: str, works: list[Work]) -> Written:
    explanations = [(work.name, work.sheet(key).explanation.strip()) for work in works]
    return Written(key, EXERCISES[key].reflection, explanations)


def _exercise(work: Work, key: str) -> MarkedExercise:
    steps, slipped = [], False
    for step in steps_of(work, key):
        answer, remark = step.answer or "Not answered", _remark(step, slipped)
        steps.append(MarkedStep(step.question.prompt, step.right, answer, remark, step.solution))
        slipped = slipped or not step.right
    return MarkedExercise(
        title=exercise_title(key),
        variant=work.code_of(key) and f"variant {work.code_of(key)}",
        steps=steps,
        reflection=EXERCISES[key].reflection,
        explanation=work.sheet(key).explanation.strip(),
    )


def _remark(step: Step, after_a_slip: bool) -> str:
    """What was wrong, or why an answer that differs from the worked one earns its mark."""
    if step.slip:
        return step.slip.mistake.title
    if not step.right:
        return "Could not be read" if step.answer and step.advice else ""
    if step.question.judge(step.value):
        return "Right when it was given. They changed an earlier answer afterwards"
    if step.answer == step.solution:
        return ""
    if after_a_slip:
        return "Right, given their earlier answers"
    tied = step.value in step.question.form.rivals(step.question.solution)
    return "Right too, since it is a tie to two decimals" if tied else ""
