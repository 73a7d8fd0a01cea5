"""The live views' scenes as still pictures, in SVG or PNG."""

import io
import warnings
from collections.abc import Mapping, Sequence
from threading import Lock
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Circle
from matplotlib.text import Text
from matplotlib.transforms import Bbox

from clustering.arrays import Floats, Ints
from clusterlab.lessons.wording import counted, number, shortened
from clusterlab.tree_run import Cut
from clusterlab.views.board import Board
from clusterlab.views.dendrogram import lay_out
from clusterlab.views.looks import COLOURS, SHAPES
from clusterlab.views.scene import Circles, Lines, Mark, Rings

# Text stays text: it can be edited in the SVG, and a $ in a name starts no formula.
mpl.rcParams.update({"svg.fonttype": "none", "text.parse_math": False, "font.size": 10})
# A viewer finds its own font for such letters in an SVG; a PNG shows boxes.
warnings.filterwarnings("ignore", "Glyph .* missing from font")

_INK, _PLAIN, _ALARM, _MARKER = "#1c2430", "#7b8087", "#d0283b", "#ffc933"
_RINGS: dict[str, tuple[str, dict[str, Any]]] = {
    "hub": ("hub", {"edgecolors": _INK}),
    "farthest": ("farthest", {"facecolors": _MARKER, "edgecolors": _INK, "zorder": 1}),
    "moved": ("just moved", {"facecolors": _MARKER, "alpha": 0.5, "zorder": 1}),
    "beyond": ("beyond R", {"edgecolors": _ALARM}),
    "on-radius": ("exactly on R", {"edgecolors": _ALARM, "linestyles": ":"}),
}
_MOST_NUMBERED = 60
_MOST_IN_LEGEND = 20
_drawing = Lock()  # Matplotlib's fonts are shared, and are not safe across threads


def board_picture(
    board: Board, labels: Ints | None, looks: Sequence[int], marks: Sequence[Mark], kind: str
) -> bytes:
    """`looks` has one entry for each cluster."""
    axes = Figure(figsize=(7.5, 5.6), layout="constrained").add_subplot()
    at = board.places
    size = 55 if len(at) <= _MOST_NUMBERED else 20 if len(at) <= 400 else 6
    point_looks = np.full(len(at), -1) if labels is None else np.array(looks)[labels - 1]
    # Looks repeat, so this is a few hundred calls however many clusters there are.
    styles = np.where(point_looks < 0, -1, point_looks % (len(COLOURS) * len(SHAPES)))
    for look in np.unique(styles).tolist():
        x, y = at[styles == look].T
        axes.scatter(x, y, size, color=_colour(look), marker=_marker(look), linewidths=0, zorder=3)
    keys = [key for mark in marks for key in _draw_mark(axes, mark, at, point_looks, size)]
    numbers = [
        axes.annotate(text, place, (7, 7), textcoords="offset points", fontsize=9, zorder=4)
        for text, place in _point_labels(board, at).items()
    ]

    axes.set_aspect("equal", adjustable="datalim")
    axes.margins(0.08)
    axes.set_xlabel(shortened(board.x.title, 70))
    if board.y:
        axes.set_ylabel(shortened(board.y.title, 70))
    else:
        axes.set_yticks([])
    return _finish(axes, [*_cluster_keys(labels, looks), *keys], kind, numbers)


def tree_picture(cut: Cut, looks: Sequence[int], kind: str) -> bytes:
    axes = Figure(figsize=(9, 5.2), layout="constrained").add_subplot()
    tree, layout = cut.run.tree, lay_out(cut.run, cut.settings.branch)
    nodes = {node.node: node for node in layout.nodes}
    tips = [node for node in layout.nodes if not node.children]

    def colour(node: int) -> str:
        inside = cut.labels[tree.members(node)]
        return _colour(looks[inside[0] - 1] if inside.min() == inside.max() else -1)

    for link in layout.nodes:
        ends = [nodes[child] for child in link.children or ()]
        if ends:
            axes.plot([end.x for end in ends], [link.height] * 2, color=colour(link.node))
        elif link.node >= tree.points:
            corners = [link.x - 0.4, link.x, link.x + 0.4]
            axes.fill(corners, [0, link.height, 0], color=colour(link.node), alpha=0.6)
        for end in ends:
            axes.plot([end.x] * 2, [end.height, link.height], color=colour(end.node))

    keys: list[Any] = _cluster_keys(cut.labels, looks)
    if cut.level is not None:
        keys.append(
            axes.axhline(cut.level, color=_ALARM, ls="--", label=f"cut at {number(cut.level)}")
        )
    else:
        failing = [nodes[node] for node in cut.failing.tolist() if node in nodes]
        label = f"coefficient ≥ {number(cut.value)} (depth {cut.settings.depth})"
        places = [node.x for node in failing], [node.height for node in failing]
        keys.append(axes.scatter(*places, color=_ALARM, marker="x", zorder=3, label=label))
    names = [tip.label if tip.node < tree.points else f"({tree.sizes[tip.node]})" for tip in tips]
    axes.set_xticks(range(len(tips)), names, rotation=90 if sum(map(len, names)) > 45 else 0)
    axes.set_xlabel("point; (n) is a branch of n points" if layout.folded else "point")
    axes.set_ylabel(f"height ({cut.run.method} linkage)")
    axes.set_ylim(0, layout.top * 1.09 or 1)
    return _finish(axes, keys, kind)


