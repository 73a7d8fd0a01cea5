"""The small picture on each lesson's card: a result of the engine, as SVG paths."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from clustering import Tree, cluster, dbscan, hub_cluster, kmeans, linkage, standardize
from clustering.arrays import Floats, Ints
from clusterlab import gallery
from clusterlab.drawing.dendrogram.layout import places_across

_SIZE = np.array([120, 96])  # the viewBox in page/contents.js
_MARGIN = 9
_FEW = 25  # points, which are drawn large


@dataclass(frozen=True)
class Stroke:
    kind: Literal["disc", "spoke", "branch", "level", "dot", "speck", "ring"]
    look: int | None
    path: str


Cover = list[Stroke]


def groups(name: str, count: int, columns: tuple[int, int] = (0, 1)) -> Cover:
    """As k-means groups the standardized columns."""
    points = standardize(_points(name)[:, columns])
    return _dots(_Frame(points, stretch=True).place(points), kmeans(points, count).labels)


def hubs(name: str, first: int) -> Cover:
    points = _points(name)
    end = hub_cluster(points, first - 1)
    centres, radius = points[list(end.hubs)], end.radius or 0
    frame = _Frame(np.vstack([centres - 0.85 * radius, centres + 0.85 * radius]))
    discs = [
        Stroke("disc", look, _circle(at, radius * frame.scale[0]))
        for look, at in enumerate(frame.place(centres))
    ]
    return discs + _led(frame.place(points), end.labels, frame.place(centres))


def centres(name: str, count: int) -> Cover:
    points = _points(name)
    end, frame = kmeans(points, count), _Frame(points)
    return _led(frame.place(points), end.labels, frame.place(end.centres))


def crowds(name: str, eps: float, min_points: int) -> Cover:
    points = _points(name)
    return _dots(_Frame(points).place(points), dbscan(points, eps, min_points).labels)


def tree(name: str, method: str, cutoff: float, criterion: str = "distance") -> Cover:
    grown = Tree.read(linkage(_points(name), method))
    labels = cluster(grown, cutoff, criterion=criterion)
    xs = places_across(grown, range(grown.points, grown.root + 1), range(grown.points))
    across = [xs[node] for node in range(grown.root + 1)]
    nodes = np.column_stack([across, [*np.zeros(grown.points), *grown.heights]])
    frame = _Frame(nodes, stretch=True)
    places, strokes = frame.place(nodes), []
    for node, (left, right) in enumerate(grown.children, grown.points):
        under = set(labels[grown.members(node)].tolist())
        path = f"M{_at(places[left])}V{places[node, 1]:.1f}H{_at(places[right], 'V')}"
        strokes.append(Stroke("branch", under.pop() - 1 if len(under) == 1 else None, path))
    if criterion == "distance" and labels.max() > 1:
        height = frame.place(np.array([0, cutoff]))[1]
        strokes.append(Stroke("level", None, f"M0 {height:.1f}H{_SIZE[0]}"))
    return strokes + _dots(places[: grown.points], labels)


class _Frame:
    def __init__(self, shown: Floats, stretch: bool = False) -> None:
        scales = (_SIZE - 2 * _MARGIN) / np.ptp(shown, axis=0)
        self.scale = scales if stretch else np.full(2, scales.min())
        self.middle = (shown.min(axis=0) + shown.max(axis=0)) / 2

    def place(self, points: Floats) -> Floats:
        return np.asarray(_SIZE / 2 + (points - self.middle) * self.scale * (1, -1))


def _points(name: str) -> Floats:
    return gallery.load(name).values


def _led(places: Floats, labels: Ints, leaders: Floats) -> Cover:
    spokes = [
        Stroke("spoke", look, "".join(f"M{_at(to)}L{_at(at)}" for at in places[labels == look + 1]))
        for look, to in enumerate(leaders)
    ]
    rings = Stroke("ring", None, "".join(_circle(at, 4.5) for at in leaders))
    return [*spokes, *_dots(places, labels), rings]


def _dots(places: Floats, labels: Ints) -> Cover:
    return [
        Stroke(
            "dot" if len(places) <= _FEW else "speck",
            label - 1 if label else None,
            "".join(f"M{_at(at)}h0" for at in places[labels == label]),
        )
        for label in np.unique(labels).tolist()
    ]


def _circle(centre: Floats, radius: float) -> str:
    half = f"a{radius:.1f} {radius:.1f} 0 0 0"
    across = 2 * round(radius, 1)
    return f"M{_at(centre - (radius, 0))}{half} {across} 0{half} {-across} 0z"


def _at(place: Floats, between: str = " ") -> str:
    return f"{place[0]:.1f}{between}{place[1]:.1f}"
