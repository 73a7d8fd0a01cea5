"""Questions on a run of the hub algorithm. The run follows the student's own picks."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, pairwise
from typing import Any

import numpy as np

from clustering import HubStep, hub_steps
from clustering.arrays import Floats
from clusterlab.exercises.figures import Given, Plot
from clusterlab.exercises.forms import HubGroups, Pick, renumbered
from clusterlab.exercises.mistakes import Mistake, Slip
from clusterlab.exercises.question import Question, Script, ask_choice, ask_groups, ask_number
from clusterlab.exercises.typed import SLACK, Typed
from clusterlab.hub_run import between_hubs, to_each_hub
from clusterlab.lessons import hub_story
from clusterlab.lessons.wording import capital, equals, groups, listed, number, pythagoras

_GO_ON, _STOP = 0, 1


@dataclass(frozen=True)
class Standing:
    """The hubs so far, and the hub that the student gave each point."""

    steps: list[HubStep]
    labels: Sequence[int]
    unit: float

    @cached_property
    def table(self) -> Floats:
        return to_each_hub(self.steps)

    @cached_property
    def own(self) -> Floats:
        """Each point's distance to the hub that the student gave it."""
        return np.asarray(self.table[np.arange(len(self.table)), np.array(self.labels) - 1])

    def farthest(self, distances: Floats) -> list[int]:
        """All that look farthest to two decimals, the hubs aside."""
        free = np.where(self.steps[-1].distances > 0, distances, -1)
        return np.flatnonzero(free > free.max() - 0.01 * self.unit).tolist()


def unit_of(points: Floats) -> float:
    """1, or the power of ten that two decimals must follow when all the points are close."""
    return float(min(1, 10.0 ** math.floor(math.log10(np.ptp(points, axis=0).max()))))


def to_decimals(unit: float) -> str:
    return f"to {2 - round(math.log10(unit))} decimals"


def next_hub(standing: Standing, upcoming: HubStep, figure: Plot | None = None) -> Question:
    step, k = standing.steps[-1], len(upcoming.hubs)

    def judge(point: int) -> Slip | None:
        if point in standing.farthest(step.distances) + standing.farthest(standing.own):
            return None
        others = (*standing.table.T, standing.table.sum(axis=1))
        if any(point in standing.farthest(distances) for distances in others):
            return Slip(Mistake.WRONG_HUB)
        return Slip(Mistake.NOT_FARTHEST)

    def working() -> list[str]:
        reach = number(float(step.distances.max()))
        return [
            f"Distance to its own hub: {_distances(step.distances, step.hubs)}.",
            f"Point {upcoming.farthest[0] + 1} is farthest, at {reach}, so it becomes hub {k}.",
            *hub_story.farthest_tie(upcoming, reach),
        ]

    # By the rules a point on a hub is at 0, but rounding may leave a trace.
    on_hub = step.distances <= 1e-9 * step.distances.max()
    form = Pick(len(step.labels), frozenset(np.flatnonzero(on_hub).tolist()))
    prompt = f"Which point becomes hub {k}?"
    return Question(f"hub {k}", prompt, form, int(upcoming.farthest[0]), judge, working, figure)


