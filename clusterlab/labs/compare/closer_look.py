"""The closer look at one method, under the Compare page's small pictures."""

import numpy as np

from clusterlab.drawing.statistics import Captioned, captioned
from clusterlab.labs.compare import figures, story
from clusterlab.labs.compare.comparison import Comparison
from clusterlab.live.scene import Part
from clusterlab.runs.caching import remembered


@remembered(bytes_a_point=2_000)
def closer_look(comparison: Comparison, method: str) -> Part[list[Captioned]]:
    space, result, name = comparison.space, comparison.results[method], story.name(method)
    bars = None
    if result.silhouettes is not None:
        everyone = np.arange(len(space))
        bars = figures.silhouette_plot(space, result.labels, everyone, result.silhouettes)
    cells = figures.heat_map(space, result.labels, result.order)
    return Part(
        [
            captioned(
                f"Silhouette plot of {name}",
                story.about_silhouettes(result, figures.MOST_BARS),
                bars,
            ),
            captioned(
                f"Heat map of {name}", story.about_heat_map(result, figures.MOST_HEAT_ROWS), cells
            ),
        ]
    )
