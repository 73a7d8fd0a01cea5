"""Questions on a run of the hub algorithm. The run follows the student's own picks."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np

from clustering import HubStep, hub_steps
from clustering.arrays import Floats
from clusterlab.exercises.figures import Given, Plot
from clusterlab.exercises.forms import HubGroups, Pick, renumbered
from clusterlab.exercises.question import Question, Script, ask_choice, ask_groups, ask_number
from clusterlab.exercises.typed import Typed, as_written, decimals_of
from clusterlab.labs.hubs import story as hub_story
from clusterlab.runs.hub_run import between_hubs
from clusterlab.runs.mistakes import Mistake, Slip
from clusterlab.runs.next_hub import BLUR, Standing, unit_of
from clusterlab.wording import capital, equals, groups, listed, number, pythagoras

_GO_ON, _STOP = 0, 1
_ALL_THE_SAME = "You said stop. To earn the later marks, carry on all the same."


def to_decimals(unit: float) -> str:
    return f"to {decimals_of(unit)} decimals"


def next_hub(standing: Standing, upcoming: HubStep, figure: Plot | None = None) -> Question:
    step, k = standing.steps[-1], len(upcoming.hubs)

    def working() -> list[str]:
        reach = number(float(step.distances.max()))
        return [
            f"Distance to its own hub: {_distances(step.distances, step.hubs)}.",
            f"Point {upcoming.farthest[0] + 1} is farthest, at {reach}, so it becomes hub {k}.",
            *hub_story.farthest_tie(upcoming, reach),
        ]

    form = Pick(len(step.labels), standing.taken)
    prompt = f"Which point becomes hub {k}?"
    solution, state = int(upcoming.farthest[0]), tuple(step.hubs[n - 1] for n in standing.labels)
    return Question(
        f"hub {k}", prompt, form, solution, standing.judge, working, figure, state=state
    )


def _reassign(before: Standing, steps: list[HubStep], figure: Plot) -> Question:
    step, k = steps[-1], len(steps)

    def follows(point: int, label: int) -> bool:
        """Whether the rule gives this hub, from the one that the student gave the point before."""
        old, gain = before.labels[point], before.own[point] - step.to_new_hub[point]
        if label == old:
            # It does not move in the true run either, or it looks like a tie.
            return bool(step.labels[point] != k or gain < BLUR * before.unit)
        return bool(label == k and gain > 0 and old != steps[-2].labels[point])

    def judge(labels: tuple[int, ...]) -> Slip | None:
        for point, label in enumerate(labels):
            if label != step.labels[point] and not follows(point, label):
                tie = label == k and point in step.stayed
                mistake = Mistake.MOVED_ON_A_TIE if tie else Mistake.NOT_NEAREST
                return Slip(mistake, f"point {point + 1}")
        return None

    def working() -> list[str]:
        followers = [point for point in step.moved.tolist() if point != step.new_hub]
        return [
            f"Distance to hub {k}: {_distances(step.to_new_hub, step.hubs)}.",
            hub_story.moves(followers, k),
            *hub_story.equally_far(step),
        ]

    form = HubGroups(len(step.labels), step.hubs, tuple(before.labels))
    prompt = f"Which points move to hub {k}? There may be none."
    return Question(f"move {k}", prompt, form, tuple(step.labels.tolist()), judge, working, figure)


def _radius(points: Floats, standing: Standing, figure: Plot) -> Question:
    steps, k = standing.steps, len(standing.steps)
    pairs = between_hubs(steps)
    lengths, radius = np.array([length for *_, length in pairs]), steps[-1].radius
    assert radius is not None
    wrong = {
        Mistake.NOT_HALVED: [2 * radius],
        Mistake.NEWEST_ONLY: [lengths[-(k - 1) :].mean() / 2],
        Mistake.NO_ROOT: [(lengths**2).mean() / 2, (lengths**2).mean()],
        Mistake.WRONG_DIVISOR: [lengths.sum() / divisor / 2 for divisor in (1, k, k - 1)],
    }

    def working() -> list[str]:
        between = [
            f"Point {a + 1} to point {b + 1}: {pythagoras(points[a] - points[b], length)}"
            for a, b, length in pairs[:10]
        ]
        return [*between, hub_story.arithmetic(steps)]

    prompt = f"Work out R for these {k} hubs, {to_decimals(standing.unit)}."
    return ask_number(f"R {k}", prompt, "R", [radius], wrong, working, standing.unit, figure=figure)


def _test(standing: Standing, typed: Typed, figure: Plot) -> Question:
    step = standing.steps[-1]
    assert step.radius is not None
    solution = _GO_ON if step.beyond.size else _STOP
    # The student's own numbers may say otherwise: after a slip, or in a very close call.
    reach, radius = standing.own.max(), typed.like(step.radius)
    seen: list[tuple[float, float]] = [
        *zip(as_written(reach, standing.unit), as_written(radius, standing.unit), strict=True)
    ]
    if reach != step.distances.max():
        seen.append((reach, radius))
    allowed = {solution, *(_GO_ON if a > b else _STOP for a, b in seen)}
    options = {
        "Go on": None if _GO_ON in allowed else Mistake.WENT_ON,
        "Stop": None if _STOP in allowed else Mistake.STOPPED_EARLY,
    }

    def working() -> list[str]:
        return [
            f"The largest distance from a point to its own hub {equals(step.distances.max())}.",
            f"{capital(hub_story.stop_or_go(step))}.",
            *hub_story.exactly_on_radius(step),
        ]

    key, prompt = f"test {len(step.hubs)}", "Does the algorithm go on, or stop?"
    return ask_choice(key, prompt, options, solution, working, figure=figure, final=True)


def by_hand(plot: Plot, first: int) -> Script:
    """Right answers decide how long the run is, since a tie can change that. A slip does not."""
    points, picks = plot.points, list[int]()
    unit, run = unit_of(points), list(hub_steps(points, first))
    standing, rounds, faultless = Standing(run[:1], [1] * len(points), unit), len(run), True

    decision = _GO_ON

    def ask(question: Question) -> Generator[Question, Any, Any]:
        nonlocal faultless
        answer = yield question
        faultless = faultless and question.judge(answer) is None
        return answer

    def figure(hubs: int, labels: Sequence[int]) -> Plot:
        return replace(plot, hubs=run[hubs - 1].hubs, groups=tuple(labels), spokes=True)

    while (k := len(standing.steps) + 1) <= rounds:
        if len(run) < k:
            run = list(hub_steps(points, first, picks, n_hubs=k))
        if len(run) < k:
            return  # every point sits on a hub
        question = next_hub(standing, run[k - 1], figure(k - 1, standing.labels))
        if decision == _STOP:
            question = replace(question, prompt=f"{_ALL_THE_SAME} {question.prompt}")
        pick = yield from ask(question)
        picks.append(pick)
        if pick != run[k - 1].new_hub:
            run = list(hub_steps(points, first, picks))
            rounds = len(run) if faultless else rounds
        labels = yield from ask(_reassign(standing, run[:k], figure(k, standing.labels)))
        standing = Standing(run[:k], labels, unit)
        (typed,) = yield from ask(_radius(points, standing, figure(k, labels)))
        decision = yield from ask(_test(standing, typed, figure(k, labels)))
        if faultless:
            rounds = k if decision == _STOP else max(rounds, k + 1)


def ask_clusters(
    key: str,
    prompt: str,
    runs: list[list[HubStep]],
    wrong: Mapping[Mistake, HubStep],
    **shown: Any,
) -> Question:
    """Ask where a whole run ends. The first of `runs` is the true one; all are accepted."""
    steps = runs[0]

    def diagnose(labels: tuple[int, ...]) -> Slip:
        earlier = [(Mistake.STOPPED_EARLY, step) for step in steps[1:-1]]
        for mistake, step in (*wrong.items(), *earlier):
            if labels == renumbered(step.labels.tolist()):
                return Slip(mistake)
        if max(labels) != len(steps):
            return Slip(Mistake.WENT_ON if max(labels) > len(steps) else Mistake.STOPPED_EARLY)
        return Slip(Mistake.OTHER)

    def working() -> list[str]:
        decimals = 0 if steps[0].distances.max() > 10_000 else 3
        lines = [
            f"Hub {k} is point {step.new_hub + 1}, {number(before.distances.max(), decimals)} from "
            f"its old hub. The clusters are {groups(step.labels.tolist())}. "
            f"{hub_story.arithmetic(steps[:k], decimals)}. The largest distance from a point to "
            f"its own hub {equals(step.distances.max(), decimals)}, so we "
            f"{'stop' if step.last else 'go on'}."
            for k, (before, step) in enumerate(pairwise(steps), 2)
        ]
        return [f"Hub 1 is point {steps[0].new_hub + 1}.", *lines]

    return ask_groups(key, prompt, [run[-1].labels for run in runs], diagnose, working, **shown)


def narrowest(steps: list[HubStep]) -> float:
    """The closest of the comparisons that decide a run."""
    gaps = []
    for before, step in pairwise(steps):
        assert step.radius is not None
        own = before.distances.tolist()
        *_, second, largest = sorted(own)
        gaps += [largest - second, abs(max(step.distances.tolist()) - step.radius)]
        gaps += [abs(a - b) for a, b in zip(own, step.to_new_hub.tolist(), strict=True)]
    return float(min(gaps))


def coordinates(points: Floats, titles: Sequence[str] = "xy", caption: str = "The points") -> Given:
    rows = [
        [title, *(number(value, 12) for value in column)]
        for title, column in zip(titles, points.T.tolist(), strict=True)
    ]
    return Given(caption, ["Point", *map(str, range(1, len(points) + 1))], rows)


def _distances(distances: Floats, hubs: Sequence[int]) -> str:
    others = [point for point in range(len(distances)) if point not in hubs]
    lengths = (f"{number(distances[point])} for point {point + 1}" for point in others)
    return listed(lengths, 20) if others else "no point is left to measure"
