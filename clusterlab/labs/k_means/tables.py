"""What the pictures show, as tables."""

import numpy as np
import pandas as pd
from scipy.spatial.distance import cdist

from clustering import KMeansStep
from clusterlab.controls.listings import by_point
from clusterlab.labs.k_means.run import KMeansRun
from clusterlab.live.lab import Listing
from clusterlab.live.session import Session


def centres(session: Session) -> list[Listing]:
    run = KMeansRun.of(session.workspace)
    if not len(run.start):
        raise ValueError(run.problem or "Place the centres first.")
    table = pd.DataFrame(run.centres_in_own_units, columns=list(run.space.titles))
    if run.shown:
        table.insert(0, "Points", run.shown.sizes, allow_duplicates=True)
    table.insert(0, "Centre", np.arange(len(table)) + 1, allow_duplicates=True)
    return [Listing("Where each centre stands now, in the table's own units.", table)]


def distances(session: Session) -> list[Listing]:
    run, steps = _so_far(session)
    step = steps[-1]
    headings = [f"To centre {centre}" for centre in range(1, len(step.centres) + 1)]
    table = pd.DataFrame(cdist(run.space.points, step.centres), columns=headings)
    table.insert(0, "Own centre", step.labels.astype(int))
    return by_point(table, run.space, "Each point's distance to each centre.")


def sums_of_squares(session: Session) -> list[Listing]:
    what = {"assign": "Points join", "move": "Centres move"}
    rows = [
        (number, what[step.kind], len(step.changed), step.within)
        for number, step in enumerate(_so_far(session)[1], 1)
    ]
    table = pd.DataFrame(rows, columns=["Step", "What", "Points that change", "Sum of squares"])
    return [Listing("The squared distances from each point to its own centre, added up.", table)]


def _so_far(session: Session) -> tuple[KMeansRun, list[KMeansStep]]:
    run = KMeansRun.of(session.workspace)
    if not run.position:
        raise ValueError(run.problem or "Let the points join their centres first.")
    return run, run.steps(run.position)
