"""What the Start page says: its task, and a student's groups beside the algorithm's."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from clustering import linkage
from clustering.arrays import Bools, Floats, Ints
from clustering.rounding import ceiling
from clusterlab.runs.hub_run import MAX_HUBS, HubRun
from clusterlab.wording import as_set, counted, groups, number, points

_MOST_LISTED = 12
_MOST_MEASURED = 1_000  # points; more would be slow to measure at every tap
_PLAINLY = 2  # times as far, which nobody takes for the same distance


@dataclass(frozen=True)
class Words:
    name: str = "How does a computer find groups?"
    promise: str = (
        "You spot groups at a glance. A computer has only numbers, yet it can sort animals, "
        "people or pixels into groups that nobody has named. That is clustering, and here you "
        "learn it by doing it."
    )
    task: str = "Circle the groups that you see"
    yours: str = "Your groups"
    its: str = "The algorithm's groups"
    how: str = "Draw a loop around each group, or tap its points."


@dataclass(frozen=True)
class _Group:
    """How well one of the student's groups holds together."""

    members: list[int]
    gap: float  # the longest step that is needed to get from member to member
    outsider: int  # the nearest point that is left out
    member: int  # the one that it is nearest to
    apart: float


def compare(run: HubRun, guess: Ints | None, found: Ints) -> str:
    """`found` is numbered to match `guess` as far as it can."""
    its = len(np.unique(found))
    if not run.end.last:
        return f"The algorithm was stopped at {MAX_HUBS} groups. Fewer columns need fewer groups."
    if guess is None:
        return f"The algorithm found {counted(its, 'group')}, by distance alone."
    differ = np.flatnonzero(guess != found).tolist()
    if not differ:
        return (
            f"The algorithm found the same {counted(its, 'group')} as you. "
            "It cannot see: it only measured distances."
        )
    sizes = np.unique(guess, return_counts=True)[1]
    yours = counted(len(sizes), "group")
    if alone := int((sizes == 1).sum()):
        yours += f", counting {counted(alone, 'lone point')}"
    where = f". You differ on {points(differ)}"
    if len(found) <= _MOST_LISTED:
        where = f": {groups(found.tolist())}"
    verdict = _verdict(run.space.points, guess)
    return f"You made {yours}, and the algorithm made {its}{where}. {verdict}"


def _verdict(table: Floats, guess: Ints) -> str:
    undecided = "Look at where the two pictures differ: which would you defend?"
    if len(table) > _MOST_MEASURED:
        return undecided
    labels = np.unique(guess)
    made = [_measure(table, guess == label) for label in labels if len(labels) > 1]
    if loose := [group for group in made if group.gap > _PLAINLY * group.apart]:
        return _objection(max(loose, key=lambda group: group.gap - group.apart), len(table))
    # A point on its own should be farther from the others than any gap that a group bridges.
    widest = max((group.gap for group in made), default=0)
    gaps = np.array([group.gap if len(group.members) > 1 else widest for group in made])
    if (ceiling(gaps) < [group.apart for group in made]).all():
        return "Neither is wrong: it depends on how close counts as close."
    return undecided


def _measure(table: Floats, inside: Bools) -> _Group:
    members, others = np.flatnonzero(inside), np.flatnonzero(~inside)
    gap = float(linkage(table[members], "single")[:, 2].max()) if len(members) > 1 else 0
    across = cdist(table[members], table[others])
    row, column = np.unravel_index(across.argmin(), across.shape)
    return _Group(members.tolist(), gap, int(others[column]), int(members[row]), across.min())


def _objection(group: _Group, everyone: int) -> str:
    name = f"with point {group.member + 1}"
    if everyone <= _MOST_LISTED:
        name = as_set(member + 1 for member in group.members)
    near = f"only {number(group.apart)} from" if group.apart else "in the same place as"
    return (
        f"It goes by distance alone. Your group {name} spans a gap of {number(group.gap)}, "
        f"yet leaves out point {group.outsider + 1}, which is {near} point {group.member + 1}."
    )
