"""One link's inconsistency coefficient worked out, and its part in a cut."""

import math
from dataclasses import dataclass
from itertools import pairwise

from clustering import inconsistent
from clustering.arrays import Floats
from clusterlab.runs.tree_run import TreeRun
from clusterlab.wording import (
    as_set,
    counted,
    decimals_apart,
    decimals_to_check,
    equals,
    listed,
    number,
    shortened,
)

_MOST_TERMS = 7
_SQUARES_ON_A_CARD = 3
_MOST_MEMBERS = 4
# A student may type a rounded value as the cutoff, so near the cutoff a value has more decimals.
_NEAR, _EXACT = 0.001, 6


@dataclass(frozen=True)
class Verdict:
    """The first verdict whose limit the cutoff, or N, does not pass is the one that holds."""

    up_to: float | None
    text: str


@dataclass(frozen=True)
class Band:
    mean: float
    deviation: float
    names: tuple[str, str, str]  # of its middle, its top and its bottom


@dataclass(frozen=True)
class LinkStory:
    title: str
    name: str
    lit: list[int]  # the nodes, from 0, of the links that count
    band: Band | None
    working: list[tuple[str, str]]
    verdicts: list[Verdict]


def tell(run: TreeRun, row: int, criterion: str, depth: int) -> LinkStory:
    tree = run.tree
    values, rows, band, lines = tree.heights, [row], None, []
    if criterion == "inconsistent":
        table, rows = inconsistent(tree, depth), tree.links_below(row, depth)
        values, (mean, deviation) = table[:, 3], table[row, :2].tolist()
        names = f"mean {number(mean)}", f"+ deviation {number(deviation)}", "− deviation"
        band = Band(mean, deviation, names)
        lines = working(tree.heights[rows].tolist(), table[row].tolist(), depth, _SQUARES_ON_A_CARD)
    halves = " with ".join(_members(run, child) for child in tree.children[row].tolist())
    return LinkStory(
        title=f"This link joins {halves}",
        name=f"link {tree.points + row + 1}",
        lit=[tree.points + link for link in rows],
        band=band,
        working=lines,
        verdicts=_verdicts(run, row, criterion, depth, values),
    )


def _members(run: TreeRun, node: int) -> str:
    members = sorted(run.tree.members(node).tolist())
    if len(members) > _MOST_MEMBERS:
        return counted(len(members), "point")
    if len(members) > 1:
        return as_set(point + 1 for point in members)
    return shortened(run.space.names[node] if run.space.names else "") or f"point {node + 1}"


def working(
    heights: list[float], statistics: list[float], depth: int, most_squares: int = _MOST_TERMS
) -> list[tuple[str, str]]:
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
        ("Mean", f"({_added(terms, _MOST_TERMS)}) ÷ {count:.0f} {equals(mean)}"),
        (
            "Deviation",
            f"√(({_added(squares, most_squares)}) ÷ {count - 1:.0f}) {equals(deviation)}",
        ),
        ("Coefficient", f"({terms[0]} − {centre}) ÷ {spread} {equals(coefficient)}"),
    ]


def _added(terms: list[str], most: int) -> str:
    return " + ".join(terms if len(terms) <= most else [*terms[: most // 2], "…", terms[-1]])


def _verdicts(run: TreeRun, row: int, criterion: str, depth: int, values: Floats) -> list[Verdict]:
    tree, ranges = run.tree, run.ranges(criterion, depth)
    node = tree.points + row
    together = f"so its {counted(int(tree.sizes[node]), 'point')} stay together"
    if ranges.fails_up_to is None:
        return [
            Verdict(float(ranges.high[node]), f"It is below the line, {together}."),
            Verdict(None, "It is cut: it, or a link below it, is above the line."),
        ]

    measure = "height" if criterion == "distance" else "coefficient"
    own, worst = float(values[row]), float(values[tree.links_below(row)].max())
    fails, splits = float(ranges.fails_up_to[row]), float(ranges.low[node])

    def at(cutoff: float) -> str:
        its, theirs = (number(v, _EXACT if abs(v - cutoff) < _NEAR else 3) for v in (own, worst))
        if cutoff <= fails:
            return f"It is cut: its {measure}, {its}, is not below the cutoff."
        if cutoff <= splits:
            return f"Its {measure}, {its}, passes. But it is cut, as a link below it has {theirs}."
        return f"It holds: its {measure}, {its}, and all below it are under the cutoff, {together}."

    near = (value + side for value in (own, worst) for side in (-_NEAR, _NEAR))
    edges = sorted({0, fails, splits, *near})
    verdicts = [Verdict(high, at((low + high) / 2)) for low, high in pairwise(edges)]
    return [*verdicts, Verdict(None, at(math.inf))]
