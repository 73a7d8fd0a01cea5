"""Predicting first: the next step is asked for, judged, and explained once it is made."""

from dataclasses import dataclass, field

from clustering import HubStep
from clusterlab.exercises.problems.hub_questions import Standing, next_hub, unit_of
from clusterlab.exercises.question import Question
from clusterlab.labs.hubs import story as hub_story
from clusterlab.labs.merges import story as merge_story
from clusterlab.labs.merges.run import pair_at
from clusterlab.labs.merges.story import Merge
from clusterlab.runs.hub_run import HubRun
from clusterlab.runs.tree_run import TreeRun
from clusterlab.state.settings import Settings


@dataclass(frozen=True)
class Prediction:
    prompt: str  # "" when there is nothing left to predict
    verdict: str = ""
    tone: str = ""
    arithmetic: str = ""  # of the step just made, like the notes
    notes: list[str] = field(default_factory=list)


def hub_question(run: HubRun, hubs: int) -> Question | None:
    """What follows that many hubs, if anything does."""
    steps = run.steps(hubs + 1)
    if not 0 < hubs < len(steps):
        return None
    standing = Standing(steps[:hubs], steps[hubs - 1].labels.tolist(), unit_of(run.space.points))
    return next_hub(standing, steps[hubs])


def objection(question: Question | None, picks: tuple[int, ...]) -> str:
    """Why this point is not the next hub, or "". Hand work to two decimals is close enough."""
    if question is None:
        return "There is nothing to predict here."
    entries = [str(point) for point in picks]
    try:
        slip = question.judge(question.form.read(entries))
    except ValueError as advice:
        return str(advice)
    return f"Not {question.form.say(entries).lower()}. {slip.hint}" if slip else ""


def about_hubs(run: HubRun) -> Prediction:
    hubs, phase = run.position
    upcoming = hub_question(run, hubs) if phase == "test" else None
    prompt = f"{upcoming.prompt} Tap it on the board." if upcoming else ""
    asked_at, picks = _tried(run.settings)
    if upcoming and asked_at == hubs and (wrong := objection(upcoming, picks)):
        return Prediction(prompt, wrong, "wrong")
    if asked_at != hubs - 1 or objection(hub_question(run, hubs - 1), picks):
        return Prediction(prompt)
    before, step = run.steps(hubs)[-2:]
    return Prediction(prompt, _accepted(before, step, picks[0] - 1), "right")


def _accepted(before: HubStep, step: HubStep, point: int) -> str:
    if point == step.new_hub:
        return "Right."
    if point in step.farthest:  # a link can hold the prediction without the choice
        return f"Right. That is a tie, and this run takes point {step.new_hub + 1}."
    return hub_story.nearly_farthest(before, step, point)


def about_merges(run: TreeRun, settings: Settings, done: int) -> Prediction:
    prompt = merge_story.PREDICT if done < len(run.merges) else ""
    asked_at, picks = _tried(settings)
    if prompt and asked_at == done:
        pair = pair_at(run, done, picks)
        if pair not in run.merges[done].smallest:
            return Prediction(prompt, merge_story.not_closest(run, pair), "wrong")
    if not done:
        return Prediction(prompt)
    last = Merge(run, done - 1)
    pair = pair_at(run, done - 1, picks) if asked_at == done - 1 else None
    right = pair in last.step.smallest
    return Prediction(
        prompt,
        "Right. " * right + merge_story.made(last),
        "right" if right else "shown",
        merge_story.arithmetic(last),
        merge_story.notes_afterwards(last),
    )


def _tried(settings: Settings) -> tuple[int | None, tuple[int, ...]]:
    asked_at, *picks = settings.prediction or (0,)
    return (asked_at - 1, tuple(picks)) if picks else (None, ())
