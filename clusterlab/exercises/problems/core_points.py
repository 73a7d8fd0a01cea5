"""DBSCAN by hand. Each step goes on from the student's own core points and noise."""

import math
from collections.abc import Collection, Generator, Iterable
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import combinations, islice, product
from typing import Any

import numpy as np
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import cdist

from clustering import dbscan
from clustering.arrays import Bools, Floats, Ints
from clusterlab.exercises.figures import GRID, Figure, Given, Plot
from clusterlab.exercises.forms import Entries, Groups, Pick, renumbered
from clusterlab.exercises.problems.dice import Dice
from clusterlab.exercises.problems.hub_questions import coordinates
from clusterlab.exercises.question import Problem, Question, Script, ask_number
from clusterlab.exercises.typed import APART
from clusterlab.runs.mistakes import Mistake, Slip
from clusterlab.wording import capital, groups, listed, one_or_more, points, pythagoras

EPS, LEAST = 2, 4
_POINTS = 11
_NEAR = [(x, y) for x, y in product(range(-EPS, EPS + 1), repeat=2) if 0 < x * x + y * y <= EPS**2]
_SPOTS = [(x, y) for x in range(GRID + 1) for y in range(GRID + 1)]

_Place = tuple[int, int]
_Chosen = frozenset[int]


@dataclass(frozen=True)
class Several(Pick):
    """One or more points, as their indices."""

    kind = "several"
    how = "Tap each one in the picture, or here. Tap it again to take it out."

    def read(self, entries: Entries) -> Any:
        if not entries:
            raise ValueError("Choose at least one point first.")
        return frozenset(Pick.read(self, [entry]) for entry in entries)

    def write(self, value: Any) -> Entries:
        return [str(point + 1) for point in sorted(value)]

    def say(self, entries: Entries) -> str:
        return capital(_named(self.read(entries)))

    def rivals(self, value: Any) -> list[Any]:
        return []

    def tapped(self, entries: Entries, target: str, group: int) -> Entries:
        Pick.read(self, [target])
        return sorted({*entries} ^ {target}, key=lambda entry: entry.zfill(4))

    def shown_on(self, figure: Figure, entries: Entries) -> Figure:
        chosen = self.read(entries)
        return replace(figure, groups=tuple(int(point in chosen) for point in range(self.count)))


@dataclass(frozen=True)
class GroupsAndNoise(Groups):
    """A point that is left out, or alone in its cluster, is noise."""

    how = "Choose a cluster, then tap its points. A point left out is noise."

    def write(self, value: Any) -> Entries:
        kept = renumbered([0, *(label * (value.count(label) > 1) for label in value)])
        return [str(label - 1) for label in kept[1:]]

    def say(self, entries: Entries) -> str:
        labels = self.read(entries)
        alone = [point + 1 for point, label in enumerate(labels) if labels.count(label) == 1]
        clusters = [one for one in groups(labels, most=self.count).split() if "," in one]
        noise = f"noise: {listed(alone)}" if alone else ""
        return "; ".join(filter(None, [" ".join(clusters), noise]))


def variant(seed: int) -> Problem:
    """Two clusters with three core points between them, and two points of noise."""
    dice = Dice("dbscan", seed)
    while True:
        pair, single = _clump(dice, 5, cores=2), _clump(dice, 4, cores=1)
        if any(_are_near(a, b) for a in pair for b in single):
            continue
        places = pair + single
        for neighbours in (1, 0):
            tried = (dice.one_of(_SPOTS) for _ in range(30))
            free = (spot for spot in tried if spot not in places)
            fitting = (s for s in free if sum(_are_near(s, one) for one in places) == neighbours)
            places += list(islice(fitting, 1))
        if len(places) < _POINTS:
            continue
        places = dice.shuffled(places)
        table = np.array(places, dtype=np.float64)
        if asked := _points_to_ask_about(table):
            break
    statement = (
        f"Run DBSCAN by hand, with ε = {EPS}. A point's neighbours are all the points within ε of "
        f"it: itself too, and any that are exactly ε away. A core point has at least {LEAST} "
        "neighbours. Core points that are neighbours share a cluster, which their other "
        "neighbours join. The rest are noise."
    )
    return Problem(statement, Plot(table), coordinates(table), partial(_script, table, *asked))


def _are_near(a: _Place, b: _Place) -> bool:
    return math.dist(a, b) <= EPS


