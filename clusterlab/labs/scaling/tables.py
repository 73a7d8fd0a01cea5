"""What the pictures show, as tables."""

import pandas as pd

from clusterlab.controls.listings import by_point
from clusterlab.labs.scaling.rescaling import Rescaling
from clusterlab.live.lab import Listing
from clusterlab.live.session import Session
from clusterlab.runs.hub_run import HubRun


def scaled_clusters(session: Session) -> list[Listing]:
    rescaling = Rescaling(session.workspace)
    if HubRun(rescaling.raw, rescaling.settings).problem:
        raise ValueError("There are no clusters yet.")
    contrasts = {"Hubs": rescaling.by_hubs}
    if rescaling.settings.side_by_side and rescaling.settings.trees:
        contrasts["Tree"] = rescaling.by_tree
    columns = {
        f"{name}, {side}": labels
        for name, contrast in contrasts.items()
        for side, labels in vars(contrast).items()
    }
    return by_point(pd.DataFrame(columns), rescaling.given, "Each point's cluster in each picture.")
