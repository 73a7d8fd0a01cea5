"""The groups that a student makes by eye. A link holds a letter for each point, or 0 for none."""

from string import ascii_lowercase

import numpy as np

from clustering import align
from clustering.arrays import Ints

_LETTERS = f"{ascii_lowercase}0"  # so that look -1 is "0"


def looks_of(guess: str, points: int) -> Ints:
    """Each point's look in the student's own groups, or -1 if it is in none."""
    return np.array([ascii_lowercase.find(letter) for letter in guess or "0" * points], int)


def regrouped(guess: str, points: int, members: list[int], look: int | None) -> str:
    """The guess with these points in the group of that look, or in none."""
    if look is not None and look >= len(ascii_lowercase):
        raise ValueError(f"You can make up to {len(ascii_lowercase)} groups.")
    if max(members, default=-1) >= points:
        raise ValueError(f"Point {max(members) + 1} is no longer on the board.")
    looks = looks_of(guess, points)
    looks[members] = -1 if look is None else look
    return "".join(_LETTERS[one] for one in looks.tolist())


def with_lone_points(looks: Ints) -> Ints:
    """A point left out of every group is a group of its own."""
    alone = looks < 0
    return np.where(alone, looks.max() + np.cumsum(alone), looks)


def matching_looks(labels: Ints, guessed: Ints) -> Ints:
    """Matching groups share a look, and the algorithm's extra ones take looks that are free."""
    groups = with_lone_points(guessed)
    found = align(labels, groups)
    used = np.unique(groups)
    return np.concatenate([used, used[-1] + 1 + np.arange(found.max())])[found - 1]
