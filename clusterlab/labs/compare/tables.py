"""What the pictures show, as tables."""

import numpy as np
import pandas as pd

from clusterlab.controls.listings import by_point
from clusterlab.labs.compare import figures, story
from clusterlab.labs.compare.comparison import SCORES, Comparison
from clusterlab.live.lab import Listing
from clusterlab.live.session import Session


def scores(session: Session) -> list[Listing]:
    rows = [
        {"Method": story.name(result.method), "Clusters": result.count}
        | {story.name(score): getattr(result, score) for score in SCORES}
        for result in Comparison.of(session.workspace).results.values()
    ]
    return [Listing("Each method's scores.", pd.DataFrame(rows).dropna(axis="columns", how="all"))]


def method_clusters(session: Session) -> list[Listing]:
    comparison = Comparison.of(session.workspace)
    results = comparison.results.values()
    table = pd.DataFrame({story.name(one.method): one.labels for one in results})
    if comparison.space.classes:
        table["Known class"] = comparison.space.classes
    return by_point(table, comparison.space, "Each point's cluster under each method.")


def silhouettes(session: Session) -> list[Listing]:
    comparison = Comparison.of(session.workspace)
    result = comparison.in_detail(session.workspace.settings.compared)
    values = np.nan if result.silhouettes is None else result.silhouettes
    table = pd.DataFrame({"Cluster": result.labels, "Silhouette": values})
    name = story.name(result.method)
    return by_point(table, comparison.space, f"Each point's silhouette under {name}.")


def heat_map_distances(session: Session) -> list[Listing]:
    comparison = Comparison.of(session.workspace)
    result = comparison.in_detail(session.workspace.settings.compared)
    shown, distances = figures.heat_map_cells(comparison.space, result.order)
    table = pd.DataFrame(distances, columns=[f"To {point + 1}" for point in shown])
    table.insert(0, "Cluster", result.labels[shown])
    table.insert(0, "Point", shown + 1)
    return [Listing("The distances in the heat map, in its order.", table)]
