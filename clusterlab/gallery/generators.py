"""Seeded makers of points. Links hold only the recipe, so what each one makes never changes."""

from collections.abc import Callable

import numpy as np
import pandas as pd
from numpy.random import RandomState  # unlike Generator, its stream is frozen for good

from clustering.arrays import Floats, Ints
from clusterlab.dataset import Recipe

# Takes a source of chance and a size. Gives clean points, their scatter, and their groups.
Shape = Callable[[RandomState, int], tuple[Floats, Floats | float, Ints]]


def generate(shape: Shape, recipe: Recipe) -> pd.DataFrame:
    random = RandomState(recipe.seed)
    clean, scatter, groups = shape(random, recipe.size)
    points = clean + random.normal(size=clean.shape) * np.reshape(scatter, (-1, 1)) * recipe.noise
    table = pd.DataFrame(points.round(2) + 0.0, columns=["x", "y"])
    return table.assign(group=["ABC"[group] for group in groups]) if groups.any() else table


def _groups(size: int, *shares: float) -> Ints:
    return np.searchsorted(np.cumsum(shares), (np.arange(size) + 0.5) / size)


def _arc(turns: Floats) -> Floats:
    return np.column_stack([np.cos(2 * np.pi * turns), np.sin(2 * np.pi * turns)])


def blobs(_: RandomState, size: int) -> tuple[Floats, float, Ints]:
    groups = _groups(size, 1 / 3, 1 / 3, 1 / 3)
    return np.array([(2.0, 2.5), (8, 3), (5, 8)])[groups], 0.7, groups


def unequal_blobs(_: RandomState, size: int) -> tuple[Floats, Floats, Ints]:
    groups = _groups(size, 0.7, 0.2, 0.1)
    centres = np.array([(3.0, 5), (8.5, 7.5), (8.5, 3)])
    return centres[groups], np.array([1.2, 0.45, 0.2])[groups], groups


def moons(random: RandomState, size: int) -> tuple[Floats, float, Ints]:
    groups = _groups(size, 0.5, 0.5)
    # Evenly spread, since a chance gap would break a moon in two.
    along = (np.arange(size) / size + random.uniform(0, 1 / size, size)).clip(0, 1)
    return np.array([(3.5, 4.2), (6.5, 5.7)])[groups] + 3 * _arc(along), 0.15, groups


def rings(_: RandomState, size: int) -> tuple[Floats, float, Ints]:
    groups = _groups(size, 0.3, 0.7)
    along = np.arange(size) / np.bincount(groups)[groups]
    return 5 + np.array([1.6, 4.2])[groups, None] * _arc(along), 0.15, groups


def chain(_: RandomState, size: int) -> tuple[Floats, Floats, Ints]:
    groups = _groups(size, 0.42, 0.16, 0.42)
    x = np.where(groups == 0, 1.5, 9.5)
    x[groups == 1] = np.linspace(2.3, 8.7, int((groups == 1).sum()))
    return np.column_stack([x, np.full(size, 5.0)]), np.array([0.6, 0.06, 0.6])[groups], groups


def outlier(_: RandomState, size: int) -> tuple[Floats, Floats, Ints]:
    groups = np.append(_groups(size - 1, 0.5, 0.5), 2)
    centres = np.array([(2.0, 2), (5.5, 2.5), (12, 10)])
    return centres[groups], np.array([0.55, 0.55, 0])[groups], groups


def uniform(random: RandomState, size: int) -> tuple[Floats, float, Ints]:
    return random.uniform(0, 10, (size, 2)), 0.3, np.zeros(size, dtype=np.intp)
