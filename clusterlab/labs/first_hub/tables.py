"""What the pictures show, as tables."""

from collections.abc import Sequence

import pandas as pd

from clusterlab.controls.listings import by_point
from clusterlab.labs.first_hub.outcomes import Outcome, outcomes
from clusterlab.live.lab import Listing
from clusterlab.live.session import Session
from clusterlab.state.space import Space


def starts(session: Session) -> list[Listing]:
    found = _outcomes(Space.of(session.workspace))
    rows = [
        (start.hubs[0] + 1, place, ", ".join(str(hub + 1) for hub in start.hubs), start.radius)
        for place, outcome in enumerate(found, 1)
        for start in outcome.starts
    ]
    table = pd.DataFrame(sorted(rows), columns=["First hub", "Outcome", "Hubs, in order", "R"])
    return [
        Listing("Where each start ends. The outcomes are numbered from the commonest down.", table)
    ]


def outcome_clusters(session: Session) -> list[Listing]:
    space = Space.of(session.workspace)
    found = _outcomes(space)
    table = pd.DataFrame({f"Outcome {k}": one.labels for k, one in enumerate(found, 1)})
    return by_point(table, space, "Each point's cluster in each outcome.")


def _outcomes(space: Space) -> Sequence[Outcome]:
    try:
        return outcomes(space)
    except ValueError:
        raise ValueError("There are no outcomes yet.") from None
