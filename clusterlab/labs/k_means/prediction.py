"""Predicting the next step: which centre a point will join, or where a centre will move to."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from clusterlab.labs.k_means.plane import Plane
from clusterlab.labs.k_means.run import KMeansRun
from clusterlab.labs.k_means.story import place
from clusterlab.runs.prediction import Prediction
from clusterlab.wording import decimals_apart, number

_NEAR = 0.3  # of a cluster's own spread: a tap this near to its mean is right
_FINGER = 0.03  # of the board's width, which no tap can beat
_VISIBLE = 0.01  # of the board's width: a closer call than this is not asked


@dataclass(frozen=True)
class Asked:
    """One of the two is set, as an index."""

    point: int | None = None  # which centre will it join?
    centre: int | None = None  # where will it move to?


def asked_at(run: KMeansRun, plane: Plane, position: int) -> Asked | None:
    if "next" not in run.moves(position):
        return None
    upcoming, centres = run.steps(position + 1)[-1], run.centres_at(position)
    if upcoming.kind == "move":
        strides = np.linalg.norm(plane.drawn(upcoming.centres) - plane.drawn(centres), axis=1)
        strides[upcoming.empty] = -1
        return Asked(centre=int(strides.argmax()))
    if len(centres) < 2 or len(run.space.columns) > 2:  # the board cannot show what is nearest
        return None
    nearest, second = np.partition(cdist(centres, run.space.points), 1, axis=0)[:2]
    margins = second - nearest
    if position and upcoming.changed.size:
        return Asked(point=int(upcoming.changed[margins[upcoming.changed].argmax()]))
    return Asked(point=int(np.where(margins > _VISIBLE * plane.width, margins, np.inf).argmin()))


def judge(run: KMeansRun, plane: Plane, position: int, pick: tuple[float, ...]) -> tuple[bool, str]:
    """Whether a pick at this position is right, and what to say about it."""
    asked = asked_at(run, plane, position)
    if asked and asked.point is not None and len(pick) == 1:
        return _judge_centre(run, position, asked.point, int(pick[0]))
    if asked and asked.centre is not None and len(pick) == 2:
        return _judge_place(run, plane, position, asked.centre, pick)
    return False, ""


def _judge_centre(run: KMeansRun, position: int, point: int, pick: int) -> tuple[bool, str]:
    step = run.steps(position + 1)[-1]
    if not 1 <= pick <= len(step.centres):
        return False, "Choose one of the centres."
    own, lengths = int(step.labels[point]), cdist(run.space.points[[point]], step.centres)[0]
    if pick != own:
        if point in step.tied and np.isclose(lengths[pick - 1], lengths[own - 1]):
            return True, f"Right, that is a tie. The rule gives it to centre {own}."
        stale = position and pick == run.steps(position)[-1].labels[point]
        hint = "The centres have moved, so measure again." if stale else "Another is nearer."
        return False, f"Not centre {pick}. {hint}"
    nearest, second = np.sort(lengths)[:2].tolist()
    near, far = (number(one, decimals_apart(nearest, second, 2)) for one in (nearest, second))
    return True, f"Right. Point {point + 1} is {near} from centre {own}, and {far} from the next."


def _judge_place(
    run: KMeansRun, plane: Plane, position: int, centre: int, pick: tuple[float, ...]
) -> tuple[bool, str]:
    step = run.steps(position + 1)[-1]
    mean = plane.drawn(step.centres[centre])
    gaps = plane.drawn(run.space.points[step.labels == centre + 1]) - mean
    spread = float(np.sqrt((gaps**2).sum(axis=1).mean()))
    miss = (mean - pick) * plane.directions.any(axis=0)
    if np.linalg.norm(miss) <= max(_NEAR * spread, _FINGER * plane.width):
        return True, f"Right. Its points balance at {place(mean[: len(run.space.columns)], 2)}."
    across, up = "to the right" if miss[0] > 0 else "to the left", "up" if miss[1] > 0 else "down"
    way = across if abs(miss[0]) > abs(miss[1]) else up
    return False, f"Not there. The mean is where its own points would balance: look further {way}."


def about_centres(run: KMeansRun, plane: Plane, asked: Asked | None) -> Prediction:
    prompt = ""
    if asked and asked.point is not None:
        prompt = f"Which centre will point {asked.point + 1} belong to next?"
    elif asked and asked.centre is not None:
        prompt = f"Where will centre {asked.centre + 1} move to? Tap the place on the board."
    tried_at, *pick = run.settings.k_prediction or (-2,)
    if tried_at in (run.position, run.position - 1) and tried_at >= 0:
        right, verdict = judge(run, plane, int(tried_at), tuple(pick))
        if verdict and right == (tried_at < run.position):
            return Prediction(prompt, verdict, "right" if right else "wrong")
    return Prediction(prompt)
