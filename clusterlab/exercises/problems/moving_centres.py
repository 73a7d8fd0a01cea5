"""Two rounds of k-means by hand. Each step goes on from the student's own clusters and centres."""

from collections.abc import Generator
from functools import partial
from itertools import islice
from typing import Any

import numpy as np
from scipy.spatial.distance import cdist

from clustering import KMeansStep, kmeans_steps
from clustering.arrays import Floats, Ints
from clusterlab.exercises.figures import GRID, Given, Plot
from clusterlab.exercises.forms import Places, TwoGroups, renumbered
from clusterlab.exercises.problems.dice import MARGIN, Dice
from clusterlab.exercises.problems.hub_questions import coordinates
from clusterlab.exercises.question import Problem, Question, Script, ask_choice, ask_number
from clusterlab.exercises.typed import APART, Typed
from clusterlab.labs.k_means.story import mean_worked_out, place
from clusterlab.runs.mistakes import Mistake, Slip
from clusterlab.wording import capital, equals, number, points

_POINTS = 7  # odd, so that a student's two clusters always match the centres better one way round
_BLUR = 0.03  # centres and distances to two decimals can put two distances this far out of order
_TENTHS = 10  # the unit of an answer to one decimal
_COORDINATES = tuple(f"{axis} of centre {centre}" for centre in (1, 2) for axis in "xy")
_GO_ON, _STOP = 0, 1


def variant(seed: int) -> Problem:
    """One point changes its centre in the second round. In the third, one may."""
    dice = Dice("k-means", seed)
    while True:
        places = [(dice.whole(0, GRID), dice.whole(0, GRID)) for _ in range(_POINTS + 2)]
        table, start = np.split(np.array(places, dtype=np.float64), [_POINTS])
        if len(set(places)) == len(places) and _suits(table, start):
            break
    statement = (
        f"Run k-means by hand. Centre 1 starts at {place(start[0])} and centre 2 at "
        f"{place(start[1])}. In each round, every point joins its nearest centre, and then each "
        "centre moves to the mean of its points. Work to 2 decimals."
    )
    return Problem(
        statement, Plot(table, centres=start), coordinates(table), partial(_script, table, start)
    )


def _suits(table: Floats, start: Floats) -> bool:
    """Whether the run is clear, and each named mistake leads somewhere else."""
    if np.linalg.norm(start[0] - start[1]) < 3:
        return False
    if not 3 <= (_nearer_by(table, start) > 0).sum() <= 4 or cdist(start, table).min() < 2:
        return False
    steps = list(islice(kmeans_steps(table, start), 5))
    if len(steps[2].changed) != 1 or any(
        np.abs(_nearer_by(table, step.centres)).min() < 2 * MARGIN for step in steps[::2]
    ):
        return False
    first = steps[1]
    x_of_first = [one[0, 0] for one in _miscounted(table, first.labels, start).values()]
    lengths = _lengths(table, steps[3].labels, steps[3].centres)
    apart = np.diff(np.sort([first.centres[0, 0], *x_of_first])).min() > APART
    return bool(apart and (lengths**2).sum() - lengths.sum() > _TENTHS * APART)


def _script(table: Floats, start: Floats) -> Script:
    true = list(islice(kmeans_steps(table, start), 5))
    labels, centres = np.zeros(_POINTS, dtype=np.intp), start
    for turn in (1, 2):
        labels = yield from _assign(table, labels, centres, true[2 * turn - 2], turn)
        centres = yield from _move(table, labels, centres, true[2 * turn - 1], turn)
    yield _stop_or_go(table, labels, centres, true[4])
    yield _sum_of_squares(table, labels, centres, true[3])


def _assign(
    table: Floats, before: Ints, centres: Floats, true: KMeansStep, turn: int
) -> Generator[Question, Any, Ints]:
    right = _nearest(table, centres, before)
    clear = np.abs(_nearer_by(table, centres)) > _BLUR

    def numbered(answer: tuple[int, ...]) -> Ints:
        """The student's clusters under their centres' numbers, whichever way round they came."""
        labels = np.array(answer)
        return labels if 2 * (labels == right).sum() > _POINTS else 3 - labels

    def judge(answer: tuple[int, ...]) -> Slip | None:
        strayed = np.flatnonzero((numbered(answer) != right) & clear)
        if not strayed.size or renumbered(answer) == renumbered(true.labels.tolist()):
            return None
        if turn > 1 and renumbered(answer) == renumbered(before.tolist()):
            return Slip(Mistake.OLD_CENTRES)
        return Slip(Mistake.NOT_NEAREST_CENTRE, f"point {strayed[0] + 1}")

    def working() -> list[str]:
        taken = {k: np.flatnonzero(right == k).tolist() for k in (1, 2)}
        shares = [f"Centre {k} takes {points(own) if own else 'none'}." for k, own in taken.items()]
        return [*_distances(table, centres), " ".join(shares)]

    prompt = f"Round {turn}: put each point with its nearest centre."
    form, shown = TwoGroups(_POINTS, tuple(before.tolist())), _shown(table, before, centres)
    solution = tuple(right.tolist())
    answer = yield Question(f"assign {turn}", prompt, form, solution, judge, working, **shown)
    return numbered(answer)