def _clump(dice: Dice, size: int, cores: int) -> list[_Place]:
    x, y = dice.whole(EPS, GRID - EPS), dice.whole(EPS, GRID - EPS)
    return [(x + across, y + up) for across, up in dice.one_of(_shapes(size, cores))]


@cache
def _shapes(size: int, cores: int) -> list[list[_Place]]:
    """Every way for so many points to be neighbours of (0, 0), with so many core points."""
    every = ([(0, 0), *others] for others in combinations(_NEAR, size - 1))
    return [one for one in every if (_counts(np.array(one))[None] >= LEAST).sum() == cores]


def _points_to_ask_about(table: Floats) -> tuple[int, int] | None:
    """None unless the set is clear, and each named mistake leads somewhere else."""
    near, counts = cdist(table, table) <= EPS, _counts(table)
    core = counts[None] >= LEAST
    noise = ~near[core].any(axis=0)
    if (core.sum(), noise.sum(), near[np.ix_(~noise, noise)].any(axis=0).sum()) != (3, 2, 1):
        return None
    cores = {
        _chosen(one >= LEAST) for how, one in counts.items() if how != Mistake.COUNTED_A_SQUARE
    }
    telling = [p for p in range(_POINTS) if len({one[p] for one in counts.values()}) == len(counts)]
    rising = np.sort(cdist(table, table), axis=1)[:, LEAST - 1 : LEAST + 1]
    apart = np.diff(np.sort(np.column_stack([rising, rising[:, 0] ** 2]))).min(axis=1) > APART
    clear = [point for point in range(_POINTS) if apart[point] and rising[point, 0] % 1]
    if len(cores - {frozenset()}) < 3 or not telling or not set(clear) - {telling[0]}:
        return None
    result = dbscan(table, EPS, LEAST)
    if result.labels.max() != 2 or result.contested.size:
        return None
    return telling[0], next(point for point in clear if point != telling[0])


def _counts(table: Floats) -> dict[Mistake | None, Ints]:
    """Each point's number of neighbours: the right one, and what each mistake would give."""
    distances = cdist(table, table)
    right = (distances <= EPS).sum(axis=1)
    return {
        None: right,
        Mistake.FORGOT_ITSELF: right - 1,
        Mistake.EXACTLY_EPS: (distances < EPS).sum(axis=1),
        Mistake.COUNTED_A_SQUARE: (cdist(table, table, "chebyshev") <= EPS).sum(axis=1),
    }


def _script(table: Floats, counted: int, widened: int) -> Script:
    near, true = cdist(table, table) <= EPS, dbscan(table, EPS, LEAST)
    yield _count(table, near, counted)
    cores = yield _cores(table)
    noise = yield from _noise(table, near, cores, _chosen(true.labels == 0))
    yield _clusters(table, near, cores, noise, true.labels)
    yield _least_eps(table, widened)


def _count(table: Floats, near: Bools, point: int) -> Question:
    counts = _counts(table)
    wrong = {how: [float(one[point])] for how, one in counts.items() if how}

    def working() -> list[str]:
        others = sorted(_chosen(near[point]) - {point})
        lengths = [f"To point {other + 1}: {_length(table, point, other)}." for other in others]
        return [*lengths, f"With point {point + 1} itself, that makes {counts[None][point]}."]

    prompt, right = (
        f"How many neighbours does point {point + 1} have?",
        [float(counts[None][point])],
    )
    shown = Plot(table, picked=point)
    return ask_number("count", prompt, "Neighbours", right, wrong, working, figure=shown)


def _cores(table: Floats) -> Question:
    counts = _counts(table)
    by_mistake = {_chosen(one >= LEAST): how for how, one in reversed(counts.items())}
    right = _chosen(counts[None] >= LEAST)

    def judge(chosen: _Chosen) -> Slip | None:
        if chosen in by_mistake:
            return (mistake := by_mistake[chosen]) and Slip(mistake)
        return Slip(Mistake.MISCOUNTED_NEIGHBOURS, f"point {min(chosen ^ right) + 1}")

    def working() -> list[str]:
        return [
            f"The neighbours of points 1 to {_POINTS} number {', '.join(map(str, counts[None]))}.",
            f"{capital(_named(right))} have at least {LEAST}.",
        ]

    prompt = "Which are the core points? Choose them all."
    return Question("core", prompt, Several(_POINTS, frozenset()), right, judge, working)


