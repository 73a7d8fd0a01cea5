"""Choose each merge and its height from a table of distances."""

from functools import partial
from itertools import combinations

import numpy as np
from scipy.spatial.distance import squareform

from clustering import MergeStep, merge_steps, pdist
from clustering.arrays import Floats
from clusterlab.exercises.figures import Given, Plot
from clusterlab.exercises.forms import Pair
from clusterlab.exercises.problems.dice import MARGIN, Dice
from clusterlab.exercises.problems.hub_questions import to_decimals
from clusterlab.exercises.question import Problem, Question, Script, ask_number
from clusterlab.exercises.typed import decimals_of, tell_apart
from clusterlab.labs.merges import story as merge_story
from clusterlab.runs.mistakes import Mistake, Slip
from clusterlab.runs.next_hub import BLUR, unit_of
from clusterlab.wording import as_set, equals, listed, number

METHODS = ("single", "complete", "average")  # those that need only the table
_MOST_COMPARED = 6


def on_points(points: Floats, method: str) -> Problem:
    return _problem(pdist(points), method, Plot(points), unit_of(points))


def variant(seed: int) -> Problem:
    """Five points. Going by the nearest pair of points would pick the wrong second merge."""
    dice = Dice("merges", seed)
    while True:
        close = dice.whole(3, 5)
        second = close + dice.whole(2, 3)
        near = second - 1
        far = near + dice.whole(3, close)
        apart = far + dice.whole(1, 3)
        # Points 0 and 1 merge first, then 2 and 3; then 4 joins the first pair.
        table = np.zeros((5, 5))
        table[0, 1], table[2, 3], table[0, 4], table[1, 4] = close, second, near, far
        for row, column in ((0, 2), (0, 3), (1, 2), (1, 3), (2, 4), (3, 4)):
            table[row, column] = apart + dice.whole(0, 3)
        across = (table + table.T)[[0, 1, 4]][:, [2, 3]]
        of_means = (across[:2].mean() + across[2].mean()) / 2
        if tell_apart(across.min(), across.mean(), across.max(), of_means, across.sum() / 5):
            order = dice.shuffled(range(5))
            distances = squareform((table + table.T)[order][:, order])
            if across.mean() - (near + far) / 2 >= MARGIN:
                return _problem(distances, "average", None, 1)


def _problem(distances: Floats, method: str, plot: Plot | None, unit: float) -> Problem:
    table, decimals = squareform(distances), decimals_of(unit)
    names = [str(point) for point in range(1, len(table) + 1)]
    rows = [
        [name, *(number(d, decimals) if c > r else "" for c, d in enumerate(row) if c)]
        for r, (name, row) in enumerate(zip(names[:-1], table.tolist(), strict=False))
    ]
    given = Given("Distances between the points", ["", *names[1:]], rows)
    statement = (
        "Build the tree, one merge at a time. Each point starts as a cluster of its own. The two "
        "closest clusters merge, at a height equal to their distance. "
        f"The method is {merge_story.RULES[method]} Work {to_decimals(unit)}."
    )
    return Problem(statement, plot, given, partial(_script, distances, method, unit))


def _script(distances: Floats, method: str, unit: float) -> Script:
    steps, picks = merge_steps(distances, method), list[tuple[int, int]]()
    for index in range(len(steps)):
        places = 0, 1
        if index < len(steps) - 1:
            places = yield next_merge(steps, index, unit)
        nodes = steps[index].nodes
        picks.append((nodes[places[0]], nodes[places[1]]))
        if set(picks[-1]) != set(steps[index].pair):
            steps = merge_steps(distances, method, picks)
        yield _height(steps, index, method, unit)


def next_merge(steps: tuple[MergeStep, ...], index: int, unit: float) -> Question:
    step = steps[index]
    pairs = list(combinations(range(len(step.nodes)), 2))
    names = tuple(map(_name, step.members))
    a, b = sorted(map(step.nodes.index, step.smallest[0]))

    def blur(places: tuple[int, int]) -> float:
        """A distance is rounded once in the table, and a mean of them is rounded again."""
        copied = step.table[places] in _across(steps, index, places)
        return BLUR * unit / (2 if copied else 1)

    def judge(places: tuple[int, int]) -> Slip | None:
        if places == (a, b) or step.table[places] - step.table[a, b] < blur(places) + blur((a, b)):
            return None
        for measure in (np.min, np.max, np.mean):
            lengths = {pair: measure(_across(steps, index, pair)) for pair in pairs}
            if lengths[places] == min(lengths.values()):
                return Slip(Mistake.OTHER_METHOD)
        return Slip(Mistake.NOT_CLOSEST)

    def working() -> list[str]:
        closest = sorted(pairs, key=step.table.__getitem__)[:_MOST_COMPARED]
        lengths = (f"{names[i]} to {names[j]} {equals(step.table[i, j])}" for i, j in closest)
        tie = " Any pair that ties with them is right too." * (len(step.smallest) > 1)
        return [
            f"The smallest distances: {'; '.join(lengths)}.",
            f"So {names[a]} and {names[b]} merge.{tie}",
        ]

    prompt = f"Merge {index + 1}: which two clusters merge?"
    key, state = f"merge {index + 1}", frozenset(names)
    return Question(key, prompt, Pair(names), (a, b), judge, working, state=state)


def _height(steps: tuple[MergeStep, ...], index: int, method: str, unit: float) -> Question:
    step = steps[index]
    a, b = sorted(map(step.nodes.index, step.pair))
    across = _across(steps, index, (a, b))
    sizes = across.shape
    wrong = {
        Mistake.OTHER_METHOD: [across.min(), across.max(), across.mean()],
        Mistake.MEAN_OF_MEANS: [_mean_of_means(steps, *step.pair)] * (method == "average"),
        Mistake.WRONG_DIVISOR: [across.sum() / d for d in (1, 2, sum(sizes))]
        * (method == "average"),
    }

    def working() -> list[str]:
        lengths = across.ravel().tolist()
        between = f"From {_name(step.members[a])} to {_name(step.members[b])}"
        if len(lengths) == 1:
            return [f"{between}, the distance {equals(step.height)}."]
        if method == "average":
            return [f"{between}: {merge_story.mean(lengths)}"]
        which = "smallest" if method == "single" else "largest"
        every = listed(map(number, lengths), len(lengths))
        return [f"{between}, the distances are {every}. The {which} {equals(step.height)}."]

    last = index == len(steps) - 1
    subject = "the last two clusters" if last else "they"
    prompt = f"Merge {index + 1}: at what height do {subject} merge, {to_decimals(unit)}?"
    return ask_number(f"height {index + 1}", prompt, "Height", [step.height], wrong, working, unit)


def _across(steps: tuple[MergeStep, ...], index: int, places: tuple[int, int]) -> Floats:
    """The distances from each point of one cluster to each point of another."""
    rows, columns = ([point - 1 for point in steps[index].members[place]] for place in places)
    return steps[0].table[rows][:, columns]


def _mean_of_means(steps: tuple[MergeStep, ...], older: int, newer: int) -> float:
    points = len(steps) + 1
    if newer <= points:
        return float(steps[0].table[older - 1, newer - 1])
    then = steps[newer - points - 1]
    row = then.table[then.nodes.index(older)]
    return float(sum(row[then.nodes.index(half)] for half in then.pair) / 2)


def _name(members: tuple[int, ...]) -> str:
    return str(members[0]) if len(members) == 1 else as_set(members)
