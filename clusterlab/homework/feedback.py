"""What goes back to a student: their marks, the teacher's comments, the working, and practice."""

from clusterlab.exercises.assignment import Assignment
from clusterlab.exercises.catalogue import NUMBERED, SEEDS, write_code
from clusterlab.exercises.figures import Figure
from clusterlab.exercises.marking import Step, steps_of
from clusterlab.exercises.paper.hand_in import safe_name
from clusterlab.exercises.paper.templating import render
from clusterlab.exercises.work import Work
from clusterlab.homework.archives import zipped
from clusterlab.homework.class_marking import Marked
from clusterlab.homework.reviews import Reviews


def feedback_zip(counting: list[Marked], reviews: Reviews, root: str) -> bytes:
    """One page for each student, so that nobody is sent another's marks."""
    return zipped(
        (safe_name(one.work.name, "feedback"), feedback_page(one, reviews, root))
        for one in counting
    )


def feedback_page(one: Marked, reviews: Reviews, root: str) -> str:
    work = one.work
    return render(
        "feedback.html",
        marked=one,
        work=work,
        reviews=reviews,
        steps_of=steps_of,
        remarks=remarks,
        their_figure=their_figure,
        practice=lambda key: f"{root}exercises?{_practice(work, key)}",
    )


def their_figure(steps: list[Step]) -> Figure | None:
    """The last picture that the student made, or else the one that they were given."""
    drawn = ("groups", "hubs", "build")
    made = [step for step in steps if step.answered and step.question.form.kind in drawn]
    return made[-1].figure() if made else steps[0].problem.figure


def remarks(steps: list[Step]) -> list[str]:
    """For each step: what was wrong, or why an answer unlike the worked one earns its mark."""
    slipped = next((at for at, step in enumerate(steps) if not step.right), len(steps))
    return [_remark(step, at > slipped) for at, step in enumerate(steps)]


def _remark(step: Step, after_a_slip: bool) -> str:
    if step.shown:
        return "The solution was asked for"
    if step.slip:
        return step.slip.mistake.title
    if not step.right:
        return "Could not be read" if step.answer and step.advice else ""
    if step.question.judge(step.value):
        return "Right when it was given. An earlier answer was changed afterwards"
    if step.answer == step.solution:
        return ""
    if after_a_slip:
        return "Right, given the earlier answers"
    tied = step.value in step.question.form.rivals(step.question.solution)
    return "Right too, since it is a tie to two decimals" if tied else ""


def _practice(work: Work, key: str) -> str:
    """The query of the same exercise with hints: on new numbers, or on the teacher's points."""
    if key in NUMBERED:
        return f"variant={write_code(key, (work.seed_of(key) + 1) % SEEDS)}"
    given = work.assignment
    start = given.first_hub(work.name) + 1
    return Assignment(exercises=(key,), board=given.board, start=start, linkage=given.linkage).query
