"""The tree as it is built by hand: merge the smallest entry of the table, then redo the table."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.spatial.distance import squareform

from clustering.arrays import Floats, Ints, frozen

# A table of distances, the places that tie for smallest, the two places merged, and the height.
_Merge = tuple[Floats, list[tuple[int, int]], int, int, float]


@dataclass(frozen=True, eq=False)
class MergeStep:
    """One merge. Nodes count from 1: points are 1..m, and merge k makes node m+k."""

    nodes: tuple[int, ...]  # the clusters before the merge, in the table's order
    members: tuple[tuple[int, ...], ...]  # the point numbers in each of them
    table: Floats  # the distances between them, square
    smallest: tuple[tuple[int, int], ...]  # the pairs that tie for smallest, in reading order
    pair: tuple[int, int]  # the two nodes merged, smaller number first
    height: float
    node: int  # the node that the merge makes


@dataclass(frozen=True)
class Distances:
    """The distances between the points, and how far rounding may have moved them."""

    y: Floats
    points: int
    absolute_error: float
    relative_error: float


def tree_by_hand(distances: Distances, method: str) -> Floats:
    """Return `Z` alone."""
    nodes = list(range(1, distances.points + 1))
    merges = _merges(distances, method, nodes, [])
    return np.array([(*_ordered(nodes[i], nodes[j]), height) for _, _, i, j, height in merges])


def steps_by_hand(
    distances: Distances, method: str, choices: list[Sequence[int]]
) -> tuple[MergeStep, ...]:
    """Return a record of each merge."""
    nodes = list(range(1, distances.points + 1))
    members: list[tuple[int, ...]] = [(node,) for node in nodes]
    steps: list[MergeStep] = []
    for table, places, i, j, height in _merges(distances, method, nodes, choices):
        steps.append(
            MergeStep(
                nodes=tuple(nodes),
                members=tuple(members),
                table=frozen(table),
                smallest=tuple([_ordered(nodes[a], nodes[b]) for a, b in places]),
                pair=_ordered(nodes[i], nodes[j]),
                height=height,
                node=distances.points + len(steps) + 1,
            )
        )
        members[i] = tuple(sorted(members[i] + members.pop(j)))
    return tuple(steps)


def _merges(
    distances: Distances, method: str, nodes: list[int], choices: list[Sequence[int]]
) -> Iterator[_Merge]:
    """Yield each merge before making it. `nodes` is kept up to date with the table's headings."""
    m = distances.points
    table: Floats = squareform(distances.y)
    sizes, largest, previous = np.ones(m), 1.0, math.inf
    for done in range(m - 1):
        cells, pairs = _reading_order(m - done)
        entries = table.take(cells)
        least = entries.item(entries.argmin())
        # Ward's heights grow with the root of the cluster sizes, and so do their errors.
        growth = math.sqrt(largest) if method == "ward" else 1
        tolerance = distances.absolute_error * growth + distances.relative_error * least
        places = [pairs[tied] for tied in (entries <= least + tolerance).nonzero()[0].tolist()]
        i, j = _places_of(choices[done], nodes) if done < len(choices) else places[0]

        height = table.item(i, j)
        if abs(height - previous) <= tolerance:
            height = previous  # or rounding could make a tie look like a step down
        yield table, places, i, j, height
        if done == m - 2:
            return

        # The new cluster takes the place of its lower member.
        kept = _all_but(j, m - done)
        merged = _distances_after_merge(table, sizes, i, j, method).take(kept)
        merged[i] = 0
        table = table.take(kept, axis=0).take(kept, axis=1)
        table[i] = table[:, i] = merged
        sizes[i] = size = sizes.item(i) + sizes.item(j)
        sizes, largest, previous = sizes.take(kept), max(largest, size), height
        nodes[i] = m + done + 1
        del nodes[j]


def _distances_after_merge(table: Floats, sizes: Floats, i: int, j: int, method: str) -> Floats:
    """The distance from every cluster to the union of clusters i and j (Lance and Williams)."""
    a, b, between = table[i], table[j], table[i, j]
    if method in ("single", "complete"):
        return np.asarray(np.minimum(a, b) if method == "single" else np.maximum(a, b))
    if method == "ward":
        squares = (sizes + sizes[i]) * a**2 + (sizes + sizes[j]) * b**2 - sizes * between**2
        return np.asarray(np.sqrt(np.maximum(squares, 0) / (sizes + sizes[i] + sizes[j])))
    # Weighted and median treat the two halves alike, whatever their sizes.
    u, v = (1, 1) if method in ("weighted", "median") else (sizes[i], sizes[j])
    if method in ("average", "weighted"):
        return np.asarray((u * a + v * b) / (u + v))
    squares = (u * a**2 + v * b**2) / (u + v) - u * v * between**2 / (u + v) ** 2
    return np.asarray(np.sqrt(np.maximum(squares, 0)))


@cache
def _reading_order(size: int) -> tuple[Ints, list[tuple[int, int]]]:
    """The cells above the diagonal: as flat indices, and as (row, column)."""
    rows, columns = np.triu_indices(size, 1)
    return rows * size + columns, list(zip(rows.tolist(), columns.tolist(), strict=True))


@cache
def _all_but(place: int, size: int) -> Ints:
    return np.delete(np.arange(size), place)


def _places_of(choice: Sequence[int], nodes: list[int]) -> tuple[int, int]:
    if np.shape(choice) != (2,) or choice[0] == choice[1] or not set(choice) <= set(nodes):
        raise ValueError(
            f"choices has {choice!r}, but that merge must join two of the nodes {sorted(nodes)}"
        )
    return _ordered(nodes.index(choice[0]), nodes.index(choice[1]))


def _ordered(a: int, b: int) -> tuple[int, int]:
    return (a, b) if a < b else (b, a)