def _reassign(before: Standing, steps: list[HubStep], figure: Plot) -> Question:
    step, table, k = steps[-1], to_each_hub(steps), len(steps)

    def judge(labels: tuple[int, ...]) -> Slip | None:
        for point, label in enumerate(labels):
            gap = table[point, label - 1] - step.distances[point]
            # A point left with the wrong hub earlier has cost its mark already.
            kept = label == before.labels[point] and (
                step.to_new_hub[point] > before.own[point] - 0.01 * before.unit
            )
            if label == k and point in step.stayed and not gap > 0.01 * before.unit:
                if before.labels[point] == steps[-2].labels[point]:
                    return Slip(Mistake.MOVED_ON_A_TIE, f"point {point + 1}")
            elif gap > 0.01 * before.unit and not kept:
                followed = label == k and step.to_new_hub[point] < before.own[point]
                if not followed:
                    return Slip(Mistake.NOT_NEAREST, f"point {point + 1}")
        return None

    def working() -> list[str]:
        followers = [point for point in step.moved.tolist() if point != step.new_hub]
        return [
            f"Distance to hub {k}: {_distances(step.to_new_hub, step.hubs)}.",
            hub_story.moves(followers, k),
            *hub_story.equally_far(step),
        ]

    form = HubGroups(len(table), step.hubs, tuple(before.labels))
    prompt = f"Which points move to hub {k}?"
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
    solution, allowed = _GO_ON if step.beyond.size else _STOP, set[int]()
    if _is_close_call(step, standing.unit):
        allowed = {_GO_ON, _STOP}
    if not typed.is_near(step.radius, standing.unit):
        allowed.add(_GO_ON if standing.own.max() > typed.like(step.radius) else _STOP)
    elif tuple(standing.labels) != tuple(step.labels.tolist()):
        allowed.add(_GO_ON if standing.own.max() > step.radius else _STOP)
    allowed.add(solution)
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
    return ask_choice(key, prompt, options, solution, working, figure=figure)


def _is_close_call(step: HubStep, unit: float) -> bool:
    """Whether working to two decimals could decide the test either way."""
    assert step.radius is not None
    gap = abs(step.distances.max() - step.radius)
    return bool(gap < SLACK * unit and (step.beyond.size or not step.on_radius.size))


def by_hand(plot: Plot, first: int) -> Script:
    points, picks = plot.points, list[int]()
    unit, run = unit_of(points), list(hub_steps(points, first))
    standing, rounds, on_track = Standing(run[:1], [1] * len(points), unit), len(run), True

    def figure(hubs: int, labels: Sequence[int]) -> Plot:
        return replace(plot, hubs=run[hubs - 1].hubs, groups=tuple(labels), spokes=True)

    def follow(hubs: int) -> list[HubStep]:
        return list(islice(hub_steps(points, first, picks, n_hubs=len(points)), hubs))

    while (k := len(standing.steps) + 1) <= rounds:
        run = run if len(run) >= k else follow(k)
        if len(run) < k:
            return  # every point sits on a hub
        picks.append((yield next_hub(standing, run[k - 1], figure(k - 1, standing.labels))))
        if picks[-1] != run[k - 1].new_hub:
            on_track &= picks[-1] in standing.farthest(run[k - 2].distances)
            run = list(hub_steps(points, first, picks))
            # Another choice in a tie can change the run's length. A slip does not change the
            # number of marks.
            rounds = len(run) if on_track else rounds
        labels = yield _reassign(standing, run[:k], figure(k, standing.labels))
        standing = Standing(run[:k], labels, unit)
        (typed,) = yield _radius(points, standing, figure(k, labels))
        decision = yield _test(standing, typed, figure(k, labels))
        if on_track and _is_close_call(run[k - 1], unit):
            rounds = k if decision == _STOP else max(rounds, k + 1)
        elif on_track:
            rounds = max(rounds, k + 1) if run[k - 1].beyond.size else k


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
        lines = [
            f"Hub {k} is point {step.new_hub + 1}, {number(before.distances.max())} from its hub. "
            f"The clusters are {groups(step.labels.tolist())}. {hub_story.arithmetic(steps[:k])}. "
            f"The largest distance to a hub {equals(step.distances.max())}, so we "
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
        [title, *(number(value, 6) for value in column)]
        for title, column in zip(titles, points.T.tolist(), strict=True)
    ]
    return Given(caption, ["Point", *map(str, range(1, len(points) + 1))], rows)


def _distances(distances: Floats, hubs: Sequence[int]) -> str:
    others = [point for point in range(len(distances)) if point not in hubs]
    return (
        listed((f"{number(distances[p])} for point {p + 1}" for p in others), 20) if others else "0"
    )
