"""One run of the hub algorithm on a picture, kept so that it holds every number of hubs.

A pixel's *trail* is the list of hubs that it has belonged to. Each trail is an older trail and
one more hub, and many pixels share one. So a few short arrays stand in for 256 maps.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from clustering import hub_steps
from clustering.arrays import Floats, Ints
from clusterlab.labs.satellite.picture import Bytes, Picture

MAX_HUBS = 256


@dataclass(frozen=True, eq=False)
class Clusters:
    """The clusters at one number of hubs."""

    sizes: Ints  # (k,) in pixels
    means: Floats  # (k, bands)
    error: float  # root mean square, between a number in the table and its cluster's mean


@dataclass(frozen=True, eq=False)
class PixelRun:
    picture: Picture
    hubs: Ints  # pixels, oldest first; fewer than MAX_HUBS if the colours run out
    stop: int | None  # the number of hubs at which R would stop, if it does in this run
    levels: list[Clusters]  # at 1 hub, 2 hubs and so on
    trail_of: Ints  # (pixels,)
    trail_before: Ints  # (trails,) the trail that each one continues
    trail_hub: Ints  # (trails,) the hub that each one adds, from 1; never falling

    def labels(self, hubs: int) -> Ints:
        """Each pixel's cluster, from 1, when there are this many hubs."""
        trails = self.trail_of.copy()
        while (later := self.trail_hub[trails] > hubs).any():
            trails[later] = self.trail_before[trails[later]]
        return self.trail_hub[trails]


def cluster_pixels(picture: Picture, on_hub: Callable[[int], object] = lambda _: None) -> PixelRun:
    """Run from the top left pixel. `on_hub` hears the number of hubs so far."""
    colour_of, first_pixels = _distinct(picture.table)
    colours, copies = picture.table[first_pixels].astype(float), np.bincount(colour_of)
    squares = float(np.einsum("i,ij,ij->", copies, colours, colours))
    # A cluster's count of pixels, then each band's sum.
    totals = np.zeros((MAX_HUBS, 1 + len(picture.bands)))
    totals[0] = copies.sum(), *(copies @ colours)

    hubs, stop, levels = [0], None, [_summarize(totals[:1], squares)]
    labels, trails = np.ones(len(colours), dtype=np.intp), np.zeros(len(colours), dtype=np.intp)
    before, added = [0], [1]
    for step in hub_steps(colours, n_hubs=MAX_HUBS) if len(colours) > 1 else ():
        if step.radius is None:
            continue
        hubs.append(step.new_hub)
        count, moved = len(hubs), step.moved
        if stop is None and len(step.beyond) == 0:
            stop = count

        left, counts = labels[moved] - 1, copies[moved]
        for column, values in enumerate((1, *colours[moved].T)):
            lost = np.bincount(left, counts * values, MAX_HUBS)
            totals[:, column] -= lost
            totals[count - 1, column] = lost.sum()
        labels = step.labels
        levels.append(_summarize(totals[:count], squares))

        branch, continued = pd.factorize(trails[moved])
        trails[moved] = len(before) + branch
        before += continued.tolist()
        added += [count] * len(continued)
        on_hub(count)
    return PixelRun(
        picture,
        first_pixels[hubs],
        stop,
        levels,
        trails[colour_of],
        np.array(before),
        np.array(added),
    )


def _distinct(table: Bytes) -> tuple[Ints, Ints]:
    """Each pixel's colour, and each colour's first pixel.

    Colours keep the order in which they appear, so ties go as they would among all the pixels.
    """
    colour_of, _ = pd.factorize(table @ 256 ** np.arange(table.shape[1], dtype=np.int64))
    return colour_of, np.flatnonzero(np.diff(np.maximum.accumulate(colour_of), prepend=-1))


def _summarize(totals: Floats, squares: float) -> Clusters:
    sizes, sums = totals[:, 0], totals[:, 1:]
    means = sums / sizes[:, None]
    left_over = max(0, squares - float((sums * means).sum()))
    error = float(np.sqrt(left_over / sizes.sum() / sums.shape[1]))
    return Clusters(sizes.astype(np.intp), means, error)
