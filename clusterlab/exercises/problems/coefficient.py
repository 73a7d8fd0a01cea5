"""Work out one inconsistency coefficient."""

import math
from functools import partial
from statistics import fmean

from clustering import Tree, inconsistent
from clusterlab.exercises.figures import Branches
from clusterlab.exercises.problems.dice import Dice
from clusterlab.exercises.problems.trees import PAIR, Shape, grow
from clusterlab.exercises.question import Problem, Script, ask_number
from clusterlab.exercises.typed import tell_apart
from clusterlab.labs.tree import link_story
from clusterlab.runs.mistakes import Mistake

_DEPTH = 3
# Under the top link: two links on the second level, one on the third, and one too deep to count.
_SHAPE: Shape = (((PAIR, None), None), PAIR)
_STATEMENT = (
    f"Work out the inconsistency coefficient of the top link, at depth {_DEPTH}. Each level bar is "
    "a link. The heights that count are those of the top link, of the links that it joins, and of "
    "the links that those join. Points do not count. The coefficient is (the top link's height − "
    "their mean) ÷ their standard deviation. For the deviation of n heights, add up each "
    "(height − mean)², divide by n − 1, and take the square root."
)


def variant(seed: int) -> Problem:
    dice = Dice("coefficient", seed)
    while True:
        tree = grow(dice, _SHAPE, dice.rising(5, 1, 14))
        heights = _heights(tree, _DEPTH)
        means = [fmean(_heights(tree, _DEPTH + more)) for more in (-1, 0, 1)]
        squares = _squares(heights, means[1])
        spreads = math.sqrt(squares / 3), math.sqrt(squares / 4), squares / 3, squares / 4
        if tell_apart(*means, sum(heights) / 3) and tell_apart(*spreads):
            figure = Branches(tree, marked=len(tree.heights) - 1)
            return Problem(_STATEMENT, figure, None, partial(_script, tree))


def _script(tree: Tree) -> Script:
    heights, statistics = _heights(tree, _DEPTH), inconsistent(tree, _DEPTH)[-1].tolist()
    mean, deviation, count, coefficient = statistics
    top = heights[0]

    def working(*lines: int) -> list[str]:
        story = link_story.working(heights, statistics, _DEPTH)
        return [": ".join(story[line]) for line in lines]

    others = {
        Mistake.LINK_FURTHER_DOWN: _heights(tree, _DEPTH - 1),
        Mistake.TOO_DEEP: _heights(tree, _DEPTH + 1),
    }
    wrong = {mistake: [fmean(theirs)] for mistake, theirs in others.items()}
    wrong[Mistake.WRONG_DIVISOR] = [sum(heights) / (count - 1)]
    prompt = "What is the mean of the heights that count, to 2 decimals?"
    (typed,) = yield ask_number("mean", prompt, "Mean", [mean], wrong, partial(working, 0, 1))

    own_mean = typed.like(mean)
    used = [heights, *(theirs for theirs in others.values() if typed.is_near(fmean(theirs)))]
    sums = [(_squares(heights, mean), len(heights))]
    sums += [(_squares(theirs, own_mean), len(theirs)) for theirs in used]
    right = [math.sqrt(total / (n - 1)) for total, n in sums]
    wrong = {
        Mistake.N: [math.sqrt(total / n) for total, n in sums],
        Mistake.NO_ROOT: [total / divisor for total, n in sums for divisor in (n - 1, n)],
    }
    prompt = "What is their standard deviation (with divisor n − 1), to 2 decimals?"
    (typed,) = yield ask_number("deviation", prompt, "Deviation", right, wrong, partial(working, 2))

    spreads = [spread for spread in (deviation, typed.like(deviation)) if spread > 0]
    right = [coefficient, (top - own_mean) / spreads[-1]]
    wrong = {
        Mistake.BACKWARDS: [-value for value in right],
        Mistake.NOT_DIVIDED: [top - mean, top - own_mean],
        Mistake.N: [coefficient * math.sqrt(count / (count - 1))],
    }
    prompt = "What is the top link's coefficient, to 2 decimals?"
    yield ask_number("coefficient", prompt, "Coefficient", right, wrong, partial(working, 3))


def _heights(tree: Tree, depth: int) -> list[float]:
    heights: list[float] = tree.heights[tree.links_below(len(tree.heights) - 1, depth)].tolist()
    return heights


def _squares(heights: list[float], mean: float) -> float:
    return sum((height - mean) * (height - mean) for height in heights)
