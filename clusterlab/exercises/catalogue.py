"""The exercises, and the codes of their variants."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from threading import Lock

from cachetools import LRUCache, cached
from cachetools.keys import hashkey

from clusterlab.exercises.problems import (
    coefficient,
    core_points,
    first_hubs,
    merging,
    moving_centres,
    reading_cuts,
    run_hubs,
    target,
    units,
)
from clusterlab.exercises.question import Problem

SEEDS = 1_000_000  # that are dealt; a code may name any seed of up to nine digits


@dataclass(frozen=True)
class Exercise:
    title: str
    reflection: str  # asks for the written explanation
    variant: Callable[[int], Problem] | None = None  # None for one on a teacher's own points
    hub_rules: bool = False  # it needs the five rules beside it


# Links, codes and hand-ins hold these keys.
EXERCISES = {
    "1": Exercise(
        "Hubs by hand",
        "What is R for? What would happen without it?",
        run_hubs.variant,
        hub_rules=True,
    ),
    "2": Exercise(
        "First hubs",
        "What is it about your set that lets the first hub matter?",
        first_hubs.variant,
        hub_rules=True,
    ),
    "3": Exercise(
        "Unequal units",
        "Do the two attributes count equally? Why, or why not?",
        units.as_given,
        hub_rules=True,
    ),
    "4": Exercise(
        "Standardizing",
        "Which of the two clusterings says more about these towns, and why?",
        units.standardized,
        hub_rules=True,
    ),
    "5": Exercise(
        "Merges",
        "Which merge would change if you went by the nearest two points, and why?",
        merging.variant,
    ),
    "6": Exercise(
        "Reading a tree",
        "Which number of clusters does this tree suggest to you, and why?",
        reading_cuts.variant,
    ),
    "7": Exercise(
        "One coefficient",
        "What does a large coefficient say about a link?",
        coefficient.variant,
    ),
    "8": Exercise(
        "Cutoff and depth",
        "Why can the depth change the clusters, although the tree stays the same?",
        target.variant,
    ),
    "9": Exercise(
        "k-means by hand",
        "Why can a point change its centre, although the point itself never moves?",
        moving_centres.variant,
    ),
    "10": Exercise(
        "DBSCAN by hand",
        "What would happen to the clusters and the noise if ε grew, and why?",
        core_points.variant,
    ),
    "hubs": Exercise(
        "Hubs on our points",
        "Are these the clusters that you see by eye? Why, or why not?",
        hub_rules=True,
    ),
    "merges": Exercise("Merges on our points", "Where would you cut this tree, and why?"),
}
NUMBERED = tuple(key for key, exercise in EXERCISES.items() if exercise.variant)


def exercise_title(key: str) -> str:
    return f"{key}. {EXERCISES[key].title}" if key in NUMBERED else EXERCISES[key].title


_dealt, _dealing = LRUCache[object, Problem](2048), Lock()


@cached(_dealt, lock=_dealing)
def variant(key: str, seed: int) -> Problem:
    make = EXERCISES[key].variant
    assert make is not None
    return make(seed)


def forget_variant(key: str, seed: int) -> None:
    """Make room. If somebody else has it too, it is dealt again."""
    with _dealing:
        _dealt.pop(hashkey(key, seed), None)


def write_code(key: str, seed: int) -> str:
    return f"{key}-{seed}"


def read_code(code: str) -> tuple[str, int]:
    found = re.fullmatch(r"([0-9]+)\W+([0-9]{1,9})", code.strip())
    if not found or found[1] not in NUMBERED:
        raise ValueError(
            f"A variant's code is an exercise from 1 to {len(NUMBERED)}, a dash and a number, "
            "such as 3-48213."
        )
    return found[1], int(found[2])
