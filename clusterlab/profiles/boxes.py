"""Box plots of the columns, from the one that separates the clusters best."""

from collections.abc import Mapping

import numpy as np
import plotly.graph_objects as go

from clusterlab.drawing.looks import colour_of_look
from clusterlab.drawing.statistics import Captioned, captioned, plain
from clusterlab.profiles.grouping import Grouping
from clusterlab.profiles.summary import Summary
from clusterlab.wording import capital, shortened

_FADED = 0.3


def box_plots(
    grouping: Grouping, summary: Summary, names: Mapping[int, str], selected: int
) -> list[Captioned]:
    """`selected` is the number of the cluster to light, or 0."""
    return [
        captioned(
            capital(shortened(grouping.space.titles[place], 40)),
            f"{summary.separation[place]:.0%} of its variance is between clusters.",
            _figure(grouping, summary, names, place, selected),
        )
        for place in summary.telling
    ]


def _figure(
    grouping: Grouping, summary: Summary, names: Mapping[int, str], place: int, selected: int
) -> go.Figure:
    """Only the five numbers of each box travel, however many points there are."""
    boxes = []
    for row, (label, members) in enumerate(summary.members.items()):
        five = np.percentile(grouping.space.raw[members, place], [0, 25, 50, 75, 100]).tolist()
        parts = zip(("lowerfence", "q1", "median", "q3", "upperfence"), five, strict=True)
        boxes.append(
            go.Box(
                y=[row],
                orientation="h",
                marker={"color": colour_of_look(grouping.look(label))},
                opacity=1 if selected in (0, label) else _FADED,
                hoverinfo="x",
                **{part: [value] for part, value in parts},
            )
        )
    ticks = [
        plain(shortened(names.get(label, f"Cluster {label}"), 18)) for label in summary.members
    ]
    layout = {
        "margin": {"l": 0, "r": 8, "t": 0, "b": 0},
        "showlegend": False,
        "dragmode": False,
        "xaxis": {"fixedrange": True, "zeroline": False},
        "yaxis": {"fixedrange": True, "zeroline": False, "showgrid": False}
        | {"tickvals": list(range(len(ticks))), "ticktext": ticks, "autorange": "reversed"},
    }
    return go.Figure(boxes, layout)
