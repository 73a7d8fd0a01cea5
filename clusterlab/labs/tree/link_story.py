"""One link's inconsistency coefficient worked out, and its part in a cut."""

import math
from dataclasses import dataclass

from clustering import inconsistent
from clusterlab.runs.tree_run import TreeRun
from clusterlab.runs.tree_story import node_name
from clusterlab.wording import counted, decimals_apart, decimals_to_check, equals, listed, number

_MOST_TERMS = 7
_EXACT = 6  # decimals, since a student may type the rounded value as the cutoff


@dataclass(frozen=True)
class Verdict:
    """The first verdict whose limit the cutoff, or N, does not pass is the one that holds."""

    up_to: float | None
    text: str


@dataclass(frozen=True)
class LinkStory:
    title: str
    lit: list[int]  # the nodes, from 0, of the links within the depth
    working: list[tuple[str, str]]
    verdicts: list[Verdict]


def tell(run: TreeRun, row: int, criterion: str, depth: int) -> LinkStory:
    tree = run.tree
    rows = tree.links_below(row, depth)
    table = inconsistent(tree, depth)
    halves = " and ".join(node_name(run, int(child) + 1) for child in tree.children[row])
    return LinkStory(
        title=f"Link {tree.points + row + 1} joins {halves} (row {row + 1} of Z)",
        lit=[tree.points + link for link in rows],
        working=working(tree.heights[rows].tolist(), table[row].tolist(), depth),
        verdicts=_verdicts(run, row, criterion, depth),
    )


def working(heights: list[float], statistics: list[float], depth: int) -> list[tuple[str, str]]:
    mean, deviation, count, coefficient = statistics
    title = f"Heights, depth {depth}"
    if not deviation:
        why = "this link is alone" if count == 1 else "the heights are all equal"
        lines = [(title, listed(map(number, heights), most=31)), ("Mean", number(mean))]
        return [*lines, ("Deviation", f"0, as {why}"), ("Coefficient", "0")]

    def deviation_of(centre: float, *heights: float) -> float:
        return math.sqrt(sum((height - centre) ** 2 for height in heights) / (count - 1))

    def coefficient_of(height: float, centre: float, spread: float) -> float:
        return (height - centre) / spread

    # Every line must come out the same on a calculator, from the digits shown.
    decimals = max(
        decimals_to_check(mean, lambda *terms: sum(terms) / count, heights),
        decimals_apart(heights[0], mean),
        decimals_to_check(deviation, deviation_of, [mean, *heights]),
        decimals_to_check(coefficient, coefficient_of, [heights[0], mean, deviation]),
    )
    terms, centre = [number(height, decimals) for height in heights], number(mean, decimals)
    squares = [f"({term} − {centre})²" for term in terms]
    spread = number(deviation, decimals)
    return [
        (title, listed(terms, most=31)),
        ("Mean", f"({_added(terms)}) ÷ {count:.0f} {equals(mean)}"),
        ("Deviation", f"√(({_added(squares)}) ÷ {count - 1:.0f}) {equals(deviation)}"),
        ("Coefficient", f"({terms[0]} − {centre}) ÷ {spread} {equals(coefficient)}"),
    ]


def _added(terms: list[str]) -> str:
    return " + ".join(terms if len(terms) <= _MOST_TERMS else [*terms[:3], "…", terms[-1]])


def _verdicts(run: TreeRun, row: int, criterion: str, depth: int) -> list[Verdict]:
    tree, ranges = run.tree, run.ranges(criterion, depth)
    node = tree.points + row
    together = f"so its {counted(int(tree.sizes[node]), 'point')} stay together"
    if ranges.fails_up_to is None:
        return [
            Verdict(float(ranges.high[node]), f"It is below the line, {together}."),
            Verdict(None, "It is cut: it, or a link below it, is above the line."),
        ]

    by_height = criterion == "distance"
    values = tree.heights if by_height else inconsistent(tree, depth)[:, 3]
    measure = "height" if by_height else "coefficient"
    own = f"{measure}, {number(values[row], _EXACT)},"
    worst = max(tree.links_below(row), key=values.__getitem__)
    return [
        Verdict(
            float(ranges.fails_up_to[row]),
            f"This link causes the split: its own {own} is not below the cutoff.",
        ),
        Verdict(
            float(ranges.low[node]),
            f"A link below causes the split: this link's {own} passes, but link "
            f"{tree.points + worst + 1} has {number(values[worst], _EXACT)}, "
            "which is not below the cutoff.",
        ),
        Verdict(None, f"No split: its {own} and all those below it pass, {together}."),
    ]