def _draw_mark(axes: Axes, mark: Mark, at: Floats, looks: Ints, size: float) -> list[Any]:
    """Draw a mark, and return its entries for the legend."""
    if isinstance(mark, Circles):
        for hub in mark.at:
            colour = _colour(looks[hub])
            axes.add_patch(Circle(tuple(at[hub]), mark.radius, fc=f"{colour}12", ec=colour))
        label = f"R = {number(mark.radius)}"
        return [Line2D([], [], color=_PLAIN, marker="o", mfc="none", ms=13, ls="", label=label)]
    if isinstance(mark, Lines):
        segments = np.stack([at[mark.start], at[mark.end]], axis=1)
        spokes = mark.style == "spoke"
        colours = [_colour(look) for look in looks[mark.start]] if spokes else _INK
        style: dict[str, Any] = {"linewidths": size / 50} if spokes else {"linestyles": "--"}
        axes.add_collection(LineCollection(list(segments), colors=colours, zorder=2, **style))
        for text, middle in zip(mark.labels, segments.mean(axis=1), strict=False):
            axes.annotate(text, tuple(middle), ha="center", backgroundcolor="white")
        return []
    if not isinstance(mark, Rings) or not len(mark.at):
        return []
    label, style = _RINGS[mark.style]
    for text, place in zip(mark.labels, at[mark.at], strict=False):
        axes.annotate(text, tuple(place), (0, -19), textcoords="offset points", ha="center")
    options: dict[str, Any] = {"facecolors": "none", "zorder": 4} | style
    return [axes.scatter(at[mark.at, 0], at[mark.at, 1], size * 4, label=label, **options)]


def _point_labels(board: Board, at: Floats) -> Mapping[str, tuple[float, float]]:
    """Points in one spot share a label."""
    if len(at) > _MOST_NUMBERED:
        return {}
    cells = np.rint((at - at.min(axis=0)) / (np.ptp(at, axis=0).max() or 1) * 200)
    spots: dict[tuple[float, ...], list[int]] = {}
    for index, cell in enumerate(cells):
        spots.setdefault(tuple(cell), []).append(index)
    names = board.names or [""] * len(at)
    return {
        ", ".join(f"{i + 1} {shortened(names[i])}".rstrip() for i in spot): tuple(at[spot[0]])
        for spot in spots.values()
    }


def _cluster_keys(labels: Ints | None, looks: Sequence[int]) -> list[Line2D]:
    if labels is None:
        return []
    sizes = np.bincount(labels)[1:]
    keys = [
        Line2D(
            [],
            [],
            color=_colour(look),
            marker=_marker(look),
            ls="",
            label=f"cluster {k + 1}: {counted(sizes[k], 'point')}",
        )
        for k, look in enumerate(looks[:_MOST_IN_LEGEND])
    ]
    if more := len(looks) - len(keys):
        keys.append(Line2D([], [], ls="", label=f"and {more:,} more"))
    return keys


def _colour(look: int) -> str:
    return _PLAIN if look < 0 else COLOURS[look % len(COLOURS)]


def _marker(look: int) -> Any:
    corners = SHAPES[max(look, 0) % len(SHAPES)]
    return [(x, -y) for x, y in (*corners, corners[0])] if corners else "o"


def _finish(axes: Axes, keys: list[Any], kind: str, labels: Sequence[Text] = ()) -> bytes:
    axes.spines[["top", "right"]].set_visible(False)
    axes.ticklabel_format(axis="y", scilimits=(-5, 9), useOffset=False)
    figure, picture = axes.get_figure(root=True), io.BytesIO()
    assert figure is not None
    if keys:
        figure.legend(handles=keys, loc="outside right upper", frameon=False, fontsize=9)
    with _drawing:
        figure.draw_without_rendering()
        taken: list[Bbox] = []
        for label in labels:  # one that would overprint another is left out
            box = label.get_window_extent()
            label.set_visible(not any(box.overlaps(other) for other in taken))
            taken += [box] * label.get_visible()
        figure.savefig(picture, format=kind, dpi=200)
    return picture.getvalue()
