"""Predicting first: the next step is asked for, and judged as an exercise would judge it."""

from dataclasses import dataclass

from clusterlab.exercises.hub_questions import Standing, next_hub, unit_of
from clusterlab.exercises.merging import next_merge
from clusterlab.exercises.question import Question
from clusterlab.hub_run import HubRun
from clusterlab.lessons.wording import capital, number
from clusterlab.settings import Settings
from clusterlab.tree_run import TreeRun


@dataclass(frozen=True)
class Prediction:
    prompt: str  # "" when there is nothing left to predict
    verdict: str = ""
    tone: str = ""


def hub_question(run: HubRun, hubs: int) -> Question | None:
    """What follows that many hubs, if anything does."""
    steps = run.steps(hubs + 1)
    if not 0 < hubs < len(steps):
        return None
    standing = Standing(steps[:hubs], steps[hubs - 1].labels.tolist(), unit_of(run.space.points))
    return next_hub(standing, steps[hubs])


def merge_question(run: TreeRun, done: int) -> Question | None:
    if done >= len(run.merges):
        return None
    return next_merge(run.merges, done, unit_of(run.merges[0].table))


def objection(question: Question | None, picks: tuple[int, ...], hint: str = "") -> str:
    """Why these picks are not the answer, or "". A pick is a point, or a place in the table."""
    if question is None:
        return "There is nothing to predict here."
    options = getattr(question.form, "options", None)
    entries = [options[n - 1] if options and n <= len(options) else str(n) for n in picks]
    try:
        slip = question.judge(question.form.read(entries))
    except ValueError as advice:
        return str(advice)
    return f"Not {question.form.say(entries).lower()}. {hint or slip.hint}" if slip else ""


def about_hubs(run: HubRun) -> Prediction:
    hubs, phase = run.position
    upcoming = hub_question(run, hubs) if phase == "test" else None
    prompt = f"{upcoming.prompt} Tap it on the board." if upcoming else ""
    asked_at, picks = _tried(run.settings)
    if upcoming and asked_at == hubs and (wrong := objection(upcoming, picks)):
        return Prediction(prompt, wrong, "wrong")
    if asked_at != hubs - 1 or objection(hub_question(run, hubs - 1), picks):
        return Prediction(prompt)
    step = run.steps(hubs)[-1]
    ours = step.new_hub + 1
    how = "ties with" if picks[0] - 1 in step.farthest else "is, to two decimals, as far as"
    other = f" Point {picks[0]} {how} point {ours}, which we take."
    return Prediction(prompt, "Right." + other * (picks[0] != ours), "right")


def about_merges(run: TreeRun, settings: Settings, done: int) -> Prediction:
    upcoming = merge_question(run, done)
    prompt = "Which two clusters merge next? Tap their distance in the table." if upcoming else ""
    asked_at, picks = _tried(settings)
    hint = "Another distance in the table is smaller."
    if upcoming and asked_at == done and (wrong := objection(upcoming, picks, hint)):
        return Prediction(prompt, wrong, "wrong")
    last = merge_question(run, done - 1) if done else None
    if last is None:
        return Prediction(prompt)
    made = last.form.say(last.form.write(last.solution))
    made = f"{capital(made)} merged at height {number(run.merges[done - 1].height)}."
    if asked_at != done - 1 or objection(last, picks):
        return Prediction(prompt, made, "shown")
    tied = sorted(picks) != [place + 1 for place in last.solution]
    other = "Your pair ties with the one that we take. " * tied
    return Prediction(prompt, f"Right. {other}{made}", "right")


def _tried(settings: Settings) -> tuple[int | None, tuple[int, ...]]:
    asked_at, *picks = settings.prediction or (0,)
    return (asked_at - 1, tuple(picks)) if picks else (None, ())