def _noise(
    table: Floats, near: Bools, cores: _Chosen, true: _Chosen
) -> Generator[Question, Any, _Chosen]:
    reached = np.asarray(near[sorted(cores)].any(axis=0))
    right = _chosen(~reached) or true

    def judge(chosen: _Chosen) -> Slip | None:
        if chosen in (right, true):
            return None
        if extra := chosen - right:
            mistake = Mistake.OTHER if extra <= cores else Mistake.BORDER_AS_NOISE
            return Slip(mistake, f"point {min(extra - cores or extra) + 1}")
        missed = min(right - chosen)
        mistake = (
            Mistake.GREW_FROM_A_BORDER if near[missed, reached].any() else Mistake.MISSED_NOISE
        )
        return Slip(mistake, f"point {missed + 1}")

    def working() -> list[str]:
        lines = [
            f"Core point {core + 1} has the neighbours {listed(np.flatnonzero(near[core]) + 1)}."
            for core in sorted(cores)
        ]
        return [*lines, f"That leaves {_named(right)}."]

    prompt, given = "Which points are noise? Choose them all.", _with_cores(table, cores)
    form = Several(_POINTS, frozenset())
    chosen: _Chosen = yield Question("noise", prompt, form, right, judge, working, given=given)
    return chosen - cores


def _clusters(table: Floats, near: Bools, cores: _Chosen, noise: _Chosen, true: Ints) -> Question:
    rows = sorted(cores)
    chained = connected_components(near[np.ix_(rows, rows)])[1] + 1
    labels = np.where(near[:, rows].any(axis=1), chained[near[:, rows].argmax(axis=1)], 0)
    right = _with_noise_apart(labels)

    def judge(answer: tuple[int, ...]) -> Slip | None:
        if answer in (right, _with_noise_apart(true)):
            return None
        together = np.equal.outer(answer, answer) & ~np.eye(_POINTS, dtype=bool)
        for (a, one), (b, other) in product(zip(rows, chained, strict=True), repeat=2):
            if a < b and together[a, b] != (one == other):
                mistake = Mistake.CORES_APART if one == other else Mistake.NO_CHAIN
                return Slip(mistake, f"points {a + 1} and {b + 1}")
        for point in sorted(set(range(_POINTS)) - cores):
            if point in noise and together[point].any():
                return Slip(Mistake.CLUSTERED_NOISE, f"point {point + 1}")
            # Noise that the student overlooked has cost its mark, and may go anywhere.
            if point not in noise and labels[point] and not (together & near)[point, rows].any():
                return Slip(Mistake.WRONG_CORE, f"point {point + 1}")
        return None

    def working() -> list[str]:
        lines = []
        for label in range(1, chained.max() + 1):
            own = [core for core in rows if labels[core] == label]
            border = sorted(_chosen(labels == label) - cores)
            joined = f", with {_named(border)} on its border" if border else ""
            lines.append(
                f"Core {_named(own)} {one_or_more(own, 'makes', 'make')} a cluster{joined}."
            )
        return lines

    prompt = "Put the points into their clusters, and leave the noise out."
    form, given = GroupsAndNoise(_POINTS), _with_cores(table, cores)
    return Question("clusters", prompt, form, right, judge, working, given=given)


def _least_eps(table: Floats, point: int) -> Question:
    distances = cdist(table[[point]], table)[0]
    order = np.argsort(distances, kind="stable").tolist()
    right, further = distances[order[LEAST - 1 : LEAST + 1]].tolist()
    wrong = {Mistake.FORGOT_ITSELF: [further], Mistake.NO_ROOT: [right**2]}

    def working() -> list[str]:
        return [
            f"It needs {LEAST - 1} more points. The nearest are {_named(order[1:LEAST])}.",
            f"The last to come within reach is {_length(table, point, order[LEAST - 1])} away.",
        ]

    prompt = f"What is the smallest ε at which point {point + 1} is a core point, to 2 decimals?"
    return ask_number("eps", prompt, "ε", [right], wrong, working, figure=Plot(table, picked=point))


def _with_cores(table: Floats, cores: _Chosen) -> Given:
    return coordinates(table, caption=f"The points. Core: {_named(cores)}")


def _chosen(mask: Bools) -> _Chosen:
    return frozenset(np.flatnonzero(mask).tolist())


def _named(indices: Collection[int]) -> str:
    return points(sorted(indices), most=_POINTS)


def _with_noise_apart(labels: Iterable[int]) -> tuple[int, ...]:
    return renumbered(label or -place for place, label in enumerate(labels, 1))


def _length(table: Floats, a: int, b: int) -> str:
    gaps = table[a] - table[b]
    return pythagoras(gaps.tolist(), float(np.linalg.norm(gaps)))
