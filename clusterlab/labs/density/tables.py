"""What the picture shows, as a table."""

import pandas as pd

from clusterlab.controls.listings import by_point
from clusterlab.labs.density.run import DensityRun
from clusterlab.live.lab import Listing
from clusterlab.live.session import Session
from clusterlab.runs.density_run import core_distances
from clusterlab.wording import number


def neighbours(session: Session) -> list[Listing]:
    run = DensityRun.of(session.workspace)
    table = pd.DataFrame(
        {
            "Neighbours": run.neighbour_counts(),
            "Kind": [run.kind_of(point) for point in range(len(run.space))],
            "Cluster": run.result.labels,
        }
    )
    if run.min_points <= len(run.space):
        table["Core from ε"] = core_distances(run.space, run.min_points)
    caption = (
        f"Neighbours are the points within ε = {number(run.eps)}, the point itself included. "
        "Cluster 0 is noise."
    )
    return by_point(table, run.space, caption)
