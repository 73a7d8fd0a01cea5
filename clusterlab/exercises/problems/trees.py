"""Small trees for the exercises, and the questions on cutting them."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from clustering import CutRanges, Tree
from clustering.arrays import Ints
from clusterlab.exercises.forms import renumbered
from clusterlab.exercises.problems.dice import Dice
from clusterlab.exercises.question import Question, Working, ask_groups
from clusterlab.runs.mistakes import Mistake, Slip
from clusterlab.wording import groups

# A link is a pair of its halves, and a point is None.
Shape = tuple["Shape", "Shape"] | None
PAIR: Shape = (None, None)


def grow(dice: Dice, shape: Shape, heights: Sequence[int]) -> Tree:
    """A tree of this shape, with its points numbered, and its links ordered, at random."""
    links: list[list[int]] = []  # each one's halves: a link's place here, or -1 for a point

    def gather(part: Shape) -> int:
        if part is None:
            return -1
        links.append([gather(half) for half in part])
        return len(links) - 1

    gather(shape)
    points = dice.shuffled(range(len(links) + 1))
    nodes: dict[int, int] = {}
    children = []
    while waiting := [place for place in range(len(links)) if place not in nodes]:
        place = dice.one_of([p for p in waiting if all(h < 0 or h in nodes for h in links[p])])
        children.append(dice.shuffled(nodes[h] if h >= 0 else points.pop() for h in links[place]))
        nodes[place] = len(links) + 1 + len(nodes)
    return Tree(np.array(children), np.array(heights, dtype=np.float64))


def cut_wrongly(labels: Sequence[int], right: Sequence[int]) -> Mistake:
    if max(labels) == max(right):
        return Mistake.OTHER
    return Mistake.TOO_MANY if max(labels) > max(right) else Mistake.TOO_FEW


def ask_cut(
    key: str,
    prompt: str,
    ranges: CutRanges,
    value: float,
    wrong: Mapping[Mistake, Ints],
    reason: Working,
    **shown: Any,
) -> Question:
    right = ranges.labels(value)

    def diagnose(labels: tuple[int, ...]) -> Slip:
        known = (m for m, theirs in wrong.items() if labels == renumbered(theirs.tolist()))
        return Slip(next(known, None) or cut_wrongly(labels, right.tolist()))

    def working() -> list[str]:
        return [*reason(), f"That leaves {groups(right.tolist())}."]

    return ask_groups(key, prompt, [right], diagnose, working, **shown)
