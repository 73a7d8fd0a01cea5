"""What the different first hubs lead to, in words."""

from clusterlab.first_hubs import Outcome
from clusterlab.lessons.wording import counted, groups


def summary(outcomes: list[Outcome]) -> str:
    starts, points = sum(len(outcome.starts) for outcome in outcomes), len(outcomes[0].labels)
    tried = f"The {starts} possible first hubs"
    if starts < points:
        tried = f"We tried {starts} of the {points:,} points as the first hub. They"
    if len(outcomes) == 1:
        return f"{tried} all end in the same clusters."
    return f"{tried} do not all end alike, so here the start matters."


def caption(outcome: Outcome) -> str:
    return f"{groups(outcome.labels)}, from {counted(len(outcome.starts), 'start')}"
