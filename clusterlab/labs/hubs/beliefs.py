"""Common wrong beliefs."""

from clusterlab.live.lab import Belief

BELIEFS = {
    "circles": Belief(
        "Do the circles decide which cluster a point is in?",
        "No, the nearest hub does. Points 1, 2 and 3 are in no circle, yet they belong to hub 1. "
        "R only decides when to stop.",
        "eight-points",
        {"first": 4, "step": 2},
    ),
    "r-shrinks": Belief(
        "Does R always shrink as hubs are added?",
        "No. From point 7, R grows: 2.828, 3.219, 3.690. Follow the dashed line in the chart.",
        "eight-points",
        {"first": 7, "step": "last"},
    ),
}
