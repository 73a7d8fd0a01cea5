"""Common wrong beliefs."""

from typing import Any

from clusterlab.live.lab import Belief


def _coefficients(method: str, cutoff: float, **more: int) -> dict[str, Any]:
    return {"method": method, "criterion": "inconsistent", "cutoff": cutoff, **more}


BELIEFS = {
    "level-line": Belief(
        "Is every cut a level line?",
        "No. Inconsistency finds the three pairs, and no level line can. Points 5 and 6 join at "
        "10, but the other two pairs have joined each other at 4.",
        "three-pairs",
        _coefficients("single", 0.9),
    ),
    "bigger-gap": Belief(
        "Is a bigger gap more inconsistent?",
        "Not always. For 0, 1 and 1001 the top link scores 0.707, and so it does for 0, 1 and 3. "
        "Drag point 3 and watch.",
        "huge-gap",
        _coefficients("single", 0.5, link=5),
    ),
    "any-cutoff": Belief(
        "Does every inconsistency cutoff mean something?",
        "No. At depth 2 no coefficient can pass 1.155, so a cutoff of 1.2 never cuts any tree. "
        "At depth 1 every coefficient is 0.",
        "eight-points",
        _coefficients("average", 1.2),
    ),
    "depth": Belief(
        "Does the depth only fine-tune the clusters?",
        "No. The same cutoff of 1 gives three clusters at depth 3, and only one at depth 2. Move "
        "the Depth slider.",
        "eight-points",
        _coefficients("average", 1, depth=3),
    ),
    "asking-for-n": Belief(
        "If you ask for 2 clusters, do you get 2?",
        "Not always. Here the last two merges tie at height 5, so the tree goes straight from "
        "three clusters to one.",
        "eight-points",
        {"method": "single", "criterion": "maxclust", "maxclust": 2},
    ),
}
