"""Common wrong beliefs."""

from clusterlab.live.lab import Belief

BELIEFS = {
    "units": Belief(
        "Can the units of one attribute change the clusters?",
        "Yes. With y times 100,000, x no longer counts, and the hubs find {1, 2, 3, 4, 5} {6, 7} "
        "{8}. Slide the units back to 1 to see four clusters again.",
        "eight-points",
        {"first": 4, "attribute": 2, "units": 100_000, "groups": 4},
    ),
    "standardizing": Belief(
        "Does standardizing always help?",
        "No. Here y is only small noise. Standardizing makes it count as much as x, and the hubs "
        "break up two clear groups.",
        "noisy-y",
        {"attribute": 2},
    ),
}
