"""Common wrong beliefs."""

from clusterlab.live.lab import Belief

BELIEFS = {
    "leaves": Belief(
        "Are points that sit side by side in a tree close together?",
        "Not always. Here points 2 and 8 are neighbours, yet they are 10.630 apart. Any branch "
        "can be flipped, so only heights mean something. Select a link to flip it.",
        "eight-points",
        {"merges": "last", "flips": (14,)},
    ),
    "height": Belief(
        "Is a link's height the distance between two points?",
        "Not always, except for single and complete. Change the method: the top merge is at 5 for "
        "single, 7.416 for average, 11.314 for complete and 13.164 for Ward.",
        "eight-points",
        {"merges": 6},
    ),
}
