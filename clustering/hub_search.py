"""Where the hub rules have to look. Nothing here decides anything: it only rules points out."""

import numpy as np
from scipy.spatial.distance import cdist

from clustering.arrays import Floats, Ints

_BOX = 128  # points

# Sorting into boxes has to be earned back, and boxes overlap more with every column.
_FEWEST_HUBS = 24
_FEWEST_POINTS = {1: 20_000, 2: 20_000, 3: 30_000, 4: 50_000, 5: 80_000, 6: 110_000}  # by columns


def distances_from(point: Floats, points: Floats) -> Floats:
    return np.asarray(cdist(point[None], points)[0])


class Everywhere:
    """Looks at every point. `distances`, to each point's own hub, is the rules' own array."""

    def __init__(self, points: Floats, distances: Floats) -> None:
        self.points, self.distances = points, distances
        self.to_new_hub = distances

    def suited_to(self, hubs: int) -> "Everywhere":
        """The quickest search for a run with at least this many hubs."""
        count, columns = self.points.shape
        if hubs >= _FEWEST_HUBS * (columns + 1) and count >= _FEWEST_POINTS.get(columns, np.inf):
            return Boxes(self.points, self.distances)
        return self

    def greatest(self) -> float:
        """The greatest distance from a point to its own hub."""
        return float(self.distances[self.distances.argmax()])

    def at_least(self, distance: float) -> Ints:
        """The points at least this far from their own hubs, in rising order."""
        return (self.distances >= distance).nonzero()[0]

    def around(self, hub: int) -> tuple[Ints, Floats]:
        """The points that a new hub may take, and their distances to it."""
        self.to_new_hub = distances_from(self.points[hub], self.points)
        rows = (self.to_new_hub < self.distances).nonzero()[0]
        return rows, self.to_new_hub[rows]

    def between(self, hubs: list[int]) -> Floats:
        """The distances from the newest hub, just given to `around`, to all the hubs."""
        return self.to_new_hub.take(hubs)


class Boxes(Everywhere):
    """Keeps neighbours together in boxes, and skips a box that is out of a new hub's reach."""

    def __init__(self, points: Floats, distances: Floats) -> None:
        super().__init__(points, distances)
        order = _neighbours_together(points)
        # The last box is filled up with copies of its last point.
        self.rows = np.pad(order, (0, -len(order) % _BOX), "edge").reshape(-1, _BOX)
        self.boxed = points.take(self.rows, axis=0)
        self.low, self.high = (_corners(self.boxed, pick) for pick in (np.minimum, np.maximum))
        self.own = distances[self.rows]
        self.reach = self.own.max(axis=1)
        self.taken: tuple[Ints, Ints] | None = None  # the boxes and places that may have changed

    def suited_to(self, hubs: int) -> "Boxes":
        return self

    def greatest(self) -> float:
        self._catch_up()
        return float(self.reach.max())

    def at_least(self, distance: float) -> Ints:
        self._catch_up()
        boxes = np.flatnonzero(self.reach >= distance)
        rows = np.sort(self.rows[boxes][self.own[boxes] >= distance])
        return rows[np.diff(rows, prepend=-1) > 0]  # np.unique is far slower when many tie

    def around(self, hub: int) -> tuple[Ints, Floats]:
        self._catch_up()
        point = self.points[hub, :, None]
        gaps = np.minimum(np.maximum(point, self.low), self.high) - point
        # The margin is far above any rounding, so a skipped box holds no closer point.
        to_box = np.sqrt(np.einsum("ij,ij->j", gaps, gaps)) * (1 - 1e-9)
        boxes = np.flatnonzero(to_box <= self.reach)
        places, distances = [], []
        # A few boxes at a time stay in the processor's cache.
        for start in range(0, len(boxes), 128):
            some = boxes[start : start + 128]
            inside = self.boxed.take(some, axis=0).reshape(-1, len(point))
            to_hub = distances_from(self.points[hub], inside)
            closer = np.flatnonzero(to_hub < self.own.take(some, axis=0).ravel())
            places.append(some[closer // _BOX] * _BOX + (closer & (_BOX - 1)))
            distances.append(to_hub[closer])
        self.taken = boxes, np.concatenate(places)
        return self.rows.take(self.taken[1]), np.concatenate(distances)

    def between(self, hubs: list[int]) -> Floats:
        return distances_from(self.points[hubs[-1]], self.points.take(hubs, axis=0))

    def _catch_up(self) -> None:
        """Read back what the rules did with the points that `around` last offered."""
        if self.taken is not None:
            (boxes, places), self.taken = self.taken, None
            self.own.ravel()[places] = self.distances.take(self.rows.take(places))
            self.reach[boxes] = self.own.take(boxes, axis=0).max(axis=1)


def _neighbours_together(points: Floats) -> Ints:
    """Order the points along a Z-shaped curve, by interleaving the bits of their coordinates."""
    count, columns = points.shape
    row_bits = count.bit_length()
    bits = min((63 - row_bits) // columns, 12)
    levels = np.arange(1 << bits)
    spread = sum(((levels >> bit) & 1) << (bit * columns + row_bits) for bit in range(bits))
    # A sample sets the scale, so that a stray point cannot squeeze the rest into one cell.
    low, high = np.quantile(points[:: count // 2000], [0.002, 0.998], axis=0)
    cell = max(float((high - low).max()) / len(levels), 1e-150)
    keys = np.arange(count)
    for start in range(0, count, 1 << 14):
        part = slice(start, start + (1 << 14))
        cells = ((points[part] - low) / cell).clip(0, len(levels) - 1).astype(np.intp)
        keys[part] += np.take(spread, cells) @ (1 << np.arange(columns))
    keys.sort()
    return np.asarray(keys & ((1 << row_bits) - 1))


def _corners(boxed: Floats, pick: np.ufunc) -> Floats:
    """Each box's lowest or highest corner, (columns, boxes). Halving beats a strided reduction."""
    corners = []
    for start in range(0, len(boxed), 128):
        part = boxed[start : start + 128]
        while (half := part.shape[1] // 2) > 0:
            part = pick(part[:, :half], part[:, half:])
        corners.append(part[:, 0])
    return np.ascontiguousarray(np.concatenate(corners).T)
