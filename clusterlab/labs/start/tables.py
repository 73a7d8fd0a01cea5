"""What the pictures show, as tables."""

import pandas as pd

from clusterlab.controls.listings import by_point
from clusterlab.labs.start import guesses
from clusterlab.live.lab import Listing
from clusterlab.live.session import Session
from clusterlab.runs.hub_run import HubRun


def groups(session: Session) -> list[Listing]:
    run, settings = HubRun.of(session.workspace), session.workspace.settings
    if run.problem:
        raise ValueError("There are no groups yet.")
    looks = guesses.looks_of(settings.guess, len(run.space))
    table = pd.DataFrame({"Your group": pd.Series(looks + 1, dtype="Int64").mask(looks < 0)})
    if settings.revealed and looks.max() >= 0:
        table["The algorithm's group"] = guesses.matching_looks(run.end.labels, looks) + 1
    return by_point(table, run.space, "Each point's group. One that you left out has none.")
