"""Common wrong beliefs."""

from clusterlab.live.lab import Belief

BELIEFS = {
    "noise": Belief(
        "If an algorithm finds clusters, are they really there?",
        "Not always. These points are pure chance, and every method still returns clusters.",
        "uniform",
        {"groups": 4},
    ),
}
