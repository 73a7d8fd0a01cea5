"""Two exercises on the same points, whose y dwarfs their x: as they are, then standardized."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

import numpy as np

from clustering import HubStep, column_statistics, hub_steps, standardize
from clustering.arrays import Floats
from clusterlab.exercises.figures import GRID, Plot
from clusterlab.exercises.forms import Numbers
from clusterlab.exercises.problems.dice import MARGIN, Dice
from clusterlab.exercises.problems.hub_questions import ask_clusters, coordinates, narrowest
from clusterlab.exercises.question import Problem, Question, Script, Working, ask_choice
from clusterlab.exercises.typed import SLACK, Typed, as_written
from clusterlab.labs.scaling.story import score_arithmetic
from clusterlab.runs.mistakes import Mistake, Slip
from clusterlab.wording import equals, groups, number

_UNITS = (1, 100_000)
_OFF_CENTRE = 0.4503  # no score equals it, so the last binary digit decides nothing
_TABLE_ERROR = 0.03  # the most that scores of two decimals can move a comparison
_DIGITS = "Give x to 2 decimals, and y to the nearest thousand or better."
_TITLES = ("x: unemployment (%)", "y: house price")


@dataclass(frozen=True)
class _Towns:
    points: Floats
    scores: Floats
    raw: list[HubStep]
    standardized: list[HubStep]
    asked: int  # the point to standardize by hand

    @property
    def plot(self) -> Plot:
        return Plot(self.points, _TITLES, to_scale=False, hubs=self.raw[0].hubs)

    @property
    def start(self) -> str:
        return f"from point {self.raw[0].new_hub + 1}"


@lru_cache(maxsize=64)
def _towns(seed: int) -> _Towns:
    """Three pairs. Two of them differ mainly in x, so they are one cluster until it counts."""
    dice = Dice("units", seed)
    while True:
        left, right, middle = dice.rising(2, 1, 3), dice.rising(2, 8, 10), dice.rising(2, 4, 7)
        low = [(x, dice.whole(1, 3)) for x in left + right]
        high = list(zip(dice.shuffled(middle), dice.rising(2, 8, 10), strict=True))
        places, upside_down = dice.shuffled(low + high), dice.whole(0, 1)
        first = places.index(dice.one_of(low))
        points = np.array([(x, GRID + 1 - y if upside_down else y) for x, y in places], dtype=float)
        points *= _UNITS
        scores = standardize(points)
        standardized = list(hub_steps(scores, first))
        if len(standardized) != 3 or narrowest(standardized) < MARGIN + _TABLE_ERROR:
            continue
        raw = list(hub_steps(points, first))
        # Well away from both means, so that each mistake in a score shows.
        clear = [p for p, pair in enumerate(np.abs(scores).tolist()) if min(pair) > _OFF_CENTRE]
        if len(raw) == 2 and narrowest(raw) >= MARGIN and clear:
            return _Towns(points, scores, raw, standardized, dice.one_of(clear))


def as_given(seed: int) -> Problem:
    towns = _towns(seed)
    statement = "Six towns have an unemployment rate x and a house price y. Use these as they are."
    return Problem(statement, towns.plot, coordinates(towns.points), partial(_as_given, towns))


def _as_given(towns: _Towns) -> Script:
    prompt = f"Predict the clusters that the hub algorithm finds {towns.start}."
    yield ask_clusters("clusters", prompt, [towns.raw], {Mistake.BY_EYE: towns.standardized[-1]})

    def working() -> list[str]:
        a, b = towns.raw[1].hubs
        across, up = np.abs(towns.points[a] - towns.points[b]).tolist()
        return [
            f"From point {a + 1} to point {b + 1}: √({number(across)}² + {number(up)}²) "
            f"{equals(math.hypot(across, up), 5)}.",
            "That is almost exactly the gap in y. So y decides, and x has no say.",
        ]

    options = {"x alone": Mistake.BY_EYE, "y alone": None, "Both about equally": Mistake.BY_EYE}
    yield ask_choice("attribute", "Which attribute decided the clusters?", options, 1, working)


def standardized(seed: int) -> Problem:
    towns = _towns(seed)
    statement = (
        "Six towns have an unemployment rate x and a house price y. Standardize both: subtract "
        "the mean, and divide by the standard deviation. For the deviation of n values, add up "
        "each (value − mean)², divide by n, and take the square root."
    )
    return Problem(statement, towns.plot, coordinates(towns.points), partial(_standardized, towns))


def _standardized(towns: _Towns) -> Script:
    points, n, asked = towns.points, len(towns.points), towns.asked
    means, deviations = (values.tolist() for values in column_statistics(points))
    columns = points.T.tolist()

    def mean_working(axis: int) -> str:
        return f"({' + '.join(map(number, columns[axis]))}) ÷ {n} {equals(means[axis])}"

    typed = yield _ask_both(
        "means",
        f"Work out the mean of each attribute. {_DIGITS}",
        "mean of {}",
        lambda axis: [means[axis]],
        lambda axis: {Mistake.WRONG_DIVISOR: [sum(columns[axis]) / d for d in (n - 1, 1)]},
        mean_working,
    )
    own_means = [one.like(mean) for one, mean in zip(typed, means, strict=True)]

    def squares(axis: int) -> list[float]:
        centres = means[axis], own_means[axis]
        return [sum((v - centre) * (v - centre) for v in columns[axis]) for centre in centres]

    def deviation_working(axis: int) -> str:
        # The true mean, in full: a rounded one would not give the digits shown for y.
        terms = " + ".join(f"({number(value)} − mean)²" for value in columns[axis])
        total = number(squares(axis)[0])
        return f"√(({terms}) ÷ {n}) ≈ √({total} ÷ {n}) {equals(deviations[axis])}"

    typed = yield _ask_both(
        "deviations",
        f"Work out the standard deviation of each attribute. {_DIGITS}",
        "deviation of {}",
        lambda axis: [math.sqrt(total / n) for total in squares(axis)],
        lambda axis: {
            Mistake.N_LESS_ONE: [math.sqrt(total / (n - 1)) for total in squares(axis)],
            Mistake.NO_ROOT: [total / d for total in squares(axis) for d in (n, n - 1)],
        },
        deviation_working,
    )
    own_deviations = [one.like(value) for one, value in zip(typed, deviations, strict=True)]

    def scores(axis: int) -> list[float]:
        value = columns[axis][asked]
        spread = own_deviations[axis] if own_deviations[axis] > 0 else deviations[axis]
        return [(value - means[axis]) / deviations[axis], (value - own_means[axis]) / spread]

    typed = yield _ask_both(
        "scores",
        f"Standardize point {asked + 1}, to 2 decimals.",
        "standardized {}",
        scores,
        lambda axis: {
            Mistake.BACKWARDS: [-score for score in scores(axis)],
            Mistake.NOT_DIVIDED: [columns[axis][asked] - m[axis] for m in (means, own_means)],
            Mistake.N_LESS_ONE: [scores(axis)[0] * math.sqrt((n - 1) / n)],
        },
        lambda axis: score_arithmetic(columns[axis][asked], means[axis], deviations[axis]),
        units=(1, 1),
    )

    table = np.array([[as_written(score)[0] / 100 for score in p] for p in towns.scores.tolist()])
    own = table.copy()
    own[asked] = [one.like(score) for one, score in zip(typed, own[asked].tolist(), strict=True)]
    runs = [towns.standardized]
    if np.abs(own - towns.scores).max() > SLACK:
        runs += _runs_by_hand(own, towns.raw[0].new_hub)
    caption = f"The standardized points. Point {asked + 1} is yours, and is not drawn"
    given = coordinates(table, caption=caption)
    for row in given.rows:
        row[asked + 1] = "?"
    titles = "standardized x", "standardized y"
    shown: dict[str, Any] = {
        "figure": replace(
            towns.plot, points=towns.scores, titles=titles, to_scale=True, left_out=asked
        ),
        "given": given,
    }
    prompt = (
        f"Run the hub algorithm on the standardized points, {towns.start}. What are the clusters?"
    )
    wrong = {Mistake.STILL_RAW: towns.raw[-1]}
    yield ask_clusters("clusters", prompt, runs, wrong, printed=True, **shown)

    options = {
        "Nothing: y still decides alone": Mistake.STILL_RAW,
        "Now x decides alone": Mistake.OTHER,
        "Now x and y have an equal say": None,
    }
    prompt = "Compare this with clustering the points as they were given. What changed?"
    yield ask_choice("compare", prompt, options, 2, _comparison(towns), **shown)


def _runs_by_hand(points: Floats, first: int) -> list[list[HubStep]]:
    """The run on a student's own scores. If it has a close call, rounding may tip it either way."""
    run = list(hub_steps(points, first))
    if narrowest(run) > _TABLE_ERROR:
        return [run]
    nudges = np.eye(points.size).reshape(-1, *points.shape) * _TABLE_ERROR
    return [run, *(list(hub_steps(points + nudge, first)) for nudge in (*nudges, *-nudges))]


