"""Each step of the hub algorithm in words, from the engine's step records."""

from dataclasses import dataclass, field

import numpy as np

from clustering import HubStep
from clusterlab.runs.hub_run import MAX_HUBS, HubRun, Position, between_hubs
from clusterlab.runs.settings import HubSettings, Phase
from clusterlab.wording import (
    capital,
    counted,
    decimals_apart,
    decimals_to_check,
    equals,
    groups,
    mean_of,
    number,
    one_or_more,
    points,
)

RULES = (
    "Any point may be the first hub.",
    "The point farthest from its own hub becomes the next hub.",
    "Each point that is closer to the new hub moves to it.",
    "R is half the mean distance between the hubs.",
    "If any point is more than R from its hub, repeat from 2. If not, stop.",
)
RINGS = {
    "hub": "hub",
    "farthest": "farthest",
    "moved": "just moved",
    "beyond": "beyond R",
    "on-radius": "exactly on R",
}
_MOST_TERMS = 15
_MOST_TIED = 30
_MOST_TRIED, _MOST_RERUN = 4, 30  # tied points, and points in all; more would slow a drag


@dataclass(frozen=True)
class Story:
    rule: int  # from 1
    sentence: str
    arithmetic: str = ""
    notes: list[str] = field(default_factory=list)
    decimals: int = 3  # enough to show what decided this step
    ties: list[str] = field(default_factory=list)  # those that change nothing


def tell(run: HubRun, position: Position, *, asking: bool = False) -> Story:
    """With `asking`, it names no point beyond R and no runner-up: the next hub is among those."""
    if position.hubs == 0:
        return Story(1, run.problem or _invitation(run))
    steps = run.steps(position.hubs)
    step, hub = steps[-1], position.hubs
    if hub == 1:
        return Story(
            1, f"Point {step.new_hub + 1} is the first hub, so for now every point belongs to it."
        )

    before = steps[-2]
    contests = _contests(before, step)
    decimals = max((contest.decimals for contest in contests), default=3)
    close = _close_calls(contests, position.phase)
    reach = number(float(before.distances[step.new_hub]), decimals)
    farthest = f"Point {step.new_hub + 1} {{}} farthest from its hub, {reach} away"
    if position.phase == "farthest":
        sentence = f"{farthest.format('is')}, so it becomes hub {hub}."
        notes, ties = _by_weight(farthest_tie(step, reach), run, step)
        return Story(2, sentence, notes=notes + close, decimals=decimals, ties=ties)

    followers = [point for point in step.moved.tolist() if point != step.new_hub]
    if position.phase == "reassign":
        return Story(3, moves(followers, hub), "", close, decimals, equally_far(step))

    sums = arithmetic(steps, decimals)
    if position.phase == "radius":
        sentence = _radius(step, decimals)
        return Story(4, sentence, sums, decimals=decimals)

    test = stop_or_go(step, decimals)
    if asking:
        test = "some point is still more than R from its hub, so we go on"
        close = _close_calls([one for one in contests if one.phase == "reassign"], position.phase)
    took = f" and took {points(followers)} with it" if followers else ""
    sentence = f"{farthest.format('was')}, so it became hub {hub}{took}; {test}."
    notes, ties = _by_weight(farthest_tie(step, reach, named=not asking), run, step)
    ties += equally_far(step)
    # A point exactly on R decides something only when no other point is beyond it.
    (notes if step.last else ties).extend(exactly_on_radius(step))
    notes += close
    if hub == MAX_HUBS and not step.last:
        notes.insert(0, f"This page stops at {MAX_HUBS} hubs. Fewer columns need fewer hubs.")
    return Story(5, sentence, sums, notes, decimals, ties)


def _by_weight(tie: list[str], run: HubRun, step: HubStep) -> tuple[list[str], list[str]]:
    """A tie for farthest as a note to show, or as one to fold if every choice ends alike."""
    if not tie or len(step.farthest) > _MOST_TRIED or len(run.space) > _MOST_RERUN:
        return tie, []
    ends = set()
    for point in step.farthest.tolist():
        choices = tuple(hub + 1 for hub in (*step.hubs[1:-1], point))
        other = HubRun(run.space, HubSettings(first=run.first, hub_choices=choices))
        ends.add(groups(other.end.labels.tolist(), _MOST_RERUN))
    return ([], [f"{tie[0]} Each ends in the same clusters."]) if len(ends) == 1 else (tie, [])


def _invitation(run: HubRun) -> str:
    hub = "A hub is a point that leads a cluster: every point joins the hub nearest to it."
    if "first" in run.settings.hide:
        return f"{hub} Press Next hub to start from point {run.first}."
    again = f", or press Next hub to start from point {run.first}" if run.settings.first else ""
    return f"{hub} Click or tap any point to make it the first hub{again}."


@dataclass(frozen=True)
class _Contest:
    """The closest of a rule's comparisons."""

    phase: Phase
    a: float
    b: float
    outcome: str  # with a place for the margin

    @property
    def decimals(self) -> int:
        return decimals_apart(self.a, self.b)


