"""Predicting the next hub. Hand work to two decimals is close enough."""

from clustering import HubStep
from clusterlab.labs.hubs import story as hub_story
from clusterlab.runs.hub_run import HubRun
from clusterlab.runs.next_hub import Standing, unit_of
from clusterlab.runs.prediction import Prediction, tried


def _has_next(run: HubRun, hubs: int) -> bool:
    return 0 < hubs < len(run.steps(hubs + 1))


def objection(run: HubRun, hubs: int, picks: tuple[int, ...]) -> str:
    """Why this point does not follow that many hubs, or ""."""
    if not _has_next(run, hubs):
        return "There is nothing to predict here."
    if len(picks) != 1 or picks[0] > len(run.space):
        return "Choose one of the points."
    steps, point = run.steps(hubs), picks[0] - 1
    standing = Standing(steps, steps[-1].labels.tolist(), unit_of(run.space.points))
    if point in standing.taken:
        return "That point is a hub already. Choose another."
    slip = standing.judge(point)
    return f"Not point {point + 1}. {slip.hint}" if slip else ""


def about_hubs(run: HubRun, prediction: tuple[int, ...]) -> Prediction:
    hubs, phase = run.position
    asking = phase == "test" and _has_next(run, hubs)
    prompt = f"Which point becomes hub {hubs + 1}? Tap it on the board." if asking else ""
    asked_at, picks = tried(prediction)
    if asking and asked_at == hubs and (wrong := objection(run, hubs, picks)):
        return Prediction(prompt, wrong, "wrong")
    if asked_at != hubs - 1 or objection(run, hubs - 1, picks):
        return Prediction(prompt)
    before, step = run.steps(hubs)[-2:]
    return Prediction(prompt, _accepted(before, step, picks[0] - 1), "right")


def _accepted(before: HubStep, step: HubStep, point: int) -> str:
    if point == step.new_hub:
        return "Right."
    if point in step.farthest:  # a link can hold the prediction without the choice
        return f"Right. That is a tie, and this run takes point {step.new_hub + 1}."
    return hub_story.nearly_farthest(before, step, point)
