"""Common wrong beliefs."""

from clusterlab.live.lab import Belief

BELIEFS = {
    "first-hub": Belief(
        "Does it matter which point is the first hub?",
        "It can. The eight points end in the same clusters from every start. These five points "
        "end in three different ways.",
        "five-points",
        {},
    ),
}
