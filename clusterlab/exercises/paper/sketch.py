"""An exercise's figure as SVG. The page, the worksheets and the hand-ins all show this one."""

import math
from collections.abc import Callable
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np

from clustering.arrays import Floats
from clusterlab.drawing.dendrogram.layout import places_across
from clusterlab.drawing.looks import MARKER, MARKER_EDGE, RED, SHAPES, colour_of
from clusterlab.exercises.figures import GRID, Branches, Figure, Plot, link_letter
from clusterlab.wording import number

_SIDE = 380  # of the square in which the marks lie
_TOP, _BELOW, _RIGHT = 28, 46, 26
_INK = "currentColor"
_SIZE = 7.5
_WHOLE_GRID = [[float(tick) for tick in range(GRID + 1)]] * 2
_AROUND = np.array([(1, -1), (-1, -1), (1, 1), (-1, 1), (0, -1.4), (1.4, 0), (-1.4, 0)]) * 15.0
_ABOVE_OR_BELOW = np.array([(0, -19.0), (0, 19)])

Scale = Callable[[float], float]


def sketch(figure: Figure, *, places: bool = False) -> str:
    """Its ink is the text colour around it. `places` makes each crossing of the grid tappable."""
    root = _plot(figure, places) if isinstance(figure, Plot) else _branches(figure)
    return tostring(root, encoding="unicode")


def _plot(plot: Plot, places: bool) -> Element:
    ticks = _WHOLE_GRID if places else _ticks_of(plot)
    left = 38 + 8 * max(len(number(tick)) for tick in ticks[1])
    root = _frame(left + _SIDE + _RIGHT, _TOP + _SIDE + _BELOW, "The points on a grid")
    x, y = _scale(ticks[0], left, left + _SIDE), _scale(ticks[1], _TOP + _SIDE, _TOP)
    _across(root, ticks[0], x, plot.titles[0])
    _up(root, ticks[1], y, left, left + _SIDE, _TOP + _SIDE, plot.titles[1])
    if places:
        for a in range(GRID + 1):
            for b in range(GRID + 1):
                _tap(root, x(a), y(b), f"({a}, {b})")

    at = np.array([(x(a), y(b)) for a, b in plot.points.tolist()]).reshape(-1, 2)
    labels = plot.groups or (0,) * len(at)
    for (a, b), label in zip(at.tolist(), labels, strict=True):
        if plot.spokes and label:
            c, d = at[plot.hubs[label - 1]].tolist()
            _add(root, "path", d=f"M{a:.1f} {b:.1f}L{c:.1f} {d:.1f}", stroke=colour_of(label))
    taken = [*at, *(at[hub] + (dx, 26) for hub in plot.hubs for dx in (-12, 12))]
    for k, (a, b) in enumerate([] if plot.centres is None else plot.centres.tolist(), 1):
        if ticks[0][0] <= a <= ticks[0][-1] and ticks[1][0] <= b <= ticks[1][-1]:
            taken += _centre(root, np.array([x(a), y(b)]), k, np.array(taken))
    drawn = [(point, place) for point, place in enumerate(at.tolist()) if point != plot.left_out]
    for point, (a, b) in drawn:
        if point == plot.picked:
            _add(root, "circle", cx=a, cy=b, r=16, fill=MARKER, fill_opacity=0.55, stroke=_INK)
        _point(root, a, b, point, labels[point])
        taken.append(_clearest(at[point], np.delete(taken, point, axis=0)))
        _text(root, taken[-1][0], taken[-1][1] + 5, str(point + 1), font_weight=700, font_size=16)
    hubs = [(plot.hubs.index(point) + 1, place) for point, place in drawn if point in plot.hubs]
    for k, (a, b) in hubs:
        _add(root, "circle", cx=a, cy=b, r=12, fill="none", stroke=_INK, stroke_width=2)
        _text(root, a, b + (-24 if b > _SIDE else 28), f"hub {k}", font_size=13)
    for point, (a, b) in [] if places else drawn:
        _tap(root, a, b, str(point + 1))
    return root


def _branches(figure: Branches) -> Element:
    tree, left, width, bottom = figure.tree, 52, 440, 340
    root = _frame(left + width + _RIGHT, bottom + 56, "The dendrogram")
    ticks = [float(tick) for tick in range(int(tree.heights.max()) + 2)]
    y = _scale(ticks, bottom, _TOP)
    _up(root, ticks, y, left, left + width, bottom, "height")
    if figure.level is not None:
        line = f"M{left} {y(figure.level):.1f}h{width + 10}"
        _add(root, "path", d=line, stroke=RED, stroke_width=2, stroke_dasharray="7 5")
    across = places_across(tree, range(tree.points, tree.root + 1), range(tree.points))
    xs = [left + (across[node] + 0.5) * width / tree.points for node in range(tree.root + 1)]
    ys = [float(bottom)] * tree.points
    for row, (a, b) in enumerate(tree.children.tolist()):
        height = float(tree.heights[row])
        ys.append(y(height))
        path = f"M{xs[a]:.1f} {ys[a]:.1f}V{ys[-1]:.1f}H{xs[b]:.1f}V{ys[b]:.1f}"
        if row == figure.marked:
            bar = f"M{xs[a]:.1f} {ys[-1]:.1f}H{xs[b]:.1f}"
            for colour, thick in ((MARKER_EDGE, 12), (MARKER, 10)):
                _add(root, "path", d=bar, stroke=colour, stroke_width=thick, stroke_linecap="round")
        _add(root, "path", d=path, fill="none", stroke=_INK, stroke_width=2)
        name = link_letter(row) if figure.lettered else number(height)
        _text(root, xs[tree.points + row] + 12, ys[-1] - 6, name, font_weight=700)
    for point, label in enumerate(figure.groups or (0,) * tree.points):
        _point(root, xs[point], bottom + 10, point, label)
        _text(root, xs[point], bottom + 40, str(point + 1), font_weight=700, font_size=16)
        _tap(root, xs[point], bottom + 22, str(point + 1), 26)
    return root


