"""Building a cluster tree: merge the two closest clusters until one is left."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import ArrayLike
from scipy.cluster import hierarchy
from scipy.spatial.distance import squareform

from clustering.arrays import Floats, as_distances, as_numbers, as_option, as_points, frozen
from clustering.distances import pdist, read_metric
from clustering.rounding import EPSILON, RELATIVE, distance_tolerance

METHODS = ("single", "complete", "average", "weighted", "centroid", "median", "ward")
EUCLIDEAN_METHODS = ("centroid", "median", "ward")

# Up to this many points, ties are broken by the table's reading order and not by SciPy.
MAX_BY_HAND = 50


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
class _Distances:
    """The distances between the points, and how far rounding may have moved them."""

    y: Floats
    points: int
    absolute_error: float
    relative_error: float


def linkage(
    X: ArrayLike, method: str = "single", metric: str = "euclidean", p: float | None = None
) -> Floats:
    """Return the tree `Z` (m-1, 3): in each row two merged nodes, smaller first, and the height.

    A 2-D `X` is always points. A 1-D `X` is the output of `pdist`.
    """
    method = as_option(method, "method", METHODS)
    distances = _measure(X, method, metric, p)
    if distances.points <= MAX_BY_HAND:
        return np.array([(*step.pair, step.height) for step in _by_hand(distances, method, [])])
    Z = hierarchy.linkage(distances.y, method)  # type: ignore[arg-type]
    return np.column_stack([np.sort(Z[:, :2], axis=1) + 1, Z[:, 2]])


def merge_steps(
    X: ArrayLike,
    method: str = "single",
    choices: Iterable[Sequence[int]] = (),
    *,
    metric: str = "euclidean",
    p: float | None = None,
) -> tuple[MergeStep, ...]:
    """Build the tree as it is built by hand, for up to 50 points, with a record of each merge.

    `choices` holds a student's first merges, as pairs of node numbers. The run follows them,
    right or wrong, and goes on by the rules after the last.
    """
    method = as_option(method, "method", METHODS)
    numbers = as_numbers(X, "X")
    points = len(numbers) if numbers.ndim == 2 else as_distances(numbers, "X")[1]
    if points > MAX_BY_HAND:
        raise ValueError(f"merge_steps takes up to {MAX_BY_HAND} points, but X has {points}")
    picks = list(choices)
    if len(picks) >= max(points, 1):
        raise ValueError(f"choices has {len(picks)} merges, but {points} points make {points - 1}")
    return _by_hand(_measure(X, method, metric, p), method, picks)


def _measure(X: ArrayLike, method: str, metric: str, p: float | None) -> _Distances:
    name, exponent = read_metric(metric, p)
    norm = {"euclidean": 2, "cityblock": 1, "chebychev": np.inf, "minkowski": exponent}.get(name)
    if method in EUCLIDEAN_METHODS and norm != 2:
        raise ValueError(f"the {method} method needs Euclidean distances, not {name}")
    if as_numbers(X, "X").ndim == 1:
        return _Distances(*as_distances(X, "X"), 0, RELATIVE)

    points = as_points(X, "X", at_least=2)
    y = pdist(X, metric, p)
    if norm is not None and norm >= 1:
        return _Distances(y, len(points), distance_tolerance(points, norm), 8 * EPSILON)
    # Metrics with units have only a relative error; the others are differences from 1.
    floor = 0 if name in ("squaredeuclidean", "minkowski") else 8 * EPSILON
    return _Distances(y, len(points), floor, RELATIVE)


def _by_hand(
    distances: _Distances, method: str, choices: list[Sequence[int]]
) -> tuple[MergeStep, ...]:
    m = distances.points
    table: Floats = squareform(distances.y)
    nodes = list(range(1, m + 1))
    members: list[tuple[int, ...]] = [(node,) for node in nodes]
    steps: list[MergeStep] = []
    for done in range(m - 1):
        sizes = np.array([len(group) for group in members], dtype=np.float64)
        rows, columns = _reading_order(len(nodes))
        entries = table[rows, columns]
        least = entries.min()
        # Ward's heights grow with the root of the cluster sizes, and so do their errors.
        growth = np.sqrt(sizes.max()) if method == "ward" else 1
        tolerance = distances.absolute_error * growth + distances.relative_error * least
        tied = entries <= least + tolerance
        places = list(zip(rows[tied].tolist(), columns[tied].tolist(), strict=True))
        i, j = _places_of(choices[done], nodes) if done < len(choices) else places[0]

        height = float(table[i, j])
        if steps and abs(height - steps[-1].height) <= tolerance:
            height = steps[-1].height  # or rounding could make a tie look like a step down
        steps.append(
            MergeStep(
                nodes=tuple(nodes),
                members=tuple(members),
                table=frozen(table),
                smallest=tuple(_ordered(nodes[a], nodes[b]) for a, b in places),
                pair=_ordered(nodes[i], nodes[j]),
                height=height,
                node=m + done + 1,
            )
        )

        # The new cluster takes the place of its lower member.
        merged = _distances_after_merge(table, sizes, i, j, method)
        merged[i] = 0
        table = table.copy()
        table[i], table[:, i] = merged, merged
        kept = np.arange(len(nodes)) != j
        table = table[kept][:, kept]
        nodes[i], members[i] = m + done + 1, tuple(sorted(members[i] + members[j]))
        del nodes[j], members[j]
    return tuple(steps)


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
def _reading_order(size: int) -> tuple[np.ndarray, ...]:
    return np.triu_indices(size, 1)


def _places_of(choice: Sequence[int], nodes: list[int]) -> tuple[int, int]:
    if np.shape(choice) != (2,) or choice[0] == choice[1] or not set(choice) <= set(nodes):
        raise ValueError(
            f"choices has {choice!r}, but that merge must join two of the nodes {sorted(nodes)}"
        )
    return _ordered(nodes.index(choice[0]), nodes.index(choice[1]))


def _ordered(a: int, b: int) -> tuple[int, int]:
    return min(a, b), max(a, b)
