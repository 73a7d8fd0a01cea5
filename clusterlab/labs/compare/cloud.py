"""The points in 3-D, scaled into a box that the browser turns."""

from dataclasses import dataclass

import numpy as np

from clustering import principal_components
from clustering.arrays import Floats
from clusterlab.labs.compare.story import about_three_dimensions
from clusterlab.state.space import Space
from clusterlab.wording import number, shortened

_MOST_STRETCH = 12  # the longest axis over the shortest, before a true scale is unreadable


@dataclass(frozen=True)
class Cloud:
    places: list[Floats]  # three (m,) arrays about 0; the box's diagonal is 1
    box: list[float]  # half of each side
    titles: list[str]
    about: str


def cloud(space: Space) -> Cloud:
    """The three chosen columns, or three principal components of more."""
    places, share = space.points, None
    names = [shortened(name, 24) for name in space.titles]
    if len(space.columns) > 3:
        turned = principal_components(space.points, 3)
        places, share = turned.coordinates, float(turned.shares.sum())
        names = [f"component {k}" for k in (1, 2, 3)]
    low, high = places.min(axis=0), places.max(axis=0)
    lengths = high - low
    stretched = bool(lengths.max() > _MOST_STRETCH * lengths.min())
    sides = np.ones(3) if stretched else lengths / lengths.max()
    sides /= np.linalg.norm(sides)
    scaled = (places - (low + high) / 2) / np.where(lengths, lengths, 1) * sides
    ends = np.where(np.abs([low, high]) < lengths / 1000, 0, [low, high]).T.tolist()
    ranges = (
        f"{n} {number(a, 1)} to {number(b, 1)}" for n, (a, b) in zip(names, ends, strict=True)
    )
    return Cloud(
        places=list(scaled.T),
        box=(sides / 2).tolist(),
        titles=names,
        about=f"{about_three_dimensions(len(space.columns), share, stretched)} "
        f"Ranges: {'; '.join(ranges)}.",
    )
