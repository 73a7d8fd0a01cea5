"""k-means on a picture: the hubs move on a sample, and then every pixel joins the nearest."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import cdist

from clustering.arrays import Floats, Ints
from clusterlab.labs.satellite.picture import Bytes

Singles = NDArray[np.float32]

_LEAST_SAMPLE, _SAMPLE_A_CENTRE, _MOST_SAMPLE = 2_000, 250, 16_000
_ROUNDS, _MOVES = 12, 100  # between jumps: this many rounds, or moves of a centre if that is more
_MOST_JUMPS = 6
_SETTLED = 0.3  # in a band that runs to 255
_AT_ONCE = 1 << 16  # distances, which then stay in the processor's cache
_MIDDLE = 128  # of a byte. Values around zero keep more digits in their squares.


@dataclass(frozen=True, eq=False)
class Moved:
    labels: Bytes  # each pixel's centre, from 0
    sizes: Ints
    means: Floats  # (k, bands); a centre with no pixels is where it stood
    error: float  # root mean square, between a number in the table and its cluster's mean
    sample: int  # the pixels that the centres moved on


def move_hubs(table: Bytes, hubs: Ints) -> Moved:
    """`table` is (pixels, bands), and `hubs` are up to 256 of its rows."""
    size = min(max(_LEAST_SAMPLE, _SAMPLE_A_CENTRE * len(hubs)), _MOST_SAMPLE)
    # RandomState's stream never changes, so a link always gives the same picture.
    rows = np.sort(np.random.RandomState(1).randint(len(table), size=size))
    sample = _widened(table if len(table) <= size else table[rows])
    centres = _settled(sample, table[hubs].astype(np.float64) - _MIDDLE)
    for _ in range(_MOST_JUMPS):
        if (jumped := _jumped(sample, centres)) is None:
            break
        centres = _settled(sample, jumped)

    labels = np.empty(len(table), dtype=np.uint8)
    totals, squares = np.zeros((len(hubs), 1 + table.shape[1])), 0.0
    for start in range(0, len(table), _AT_ONCE // 4):
        part = _widened(table[start : start + _AT_ONCE // 4])
        labels[start : start + _AT_ONCE // 4] = own = _nearest(part, centres)
        totals += _totals(part, own, len(hubs))
        squares += float(part[-1].sum(dtype=np.float64))
    means = _means(totals, centres)
    error = np.sqrt(max(0, squares - float((totals[:, 1:] * means).sum())) / table.size)
    return Moved(
        labels, totals[:, 0].astype(np.intp), means + _MIDDLE, error, min(size, len(table))
    )


def _settled(pixels: Singles, centres: Floats) -> Floats:
    """Lloyd's rounds, until the centres hardly move. Many centres soon jump instead."""
    for _ in range(max(_ROUNDS, _MOVES // len(centres))):
        totals = _totals(pixels, _nearest(pixels, centres), len(centres))
        centres, before = _means(totals, centres), centres
        if np.abs(centres - before).max() < _SETTLED:
            break
    return centres


def _jumped(pixels: Singles, centres: Floats) -> Floats | None:
    """Join two clusters and split a third, wherever that lowers the sum of squares.

    Hubs sit on rare, odd pixels, and Lloyd's rounds alone would leave many of them there.
    """
    count, labels = len(centres), _nearest(pixels, centres)
    totals = _totals(pixels, labels, count)
    sizes, means = totals[:, 0], _means(totals, centres)
    costs = _joining(sizes[:, None], sizes, cdist(means, means, "sqeuclidean"))
    np.fill_diagonal(costs, np.inf)

    # Each cluster is cut at its mean in each band, and the best of those cuts is kept.
    above = pixels[:-2] > means.T[:, labels]
    upper = np.array([_totals(pixels[:, side], labels[side], count) for side in above])
    halves = _means(upper, means), _means(totals - upper, means)
    gains = _joining(upper[..., 0], sizes - upper[..., 0], ((halves[0] - halves[1]) ** 2).sum(2))

    moved, free = means.copy(), np.ones(count, dtype=bool)
    for split in np.argsort(-gains.max(axis=0), kind="stable"):
        if not free[split]:
            continue
        band, free[split] = gains[:, split].argmax(), False
        open_costs = np.where(free[:, None] & free, costs, np.inf)
        pair = sorted(divmod(int(open_costs.argmin()), count), key=lambda centre: sizes[centre])
        if open_costs.min() >= gains[band, split]:
            break
        jumper, stayer = pair
        moved[stayer] = _means(totals[pair].sum(axis=0), means[stayer])
        moved[jumper], moved[split] = (half[band, split] for half in halves)
        free[pair] = False
    return None if np.array_equal(moved, means) else moved


def _joining(size: Floats, other_size: Floats, squared_gap: Floats) -> Floats:
    """How much the sum of squares rises when two clusters become one."""
    return size * other_size / np.maximum(size + other_size, 1) * squared_gap


def _widened(pixels: Bytes) -> Singles:
    """A row for each band, a row of ones, and a row of each pixel's squared length."""
    rows = np.empty((pixels.shape[1] + 2, len(pixels)), dtype=np.float32)
    rows[:-2], rows[-2] = pixels.T, 1
    rows[:-2] -= _MIDDLE
    np.einsum("ij,ij->j", rows[:-2], rows[:-2], out=rows[-1])
    return rows


def _nearest(pixels: Singles, centres: Floats) -> Ints:
    # With these weights one product gives each squared distance, plus 1 to keep it above zero.
    ones = np.ones(len(centres))
    weights = np.column_stack([-2 * centres, (centres**2).sum(axis=1) + 1, ones]).astype(np.float32)
    numbers, found = np.arange(len(centres), dtype=np.int32)[:, None], []
    stride = _AT_ONCE // len(centres)
    for start in range(0, pixels.shape[1], stride):
        # Positive floats sort as their bits do. With the centre's number in the last eight bits,
        # `min` finds the nearest many times sooner than `argmin` would.
        bits = (weights @ pixels[:, start : start + stride]).view(np.int32)
        bits &= ~0xFF
        bits |= numbers
        found.append(bits.min(axis=0))
    return np.asarray(np.concatenate(found) & 0xFF, dtype=np.intp)


def _totals(pixels: Singles, labels: Ints, count: int) -> Floats:
    """Each cluster's number of pixels, then each band's sum."""
    sums = [np.bincount(labels, band, count) for band in pixels[:-2]]
    return np.column_stack([np.bincount(labels, minlength=count), *sums])


def _means(totals: Floats, centres: Floats) -> Floats:
    sizes = totals[..., :1]
    return np.where(sizes > 0, totals[..., 1:] / sizes.clip(1), centres)
