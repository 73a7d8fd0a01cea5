"""Find a cutoff and a depth that give a target grouping."""

import itertools
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from clustering import CutRanges, Tree, cut_ranges, inconsistent
from clustering.arrays import Floats, Ints
from clusterlab.exercises.figures import Branches, Given, link_letter
from clusterlab.exercises.forms import Numbers, renumbered
from clusterlab.exercises.problems.dice import MARGIN, Dice
from clusterlab.exercises.problems.trees import PAIR, Shape, ask_cut, cut_wrongly, grow
from clusterlab.exercises.question import Problem, Question, Script
from clusterlab.exercises.typed import Typed, as_written
from clusterlab.runs.mistakes import Mistake, Slip
from clusterlab.wording import groups, listed, number

_TRIO: Shape = (PAIR, None)
# Each shape, with a cutoff that must work on it. Left to chance, 1.15 would work on most trees.
_KINDS: tuple[tuple[Shape, float], ...] = (
    ((((_TRIO, None), _TRIO), None), 0.8503),
    (((_TRIO, None), (PAIR, PAIR)), 1.0003),
    ((((PAIR, PAIR), None), _TRIO), 1.2503),
    ((((PAIR, PAIR), _TRIO), None), 1.4003),
)
_DEPTHS = (2, 3)
# At depth 2, a link over one link scores 0.71, and one over two links up to 1.15.
_FIRST_CUTOFF = 0.8
_WIDEST = 0.3003  # of the range of right cutoffs, so that a guess seldom hits it
_BEYOND = 99  # every coefficient


@dataclass(frozen=True)
class _Depth:
    tree: Tree
    depth: int

    @cached_property
    def coefficients(self) -> Floats:
        return inconsistent(self.tree, self.depth)[:, 3]

    @cached_property
    def peaks(self) -> Floats:
        return self.tree.peaks(self.coefficients)

    @cached_property
    def ranges(self) -> CutRanges:
        return cut_ranges(self.tree, "inconsistent", self.depth)

    def grouping(self, cutoff: float) -> tuple[int, ...]:
        return renumbered(self.ranges.labels(cutoff).tolist())

    @cached_property
    def windows(self) -> list[tuple[float, float]]:
        """The cutoffs that cut alike: above the first, and up to the second."""
        # Rounded, because equal coefficients can differ in the last binary digit.
        edges = sorted({0, *(round(edge, 8) for edge in self.peaks.tolist())})
        return list(itertools.pairwise([*edges, _BEYOND]))

    def window(self, labels: tuple[int, ...]) -> tuple[float, float] | None:
        """The cutoffs that give this grouping."""
        return next((w for w in self.windows if self.grouping(sum(w) / 2) == labels), None)

    def by_top_link_alone(self, cutoff: float) -> Ints:
        """The clusters of somebody who does not look at the links further down."""
        tree = self.tree
        labels = np.arange(tree.points)
        for row in np.flatnonzero(self.coefficients < cutoff).tolist():
            labels[tree.members(tree.points + row)] = tree.points + row
        return labels

    def failing(self, cutoff: float) -> str:
        rows = np.flatnonzero(self.coefficients >= cutoff).tolist()
        named = listed(f"{link_letter(row)} ({number(self.coefficients[row], 2)})" for row in rows)
        return f"At depth {self.depth}, these are not below {number(cutoff)}: {named}."


def variant(seed: int) -> Problem:
    """Eight points. At depth 2 a link passes above one that fails; the target needs depth 3."""
    dice = Dice("target", seed)
    shape, aim = dice.one_of(_KINDS)
    while True:
        tree = grow(dice, shape, dice.rising(7, 1, 15))
        two, three = (_Depth(tree, depth) for depth in _DEPTHS)
        first = two.coefficients.tolist()
        if min(abs(value - _FIRST_CUTOFF) for value in first) < MARGIN or not _hides_a_link(two):
            continue
        low, high = next(window for window in three.windows if aim <= window[1])
        cutoff = _as_shown((low + high) / 2)
        if high - low > _WIDEST or np.abs(three.coefficients - cutoff).min() < MARGIN:
            continue
        target = three.grouping(cutoff)
        if max(target) in (2, 3, 4) and not two.window(target):
            return _problem(two, three, target, cutoff)


def _as_shown(value: float) -> float:
    return as_written(value)[0] / 100


def _hides_a_link(at: _Depth) -> bool:
    return bool(((at.coefficients < _FIRST_CUTOFF) & (at.peaks > _FIRST_CUTOFF)).any())


def _problem(two: _Depth, three: _Depth, target: tuple[int, ...], cutoff: float) -> Problem:
    rows = [
        [f"Depth {at.depth}", *(number(value, 2) for value in at.coefficients.tolist())]
        for at in (two, three)
    ]
    letters = map(link_letter, range(len(two.coefficients)))
    given = Given("Inconsistency coefficients", ["Link", *letters], rows)
    statement = (
        "Cut this tree by inconsistency. The table gives each link's coefficient at two depths. A "
        "branch stays together as one cluster only if every link in it has a coefficient strictly "
        "below the cutoff. Make the clusters as large as that allows."
    )
    script = partial(_script, two, three, target, cutoff)
    return Problem(statement, Branches(two.tree, lettered=True), given, script)


def _script(two: _Depth, three: _Depth, target: tuple[int, ...], cutoff: float) -> Script:
    above = "Each such link is cut, and so is every link above it."
    yield ask_cut(
        "clusters",
        f"With depth 2 and a cutoff of {_FIRST_CUTOFF}, what are the clusters?",
        two.ranges,
        _FIRST_CUTOFF,
        {Mistake.LINK_FURTHER_DOWN: two.by_top_link_alone(_FIRST_CUTOFF)},
        lambda: [two.failing(_FIRST_CUTOFF), above],
    )

    def judge(typed: tuple[Typed, Typed]) -> Slip | None:
        depth, tried = typed[0].like(3), typed[1].like(cutoff)
        if depth % 1 or depth < 1:
            return Slip(Mistake.WRONG_DEPTH)
        at = _Depth(two.tree, int(min(depth, two.tree.points)))
        return _judge(at, tried, target)

    def working() -> list[str]:
        window = three.window(target)
        assert window is not None
        low, high = (number(edge, 2) for edge in window)
        return [
            "No cutoff gives the target at depth 2.",
            f"At depth 3, every link inside a target cluster scores {low} or less, and each branch "
            f"that must come apart holds a link of {high} or more.",
            f"So any cutoff above {low} and up to {high} works, such as {number(cutoff)}.",
        ]

    prompt = f"Find a depth and a cutoff that give the clusters {groups(target)}."
    solution = Typed((3,)), Typed((cutoff,))
    figure = Branches(two.tree, target, lettered=True)
    yield Question("target", prompt, Numbers(("Depth", "Cutoff")), solution, judge, working, figure)


def _judge(at: _Depth, cutoff: float, target: tuple[int, ...]) -> Slip | None:
    window = at.window(target)
    if window is None:
        return Slip(Mistake.WRONG_DEPTH)
    low, high = window
    # The table shows two decimals, and a student who trusts those is right too.
    if low < cutoff <= high or _as_shown(low) < cutoff <= _as_shown(high):
        return None
    if abs(cutoff - low) <= 0.005:
        return Slip(Mistake.AT_THE_CUTOFF)
    if renumbered(at.by_top_link_alone(cutoff).tolist()) == target:
        return Slip(Mistake.LINK_FURTHER_DOWN)
    return Slip(cut_wrongly(at.grouping(min(max(cutoff, 1e-9), _BEYOND)), target))
