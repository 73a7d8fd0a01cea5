"""What a page's widgets were drawn from. A rerun costs the server more than most scenes do, so a
gesture asks for one only when they would now look different."""

from dataclasses import dataclass

import numpy as np

from clusterlab.dataset import Dataset
from clusterlab.workspace import Workspace

# The settings that no widget shows.
_IN_LIVE_VIEWS_ONLY = {
    *("step", "phase", "merges", "flips", "prediction", "guess", "revealed", "snap"),
    *("criterion", "height_cutoff", "coefficient_cutoff", "depth", "maxclust", "link", "branch"),
    *("units", "point", "groups", "compared", "pixel_hubs", "pixel_cluster"),
}


@dataclass(frozen=True)
class Drawn:
    workspace: Workspace
    notices: list[str]
    presenting: bool

    def looks_like(self, now: "Drawn") -> bool:
        """On a page where no table or menu of results is open."""
        then = self.workspace
        changed = {n for n, value in now.workspace.settings if value != getattr(then.settings, n)}
        return (
            (self.notices, self.presenting) == (now.notices, now.presenting)
            and changed <= _IN_LIVE_VIEWS_ONLY
            and (then.data == now.workspace.data or _only_moved(then.data, now.workspace.data))
        )


def _only_moved(then: Dataset, now: Dataset) -> bool:
    """Whether the points of a board have new places, and nothing else about it is new."""
    outlines = [
        (data.source, data.title, data.edited, data.text, data.columns, len(data))
        for data in (then, now)
        if len(data.columns) <= 2 and not np.isnan(data.values).any()
    ]
    return now.edited and len(outlines) == 2 and outlines[0] == outlines[1]
