"""A student's groups beside the algorithm's."""

import numpy as np

from clustering.arrays import Ints
from clusterlab.lessons.wording import counted, groups, points


def compare(guess: Ints | None, found: Ints) -> str:
    """`found` is numbered to match `guess` as far as it can."""
    if guess is None:
        return f"The algorithm found {counted(len(np.unique(found)), 'group')}, by distance alone."
    differ = np.flatnonzero(guess != found).tolist()
    yours, its = len(np.unique(guess)), len(np.unique(found))
    if not differ:
        return (
            f"The algorithm found the same {counted(its, 'group')} as you. "
            "It cannot see: it only measured distances."
        )
    where = (
        f": {groups(found.tolist())}" if len(found) <= 12 else f". You differ on {points(differ)}"
    )
    return (
        f"You made {counted(yours, 'group')}, and the algorithm made {its}{where}. "
        "Neither is wrong: it depends on how close counts as close."
    )
