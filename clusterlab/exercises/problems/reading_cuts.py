"""Read the clusters off a dendrogram, for a height and for at most N."""

from functools import partial

from clustering import Tree, cut_ranges
from clusterlab.exercises.figures import Branches
from clusterlab.exercises.problems.dice import Dice
from clusterlab.exercises.problems.trees import PAIR, Shape, ask_cut, grow
from clusterlab.exercises.question import Problem, Script
from clusterlab.runs.mistakes import Mistake
from clusterlab.wording import counted, listed, number

_TRIO: Shape = (PAIR, None)
_SHAPES: tuple[Shape, ...] = (
    ((_TRIO, PAIR), _TRIO),
    (((PAIR, PAIR), None), _TRIO),
    ((PAIR, PAIR), (_TRIO, None)),
    ((_TRIO, _TRIO), PAIR),
)


def variant(seed: int) -> Problem:
    """Eight points. The three cuts leave 3, 4 and 5 clusters, in some order."""
    dice = Dice("cuts", seed)
    tree = grow(dice, dice.one_of(_SHAPES), dice.rising(7, 1, 12))
    statement = (
        "Read the clusters off this dendrogram. Each level bar is a link. It holds its points "
        "together only if it is strictly below the cutoff, the height at which you cut."
    )
    return Problem(
        statement, Branches(tree), None, partial(_script, tree, dice.shuffled((3, 4, 5)))
    )


def _script(tree: Tree, counts: list[int]) -> Script:
    by_height, heights = cut_ranges(tree, "distance"), tree.heights.tolist()
    between, exactly = (heights[tree.points - count] for count in counts[:2])

    def cut_by(cutoff: float) -> list[str]:
        cut = listed(number(height) for height in heights if height >= cutoff)
        return [f"The links at {cut} are not below {number(cutoff)}, so they are cut."]

    for key, cutoff in (("between", between - 0.5), ("exactly", exactly)):
        prompt = f"Cut at a height of {number(cutoff)}. What are the clusters?"
        wrong = {Mistake.AT_THE_CUTOFF: by_height.labels(cutoff + 0.25)}
        figure = Branches(tree, level=cutoff)
        yield ask_cut(key, prompt, by_height, cutoff, wrong, partial(cut_by, cutoff), figure=figure)

    most = counts[2]

    def lowest() -> list[str]:
        return [
            f"Each link that is cut adds one cluster, so cut the top {counted(most - 1, 'link')}: "
            f"those at {listed(map(number, heights[1 - most :]))}."
        ]

    prompt = f"Cut as low as you can while leaving at most {most} clusters. What are they?"
    yield ask_cut("at most", prompt, cut_ranges(tree, "maxclust"), most, {}, lowest)
