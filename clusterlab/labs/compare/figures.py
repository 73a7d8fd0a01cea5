"""Plotly figures of one clustering."""

from typing import Any

import numpy as np
import plotly.graph_objects as go
from scipy.spatial.distance import squareform

from clustering import pdist
from clustering.arrays import Floats, Ints
from clusterlab.drawing.looks import INK, PAPER, PLAIN, colour_of_look
from clusterlab.drawing.statistics import plain
from clusterlab.labs.compare.methods import Clusters
from clusterlab.state.space import Space
from clusterlab.wording import counted, shortened

MOST_BARS = 300
MOST_HEAT_ROWS = 200
_MOST_NAMED = 25  # points whose names fit along an axis
_TAG = {"showarrow": False, "bgcolor": PAPER, "font": {"color": INK}, "borderpad": 0}
_NEAR_TO_FAR = [(0, "#0d2247"), (0.3, "#3b78d8"), (0.65, "#b5cdf0"), (1, "#f2f5f9")]


def silhouette_plot(found: Clusters, silhouettes: Floats) -> go.Figure:
    space, labels = found.trial.space, found.labels
    shown = _thinned(np.lexsort((-silhouettes, labels)), MOST_BARS)
    runs = _runs(labels[shown])
    gap = len(shown) // 50 if len(runs) <= _MOST_NAMED else 0
    places = np.arange(len(shown)) + gap * np.unique(labels[shown], return_inverse=True)[1]
    names, named = _point_names(space, shown), len(space) <= _MOST_NAMED
    sizes = np.bincount(labels)
    ticks = {
        float(places[start:end].mean()): counted(int(sizes[label]), "point")
        for label, start, end in runs
        if end - start >= len(shown) / 30
    }
    if named:
        ticks = dict(zip(places.tolist(), names, strict=True))
    bars = go.Bar(
        x=silhouettes[shown],
        y=places,
        orientation="h",
        width=0.8 if named else 1.05,  # a slight overlap hides the seams
        marker=_coloured(found, shown) | {"line": {"width": 0}},
        hovertext=names,
        hovertemplate="Point %{hovertext}<br>Silhouette %{x:.2f}<extra></extra>",
    )
    mean = float(silhouettes.mean())
    dashed = {"type": "line", "line": {"color": PLAIN, "dash": "dash", "width": 2}}
    return _figure(
        bars,
        xaxis={
            "title": {"text": "Silhouette"},
            "range": (min(float(silhouettes.min()), -0.1) - 0.03, 1),
            "showgrid": True,
            "fixedrange": True,
        },
        yaxis={
            "tickvals": list(ticks),
            "ticktext": list(ticks.values()),
            "autorange": "reversed",
            "showgrid": False,
            "zeroline": False,
            "fixedrange": True,
        },
        shapes=[dashed | {"x0": mean, "x1": mean, "y0": 0, "y1": 1, "yref": "paper"}],
        annotations=[
            {"text": _title(label), "x": 1, "y": places[start:end].mean()}
            | {"xanchor": "right"}
            | _TAG
            for label, start, end in _roomy(runs)
        ],
    )


def heat_map_cells(space: Space, order: Ints) -> tuple[Ints, Floats]:
    """The points that the heat map shows, and the distances between them."""
    shown = _thinned(order, MOST_HEAT_ROWS)
    if space.as_distances:
        return shown, space.points[np.ix_(shown, shown)]
    return shown, squareform(pdist(space.points[shown]))


def heat_map(found: Clusters) -> go.Figure:
    space, labels = found.trial.space, found.labels
    shown, distances = heat_map_cells(space, found.order)
    names = _point_names(space, shown)
    cells = go.Heatmap(
        z=distances,
        x=names,
        y=names,
        colorscale=_NEAR_TO_FAR,
        colorbar={"title": {"text": "Distance", "side": "right"}, "thickness": 12},
        hovertemplate="Point %{y}<br>to point %{x}<br>Distance %{z:,.4~g}<extra></extra>",
    )
    strip = {"type": "rect", "yref": "paper", "y0": 1.008, "y1": 1.04, "line": {"width": 0}}
    axis = {
        "type": "category",
        "showticklabels": len(space) <= _MOST_NAMED,
        "dtick": 1,
        "showgrid": False,
        "fixedrange": True,
    }
    return _figure(
        cells,
        xaxis=axis,
        yaxis=axis | {"autorange": "reversed"},
        shapes=[
            strip | {"x0": start - 0.5, "x1": end - 0.5, "fillcolor": _colour(found, label)}
            for label, start, end in _runs(labels[shown])
        ],
        annotations=[
            {"text": str(label or "noise"), "x": (start + end - 1) / 2, "y": 1.024, "yref": "paper"}
            | {"yanchor": "middle"}
            | _TAG
            for label, start, end in _roomy(_runs(labels[shown]))
        ],
    )


def _figure(trace: object, **layout: Any) -> go.Figure:
    margin = {"l": 0, "r": 0, "t": 22, "b": 0}
    return go.Figure(trace, {"margin": margin, "showlegend": False, "dragmode": False, **layout})


def _thinned(order: Ints, most: int) -> Ints:
    return order[np.linspace(0, len(order) - 1, min(most, len(order))).round().astype(np.intp)]


def _runs(labels: Ints) -> list[tuple[int, int, int]]:
    """Each stretch of equal labels: the label, where it starts and where the next one does."""
    starts = np.flatnonzero(np.diff(labels, prepend=-1)).tolist()
    ends = [*starts[1:], len(labels)]
    return [(int(labels[start]), start, end) for start, end in zip(starts, ends, strict=True)]


def _roomy(runs: list[tuple[int, int, int]]) -> list[tuple[int, int, int]]:
    """The runs that are long enough to carry their cluster's number."""
    return [(label, start, end) for label, start, end in runs if end - start >= runs[-1][2] / 30]


def _point_names(space: Space, points: Ints) -> list[str]:
    names = space.names or [""] * len(space)
    return [
        f"{point + 1} {plain(shortened(names[point], 20))}".strip() for point in points.tolist()
    ]


def _title(label: int) -> str:
    return f"Cluster {label}" if label else "Noise"


def _colour(found: Clusters, label: int) -> str:
    return colour_of_look(int(found.looks[label - 1])) if label else PLAIN


def _coloured(found: Clusters, shown: Ints) -> dict[str, Any]:
    """A scale with a stop for each cluster: Plotly checks a list of colours slowly, one by one."""
    top = int(found.labels.max())
    scale = [(label / top, _colour(found, label)) for label in range(top + 1)]
    return {"color": found.labels[shown], "colorscale": scale, "cmin": 0, "cmax": top}
