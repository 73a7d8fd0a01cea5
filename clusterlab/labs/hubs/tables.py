"""What the pictures show, as tables."""

import pandas as pd

from clusterlab.controls.listings import by_point
from clusterlab.live.lab import Listing
from clusterlab.live.session import Session
from clusterlab.runs.hub_run import HubRun, to_each_hub


def hub_distances(session: Session) -> list[Listing]:
    run = HubRun.of(session.workspace)
    steps = run.settled(run.position)
    if not steps:
        raise ValueError("Pick a first hub to see the distances.")
    headings = [f"To hub {len(step.hubs)} (point {step.new_hub + 1})" for step in steps]
    table = pd.DataFrame(to_each_hub(steps), columns=headings)
    table.insert(0, "Own hub", steps[-1].labels)
    return by_point(table, run.space, "Each point's distance to each hub.")


def radii(session: Session) -> list[Listing]:
    run = HubRun.of(session.workspace)
    steps = run.settled(run.position)
    if not steps:
        raise ValueError("Pick a first hub to see R.")
    rows = [(len(step.hubs), float(step.distances.max()), step.radius) for step in steps]
    table = pd.DataFrame(rows, columns=["Hubs", "Largest distance", "R"]).astype({"R": float})
    return [Listing("The algorithm stops when the largest distance is down to R.", table)]
