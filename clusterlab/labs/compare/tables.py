"""What the pictures show, as tables."""

import numpy as np
import pandas as pd

from clusterlab.controls.listings import by_point
from clusterlab.labs.compare import figures, story
from clusterlab.labs.compare.comparison import Comparison
from clusterlab.labs.compare.methods import Clusters, silhouettes_of
from clusterlab.live.lab import Listing
from clusterlab.live.session import Session


def in_detail(session: Session) -> Clusters:
    comparison = Comparison.of(session.workspace)
    return comparison.results[comparison.in_detail(session.workspace.settings.compared)]


def scores(session: Session) -> list[Listing]:
    comparison = Comparison.of(session.workspace)
    rows = [
        {"Method": story.name(method), "Clusters": found.count}
        | {story.name(score): values[method] for score, values in comparison.scores.items()}
        for method, found in comparison.results.items()
    ]
    return [Listing("Each method's scores.", pd.DataFrame(rows).dropna(axis="columns", how="all"))]


def method_clusters(session: Session) -> list[Listing]:
    comparison = Comparison.of(session.workspace)
    table = pd.DataFrame({story.name(m): found.labels for m, found in comparison.results.items()})
    if comparison.space.classes:
        table["Known class"] = comparison.space.classes
    return by_point(table, comparison.space, "Each point's cluster under each method. 0 is noise.")


def silhouettes(session: Session) -> list[Listing]:
    found = in_detail(session)
    each, name = silhouettes_of(found.trial).each, story.name(found.trial.method)
    table = pd.DataFrame({"Cluster": found.labels, "Silhouette": np.nan if each is None else each})
    return by_point(table, found.trial.space, f"Each point's silhouette under {name}.")


def heat_map_distances(session: Session) -> list[Listing]:
    found = in_detail(session)
    shown, distances = figures.heat_map_cells(found.trial.space, found.order)
    table = pd.DataFrame(distances, columns=[f"To {point + 1}" for point in shown])
    table.insert(0, "Cluster", found.labels[shown])
    table.insert(0, "Point", shown + 1)
    return [Listing("The distances in the heat map, in its order.", table)]
