"""Loops drawn around groups of points."""

import numpy as np
from scipy.spatial import ConvexHull

from clustering.arrays import Ints
from clusterlab.drawing.board.scene import Board
from clusterlab.drawing.marks import Hulls


def hulls(board: Board, looks: Ints) -> Hulls:
    """One loop for each look, apart from -1."""
    at, loops = board.places, []
    for look in np.unique(looks[looks >= 0]):
        members = np.flatnonzero(looks == look)
        if len(members) > 3:
            spread = at[members] - at[members].mean(axis=0)
            # QJ joggles the points, so that a group which lies in a line has a hull too.
            members = (
                members[ConvexHull(spread, qhull_options="QJ").vertices]
                if spread.any()
                else members[:1]
            )
        loops.append(members.tolist())
    return Hulls(loops)