def _contests(before: HubStep, step: HubStep) -> list[_Contest]:
    assert step.radius is not None
    everyone, contests = np.arange(len(step.labels)), []
    if (rest := np.delete(everyone, step.farthest)).size:
        point = rest[before.distances[rest].argmax()]
        outcome = f"point {step.new_hub + 1} is {{}} farther out than point {point + 1}"
        contests.append(
            _Contest("farthest", before.distances.max(), before.distances[point], outcome)
        )
    if (rest := np.delete(everyone, step.stayed)).size:
        point = rest[np.abs(before.distances - step.to_new_hub)[rest].argmin()]
        outcome = f"point {point + 1} is {{}} closer to hub {step.labels[point]} than to the other"
        contests.append(
            _Contest("reassign", before.distances[point], step.to_new_hub[point], outcome)
        )
    if (rest := np.delete(everyone, step.on_radius)).size:
        point = rest[np.abs(step.distances[rest] - step.radius).argmin()]
        outcome = f"point {point + 1} is {{}} {'beyond' if point in step.beyond else 'inside'} R"
        contests.append(_Contest("test", step.distances[point], step.radius, outcome))
    return contests


def _close_calls(contests: list[_Contest], phase: Phase) -> list[str]:
    return [
        f"Very close, but no tie: {contest.outcome.format(number(abs(contest.a - contest.b), 2))}."
        for contest in contests
        if contest.decimals > 3 and phase in (contest.phase, "test")
    ]


def nearly_farthest(before: HubStep, step: HubStep, point: int) -> str:
    theirs, farthest = before.distances[[point, step.new_hub]].tolist()
    decimals = decimals_apart(theirs, farthest)
    return (
        f"Close enough, but no tie: your point was {number(theirs, decimals)} from its hub, "
        f"and point {step.new_hub + 1} was {number(farthest, decimals)}."
    )


def moves(followers: list[int], hub: int) -> str:
    if not followers:
        return f"No other point is closer to hub {hub} than to its own hub, so none moves."
    ending = one_or_more(
        followers,
        "is closer to hub {} than to its old hub, so it moves.",
        "are closer to hub {} than to their old hubs, so they move.",
    )
    return f"{capital(points(followers))} {ending.format(hub)}"


def _radius(step: HubStep, decimals: int) -> str:
    assert step.radius is not None
    shown = decimals_to_check(step.radius, lambda mean: mean / 2, [2 * step.radius], decimals)
    apart, half = number(2 * step.radius, shown), number(step.radius, decimals)
    average = " on average" if len(step.hubs) > 2 else ""
    return f"The {len(step.hubs)} hubs are {apart} apart{average}, and R is half of that: {half}."


def arithmetic(steps: list[HubStep], decimals: int = 3) -> str:
    radius, pairs = steps[-1].radius, len(steps) * (len(steps) - 1) // 2
    assert radius is not None
    many = pairs > _MOST_TERMS  # then only their sum is written, so they need not be looked up
    lengths = [2 * radius] * pairs if many else [length for *_, length in between_hubs(steps)]
    summed = f"{{}} (the sum of the {pairs:,} hub distances)"
    return f"R = {mean_of(lengths, _MOST_TERMS, decimals, summed=summed, halved=True)}"


def stop_or_go(step: HubStep, decimals: int = 3) -> str:
    assert step.radius is not None
    radius, beyond = f"R {equals(step.radius, decimals)}", step.beyond.tolist()
    if not beyond:
        clusters = counted(len(step.hubs), "cluster")
        return f"now no point is more than {radius} from its hub, so we stop with {clusters}"
    verb, hubs = one_or_more(beyond, "is", "are"), one_or_more(beyond, "its hub", "their hubs")
    return f"{points(beyond)} {verb} more than {radius} from {hubs}, so we go on"


def farthest_tie(step: HubStep, reach: str, *, named: bool = True) -> list[str]:
    if not step.tied.size:
        return []
    taken = "we take the lowest number"
    if step.new_hub != step.farthest[0]:
        taken = f"we follow your choice, point {step.new_hub + 1}"
    if not named:
        return [
            f"Tie: {counted(len(step.farthest), 'point')} were each {reach} from their hubs. "
            f"Any of them was right for hub {len(step.hubs)}; {taken}."
        ]
    return [
        f"Tie: {points(step.farthest.tolist(), _MOST_TIED)} are each {reach} from their hubs. "
        f"Any of them is a correct next hub; {taken}."
    ]


def equally_far(step: HubStep) -> list[str]:
    notes = []
    for older in np.unique(step.labels[step.stayed]).tolist():
        group = step.stayed[step.labels[step.stayed] == older].tolist()
        verb, stay = one_or_more(group, "is", "are"), one_or_more(group, "it stays", "they stay")
        notes.append(
            f"Tie: {points(group, _MOST_TIED)} {verb} as far from hub {len(step.hubs)} "
            f"as from hub {older}, so {stay} with the older hub."
        )
    return notes


def exactly_on_radius(step: HubStep) -> list[str]:
    group = step.on_radius.tolist()
    if not group:
        return []
    place = one_or_more(group, "is exactly R from its hub", "are exactly R from their hubs")
    subject = capital(points(group, _MOST_TIED))
    return [f"{subject} {place}. That is not more than R, so it forces no new hub."]