def _move(
    table: Floats, labels: Ints, before: Floats, true: KMeansStep, turn: int
) -> Generator[Question, Any, Floats]:
    means = _means(table, labels, before)
    wrong = _miscounted(table, labels, before)

    def judge(typed: tuple[Typed, ...]) -> Slip | None:
        for index, one in enumerate(typed):
            right = [means.item(index), true.centres.item(index)]
            others = {mistake: [values.item(index)] for mistake, values in wrong.items()}
            if mistake := one.diagnose(right, others):
                return Slip(mistake, f"the {_COORDINATES[index]}")
        return None

    def working() -> list[str]:
        return [
            f"Centre {centre}: {'; '.join(mean_worked_out(table[labels == centre], 'xy', 2))}."
            if centre in labels
            else f"Centre {centre} has no points, so it stays."
            for centre in (1, 2)
        ]

    prompt = f"Round {turn}: where does each centre move to?"
    solution = tuple(Typed((value,)) for value in means.ravel().tolist())
    shown = _shown(table, labels, before)
    typed = yield Question(
        f"move {turn}", prompt, Places(_COORDINATES), solution, judge, working, **shown
    )
    pairs = zip(typed, means.ravel().tolist(), strict=True)
    return np.reshape(
        [mean if one.is_near(mean) else one.like(mean) for one, mean in pairs], (2, 2)
    )


def _stop_or_go(table: Floats, labels: Ints, centres: Floats, true: KMeansStep) -> Question:
    changing = np.flatnonzero(_nearest(table, centres, labels) != labels).tolist()
    solution = _GO_ON if changing else _STOP
    pull = (_nearer_by(table, centres) * np.where(labels == 1, -1, 1)).max()
    either = abs(pull) <= _BLUR or (solution == _STOP) != true.last
    options = {
        text: None if option == solution or either else Mistake.MISJUDGED_THE_END
        for option, text in enumerate(("Go on: a point changes centre", "Stop: no point changes"))
    }

    def working() -> list[str]:
        verdict = "Each point is with its nearest centre, so we stop."
        if changing:
            verdict = f"{capital(points(changing))} would change centre, so we go on."
        return [*_distances(table, centres), verdict]

    prompt = "Look at the nearest centres once more. Does k-means go on, or stop?"
    return ask_choice("test", prompt, options, solution, working, **_shown(table, labels, centres))


def _sum_of_squares(table: Floats, labels: Ints, centres: Floats, true: KMeansStep) -> Question:
    lengths = _lengths(table, labels, centres)
    ways = (labels, centres), (labels, centres.round(2)), (true.labels, true.centres)
    right = [float((_lengths(table, *way) ** 2).sum()) for way in ways]

    def working() -> list[str]:
        gaps = np.abs(table[labels == 1] - centres[0]).tolist()
        terms = " + ".join(f"({number(x, 2)}² + {number(y, 2)}²)" for x, y in gaps)
        return [f"{terms or 'It has no points, so the sum'} {equals(right[0], 1)}"]

    prompt = (
        "After round 2, add up the squared distances from centre 1 to its own points, to 1 decimal."
    )
    wrong = {Mistake.NOT_SQUARED: [float(lengths.sum())]}
    shown = _shown(table, labels, centres)
    return ask_number("squares", prompt, "Sum", right, wrong, working, _TENTHS, **shown)


def _nearer_by(table: Floats, centres: Floats) -> Floats:
    """How much nearer each point is to centre 1 than to centre 2."""
    to_first, to_second = cdist(centres, table)
    return np.asarray(to_second - to_first)


def _nearest(table: Floats, centres: Floats, before: Ints) -> Ints:
    step = next(kmeans_steps(table, centres))
    tied = np.isin(np.arange(_POINTS), step.tied)
    return np.where(tied & (before > 0), before, step.labels)


def _means(table: Floats, labels: Ints, centres: Floats) -> Floats:
    means = [table[labels == k].mean(axis=0) if k in labels else centres[k - 1] for k in (1, 2)]
    return np.array(means)


def _miscounted(table: Floats, labels: Ints, centres: Floats) -> dict[Mistake, Floats]:
    """Where each mistake would put the two centres."""
    members = [table[labels == k] if k in labels else centres[k - 1 : k] for k in (1, 2)]
    return {
        Mistake.COUNTED_THE_CENTRE: np.array(
            [np.vstack(pair).mean(axis=0) for pair in zip(members, centres, strict=True)]
        ),
        Mistake.MIDDLE_OF_THE_RANGE: np.array(
            [(one.min(axis=0) + one.max(axis=0)) / 2 for one in members]
        ),
        Mistake.WRONG_DIVISOR: np.array([one.sum(axis=0) / _POINTS for one in members]),
    }


def _lengths(table: Floats, labels: Ints, centres: Floats) -> Floats:
    """From centre 1 to each of its points."""
    return np.asarray(np.linalg.norm(table[labels == 1] - centres[0], axis=1))


def _distances(table: Floats, centres: Floats) -> list[str]:
    return [
        f"From centre {centre} at {place(at, 2)} to points 1 to {_POINTS}: "
        f"{', '.join(number(length, 2) for length in lengths)}."
        for centre, at, lengths in zip((1, 2), centres, cdist(centres, table).tolist(), strict=True)
    ]


def _shown(table: Floats, labels: Ints, centres: Floats) -> dict[str, Any]:
    given = coordinates(np.vstack([table, centres.round(2)]))
    head = [*given.head[:-2], "Centre 1", "Centre 2"]
    return {
        "figure": Plot(table, groups=tuple(labels.tolist()), centres=centres),
        "given": Given("The points and the centres", head, given.rows),
    }
