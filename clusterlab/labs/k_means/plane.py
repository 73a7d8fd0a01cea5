"""Centres on the board, which may show only two directions of the table's many."""

from dataclasses import dataclass

import numpy as np

from clustering.arrays import Floats
from clusterlab.drawing.board.scene import Board, drawn_columns
from clusterlab.labs.k_means.run import KMeansRun

Outline = list[list[float]]

_MOST_REGIONS = 30
_REACH = 30  # how far the outer regions go, in widths of all that is drawn


@dataclass(frozen=True)
class Plane:
    directions: Floats  # (columns, 2): what one step across, and one step up, add to each column
    middle: Floats  # the mean of the points
    shift: Floats  # where the board draws a row of zeros
    width: float  # of the points, as drawn

    @classmethod
    def of(cls, run: KMeansRun, board: Board) -> "Plane":
        space, places = run.space, board.places
        middle, directions = space.points.mean(axis=0), np.zeros((len(space.columns), 2))
        shift = np.zeros(2)
        if board.projected and run.settings.axes == "pca":
            directions[:] = np.linalg.lstsq(space.points - middle, places, rcond=None)[0]
            shift = -middle @ directions
        else:
            for axis, column in enumerate(drawn_columns(space, run.settings)):
                directions[space.columns.index(column), axis] = 1
        return cls(directions, middle, shift, float(np.ptp(places, axis=0).max()))

    def drawn(self, centres: Floats) -> Floats:
        return centres @ self.directions + self.shift

    def moved(self, centre: Floats, place: tuple[float, float]) -> Floats:
        """The centre at this place on the board, and unchanged in the directions out of sight."""
        return centre + self.directions @ (place - self.drawn(centre))

    def regions(self, centres: Floats) -> list[Outline]:
        """For each centre, the outline of the places that are nearest to it."""
        if len(self.middle) > 2 or len(centres) > _MOST_REGIONS:
            return []
        places, middle = self.drawn(centres), self.drawn(self.middle)
        reach = _REACH * self.width
        corners = (middle + reach * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])).tolist()
        outlines = []
        for index, own in enumerate(listed := places.tolist()):
            outline = [] if own in listed[:index] else corners  # the first of equals takes all
            for other in listed:
                outline = _nearer_half(outline, own, other)
            outlines.append(outline)
        return outlines


def _nearer_half(outline: Outline, own: list[float], other: list[float]) -> Outline:
    """What is left of an outline on `own`'s side of the line halfway to `other`."""
    (a, b), (c, d) = own, other
    sides = [(x - (a + c) / 2) * (c - a) + (y - (b + d) / 2) * (d - b) for x, y in outline]
    kept = []
    for index, (corner, side) in enumerate(zip(outline, sides, strict=True)):
        before, its_side = outline[index - 1], sides[index - 1]
        if (side > 0) != (its_side > 0):
            share = its_side / (its_side - side)
            kept.append([p + share * (q - p) for p, q in zip(before, corner, strict=True)])
        if side <= 0:
            kept.append(corner)
    return kept