def _comparison(towns: _Towns) -> Working:
    return lambda: [
        f"As given, y decided alone: {groups(towns.raw[-1].labels.tolist())}.",
        "Standardized, both attributes have a deviation of 1, and the towns that differ mainly in "
        f"x come apart: {groups(towns.standardized[-1].labels.tolist())}.",
    ]


def _ask_both(
    key: str,
    prompt: str,
    label: str,
    right: Callable[[int], list[float]],
    wrong: Callable[[int], Mapping[Mistake, list[float]]],
    working: Callable[[int], str],
    units: tuple[float, float] = _UNITS,
) -> Question:
    """The same number for x and for y. Each function takes 0 for x, or 1 for y."""
    labels = tuple(label.format(name) for name in "xy")

    def judge(typed: tuple[Typed, ...]) -> Slip | None:
        for axis, one in enumerate(typed):
            if mistake := one.diagnose(right(axis), wrong(axis), units[axis]):
                return Slip(mistake, f"the {labels[axis]}")
        return None

    solution = tuple(Typed((right(axis)[0],)) for axis in (0, 1))

    def lines() -> list[str]:
        return [f"The {labels[axis]}: {working(axis)}" for axis in (0, 1)]

    return Question(key, prompt, Numbers(labels), solution, judge, lines)