def _ticks_of(plot: Plot) -> list[list[float]]:
    """Eleven or so on each axis. To scale, both axes have the same number of the same steps."""
    points = plot.points
    if plot.to_scale and (len(np.unique(points, axis=0)) < 2 or _fills_the_grid(points)):
        return _WHOLE_GRID
    low = points.min(axis=0) if plot.to_scale else np.zeros(2)
    spans = points.max(axis=0) - low
    steps = [_nice(span / GRID) for span in ([spans.max()] * 2 if plot.to_scale else spans)]
    firsts = [math.floor(value / step) for value, step in zip(low, steps, strict=True)]
    counts = np.ceil(points.max(axis=0) / steps - 1e-9).astype(int) - firsts
    most = max(counts) if plot.to_scale else GRID
    return [
        [
            round((first - (most - count) // 2 * plot.to_scale + k) * step, 9)
            for k in range(most + 1)
        ]
        for first, count, step in zip(firsts, counts.tolist(), steps, strict=True)
    ]


def _fills_the_grid(points: Floats) -> bool:
    return bool(points.min() >= 0 and 3 <= points.max() <= GRID and np.ptp(points, 0).max() >= 3)


def _nice(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(m * power for m in (1, 2, 5, 10) if m * power >= least * (1 - 1e-9))


def _scale(ticks: list[float], start: float, end: float) -> Scale:
    return lambda value: start + (value - ticks[0]) / (ticks[-1] - ticks[0]) * (end - start)


def _across(root: Element, ticks: list[float], x: Scale, title: str) -> None:
    bottom = _TOP + _SIDE
    lines = "".join(f"M{x(tick):.1f} {_TOP}V{bottom}" for tick in ticks)
    _add(root, "path", d=lines, stroke=_INK, stroke_opacity=0.18)
    room = 8 * max(len(number(tick)) for tick in ticks) + 4
    for tick in ticks[:: math.ceil(room * (len(ticks) - 1) / _SIDE)]:
        _text(root, x(tick), bottom + 24, number(tick), font_size=13)
    _text(root, (x(ticks[0]) + x(ticks[-1])) / 2, bottom + 42, title)


def _up(
    root: Element,
    ticks: list[float],
    y: Scale,
    left: float,
    right: float,
    bottom: float,
    title: str,
) -> None:
    lines = "".join(f"M{left} {y(tick):.1f}H{right}" for tick in ticks)
    _add(root, "path", d=lines, stroke=_INK, stroke_opacity=0.18)
    for tick in ticks:
        _text(root, left - 14, y(tick) + 4, number(tick), font_size=13, text_anchor="end")
    _text(root, -(_TOP + bottom) / 2, 13, title, transform="rotate(-90)")


def _clearest(place: Floats, others: Floats, around: Floats = _AROUND) -> Floats:
    """Where a label is farthest from everything else, up to what it needs."""
    spots = place + around
    gaps = np.linalg.norm(spots[:, None] - others, axis=2).min(axis=1, initial=26)
    return np.asarray(spots[gaps.argmax()])


def _centre(root: Element, place: Floats, k: int, others: Floats) -> list[Floats]:
    """A cross with its name above or below. Returns the places that they take."""
    cross = f"M{place[0] - 8:.1f} {place[1] - 8:.1f}l16 16m0 -16l-16 16"
    _add(root, "path", d=cross, stroke=colour_of(k), stroke_width=4, stroke_linecap="round")
    spot = _clearest(place, others, _ABOVE_OR_BELOW)
    _text(root, spot[0], spot[1] + 4, f"centre {k}", font_size=13)
    return [place, *(spot + np.array([(-18, 0), (0, 0), (18, 0)]))]


def _point(root: Element, x: float, y: float, point: int, label: int) -> None:
    corners = SHAPES[max(label - 1, 0) % len(SHAPES)]
    look: dict[str, object] = {"fill": colour_of(label), "data_point": point + 1}
    look |= {"data_cluster": label} if label else {}
    if corners:
        outline = " ".join(f"{x + a * _SIZE:.1f},{y + b * _SIZE:.1f}" for a, b in corners)
        _add(root, "polygon", points=outline, **look)
    else:
        _add(root, "circle", cx=x, cy=y, r=_SIZE, **look)


def _tap(root: Element, x: float, y: float, target: str, radius: float = 19) -> None:
    _add(root, "circle", cx=x, cy=y, r=radius, fill="transparent", data_tap=target)


def _frame(width: float, height: float, label: str) -> Element:
    return Element(
        "svg",
        {
            "xmlns": "http://www.w3.org/2000/svg",
            "viewBox": f"0 0 {width} {height}",
            "role": "img",
            "aria-label": label,
            "font-size": "14",
            "text-anchor": "middle",
            "data-board": "",
        },
    )


def _text(root: Element, x: float, y: float, text: str, **style: object) -> None:
    _add(root, "text", x=float(x), y=float(y), fill=_INK, **style).text = text


def _add(root: Element, tag: str, **attributes: object) -> Element:
    return SubElement(
        root,
        tag,
        {
            name.replace("_", "-"): f"{value:.5g}" if isinstance(value, float) else str(value)
            for name, value in attributes.items()
        },
    )
