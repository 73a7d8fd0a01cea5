"""Compare two first hubs, then build a set where the first hub matters."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from clustering import HubStep, hub_steps, pdist
from clustering.arrays import Floats
from clusterlab.exercises.figures import GRID, Given, Plot
from clusterlab.exercises.forms import MOST_BUILT, Build, Place, renumbered
from clusterlab.exercises.problems.dice import MARGIN, Dice
from clusterlab.exercises.problems.hub_questions import ask_clusters, coordinates, narrowest
from clusterlab.exercises.problems.run_hubs import turned
from clusterlab.exercises.question import Problem, Question, Script, ask_choice
from clusterlab.runs.mistakes import Mistake, Slip
from clusterlab.wording import groups

_EXAMPLE = [(1.0, 1.0), (2.0, 2.0), (5.0, 1.0), (8.0, 2.0), (10.0, 1.0)]
_ALONG = ((0, 1), (2, 3), (4, 5), (7, 8), (9, 10))  # an uneven row: each point's range of x

Outcome = tuple[int, ...]


def variant(seed: int) -> Problem:
    """Five points. One first hub ends with two clusters, and the other with three."""
    dice = Dice("first hubs", seed)
    while True:
        base = dice.whole(1, 6)
        row = [(dice.whole(*span), base + dice.whole(0, 3)) for span in _ALONG]
        places = dice.shuffled(row)
        points = turned(dice, places)
        two = list(hub_steps(points, places.index(row[dice.one_of((0, 4))])))
        if len(two) != 2 or narrowest(two) < MARGIN:
            continue
        three = list(hub_steps(points, places.index(row[dice.whole(1, 3)])))
        if len(three) == 3 and narrowest(three) >= MARGIN:
            statement = (
                "Run the hub algorithm twice on these points, from two different first hubs."
            )
            script = partial(_script, points, dice.shuffled([two, three]))
            return Problem(statement, Plot(points), coordinates(points), script)


def _script(points: Floats, runs: list[list[HubStep]]) -> Script:
    said: list[Outcome] = []
    for number, (run, other) in enumerate((runs, runs[::-1]), 1):
        prompt = f"Start from point {run[0].new_hub + 1}. Which clusters do you end with?"
        wrong = {Mistake.OTHER_START: other[-1]} if said else {}
        figure = Plot(points, hubs=run[0].hubs)
        said.append((yield ask_clusters(f"run {number}", prompt, [run], wrong, figure=figure)))

    options = {
        "Yes, the clusters differ": None,
        "No, they are the same": None if said[0] == said[1] else Mistake.COMPARED_NUMBERS,
    }
    prompt = "Did the first hub matter?"
    yield ask_choice("compare", prompt, options, 0, lambda: [_ends(runs)])
    yield _build(points)


def _build(given: Floats) -> Question:
    def judge(places: list[Place]) -> Slip | None:
        points = np.array(list(dict.fromkeys(places)))  # a point placed twice adds nothing
        theirs, ours = np.sort(pdist(points)), np.sort(pdist(given))
        if len(theirs) == len(ours) and np.allclose(theirs, ours):
            return Slip(Mistake.COPIED_SET)
        return None if first_hub_matters(points) else Slip(Mistake.SAME_FROM_EVERY_START)

    def working() -> list[str]:
        runs = [list(hub_steps(_EXAMPLE, first)) for first in (0, 2)]
        return [f"Many sets work. One is {Build().write(_EXAMPLE)[0]}.", _ends(runs)]

    prompt = (
        f"Build a set of your own where the first hub matters. Use 3 to {MOST_BUILT} points, with "
        f"x and y from 0 to {GRID}."
    )
    blank, nothing = Plot(np.empty((0, 2))), Given("", [])
    return Question("build", prompt, Build(), _EXAMPLE, judge, working, blank, nothing, True)


def first_hub_matters(points: Floats) -> bool:
    """Whether two first hubs end differently, by our choice in each tie or by a student's."""
    starts = range(len(points))
    ours = next(_outcomes(points, 0, ()))
    if any(next(_outcomes(points, first, ())) != ours for first in starts[1:]):
        return True
    return len({frozenset(_outcomes(points, first, ())) for first in starts}) > 1


def _outcomes(points: Floats, first: int, picks: tuple[int, ...]) -> Iterator[Outcome]:
    """Where the run ends, and then where each other choice in a later tie leads."""
    steps = list(hub_steps(points, first, picks))
    yield renumbered(steps[-1].labels.tolist())
    for step in steps[len(picks) + 1 :]:
        for other in step.tied.tolist():
            yield from _outcomes(points, first, (*step.hubs[1:-1], other))


def _ends(runs: list[list[HubStep]]) -> str:
    return " ".join(
        f"From point {run[0].new_hub + 1} the clusters are {groups(run[-1].labels.tolist())}."
        for run in runs
    )
