"""What the different first hubs lead to, in words."""

import numpy as np

from clusterlab.labs.first_hub.outcomes import Outcome
from clusterlab.wording import counted, groups, points

FIRST = "first hub"
_MOST_LISTED = 12


def noun(outcomes: list[Outcome]) -> str:
    return "outcome" if len(outcomes) == 1 else "different outcomes"


def summary(outcomes: list[Outcome]) -> str:
    starts, every = sum(len(outcome.starts) for outcome in outcomes), len(outcomes[0].labels)
    tried = f"The {starts} possible first hubs"
    if starts < every:
        tried = f"We tried {starts} of the {every:,} points as the first hub. They"
    if len(outcomes) == 1:
        return f"{tried} all end in the same clusters."
    return f"{tried} do not all end in the same clusters, so here the start matters."


def captions(outcomes: list[Outcome]) -> list[str]:
    """Outcomes can have clusters of the same sizes, so each has a number, as in the tables."""
    said = []
    for place, outcome in enumerate(outcomes, 1):
        clusters = groups(outcome.labels, _MOST_LISTED)
        caption = f"Outcome {place}: {clusters}, from {counted(len(outcome.starts), 'start')}"
        if place > 1 and len(outcome.labels) > _MOST_LISTED:
            differ = np.flatnonzero(outcome.labels != outcomes[0].labels).tolist()
            caption += f". It differs from outcome 1 on {points(differ, 4)}"
        said.append(caption)
    return said
