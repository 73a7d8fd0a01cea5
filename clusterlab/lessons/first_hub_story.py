"""What the different first hubs lead to, in words."""

from clusterlab.first_hubs import Outcome
from clusterlab.lessons.wording import counted, groups


def summary(outcomes: list[Outcome]) -> str:
    starts, points = sum(len(outcome.starts) for outcome in outcomes), len(outcomes[0].labels)
    tried = f"A seeded sample of {starts} of the {points:,}" if starts < points else f"The {starts}"
    if len(outcomes) == 1:
        return f"{tried} possible first hubs all end in the same clusters."
    return f"{tried} possible first hubs do not all end alike, so here the start matters."


def caption(outcome: Outcome) -> str:
    return f"{groups(outcome.labels)}, from {counted(len(outcome.starts), 'start')}"
