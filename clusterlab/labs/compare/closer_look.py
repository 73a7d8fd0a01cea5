"""The closer look at one method, under the Compare page's small pictures."""

from clusterlab.drawing.statistics import Captioned, captioned
from clusterlab.labs.compare import figures, story
from clusterlab.labs.compare.methods import Trial, clusters_of, silhouettes_of
from clusterlab.live.scene import Part
from clusterlab.runs.caching import remembered


@remembered()
def closer_look(trial: Trial) -> Part[list[Captioned]]:
    found, fit, name = clusters_of(trial), silhouettes_of(trial), story.name(trial.method)
    bars = None if fit.each is None else figures.silhouette_plot(found, fit.each)
    about_bars = story.about_silhouettes(fit, figures.MOST_BARS)
    about_cells = story.about_heat_map(found, figures.MOST_HEAT_ROWS)
    return Part(
        [
            captioned(f"Silhouette plot of {name}", about_bars, bars),
            captioned(f"Heat map of {name}", about_cells, figures.heat_map(found)),
        ]
    )
