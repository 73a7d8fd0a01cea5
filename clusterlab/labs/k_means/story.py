"""Each step of k-means in words, from the engine's step records."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np

from clustering import KMeansStep
from clustering.arrays import Floats
from clusterlab.drawing.board.scene import drawn_columns
from clusterlab.labs.k_means.endings import decimals_of
from clusterlab.labs.k_means.run import MOST_ROUNDS, MOST_STEPS, KMeansRun
from clusterlab.wording import (
    capital,
    counted,
    fixed,
    listed,
    mean_of,
    number,
    one_or_more,
    points,
    shortened,
)

RULES = (
    "Each point joins its nearest centre.",
    "Each centre moves to the mean of its points.",
    "Repeat until no point changes.",
)
ABOUT_WITHIN = "Each point’s distance to its centre, squared, and added up. Lower is tighter."
_MOST_TERMS = 8


@dataclass(frozen=True)
class Story:
    rule: int  # from 1; 0 before the first step
    sentence: str
    arithmetic: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def tell(run: KMeansRun, position: int) -> Story:
    if not position:
        return Story(0, run.problem or _opening(run))
    step, turn = run.steps(position)[-1], f"Round {(position + 1) // 2}: "
    if step.kind == "move":
        return Story(
            2, f"{turn}each centre moves to the mean of its points.", _mean(run, step), _empty(step)
        )
    notes = _ties(step)
    if step.last:
        clusters = counted(len(step.centres) - len(step.empty), "cluster")
        sentence = f"No point changes its centre, so we stop with {clusters}."
        return Story(3, sentence, notes=notes + _empty(step))
    if position == 1:
        return Story(1, f"{turn}each point joins its nearest centre.", notes=notes)
    if position == MOST_STEPS:
        notes.insert(0, f"This page stops after {MOST_ROUNDS} rounds.")
    changed = step.changed.tolist()
    verb = one_or_more(changed, "is", "are"), one_or_more(changed, "changes", "change")
    sentence = f"{turn}{points(changed, 4)} {verb[0]} now nearer to another centre, and {verb[1]}."
    return Story(1, sentence, notes=notes)


def _opening(run: KMeansRun) -> str:
    k = run.settings.k
    if run.placing:
        return f"Click or tap the board to place centre {len(run.start) + 1} of {k}."
    where = {
        "hubs": "on the first hub" if k == 1 else f"on the first {k} hubs",
        "random": "on a random point" if k == 1 else "on points picked at random",
        "placed": "where you put it" if k == 1 else "where you put them",
    }[run.origin]
    subject = "The centre starts" if k == 1 else f"The {k} centres start"
    return f"{subject} {where}. Drag a centre to start it somewhere else."


def _mean(run: KMeansRun, step: KMeansStep) -> list[str]:
    centre = min(run.settings.centre, len(step.centres))
    members, headings = run.space.points[step.labels == centre], run.space.titles
    if not len(members):
        return []
    drawn = [run.space.columns.index(column) for column in drawn_columns(run.space, run.settings)]
    lines = mean_worked_out(members[:, drawn], (shortened(headings[one], 24) for one in drawn))
    more = ", and so on for each column" if len(headings) > len(drawn) else ""
    scaled = ", standardized" if run.space.standardized else ""
    others = "" if run.settings.predict or run.settings.k == 1 else " (tap another to see its mean)"
    size = counted(len(members), "point")
    return [
        f"Centre {centre} has {size}{scaled}{others}:",
        *lines[:-1],
        lines[-1] + more,
    ]


def mean_worked_out(members: Floats, names: Iterable[str], decimals: int = 3) -> list[str]:
    """One line for each column: x = (1 + 1 + 2) ÷ 3 ≈ 1.333"""
    return [
        f"{name} = {mean_of(column, _MOST_TERMS, decimals, summed='sum ÷ count = {}')}"
        for name, column in zip(names, members.T.tolist(), strict=True)
    ]


def place(coordinates: Sequence[float] | Floats, decimals: int = 3) -> str:
    return f"({', '.join(number(float(value), decimals) for value in coordinates)})"


def about_within(steps: list[KMeansStep]) -> str:
    return fixed(steps[-1].within, decimals_of(steps[-1].within)) if steps else ""


def _ties(step: KMeansStep) -> list[str]:
    notes = []
    moved = np.isin(step.tied, step.changed)
    for group, one, more in (
        (step.tied[moved], "It takes the lowest-numbered", "They take the lowest-numbered"),
        (step.tied[~moved], "It stays where it is", "They stay where they are"),
    ):
        if tied := group.tolist():
            verb, outcome = one_or_more(tied, "is", "are"), one_or_more(tied, one, more)
            notes.append(
                f"Tie: {points(tied)} {verb} equally near to two or more centres. {outcome}."
            )
    return notes


def _empty(step: KMeansStep) -> list[str]:
    if not (empty := (step.empty + 1).tolist()):
        return []
    text = one_or_more(
        empty,
        "centre {} has no points, so it stays where it is.",
        "centres {} have no points, so they stay where they are.",
    )
    return [capital(text.format(listed(empty)))]
