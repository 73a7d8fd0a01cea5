"""Common wrong beliefs, each as a question with a set-up whose picture answers it."""

from dataclasses import dataclass
from typing import Any

from clusterlab import gallery
from clusterlab.state.workspace import Workspace


@dataclass(frozen=True)
class Question:
    page: str
    text: str
    answer: str
    data: str
    settings: dict[str, Any]


def _coefficients(method: str, cutoff: float, **more: int) -> dict[str, Any]:
    return {"method": method, "criterion": "inconsistent", "cutoff": cutoff, **more}


QUESTIONS = {
    "first-hub": Question(
        "first-hub",
        "Does it matter which point is the first hub?",
        "It can. The eight points end in the same clusters from every start. These five points "
        "end in three different ways.",
        "five-points",
        {},
    ),
    "circles": Question(
        "hubs",
        "Do the circles decide which cluster a point is in?",
        "No, the nearest hub does. Points 1, 2 and 3 are in no circle, yet they belong to hub 1. "
        "R only decides when to stop.",
        "eight-points",
        {"first": 4, "step": 2},
    ),
    "r-shrinks": Question(
        "hubs",
        "Does R always shrink as hubs are added?",
        "No. From point 7, R grows: 2.828, 3.219, 3.690. Follow the dashed line in the chart.",
        "eight-points",
        {"first": 7, "step": "last"},
    ),
    "units": Question(
        "scaling",
        "Can the units of one attribute change the clusters?",
        "Yes. With y times 100,000, x no longer counts, and the hubs find {1, 2, 3, 4, 5} {6, 7} "
        "{8}. Slide the units back to 1 to see four clusters again.",
        "eight-points",
        {"first": 4, "attribute": 2, "units": 100_000, "groups": 4},
    ),
    "standardizing": Question(
        "scaling",
        "Does standardizing always help?",
        "No. Here y is only small noise. Standardizing makes it count as much as x, and the hubs "
        "break up two clear groups.",
        "noisy-y",
        {"attribute": 2},
    ),
    "leaves": Question(
        "merges",
        "Are points that sit side by side in a tree close together?",
        "Not always. Here points 2 and 8 are neighbours, yet they are 10.630 apart. Any branch "
        "can be flipped, so only heights mean something. Select a link to flip it.",
        "eight-points",
        {"merges": "last", "flips": (14,)},
    ),
    "height": Question(
        "merges",
        "Is a link's height the distance between two points?",
        "Not always, except for single and complete. Change the method: the top merge is at 5 for "
        "single, 7.416 for average, 11.314 for complete and 13.164 for Ward.",
        "eight-points",
        {"merges": 6},
    ),
    "level-line": Question(
        "tree",
        "Is every cut a level line?",
        "No. Inconsistency finds the three pairs, and no level line can. Points 5 and 6 join at "
        "10, but the other two pairs have joined each other at 4.",
        "three-pairs",
        _coefficients("single", 0.9),
    ),
    "bigger-gap": Question(
        "tree",
        "Is a bigger gap more inconsistent?",
        "Not always. For 0, 1 and 1001 the top link scores 0.707, and so it does for 0, 1 and 3. "
        "Drag point 3 and watch.",
        "huge-gap",
        _coefficients("single", 0.5, link=5),
    ),
    "any-cutoff": Question(
        "tree",
        "Does every inconsistency cutoff mean something?",
        "No. At depth 2 no coefficient can pass 1.155, so a cutoff of 1.2 never cuts any tree. "
        "At depth 1 every coefficient is 0.",
        "eight-points",
        _coefficients("average", 1.2),
    ),
    "depth": Question(
        "tree",
        "Does the depth only fine-tune the clusters?",
        "No. The same cutoff of 1 gives three clusters at depth 3, and only one at depth 2. Move "
        "the Depth slider.",
        "eight-points",
        _coefficients("average", 1, depth=3),
    ),
    "asking-for-n": Question(
        "tree",
        "If you ask for 2 clusters, do you get 2?",
        "Not always. Here the last two merges tie at height 5, so the tree goes straight from "
        "three clusters to one.",
        "eight-points",
        {"method": "single", "criterion": "maxclust", "maxclust": 2},
    ),
    "noise": Question(
        "compare",
        "If an algorithm finds clusters, are they really there?",
        "Not always. These points are pure chance, and every method still returns clusters.",
        "uniform",
        {"groups": 4},
    ),
}


def set_up(name: str) -> Workspace:
    question = QUESTIONS[name]
    return Workspace(gallery.load(question.data)).but(question=name, **question.settings)
