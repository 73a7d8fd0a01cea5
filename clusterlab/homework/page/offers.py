"""The exercises as a teacher chooses among them: a picture, what each asks, and its time."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from clustering import Tree, linkage
from clusterlab import gallery
from clusterlab.exercises.assignment import Assignment
from clusterlab.exercises.catalogue import EXERCISES, NUMBERED, exercise_title
from clusterlab.exercises.figures import Branches
from clusterlab.exercises.marking import follow
from clusterlab.exercises.paper.sketch import sketch
from clusterlab.live.scene import Part

# The minutes are estimates, for a student with a calculator.
_ABOUT = {
    "1": ("Run the hub algorithm: each hub, who moves, R, and when to stop.", 12),
    "2": ("Compare two first hubs, then build a set where the start matters.", 15),
    "3": ("Cluster six towns whose attributes have very different units.", 8),
    "4": ("Standardize the towns, and cluster them again.", 15),
    "5": ("Merge the nearest clusters, and update the table of distances.", 12),
    "6": ("Cut a dendrogram at a height, and into a number of clusters.", 5),
    "7": ("Work out one link's inconsistency coefficient.", 6),
    "8": ("Find a cutoff and a depth that give the clusters asked for.", 8),
    "9": ("Run two rounds of k-means, and work out a sum of squares.", 15),
    "10": ("Find the core points, the noise and the clusters for one ε.", 12),
    "hubs": ("Run the hub algorithm on the points of your board.", 15),
    "merges": ("Build the tree of the points of your board.", 15),
}


@dataclass(frozen=True)
class Offer:
    key: str
    title: str
    asks: str
    time: str
    picture: str  # SVG
    on_board: bool


def minutes(exercises: tuple[str, ...]) -> int:
    return sum(_ABOUT[key][1] for key in exercises if key in _ABOUT)


@cache
def offers() -> Part[list[Offer]]:
    return Part([_offer(key) for key in EXERCISES])


def _offer(key: str) -> Offer:
    asks, time = _ABOUT[key]
    return Offer(key, exercise_title(key), asks, f"{time} min", _picture(key), key not in NUMBERED)


def _picture(key: str) -> str:
    """An example, at the last step that has a figure."""
    board = tuple((x, y) for x, y in gallery.load("eight-points").values.tolist())
    steps = follow(Assignment(board=board).problem(key, "", seed=1), {})
    figures = (one.figure(one.question.form.write(one.question.solution)) for one in steps[::-1])
    # An exercise on a table of distances has no figure, and ends in a tree.
    tree = Tree.read(linkage(np.array(board), "average"))
    return sketch(next(filter(None, figures), Branches(tree, lettered=True)))
